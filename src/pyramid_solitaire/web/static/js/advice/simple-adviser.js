/** The page's own advice, which needs no server and looks only at what the player can see. */

/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Adviser } from "./assistant.js" */
import { cardsOf, isRemoval } from "../game/moves.js";
import { freeCards, positionAfter } from "../game/position.js";

/**
 * Kings cost nothing; then most pyramid cards removed; then most left free.
 * @param {Position} position
 * @param {Move} move
 * @param {Rules} rules
 */
function merit(position, move, rules) {
  const cards = cardsOf(move);
  if (cards.length === 1) return Infinity;
  const fromPyramid = cards.filter((card) => position.pyramid.includes(card)).length;
  return 10 * fromPyramid + freeCards(positionAfter(position, move), rules).length;
}

/**
 * Removes whenever it can, and draws only when a removal lies ahead, so following it always ends,
 * even with unlimited redeals.
 * @type {Adviser}
 */
export async function simpleAdviser(game) {
  if (game.won || game.stuck) return { move: null };
  const { position, rules, legalMoves } = game;
  const [first, ...others] = legalMoves.filter(isRemoval);
  if (!first) return { move: legalMoves[0] };
  /** @param {Move} best @param {Move} move */
  const better = (best, move) =>
    merit(position, move, rules) > merit(position, best, rules) ? move : best;
  return { move: others.reduce(better, first) };
}
