/**
 * What the answer screen shows. The engine's reply holds while the moves played follow its line.
 * Anything else is a new question, asked from the moves played.
 */

/** @import { Advice, Answer } from "../engine/engine.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Message } from "../messages.js" */
/** @import { Board } from "./boards.js" */
/** @import { State } from "./update.js" */
import { advise, solve } from "../engine/engine.js";
import { asAsked, queryFor } from "./boards.js";
import { earnedBy, goalOf } from "./challenge.js";
import { EnteredGame } from "./entered-game.js";
import { stepsOf } from "./steps.js";

/**
 * @typedef {object} Line
 * @property {"wins" | "earns"} kind
 * @property {Game} game the moves played before the question, and then the line's
 * @property {boolean} optimal
 * @property {boolean} spoils whether it loses a board that could be won
 *
 * @typedef {object} Reply
 * @property {string} key of its question
 * @property {boolean} isFinal
 * @property {Pick<Answer, "verdict" | "reason"> & {lines: Line[]}} [solution]
 * @property {Advice} [advice]
 * @property {Message | "cancelled"} [trouble]
 *
 * @typedef {ReturnType<typeof answerOf>} Shown
 */

/** Whether a line passes through the position after these moves. @param {Line} line @param {Game} game */
export const passesThrough = (line, { moves }) =>
  moves.every((move, at) => line.game.moves[at] === move);

/** @param {Board} board can be solved */
function standingOf(board) {
  const entered = EnteredGame.of(board.entry);
  const goal = goalOf(board.objective);
  /** The challenge's total after a game's moves. @param {Game} game */
  const progress = (game) => board.soFar + earnedBy(game, goal?.rank);
  /** @param {Game} game */
  const remaining = (game) => (goal ? Math.max(0, goal.total - progress(game)) : 0);
  /** The game when the question was asked. */
  const start = entered.game.at(Math.min(board.askedAt, entered.game.cursor));
  const isOver = start.won || (goal !== undefined && remaining(start) === 0);
  return {
    board,
    entered,
    goal,
    progress,
    remaining,
    start,
    isOver,
    key: queryFor(asAsked(board)),
  };
}

/** @param {State} state is on the answer screen */
export function answerOf(state) {
  const standing = standingOf(state.board);
  const { board, entered, start, isOver, key } = standing;
  const reply = state.reply?.key === key ? state.reply : undefined;
  const lines = reply?.solution?.lines ?? [];
  const line = /** @type {Line | undefined} */ (
    lines.find(({ kind }) => kind === board.line) ?? lines[0]
  );
  const isExact = entered.unseen.length === 0;
  const whole = line?.game ?? entered.game;
  const steps = isExact && !entered.isCutShort ? stepsOf(entered, whole, start.cursor) : [];
  return {
    ...standing,
    reply,
    lines,
    line,
    isExact,
    whole,
    steps,
    /** How many of the steps have been taken. */
    taken: steps.filter(({ from }) => from < entered.game.cursor).length,
    /** The game as this board will end, if that is known. */
    end:
      line?.game ??
      (!entered.isCutShort && (isOver || (!isExact && start.started)) ? start : undefined),
    isDue: !(reply?.isFinal || isOver || entered.isCutShort || entered.waitsForCard),
  };
}

/**
 * A challenge that this board cannot finish goes on only if the board is won, so the winning line
 * then comes first.
 * @param {Shown} shown @param {AbortSignal} signal
 */
async function solutionFor({ board, entered, goal, remaining, start }, signal) {
  const left = remaining(start);
  const rest = goal && (goal.rank ? { collect: `${goal.rank}:${left}` } : { target: left });
  const options = { ...board.objective, ...rest, suits: entered.suits, signal };
  let answer = await solve(start.position, start.rules, options);
  const end = start.after(...answer.moves);
  if (answer.verdict === "winnable" && remaining(end) > 0 && !end.won) {
    answer = await solve(start.position, start.rules, { ...options, and_win: true });
  }
  const { verdict, reason, alternative } = answer;
  const lines = (alternative ? [answer, alternative] : [answer]).map(
    ({ moves, optimal = true, spoils = false }) => {
      const game = start.after(...moves);
      return /** @type {Line} */ ({ kind: game.won ? "wins" : "earns", game, optimal, spoils });
    },
  );
  return { verdict, reason, lines };
}

/**
 * @param {Shown} shown
 * @param {AbortSignal} signal
 * @param {(reply: Reply) => void} onUpdate gets the advice so far
 * @returns {Promise<Reply>}
 */
export async function ask(shown, signal, onUpdate) {
  const { key, entered, start } = shown;
  if (shown.isExact) return { key, isFinal: true, solution: await solutionFor(shown, signal) };
  const advice = await advise(start.position, start.rules, entered.unseen, {
    suits: entered.suits,
    signal,
    onUpdate: (advice) => onUpdate({ key, isFinal: false, advice }),
  });
  return { key, isFinal: true, advice };
}
