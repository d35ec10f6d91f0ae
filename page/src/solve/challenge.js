/** What the player is after, and how far a challenge has come. */

/** @import { Game } from "../game/game.js" */
/** @import { Objective } from "../game/links.js" */
import { rankOf } from "../game/cards.js";
import { objectiveQuery } from "../game/links.js";
import { cardsOf } from "../game/moves.js";
import { message } from "../messages.js";

/**
 * @typedef {{total: number, rank?: string}} Goal so many points, or so many cards of a rank
 *
 * @typedef {object} Aim
 * @property {Objective} objective
 * @property {number} soFar points or cards of its goal, earned before this board
 */

/** Someone has to follow the line by hand, so the fewest moves serve best. @type {Objective} */
export const USUAL_OBJECTIVE = { shortest: true };

/** An objective that has one is a challenge, which may take any number of boards. @param {Objective} objective @returns {Goal | undefined} */
export function goalOf({ target, collect }) {
  if (!collect) return target ? { total: target } : undefined;
  const [rank, count] = collect.split(":");
  return { total: Number(count), rank };
}

/** @param {Aim} a @param {Aim} b */
export const isSameAim = (a, b) =>
  a.soFar === b.soFar && `${objectiveQuery(a.objective)}` === `${objectiveQuery(b.objective)}`;

/** Whether the objective is worth playing for on a board that cannot be won. @param {Objective} objective */
export const isBeyondWinning = ({ best_score, target, collect }) =>
  Boolean(best_score || target || collect);

/** The points, or the cards of the rank, that a game's moves have earned. @param {Game} game @param {string} [rank] */
export const earnedBy = ({ played, score }, rank) =>
  rank ? played.flatMap(cardsOf).filter((card) => card[0] === rank).length : score;

/** Such as "Queens", or with no rank "points". @param {string} [rank] */
export const unitName = (rank) => message("solver-unit", { rank: rank ? rankOf(rank) : 0 });

/** Such as "3 Queens" or "1,000 points". @param {number} count @param {string} [rank] */
export const amount = (count, rank) =>
  message("solver-amount", { count, rank: rank ? rankOf(rank) : 0, units: unitName(rank) });

/** @param {Objective} objective */
export function objectiveName(objective) {
  const { total, rank } = goalOf(objective) ?? {};
  if (!total) return message("solver-objective", { kind: kindOf(objective) });
  if (rank) return message("solver-objective-collect", { amount: amount(total, rank) });
  return message("solver-objective-score", { total });
}

/** As a link names it. @param {Objective} objective */
export const kindOf = (objective) => String(objectiveQuery(objective).get("objective"));
