/** Moves as the strings of the notation: `draw`, `redeal`, `Kh`, `4c+9c`. */

/** @typedef {string} Move */

export const DRAW = "draw";
export const REDEAL = "redeal";

/** @param {Move} move */
export const isRemoval = (move) => move !== DRAW && move !== REDEAL;

/** The cards that a move removes. @param {Move} move */
export const cardsOf = (move) => (isRemoval(move) ? move.split("+") : []);

/**
 * The move that removes exactly these cards, named in either order.
 * @param {Move[]} moves
 * @param {string[]} cards
 */
export function findRemoval(moves, cards) {
  const spellings = [cards.join("+"), cards.toReversed().join("+")];
  return moves.find((move) => isRemoval(move) && spellings.includes(move));
}
