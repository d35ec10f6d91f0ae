/**
 * All that the player has told the page, a board at a time. A link, a paste, Clear and Next board each
 * begin another, so nothing is written over.
 *
 * A challenge starts when its aim is set, and ends when a board's answer meets it. Its boards share its ID.
 */

/** @import { Link } from "../game/links.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Aim } from "./challenge.js" */
/** @import { State } from "./update.js" */
import { queryOf } from "../game/links.js";
import { message } from "../messages.js";
import { amount, goalOf, isSameAim, USUAL_OBJECTIVE } from "./challenge.js";
import { Entry } from "./entry.js";

/**
 * @typedef {object} Asked
 * @property {Entry} entry
 * @property {"wins" | "earns"} [line] the one chosen, where winning the board and earning most differ
 * @typedef {Aim & Asked} Question
 *
 * @typedef {object} Details
 * @property {string} id
 * @property {number} savedAt
 * @property {boolean} linked whether its question is just as a link gave it
 * @property {string} challenge the ID of the challenge that it counts towards
 * @property {boolean} meets whether its last answer met that challenge
 * @property {number} askedAt how many moves had been played when it was last answered. The rest follow that answer
 * @property {number} cursor the slot that the next card goes into
 * @property {string} text in the box for pasting
 * @property {string} replaced the board that Undo brings back, until this one is edited
 * @property {{line: number, step: number}} [resume] where version 1 stood in its answer
 * @typedef {Question & Details} Board
 *
 * What an event finds outside the page's state.
 * @typedef {{now: number, newId: string, boards: () => Board[]}} World `boards` are those stored, the latest first
 */

const EDITS_KEPT = 60;

/** The address of a question's answer. @param {Question} question */
export function queryFor({ entry, objective, soFar, line }) {
  const chosen = line ? { ...objective, and_win: line === "wins" } : objective;
  return queryOf({ ...entry.link, objective: chosen, soFar, mayLose: line === "earns" });
}

/** The question as it was last answered. @param {Board} board @returns {Question} */
export const asAsked = ({ entry, objective, soFar, askedAt }) => ({
  entry: entry.after(entry.played.slice(0, askedAt)),
  objective,
  soFar,
});

/** @param {Link} link has a deal @returns {Question} */
export const questionOf = (link) => ({
  entry: Entry.ofLink(link),
  objective: link.objective ?? USUAL_OBJECTIVE,
  soFar: link.soFar,
  line: link.mayLose ? "earns" : undefined,
});

/** @param {Rules} rules @returns {Question} */
export const blankQuestion = (rules) => ({
  entry: new Entry().with({ rules }),
  objective: USUAL_OBJECTIVE,
  soFar: 0,
});

/** @param {Question} question @param {string} id @returns {Board} */
export const newBoard = (question, id) => ({
  id,
  savedAt: 0,
  linked: false,
  challenge: id,
  meets: false,
  askedAt: question.entry.played.length,
  cursor: question.entry.firstOpenSlot,
  text: "",
  replaced: "",
  ...question,
});

/** An empty board may still hold a challenge's total. @param {Board} board */
export const isWorthKeeping = ({ entry, soFar }) => !entry.isEmpty || soFar > 0;

/** For Recent. @param {State} state @param {World} world */
export const otherBoards = ({ board }, world) =>
  world.boards().filter((other) => other.id !== board.id && isWorthKeeping(other));

/** This board, and the others that count towards its challenge. @param {State} state @param {World} world */
export const boardsOfChallenge = (state, world) =>
  [state.board, ...otherBoards(state, world)].filter(
    ({ challenge }) => challenge === state.board.challenge,
  );

/** @param {State} state @param {Partial<Board>} changes @returns {State} */
export const changed = (state, changes) => ({ ...state, board: { ...state.board, ...changes } });

/** A new question on the same board, which is answered from the moves played. @param {State} state @param {Partial<Board>} changes */
function reasked(state, changes) {
  const { played } = changes.entry ?? state.board.entry;
  return changed(state, { ...changes, askedAt: played.length, linked: false, resume: undefined });
}

/** A change that Undo takes back. @param {State} state @param {Partial<Board>} changes @returns {State} */
export function edited(state, changes) {
  const edits = [...state.edits, { ...state.board, text: "" }].slice(-EDITS_KEPT);
  return { ...reasked(state, { ...changes, replaced: "" }), edits };
}

/** Another aim is another challenge. @param {Board} board @param {Aim} aim @param {World} world @returns {Partial<Board>} */
export const aimedAt = (board, aim, { newId }) =>
  isSameAim(board, aim) ? {} : { ...aim, challenge: newId, meets: false, line: undefined };

/** Moves made along a line are no edit, and outlast the undoing of one. @param {State} state @param {string[]} played @returns {State} */
export function stepped(state, played) {
  const { id, entry } = state.board;
  const edits = state.edits.map((edit) =>
    edit.id === id && `${edit.entry.played}` === `${entry.played}`
      ? { ...edit, entry: edit.entry.after(played) }
      : edit,
  );
  return { ...changed(state, { entry: entry.after(played), resume: undefined }), edits };
}

/** @param {State} state */
export const lastEdit = ({ board, edits }) => edits.findLast(({ id }) => id === board.id);

/** @param {State} state @param {World} world @returns {State} */
export function undone(state, world) {
  const earlier = lastEdit(state);
  if (!earlier) {
    const board = world.boards().find(({ id }) => id === state.board.replaced);
    return board ? { ...state, board } : state;
  }
  const edits = state.edits.filter((edit) => edit !== earlier);
  const { text, replaced, savedAt } = state.board;
  return { ...reasked(state, { ...earlier, line: earlier.line, text, replaced, savedAt }), edits };
}

/**
 * Put other cards in place of these. The challenge goes on from its latest total, or if it has ended,
 * the same one starts again.
 * @param {State} state @param {Entry} entry @param {World} world @returns {State}
 */
export function replacedBy(state, entry, world) {
  const { board } = state;
  const { objective, challenge } = board;
  const boards = boardsOfChallenge(state, world);
  const replaced = board.entry.isEmpty ? board.replaced : board.id;
  const next = { ...newBoard({ entry, objective, soFar: 0 }, world.newId), replaced };
  const goal = goalOf(objective);
  if (goal && boards.some(({ meets }) => meets)) {
    const text = [message("solver-challenge-again", { amount: amount(goal.total, goal.rank) })];
    return { ...state, board: next, told: { text } };
  }
  const soFar = Math.max(...boards.map((other) => other.soFar));
  return { ...state, board: { ...next, challenge, soFar }, told: undefined };
}

/** Go on with the board that a link is the address of, or begin one. @param {State} state @param {Question} question @param {World} world @returns {State} */
export function followed(state, question, world) {
  const query = queryFor(question);
  // A board with cards in doubt has no answer, and so no address.
  const known = [state.board, ...world.boards()].find(
    (board) =>
      board.entry.slotsInDoubt.length === 0 &&
      [board, asAsked(board)].map(queryFor).includes(query),
  );
  return { ...state, board: known ?? { ...newBoard(question, world.newId), linked: true } };
}

/** @param {Board} board */
const contentOf = (board) => queryFor(board) + board.entry.slots + board.entry.doubts;

/**
 * The state as it is to be stored. Where another tab has changed this board, both versions are kept.
 * @param {State} state @param {State} before @param {World} world @returns {State}
 */
export function stamped(state, before, world) {
  if (state.board === before.board) return state;
  const boards = world.boards();
  // Later than the rest even if the clock has not moved, since the latest is the one to reopen.
  const savedAt = Math.max(world.now, (boards[0]?.savedAt ?? 0) + 1);
  const stored = boards.find(({ id }) => id === before.board.id && id === state.board.id);
  if (!stored || contentOf(stored) === contentOf(before.board)) return changed(state, { savedAt });
  const id = world.newId;
  const edits = state.edits.map((edit) => (edit.id === stored.id ? { ...edit, id } : edit));
  return { ...changed(state, { savedAt, id }), edits };
}
