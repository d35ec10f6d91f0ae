/** Boards and their edits in local storage, written at every change. */

/** @import { Format } from "../storage/formats.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Board } from "./boards.js" */
/** @import { Pace } from "./hands-free.js" */
/** @import { State } from "./update.js" */
import { objectiveQuery, readObjective } from "../game/links.js";
import { readRules } from "../game/rules.js";
import { count, flag } from "../storage/formats.js";
import { isWorthKeeping } from "./boards.js";
import { isSameAim, USUAL_OBJECTIVE } from "./challenge.js";
import { Entry } from "./entry.js";
import { PACES, USUAL_PACE } from "./hands-free.js";

const KEPT = { entered: 100, linked: 10 };
const LATEST = "latest";

/** Version 1 kept a step's number and not its moves, and its first drafts lacked most fields. @param {any} data */
function fromVersion1(data) {
  const { id = "draft", so_far = 0, linked = false, line = 0, step, played, cards } = data;
  const wasAnswered = linked || step > 0 || played.length > 0;
  return {
    rows_reversed: false,
    turned_up: [],
    saved_at: 0,
    ...data,
    id,
    so_far,
    linked,
    stock_is_empty: wasAnswered && !cards.stock?.length,
    challenge: id,
    meets: false,
    asked_at: played.length,
    // With a total so far, the board before may be one that Next board finished.
    replaced: so_far > 0 ? "" : (data.previous ?? ""),
    line: undefined,
    resume: step > 0 || line > 0 ? { line, step } : undefined,
  };
}

/** @param {any} data @returns {Board} */
const readBoard = (data) => ({
  entry: Entry.of(data.cards, {
    rules: readRules(data.rules),
    underWay: flag(data.under_way),
    stockIsEmpty: flag(data.stock_is_empty),
    redealsUsed: count(data.redeals_used),
    redealsLimit: data.redeals_limit === undefined ? undefined : count(data.redeals_limit),
    rowsReversed: flag(data.rows_reversed),
    doubts: Array.from(data.doubts ?? [], count),
    played: data.played.map(String),
    turnedUp: Array.from(data.turned_up, ({ slot, moves }) => ({
      slot: count(slot),
      moves: count(moves),
    })),
  }),
  objective: readObjective(new URLSearchParams(data.objective)) ?? USUAL_OBJECTIVE,
  soFar: count(data.so_far),
  line: data.line === "wins" || data.line === "earns" ? data.line : undefined,
  id: String(data.id),
  savedAt: count(data.saved_at),
  linked: flag(data.linked),
  challenge: String(data.challenge),
  meets: flag(data.meets),
  askedAt: count(data.asked_at),
  cursor: count(data.cursor),
  text: String(data.text),
  replaced: String(data.replaced),
  resume: data.resume && { line: count(data.resume.line), step: count(data.resume.step) },
});

/** @param {Board} board */
const writeBoard = ({ entry, objective, soFar, savedAt, askedAt, ...others }) => ({
  cards: entry.parts,
  rules: entry.rules,
  under_way: entry.underWay,
  stock_is_empty: entry.stockIsEmpty,
  redeals_used: entry.redealsUsed,
  redeals_limit: entry.redealsLimit,
  rows_reversed: entry.rowsReversed,
  doubts: entry.doubts,
  played: entry.played,
  turned_up: entry.turnedUp,
  objective: Object.fromEntries(objectiveQuery(objective)),
  so_far: soFar,
  saved_at: savedAt,
  asked_at: askedAt,
  ...others,
});

/** @param {number} version @param {any} data */
const boardOf = (version, data) => readBoard(version === 1 ? fromVersion1(data) : data);

/** @type {Format<Board>} */
const BOARD = {
  kind: "solver",
  version: 2,
  read: (data) => boardOf(data.version, data),
  write: writeBoard,
};

/** Boards as they were before each edit. @type {Format<Board[]>} */
const EDITS = {
  kind: "solver-edits",
  version: 2,
  read: ({ version, earlier }) => earlier.map((/** @type {any} */ data) => boardOf(version, data)),
  write: (earlier) => ({ earlier: earlier.map(writeBoard) }),
};

/** @type {Format<Pace>} */
const PACE = {
  kind: "solver-pace",
  version: 1,
  read: ({ seconds, speaks }) => ({
    seconds: PACES.includes(seconds) ? seconds : USUAL_PACE.seconds,
    speaks: flag(speaks),
  }),
  write: (pace) => pace,
};

/** @param {Store} store */
export const storedPace = (store) => store.load(PACE, LATEST) ?? USUAL_PACE;

/** The latest first. @param {Store} store */
export const storedBoards = (store) => store.loadAll(BOARD).sort((a, b) => b.savedAt - a.savedAt);

/** @param {Store} store */
export const storedEdits = (store) => store.load(EDITS, LATEST) ?? [];

/** @param {Store} store @param {State} state @param {State} before */
export function keep(store, { board, edits, pace }, before) {
  if (pace !== before.pace) store.save(PACE, LATEST, pace);
  if (edits !== before.edits) store.save(EDITS, LATEST, edits);
  if (board === before.board) return;
  store.save(BOARD, board.id, board);
  if (board.id === before.board.id) return;
  const others = storedBoards(store).filter(({ id }) => id !== board.id);
  // An empty board holds only its challenge's total, which a later board takes over.
  const spent = others.filter(
    (other) => !isWorthKeeping(other) || (other.entry.isEmpty && isSameAim(other, board)),
  );
  const kept = others.filter((other) => !spent.includes(other));
  const oldest = [
    ...kept.filter(({ linked }) => linked).slice(KEPT.linked),
    ...kept.filter(({ linked }) => !linked).slice(KEPT.entered),
  ];
  for (const { id } of [...spent, ...oldest]) store.remove(BOARD, id);
}
