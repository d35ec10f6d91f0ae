/** Playing on from an answer: steps along a line, moves on advice, and the cards that turn up. */

/** @import { Shown } from "./answer.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Handlers, State } from "./update.js" */
import { rankName, readRank } from "../game/cards.js";
import { message } from "../messages.js";
import { answerOf, passesThrough } from "./answer.js";
import { blankQuestion, boardsOfChallenge, changed, edited, newBoard, stepped } from "./boards.js";
import { amount } from "./challenge.js";
import { spokenStep } from "./summaries.js";

/** Cards come and go here, so the editor's cursor must follow. @param {State} state @param {Entry} entry */
const withEntry = (state, entry) => edited(state, { entry, cursor: entry.firstOpenSlot });

/** @param {State} state @param {Shown} shown @param {number} step how many to have taken @returns {State} */
function atStep(state, { entered, whole, steps, start }, step) {
  if (steps.length === 0) return state;
  const count = steps[Math.max(0, step)]?.from ?? whole.moves.length;
  const played = entered.named(whole.moves.slice(0, count));
  // The moves before the question are on no line, so only Undo could bring them back.
  if (count < start.cursor) return edited(state, { entry: entered.entry.after(played) });
  const next = stepped(state, played);
  return { ...next, said: spokenStep(answerOf(next)) };
}

/** The step at which the line begins. @param {Shown} shown */
const startOfLine = ({ steps, start }) => steps.filter(({ from }) => from < start.cursor).length;

/** @param {State} state @param {string} rank @returns {State} */
function turnedUp(state, rank) {
  const { entered } = answerOf(state);
  if (entered.turnedUp.length === 0) return { ...state, typed: undefined };
  if (entered.unseen.some((card) => card[0] === rank))
    return withEntry(state, entered.entryWith(rank));
  return {
    ...state,
    told: { text: [message("solver-none-unseen", { rank: rankName(rank) })], isFault: true },
  };
}

/** Ask again if the moves played have left the line, and note whether the challenge is met. @param {State} state @returns {State} */
export function inStepWithAnswer(state) {
  const shown = answerOf(state);
  const { board, entered, lines, line, goal, end, remaining } = shown;
  if (line && board.resume) {
    const chosen = changed(state, {
      line: board.resume.line > 0 ? lines.at(-1)?.kind : undefined,
      resume: undefined,
    });
    const again = answerOf(chosen);
    return inStepWithAnswer(atStep(chosen, again, startOfLine(again) + board.resume.step));
  }
  if (line && !passesThrough(line, entered.game)) {
    return inStepWithAnswer(changed(state, { askedAt: entered.game.cursor }));
  }
  const meets = end ? goal !== undefined && remaining(end) === 0 : board.meets;
  return meets === board.meets ? state : changed(state, { meets });
}

/** @type {Handlers} */
export const PLAYING = {
  reply: (state, { reply }) => ({ ...state, reply }),
  cancel: (state) => ({
    ...state,
    reply: { key: answerOf(state).key, isFinal: true, trouble: "cancelled" },
  }),
  retry: (state) => ({ ...state, reply: undefined }),
  chooseLine: (state, { kind }) =>
    kind === answerOf(state).line?.kind ? state : changed(state, { line: kind }),
  /** `to` is a step's number, or one of these words. */
  step(state, { to }) {
    const shown = answerOf(state);
    const { taken } = shown;
    const first = taken > startOfLine(shown) ? startOfLine(shown) : 0;
    /** @type {Record<string, number>} */
    const steps = { first, back: taken - 1, next: taken + 1, last: Infinity };
    return atStep(state, shown, steps[to] ?? to);
  },
  autoPlay: (state, _, world) =>
    state.isPlaying ? { ...state, isPlaying: false } : PLAYING.autoStep(state, {}, world),
  /** At the end of the line it begins again. */
  autoStep(state) {
    const shown = answerOf(state);
    const { taken, steps } = shown;
    const step = taken < steps.length ? taken + 1 : startOfLine(shown);
    return { ...atStep(state, shown, step), isPlaying: step < steps.length };
  },
  play(state, { move }) {
    const { entered } = answerOf(state);
    if (!entered.moves.includes(move)) return state;
    return withEntry(state, entered.entry.after(entered.named([...entered.game.moves, move])));
  },
  turnUp: (state, { rank }) => turnedUp(state, rank),
  /** A typed 1 waits a moment for a 0, since the Ace might be refused or make the answer exact. */
  typeTurnedUp(state, { key }) {
    const next = state.typed?.isOne && key !== "0" ? turnedUp(state, "A") : state;
    return key === "1"
      ? { ...next, typed: { run: [], isOne: true } }
      : turnedUp(next, readRank(key) ?? "");
  },
  takeBack(state) {
    const { entered, start } = answerOf(state);
    const { entryBefore, game } = entered;
    if (!entryBefore) return state;
    const isOnLine = game.cursor > start.cursor;
    return isOnLine ? stepped(state, entryBefore.played) : withEntry(state, entryBefore);
  },
  keepMoves(state) {
    const { entry, game } = answerOf(state).entered;
    return withEntry(state, entry.after(entry.played.slice(0, game.cursor)));
  },
  nextBoard(state, _, world) {
    const { board, goal, end, progress } = answerOf(state);
    if (!goal || !end) return state;
    const { objective, entry } = board;
    // To go on again from an earlier board leaves the later ones behind, as a challenge of their own.
    const isEarlier = boardsOfChallenge(state, world).some((other) => other.soFar > board.soFar);
    const challenge = isEarlier ? world.newId : board.challenge;
    const soFar = progress(end);
    const makes = message("solver-makes", { reached: soFar, total: amount(goal.total, goal.rank) });
    return {
      ...state,
      screen: "editor",
      unread: undefined,
      board: {
        ...newBoard({ ...blankQuestion(entry.rules), objective, soFar }, world.newId),
        challenge,
      },
      told: { text: [makes, message("solver-enter-next-board")] },
    };
  },
};
