/** What the page asks the coach about a game. Each answer is null if the coach gives none. */

/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
import { askCoach } from "./coach.js";

/**
 * @typedef {"winnable" | "unwinnable" | "undecided"} Verdict
 *
 * @typedef {object} Loss
 * @property {boolean} fromTheStart whether the deal never could be won
 * @property {number} [backTo] how many moves to keep for a winnable game
 * @property {string} [reason]
 *
 * @typedef {{verdict: Verdict, move?: Move, reason?: string, loss?: Loss}} Hint
 * @typedef {{verdict: Verdict, losing: {move: Move, reason?: string}[]}} Outlook
 *
 * @typedef {object} Review
 * @property {Verdict[]} verdicts on the start, then after each move
 * @property {number} [losingMove] its number, from 1
 * @property {Move[]} instead a line that would have won in its place
 * @property {string} [reason]
 * @property {{moves: Move[], optimal: boolean}} [shortest]
 */

/** The most that the API takes. */
const MOST_MOVES = 1000;

/**
 * The positions to tell the coach of, by how many moves lead to each. A game can pass the limit
 * only by going round and round the stock. Without those rounds, which change no verdict, any
 * game fits.
 * @param {Game} game
 */
function stopsOf({ positions, cursor }) {
  const all = Array.from({ length: cursor + 1 }, (_, count) => count);
  if (cursor <= MOST_MOVES) return all;
  const keys = all.map((count) => JSON.stringify(positions[count]));
  const lastVisits = new Map(keys.map((key, count) => [key, count]));
  const stops = [];
  for (let next = 0; next <= cursor; next = stops[stops.length - 1] + 1) {
    stops.push(lastVisits.get(keys[next]) ?? next);
  }
  return stops;
}

/** @param {Game} game @param {number[]} stops */
function told({ positions, rules, moves }, stops) {
  return { position: positions[0], rules, after: stops.slice(0, -1).map((stop) => moves[stop]) };
}

/** @param {Game} game @param {boolean} peek @returns {Promise<Hint | null>} */
export async function askHint(game, peek) {
  const stops = stopsOf(game);
  // A player who has been round the stock has seen it all, though the coach is not told of that.
  const seenAll = stops.length <= game.cursor;
  const answer = await askCoach("hint", { ...told(game, stops), peek: peek || seenAll });
  if (answer?.verdict !== "unwinnable") return answer;
  const { verdict, reason, back_to, lost_after } = answer;
  return { verdict, loss: { fromTheStart: lost_after === 0, backTo: stops[back_to], reason } };
}

/** @param {Position} position @param {Rules} rules @returns {Promise<Outlook | null>} */
export const askOutlook = (position, rules) => askCoach("outlook", { position, rules });

/** @param {Game} game @returns {Promise<Review | null>} */
export async function askReview(game) {
  const stops = stopsOf(game);
  const answer = await askCoach("review", told(game, stops));
  if (!answer) return null;
  const { verdicts, losing_move, ...rest } = answer;
  return {
    ...rest,
    verdicts: stops.flatMap((stop, index) =>
      Array(stop - (stops[index - 1] ?? -1)).fill(verdicts[index]),
    ),
    losingMove: losing_move && stops[losing_move - 1] + 1,
  };
}
