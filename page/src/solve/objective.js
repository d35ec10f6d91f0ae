/** What the player is after, in words, and how far a challenge has come. */

/** @import { Game } from "../game/game.js" */
/** @import { Objective } from "../game/links.js" */
import { rankOf } from "../game/cards.js";
import { cardsOf } from "../game/moves.js";

/** So many points, or so many cards of a rank, over any number of boards. @typedef {{total: number, rank?: string}} Challenge */

/** Someone has to follow the line by hand, so the fewest moves serve best. @type {Objective} */
export const USUAL_OBJECTIVE = { shortest: true };

/** @param {number} number */
export const figure = (number) => number.toLocaleString("en");

/** @param {Objective} objective @returns {Challenge | undefined} */
export function challengeOf({ target, collect }) {
  if (!collect) return target ? { total: target } : undefined;
  const [rank, count] = collect.split(":");
  return { total: Number(count), rank };
}

/** In words, because "2 7s" is hard to read. */
const RANK_WORDS = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King".split(" ");

/** "Queens", or with no rank "points". @param {number} count @param {string} [rank] */
export function unitName(count, rank) {
  const noun = rank ? RANK_WORDS[rankOf(rank) - 1] : "point";
  return count === 1 ? noun : `${noun}${noun === "Six" ? "es" : "s"}`;
}

/** "3 Queens" or "1,000 points". @param {number} count @param {string} [rank] */
export const amount = (count, rank) => `${figure(count)} ${unitName(count, rank)}`;

/** The points, or the cards of the rank, that a game's moves have earned. @param {Game} game @param {string} [rank] */
export function earnedBy({ moves, cursor, score }, rank) {
  const removed = moves.slice(0, cursor).flatMap(cardsOf);
  return rank ? removed.filter((card) => card[0] === rank).length : score;
}

/** @param {Objective} objective */
export function objectiveName(objective) {
  const { total, rank } = challengeOf(objective) ?? {};
  if (total) return rank ? `Collect ${amount(total, rank)}` : `Score ${figure(total)}`;
  if (objective.best_score) return "Best score";
  return objective.shortest ? "Shortest win" : "Any win";
}

/** Whether the objective is worth playing for on a board that cannot be won. @param {Objective} objective */
export const isBeyondWinning = ({ best_score, target, collect }) =>
  Boolean(best_score || target || collect);
