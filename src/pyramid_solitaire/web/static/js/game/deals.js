/** Where a game starts: a numbered deal, a whole deck, or a position. */

/** @import { Card } from "./cards.js" */
/** @import { Position } from "./position.js" */
import { cardName, checkDistinctCards, ORDERED_DECK, RANKS, rankName } from "./cards.js";
import { PLACES, placesCovering } from "./pyramid.js";
import { SWITCH_VALUES } from "./rules.js";

/** @typedef {{id?: string, deck: Card[]} | {id?: undefined, position: Position}} Deal */

const STOCK_SIZE = ORDERED_DECK.length - PLACES;

/** @param {bigint} seed */
function splitMix64(seed) {
  let state = seed;
  return () => {
    state = BigInt.asUintN(64, state + 0x9e3779b97f4a7c15n);
    let mixed = BigInt.asUintN(64, (state ^ (state >> 30n)) * 0xbf58476d1ce4e5b9n);
    mixed = BigInt.asUintN(64, (mixed ^ (mixed >> 27n)) * 0x94d049bb133111ebn);
    return mixed ^ (mixed >> 31n);
  };
}

/**
 * @param {string} id the deal's number, in digits
 * @returns {Deal}
 * @throws {Error} unless 1 <= number < 2^53
 */
export function numberedDeal(id) {
  const number = Number(id);
  if (!/^\d+$/.test(id) || number < 1 || !Number.isSafeInteger(number)) {
    throw new Error(`“${id}” is not a deal number (1 to ${Number.MAX_SAFE_INTEGER}).`);
  }
  const next = splitMix64(BigInt(number));
  const deck = [...ORDERED_DECK];
  for (let i = deck.length - 1; i > 0; i -= 1) {
    const j = Number(next() % BigInt(i + 1));
    [deck[i], deck[j]] = [deck[j], deck[i]];
  }
  return { id: String(number), deck };
}

/** @param {any} deck @returns {Card[]} */
function readDeck(deck) {
  if (!Array.isArray(deck) || deck.length !== ORDERED_DECK.length) {
    throw new Error("A deck has 52 cards of two characters each.");
  }
  checkDistinctCards(deck);
  return deck;
}

/** Cards leave in pairs, so a rank and its partner are always equally many. @param {Card[]} cards */
function checkPartners(cards) {
  /** @param {string} rank */
  const count = (rank) => cards.filter((card) => card[0] === rank).length;
  for (let index = 0; index < 6; index += 1) {
    const [low, high] = [RANKS[index], RANKS[11 - index]];
    if (count(low) !== count(high)) {
      throw new Error(`There must be as many ${rankName(low)}s as ${rankName(high)}s.`);
    }
  }
}

/** @param {any} data @returns {Position} */
function readPosition(data) {
  const { pyramid, stock, waste, redeals_left } = data ?? {};
  if (![pyramid, stock, waste].every(Array.isArray) || pyramid.length !== PLACES) {
    throw new Error("A position has a pyramid of 28 places, a stock and a waste.");
  }
  if (!SWITCH_VALUES.redeals.includes(redeals_left)) {
    throw new Error("The redeals left must be 0 to 9, or unlimited.");
  }
  if (stock.length + waste.length > STOCK_SIZE) {
    throw new Error("The stock and waste hold at most 24 cards.");
  }
  const cards = [...[...pyramid].filter((card) => card !== null), ...stock, ...waste];
  checkDistinctCards(cards);
  checkPartners(cards);
  for (let place = 0; place < PLACES; place += 1) {
    const cover = placesCovering(place).find((other) => pyramid[other]);
    if (pyramid[place] === null && cover !== undefined) {
      throw new Error(`A card is missing from under the ${cardName(pyramid[cover])}.`);
    }
  }
  return { pyramid, stock, waste, redeals_left };
}

/**
 * Read a deal from its JSON.
 * @param {any} data
 * @returns {Deal}
 * @throws {Error} saying what is wrong
 */
export function readDeal(data) {
  if (data?.position !== undefined) return { position: readPosition(data.position) };
  const deck = readDeck(data?.deck);
  return typeof data.id === "string" ? { id: data.id, deck } : { deck };
}
