/**
 * The page's copy of the rules of play, so that a move never waits for the engine. The Python
 * package `game` is the authority, and a differential test holds this module to it.
 */

/** @import { Card } from "./cards.js" */
/** @import { Move } from "./moves.js" */
/** @import { Redeals, Rules } from "./rules.js" */
import { rankOf } from "./cards.js";
import { cardsOf, DRAW, isRemoval, REDEAL } from "./moves.js";
import { firstPlaceOf, PLACES, placesCovering } from "./pyramid.js";
import { POINTS, reserveShape } from "./rules.js";

/**
 * Never changed once made. Every pile lists its top card first.
 * @typedef {object} Position
 * @property {(Card | null)[]} pyramid
 * @property {Card[]} stock
 * @property {Card[]} waste
 * @property {Redeals} redeals_left
 * @property {Card[][]} [reserve] its piles from the left, empty ones too, if the rules have one
 */

const PAIR_TOTAL = 13;

/** @param {Card[]} deck @param {Rules} rules @returns {Position} */
export function openingPosition(deck, rules) {
  const [piles, depth] = reserveShape(rules);
  const dealt = deck.slice(PLACES, PLACES + piles * depth);
  const reserve = Array.from({ length: piles }, (_, pile) =>
    dealt.filter((_, index) => index % piles === pile).reverse(),
  );
  return {
    pyramid: deck.slice(0, PLACES),
    stock: deck.slice(PLACES + dealt.length),
    waste: [],
    redeals_left: rules.redeals,
    ...(piles > 0 && { reserve }),
  };
}

/** Every card that is still on the table. @param {Position} position @returns {Card[]} */
export const cardsOn = ({ pyramid, reserve = [], stock, waste }) =>
  [pyramid, ...reserve, stock, waste].flat().filter((card) => card !== null);

/** @param {Position} position @param {number} place */
const cardsCovering = ({ pyramid }, place) =>
  placesCovering(place).flatMap((cover) => pyramid[cover] ?? []);

/** In deck order. @param {Position} position @param {Rules} rules @returns {Card[]} */
export function freeCards(position, rules) {
  const uncovered = position.pyramid.flatMap((card, place) =>
    card && cardsCovering(position, place).length === 0 ? card : [],
  );
  const { reserve = [], waste, stock } = position;
  // The reserve is dealt a row at a time, so the top of a lower pile came earlier in the deck.
  const piles = [...reserve.toSorted((a, b) => a.length - b.length), waste];
  if (rules.stock_top) piles.push(stock);
  return [...uncovered, ...piles.flatMap((pile) => pile.slice(0, 1))];
}

/** @param {Position} position @param {Rules} rules */
export function isWon(position, rules) {
  if (position.pyramid.some(Boolean)) return false;
  return rules.goal === "pyramid" || cardsOn(position).length === 0;
}

/** @param {Card} first @param {Card} second */
const isPair = (first, second) => rankOf(first) + rankOf(second) === PAIR_TOTAL;

/** @param {Position} position @param {Card[]} free @returns {Move[]} */
function overlapPairs(position, free) {
  return position.pyramid.flatMap((card, place) => {
    const covers = cardsCovering(position, place);
    const pairs = card && covers.length === 1 && isPair(card, covers[0]);
    return pairs && free.includes(covers[0]) ? `${card}+${covers[0]}` : [];
  });
}

/** Removals first, then the draw or redeal. @param {Position} position @param {Rules} rules */
export function legalMoves(position, rules) {
  if (isWon(position, rules)) return [];
  const free = freeCards(position, rules);
  const moves = free.filter((card) => rankOf(card) === PAIR_TOTAL);
  free.forEach((first, index) => {
    for (const second of free.slice(index + 1)) {
      if (isPair(first, second)) moves.push(`${first}+${second}`);
    }
  });
  if (rules.overlap) moves.push(...overlapPairs(position, free));
  if (position.stock.length > 0) moves.push(DRAW);
  else if (position.waste.length > 0 && position.redeals_left !== 0) moves.push(REDEAL);
  return moves;
}

/**
 * @param {Position} position
 * @param {Move} move must be legal
 * @param {Rules} rules
 * @returns {Position}
 */
export function positionAfter(position, move, { draw }) {
  const { pyramid, stock, waste, reserve, redeals_left: left } = position;
  if (move === DRAW) {
    const drawn = stock.slice(0, draw ?? 1).reverse();
    return { ...position, stock: stock.slice(drawn.length), waste: [...drawn, ...waste] };
  }
  if (move === REDEAL) {
    const redeals_left = left === "unlimited" ? left : left - 1;
    return { ...position, stock: waste.toReversed(), waste: [], redeals_left };
  }
  const removed = cardsOf(move);
  /** @param {Card} card */
  const stays = (card) => !removed.includes(card);
  return {
    ...position,
    pyramid: pyramid.map((card) => (card && stays(card) ? card : null)),
    stock: stock.filter(stays),
    waste: waste.filter(stays),
    ...(reserve && { reserve: reserve.map((pile) => pile.filter(stays)) }),
  };
}

/** @param {Position} position @param {number[]} rows */
function rowBonuses({ pyramid }, rows) {
  return rows.reduce((total, bonus, row) => {
    const cleared = !pyramid.slice(firstPlaceOf(row), firstPlaceOf(row + 1)).some(Boolean);
    return cleared ? total + bonus : total;
  }, 0);
}

/** @param {Position} position @param {Move} move must be legal @param {Rules} rules */
export function pointsFor(position, move, rules) {
  if (!isRemoval(move)) return 0;
  const { pair, king, rows } = POINTS[rules.scoring];
  const bonus = rowBonuses(positionAfter(position, move, rules), rows) - rowBonuses(position, rows);
  return (cardsOf(move).length > 1 ? pair : king) + bonus;
}

/**
 * Whether the game is not won and no amount of drawing leads to a removal.
 * @param {Position} position
 * @param {Rules} rules
 */
export function isStuck(position, rules) {
  if (isWon(position, rules)) return false;
  // One whole pass after a redeal shows everything that further passes could.
  for (let current = position, redeals = 0; redeals < 2; ) {
    const [move] = legalMoves(current, rules);
    if (move === undefined) break;
    if (isRemoval(move)) return false;
    if (move === REDEAL) redeals += 1;
    current = positionAfter(current, move, rules);
  }
  return true;
}

/** All that the table needs to show a position. @param {Position} position @param {Rules} rules */
export const viewOf = (position, rules) => ({
  position,
  rules,
  moves: legalMoves(position, rules),
  free: freeCards(position, rules),
  stockFaceUp: rules.stock_top,
});
