/** All that the player has told the page, saved at every change, with a way back through the edits. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Format, Store } from "../storage/store.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Objective } from "./objective.js" */
import { readRules } from "../game/rules.js";
import { count, flag } from "../storage/fields.js";
import { AREA_NAMES, makeEntry, tokensIn } from "./entry.js";
import { objectiveQuery, readObjective, USUAL_OBJECTIVE } from "./objective.js";

/**
 * @typedef {{entry: Entry, rules: Rules, objective: Objective}} Question
 * @typedef {object} Progress
 * @property {number} cursor the slot that the next card goes into
 * @property {number} step how many steps of the answer have been taken
 * @property {string} text in the box for pasting
 * @typedef {Question & Progress} Values
 */

/** @type {Format<Values>} */
const DRAFT = {
  kind: "solver",
  version: 1,
  read: (data) => ({
    entry: makeEntry(data.cards, {
      underWay: flag(data.under_way),
      redealsUsed: count(data.redeals_used),
      played: data.played.map(String),
    }),
    rules: readRules(data.rules),
    objective: readObjective(new URLSearchParams(data.objective)) ?? USUAL_OBJECTIVE,
    cursor: count(data.cursor),
    step: count(data.step),
    text: String(data.text),
  }),
  write: ({ entry, objective, ...others }) => ({
    cards: Object.fromEntries(AREA_NAMES.map((area) => [area, tokensIn(entry, area)])),
    under_way: entry.underWay,
    redeals_used: entry.redealsUsed,
    played: entry.played,
    objective: Object.fromEntries(objectiveQuery(objective)),
    ...others,
  }),
};
const ID = "draft";

export class Draft {
  #store;
  /** @type {Pick<Values, "entry" | "cursor">[]} */
  #earlier = [];
  /** @type {((questionChanged: boolean) => void)[]} */
  #listeners = [];

  /** @param {Store} store @param {Rules} usualRules */
  constructor(store, usualRules) {
    this.#store = store;
    const question = { entry: makeEntry(), rules: usualRules, objective: USUAL_OBJECTIVE };
    /** @type {Values} */
    this.values = store.load(DRAFT, ID) ?? { ...question, cursor: 0, step: 0, text: "" };
  }

  /** How many edits can be undone. */
  get edits() {
    return this.#earlier.length;
  }

  /** @param {(questionChanged: boolean) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Partial<Values>} changes */
  change(changes) {
    const questionChanged = ["entry", "rules", "objective"].some((name) => name in changes);
    this.values = { ...this.values, ...(questionChanged && { step: 0 }), ...changes };
    this.#store.save(DRAFT, ID, this.values);
    for (const listener of this.#listeners) listener(questionChanged);
  }

  /** A change whose effect on the entry can be undone. @param {Partial<Values>} changes */
  edit(changes) {
    const { entry, cursor } = this.values;
    this.#earlier.push({ entry, cursor });
    this.change(changes);
  }

  undo() {
    const earlier = this.#earlier.pop();
    if (earlier) this.change(earlier);
  }
}
