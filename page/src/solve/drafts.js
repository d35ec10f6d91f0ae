/**
 * All that the player has told the page, saved at every change. Each deal has a draft of its own, so
 * a link, a paste or Clear begins another and writes over nothing.
 */

/** @import { Link, Objective } from "../game/links.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Format, Store } from "../storage/store.js" */
import { objectiveQuery, queryOf, readObjective } from "../game/links.js";
import { readRules } from "../game/rules.js";
import { count, flag } from "../storage/store.js";
import { Entry } from "./entry.js";
import { USUAL_OBJECTIVE } from "./objective.js";

/**
 * @typedef {object} Question
 * @property {Entry} entry
 * @property {Objective} objective
 * @property {number} soFar points or cards of the challenge, earned before these cards
 *
 * @typedef {object} Details
 * @property {string} id
 * @property {string} previous the draft that this one took over from
 * @property {number} savedAt
 * @property {boolean} linked whether it is just as a link gave it
 * @property {number} cursor the slot that the next card goes into
 * @property {number} step how many steps of the answer have been taken
 * @property {number} line which of the answer's lines is being followed
 * @property {string} text in the box for pasting
 *
 * @typedef {Question & Details} Draft
 */

/** Fields that the first drafts lacked take their defaults. @type {Format<Draft>} */
const DRAFT = {
  kind: "solver",
  version: 1,
  read: (data) => ({
    entry: Entry.of(data.cards, {
      rules: readRules(data.rules),
      underWay: flag(data.under_way),
      redealsUsed: count(data.redeals_used),
      redealsLimit: data.redeals_limit === undefined ? undefined : count(data.redeals_limit),
      rowsReversed: flag(data.rows_reversed ?? false),
      played: data.played.map(String),
      turnedUp: Array.from(data.turned_up ?? [], ({ slot, moves }) => ({
        slot: count(slot),
        moves: count(moves),
      })),
    }),
    objective: readObjective(new URLSearchParams(data.objective)) ?? USUAL_OBJECTIVE,
    soFar: count(data.so_far ?? 0),
    id: String(data.id ?? "draft"),
    previous: String(data.previous ?? ""),
    savedAt: count(data.saved_at ?? 0),
    linked: flag(data.linked ?? false),
    cursor: count(data.cursor),
    step: count(data.step),
    line: count(data.line ?? 0),
    text: String(data.text),
  }),
  write: ({ entry, objective, soFar, savedAt, ...others }) => ({
    cards: entry.parts,
    rules: entry.rules,
    under_way: entry.underWay,
    redeals_used: entry.redealsUsed,
    redeals_limit: entry.redealsLimit,
    rows_reversed: entry.rowsReversed,
    played: entry.played,
    turned_up: entry.turnedUp,
    objective: Object.fromEntries(objectiveQuery(objective)),
    so_far: soFar,
    saved_at: savedAt,
    ...others,
  }),
};

/** What Undo goes back through, for the draft last edited. @type {Format<Draft[]>} */
const EDITS = {
  kind: "solver-edits",
  version: 1,
  read: (data) => data.earlier.map(DRAFT.read),
  write: (earlier) => ({ earlier: earlier.map(DRAFT.write) }),
};
const EDITS_ID = "latest";
const KEPT = { edits: 60, entered: 100, linked: 10 };

/** The address of a question's answer. @param {Question} question */
export const queryFor = ({ entry, objective, soFar }) =>
  queryOf({ ...entry.link, objective, soFar });

/** @param {Link} link has a deal @returns {Question} */
export const questionOf = (link) => ({
  entry: Entry.ofLink(link),
  objective: link.objective ?? USUAL_OBJECTIVE,
  soFar: link.soFar,
});

/** @param {Rules} rules @returns {Question} */
const blankQuestion = (rules) => ({
  entry: new Entry().with({ rules }),
  objective: USUAL_OBJECTIVE,
  soFar: 0,
});

/** @param {Question} question */
const isWorthKeeping = ({ entry, soFar }) => !entry.isEmpty || soFar > 0;

/** The same objective, and as far on with it. @param {Omit<Question, "entry">} a @param {Omit<Question, "entry">} b */
export const isSameAim = (a, b) =>
  a.soFar === b.soFar && `${objectiveQuery(a.objective)}` === `${objectiveQuery(b.objective)}`;

/** An empty draft holds only a challenge's total, which another may take over. @param {Question} old @param {Question} next */
const isReplacedBy = (old, next) => old.entry.isEmpty && isSameAim(old, next);

/** @param {Question} question */
const contentOf = ({ entry, objective, soFar }) =>
  JSON.stringify([queryFor({ entry, objective, soFar }), entry.slots]);

const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Question} question @returns {Draft} */
const newDraft = (question) => ({
  id: newId(),
  previous: "",
  savedAt: 0,
  linked: false,
  cursor: question.entry.firstOpenSlot,
  step: 0,
  line: 0,
  text: "",
  ...question,
});

export class Drafts {
  #store;
  /** @type {Draft[]} */
  #earlier = [];
  /** @type {((questionChanged: boolean) => void)[]} */
  #listeners = [];

  /** @param {Store} store @param {Rules} rules for a first draft @param {string} [id] the one to go on with, if not the latest */
  constructor(store, rules, id) {
    this.#store = store;
    const all = this.#all();
    /** @type {Draft} */
    this.current = all.find((draft) => draft.id === id) ?? all[0] ?? newDraft(blankQuestion(rules));
    this.#loadEdits();
  }

  /** The others that hold anything, the latest first. */
  get others() {
    return this.#all().filter((draft) => draft.id !== this.current.id && isWorthKeeping(draft));
  }

  /** The draft that this one took over from, if it is still kept. */
  get previous() {
    const { previous } = this.current;
    return previous ? this.#store.load(DRAFT, previous) : undefined;
  }

  get hasEdits() {
    return this.#earlier.length > 0;
  }

  get canUndo() {
    return this.hasEdits || this.previous !== undefined;
  }

  /** @param {(questionChanged: boolean) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<Draft>} changes */
  change(changes) {
    const questionChanged = ["entry", "objective", "soFar"].some((name) => name in changes);
    const stored = this.#store.load(DRAFT, this.current.id);
    // Where another tab has changed this draft, both versions are kept.
    const isTaken = stored && contentOf(stored) !== contentOf(this.current);
    this.#become(
      {
        ...this.current,
        ...(questionChanged && { step: 0, line: 0, linked: false }),
        ...(isTaken && { id: newId() }),
        ...changes,
      },
      questionChanged,
    );
  }

  /** A change that can be undone. @param {Partial<Draft>} changes */
  edit(changes) {
    this.#earlier = [...this.#earlier, { ...this.current, text: "" }].slice(-KEPT.edits);
    this.change(changes);
    this.#saveEdits();
  }

  /** Take back the last edit, or with none left go back to the draft before. */
  undo() {
    const earlier = this.#earlier.pop();
    if (earlier) {
      const { entry, objective, soFar, cursor, step, line } = earlier;
      this.change({ entry, objective, soFar, cursor, step, line });
      this.#saveEdits();
    } else if (this.previous) this.open(this.previous);
  }

  /** Begin another draft. What is left out carries over. @param {Partial<Question> & {linked?: boolean}} changes */
  begin(changes) {
    const { entry, objective, soFar, id, previous } = this.current;
    const draft = newDraft({ ...blankQuestion(entry.rules), objective, soFar, ...changes });
    const isKept = isWorthKeeping(this.current) && !isReplacedBy(this.current, draft);
    this.open({ ...draft, previous: isKept ? id : previous });
    for (const other of this.others) {
      if (isReplacedBy(other, draft)) this.#store.remove(DRAFT, other.id);
    }
    for (const [linked, most] of [
      [true, KEPT.linked],
      [false, KEPT.entered],
    ]) {
      const old = this.others.filter((other) => other.linked === linked).slice(Number(most));
      for (const other of old) this.#store.remove(DRAFT, other.id);
    }
  }

  /** Go on with the draft that a link is the address of, or begin one. @param {Question} question */
  follow(question) {
    const query = queryFor(question);
    if (queryFor(this.current) === query) return;
    const known = this.others.find((draft) => queryFor(draft) === query);
    if (known) this.open({ ...known, previous: this.current.id });
    else this.begin({ ...question, linked: true });
  }

  /** A visit without a link is for the player's own cards, not the last link's. @param {Rules} rules */
  leaveLink(rules) {
    if (!this.current.linked) return;
    const own = this.others.find(({ linked }) => !linked);
    if (own) this.open(own);
    else this.begin(blankQuestion(rules));
  }

  /** @param {Draft} draft */
  open(draft) {
    const stored = this.#store.load(DRAFT, this.current.id);
    if (stored && !isWorthKeeping(stored)) this.#store.remove(DRAFT, stored.id);
    this.current = draft;
    this.#loadEdits();
    this.#become(draft, true);
  }

  /** @param {Draft} draft @param {boolean} questionChanged */
  #become(draft, questionChanged) {
    // Later than the last even if the clock has not moved, since the latest is the one to reopen.
    const savedAt = Math.max(Date.now(), this.current.savedAt + 1);
    this.current = { ...draft, savedAt };
    this.#store.save(DRAFT, draft.id, this.current);
    for (const listener of this.#listeners) listener(questionChanged);
  }

  #all() {
    return this.#store.loadAll(DRAFT).sort((a, b) => b.savedAt - a.savedAt);
  }

  #loadEdits() {
    const earlier = this.#store.load(EDITS, EDITS_ID) ?? [];
    this.#earlier = earlier.filter(({ id }) => id === this.current.id);
  }

  #saveEdits() {
    this.#store.save(EDITS, EDITS_ID, this.#earlier);
  }
}
