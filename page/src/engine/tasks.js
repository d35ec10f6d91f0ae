/** Puzzles, challenges and par. The engine decides them, so they are the same as in Python. */

/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Difficulty, History, Options } from "./engine.js" */
import { Game } from "../game/game.js";
import { STANDARD } from "../game/rules.js";
import { ask, gameFields, goalFields, LEVELS, REVIEW_BUDGET } from "./engine.js";

/**
 * @typedef {"last-partner" | "inside-pairs" | "wait" | "which-card" | "timing"} Theme
 * @typedef {{position: Position, rules: Rules, level: Difficulty, trap: Move}} Problem
 *   `trap` is the tempting move that loses
 * @typedef {Problem & {number: number, theme: Theme}} Puzzle
 * @typedef {Problem & {kept: number, theme: Theme | "now-or-never"}} Mistake
 *   `kept` of the game's moves lead to its position
 *
 * @typedef {{kind: "collect" | "points" | "moves" | "passes", amount: number, rank?: number}} Goal
 * @typedef {{id: string, rules: Rules, level: Difficulty, goal: Goal, met: number}} Challenge
 *   a fair player `met` the goal in so many of 100 games
 *
 * @typedef {{par: number, line: Move[], three_stars: number, two_stars: number, stars?: number}} Par
 */

export { LEVELS };
/** @type {Theme[]} */
export const THEMES = ["last-partner", "inside-pairs", "wait", "which-card", "timing"];
export const LAST_PUZZLE = 999_999_999;

const CLEAN_TO_RISE = 3;
const SLIPS_TO_FALL = 2;

/**
 * The first puzzle above `after` with that level and theme, where they are given.
 * @param {{after?: number, level?: Difficulty, theme?: Theme} & Options} wanted
 * @returns {Promise<Puzzle>}
 */
export async function nextPuzzle({ after = 0, level, theme, signal } = {}) {
  if (!Number.isInteger(after) || after < 0) throw new RangeError(`no puzzle ${after + 1}`);
  const wanted = {
    level: level && LEVELS.indexOf(level) + 1,
    theme: theme && THEMES.indexOf(theme) + 1,
  };
  const first = Math.min(after, LAST_PUZZLE) + 1;
  const { positions, ...found } = await ask("puzzle", { first, ...wanted }, signal);
  if (found.number > LAST_PUZZLE) return nextPuzzle({ level, theme, signal });
  return { ...found, rules: STANDARD };
}

/** @param {number} number from 1 to LAST_PUZZLE @param {Options} options */
export async function puzzle(number, { signal } = {}) {
  if (number > LAST_PUZZLE) throw new RangeError(`no puzzle ${number}`);
  return nextPuzzle({ after: number - 1, signal });
}

/**
 * The level for the next puzzle. A run of clean solutions raises it, and a run of others lowers it.
 * @param {{level: Difficulty, clean: boolean}[]} results oldest first
 */
export function suitedLevel(results) {
  const last = results.at(-1);
  if (!last) return LEVELS[0];
  const run = results.slice(last.clean ? -CLEAN_TO_RISE : -SLIPS_TO_FALL);
  const alike = run.filter(({ level, clean }) => level === last.level && clean === last.clean);
  const step = last.clean ? +(alike.length === CLEAN_TO_RISE) : -(alike.length === SLIPS_TO_FALL);
  return LEVELS[LEVELS.indexOf(last.level) + step] ?? last.level;
}

/**
 * The position in which a game was lost.
 * @param {History} history @param {Options} options @returns {Promise<Mistake | null>}
 */
export async function mistake({ start, rules, moves }, { signal } = {}) {
  const played = [...moves];
  const fields = { ...gameFields(start, rules, played), budget: REVIEW_BUDGET };
  const { kept, level, theme, trap } = await ask("mistake", fields, signal);
  if (!trap) return null;
  const { position } = new Game({ position: start }, rules).after(...played.slice(0, kept));
  return { position, rules, level, theme, trap, kept };
}

/** @param {string} date such as 2027-01-31 @param {Options} options @returns {Promise<Challenge[]>} */
export async function challenges(date, { signal } = {}) {
  const found = await ask("challenges", { date: date.replaceAll("-", "") }, signal);
  return found.challenges.map((/** @type {any} */ { number, redeals, level, goal, met }) => ({
    id: String(number),
    rules: { ...STANDARD, redeals },
    level,
    goal,
    met,
  }));
}

/**
 * How a challenge stands, as far as anyone can see. `done` is cards, points, moves, or the pass in play.
 * @param {History} history @param {Goal} goal @param {Options} options
 * @returns {Promise<{done: number, met: boolean, failed: boolean}>}
 */
export async function progress({ start, rules, moves }, goal, { signal } = {}) {
  const fields = { ...gameFields(start, rules, moves), ...goalFields(goal) };
  const { done, met, failed } = await ask("progress", fields, signal);
  return { done, met, failed };
}

/**
 * For the start of a game, with its stars if it was won.
 * @param {History} history @param {Options} options @returns {Promise<Par | null>} null unless proved
 */
export async function par({ start, rules, moves }, { signal } = {}) {
  const fields = { ...gameFields(start, rules, moves), budget: REVIEW_BUDGET };
  const { proved, positions, ...found } = await ask("par", fields, signal);
  return proved ? found : null;
}
