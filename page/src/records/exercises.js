/**
 * What sets a game apart as a challenge, a puzzle, or a mistake to put right. Such a game is saved,
 * left and won like any other, but its results stay out of the win rate and the streaks.
 */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Goal, Mistake, Theme } from "../engine/tasks.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
import { isDate } from "../dates.js";
import { RANKS, rankOf } from "../game/cards.js";
import { readDeal, startOf } from "../game/deals.js";
import { cardsOf, REDEAL } from "../game/moves.js";
import { count, identifier, oneOf } from "../storage/formats.js";

/**
 * @typedef {{kind: "challenge", level: Difficulty, date: string, goal: Goal}} Challenge
 * @typedef {{kind: "puzzle", level: Difficulty, theme: Theme, number: number}} Puzzle
 *
 * @typedef {object} OwnMistake
 * @property {"mistake"} kind
 * @property {Difficulty} level
 * @property {Mistake["theme"]} theme
 * @property {string} key the same whenever this position is lost
 * @property {Position} position
 * @property {string} [cards] the deal that it gives away, as the list of help names it
 *
 * @typedef {Challenge | Puzzle | OwnMistake} Exercise
 * @typedef {Pick<Challenge, "kind" | "date" | "level"> | Pick<Puzzle, "kind" | "number"> | Pick<OwnMistake, "kind" | "key">} Named
 */

export const LEVELS = /** @type {const} */ (["easy", "medium", "hard"]);
const GOALS = /** @type {const} */ (["collect", "points", "moves", "passes"]);

/** @param {any} data @param {Rules} rules @returns {Exercise} */
export function readExercise(data, rules) {
  const kind = oneOf(/** @type {const} */ (["challenge", "puzzle", "mistake"]), data.kind);
  const level = oneOf(LEVELS, data.level);
  if (kind === "challenge") {
    if (!isDate(data.date)) throw new Error(`“${data.date}” is not a date.`);
    const goal = { kind: oneOf(GOALS, data.goal.kind), amount: count(data.goal.amount) };
    const ranks = [...RANKS].map(rankOf);
    const rank = goal.kind === "collect" && { rank: oneOf(ranks, data.goal.rank) };
    return { kind, level, date: data.date, goal: { ...goal, ...rank } };
  }
  const theme = /** @type {Theme} */ (identifier(data.theme));
  if (kind === "puzzle") return { kind, level, theme, number: count(data.number) };
  const position = startOf(readDeal({ position: data.position }, rules), rules);
  const cards = data.cards && identifier(data.cards);
  return { kind, level, theme, key: identifier(data.key), position, cards };
}

/** All attempts at one exercise have this where a result has its deal. @param {Named} exercise */
export function nameOf(exercise) {
  if (exercise.kind === "challenge") return `challenge ${exercise.date} ${exercise.level}`;
  return exercise.kind === "puzzle" ? `puzzle ${exercise.number}` : `mistake ${exercise.key}`;
}

/** @param {{exercise?: Exercise}} attempt */
export const goalOf = ({ exercise }) =>
  exercise?.kind === "challenge" ? exercise.goal : undefined;

/** With every card face up, and no losing move let stand. @param {{exercise?: Exercise}} attempt */
export const isPuzzle = ({ exercise }) => exercise !== undefined && exercise.kind !== "challenge";

/**
 * The cards, points or moves so far, or the pass in play. No move waits for the engine, so the page
 * counts for itself, and a test holds it to the engine.
 * @param {Game} game
 * @param {Goal} goal
 */
export function progressTo({ played, score }, { kind, rank }) {
  if (kind === "collect")
    return played.flatMap(cardsOf).filter((card) => rankOf(card) === rank).length;
  if (kind === "passes") return played.filter((move) => move === REDEAL).length + 1;
  return kind === "points" ? score : played.length;
}

/** Whether the amount is the most allowed, and not the least wanted. @param {Goal} goal */
export const isLimit = ({ kind }) => kind === "moves" || kind === "passes";

/** @param {{game: Game, exercise?: Exercise}} save */
export function standsWon(save) {
  const goal = goalOf(save);
  if (!goal) return save.game.won;
  const done = progressTo(save.game, goal);
  return isLimit(goal) ? save.game.won && done <= goal.amount : done >= goal.amount;
}

/** Why a game that is not won can go no further, as anyone can see. @param {{game: Game, exercise?: Exercise}} save */
export function deadEnd(save) {
  const { game } = save;
  const goal = goalOf(save);
  if (standsWon(save)) return undefined;
  if (goal?.kind === "moves" && game.cursor >= goal.amount) return "moves";
  if (game.won) return "cleared";
  return game.stuck ? "stuck" : undefined;
}
