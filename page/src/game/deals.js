/** Where a game starts, and the one check that its cards can lie as they are written. */

/** @import { Card, Token } from "./cards.js" */
/** @import { Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
import { Fault } from "../messages.js";
import { isCardOrRank, ORDERED_DECK, RANKS, rankPlural, SUITS, UNSEEN } from "./cards.js";
import { dealById } from "./numbering.js";
import { cardsOn, openingPosition } from "./position.js";
import { PLACES, placesCovering } from "./pyramid.js";
import { reserveShape, SWITCH_VALUES, stockSize } from "./rules.js";

export { dealById };

/** @typedef {{id?: string, deck: Card[]} | {id?: undefined, position: Position}} Deal */

/** The ranks that leave the table together. */
export const PARTNERS = ["AQ", "2J", "3T", "49", "58", "67", "K"].map((ranks) => [...ranks]);

/** @param {Deal} deal @param {Rules} rules */
export const startOf = (deal, rules) =>
  "deck" in deal ? openingPosition(deal.deck, rules) : deal.position;

/** @param {Token[]} tokens @param {string} start a rank, or a whole card */
const countOf = (tokens, start) => tokens.filter((token) => token.startsWith(start)).length;

/** @param {any} data @param {Rules} rules @returns {Position} */
function shapedPosition(data, rules) {
  const { pyramid, stock, waste, redeals_left, reserve = [] } = data ?? {};
  if (![pyramid, stock, waste].every(Array.isArray) || pyramid.length !== PLACES) {
    throw new Fault("fault-position-parts");
  }
  if (!SWITCH_VALUES.redeals.includes(redeals_left)) {
    throw new Fault("fault-redeals-left");
  }
  if (rules.redeals !== "unlimited" && !(redeals_left <= rules.redeals)) {
    throw new Fault("fault-too-many-redeals", { allowed: rules.redeals });
  }
  const [piles, depth] = reserveShape(rules);
  /** @param {unknown} pile */
  const fits = (pile) => Array.isArray(pile) && pile.length <= depth;
  if (!Array.isArray(reserve) || reserve.length !== piles || !reserve.every(fits)) {
    throw new Fault("fault-reserve-shape", { piles, depth });
  }
  if (stock.length + waste.length > stockSize(rules)) {
    throw new Fault("fault-stock-too-long", { most: stockSize(rules) });
  }
  return { pyramid, stock, waste, redeals_left, ...(piles > 0 && { reserve }) };
}

/**
 * Check that a deal from outside has the piles that its rules call for, with a token in each place.
 * @param {any} data
 * @param {Rules} rules
 * @returns {Deal} whose cards may be ranks, or unseen in the stock
 * @throws {Fault}
 */
export function shapedDeal(data, rules) {
  const { id, deck, position } = data ?? {};
  if (position === undefined && !(Array.isArray(deck) && deck.length === ORDERED_DECK.length)) {
    throw new Fault("fault-deck-size", { count: Number(deck?.length ?? 0) });
  }
  const deal =
    position === undefined
      ? { ...(typeof id === "string" && { id }), deck }
      : { position: shapedPosition(position, rules) };
  const { pyramid, reserve = [], stock, waste } = startOf(deal, rules);
  const placed = "deck" in deal ? pyramid : pyramid.filter((card) => card !== null);
  for (const token of [placed, ...reserve, stock.filter((card) => card !== UNSEEN), waste].flat()) {
    if (token === UNSEEN) throw new Fault("fault-unseen-outside-stock");
    if (!isCardOrRank(token)) {
      const text = typeof token === "string" ? token : JSON.stringify(token);
      throw new Fault("fault-not-a-card", { text });
    }
  }
  return deal;
}

/** @param {Token[]} tokens */
function checkRepeats(tokens) {
  for (const token of tokens) {
    if (token[1] && countOf(tokens, token) > 1) {
      throw new Fault("fault-card-twice", { card: { card: token } });
    }
  }
  for (const rank of RANKS) {
    const count = countOf(tokens, rank);
    if (count > SUITS.length)
      throw new Fault("fault-rank-count", { ranks: rankPlural(rank), count });
  }
}

/** @param {Position} position */
function checkCovers({ pyramid }) {
  pyramid.forEach((card, place) => {
    const cover = placesCovering(place).flatMap((other) => pyramid[other] ?? [])[0];
    if (card === null && cover) throw new Fault("fault-gone-from-under", { card: { card: cover } });
  });
}

/** Cards leave in pairs, so a rank and its partner are always equally many. @param {Token[]} cards */
function checkPartners(cards) {
  for (const ranks of PARTNERS) {
    if (new Set(ranks.map((rank) => countOf(cards, rank))).size > 1) {
      const [low, high] = ranks.map(rankPlural);
      throw new Fault("fault-partners", { low, high });
    }
  }
}

/**
 * The ways, two at most, for so many more cards to give every card a partner.
 * @param {Token[]} seen
 * @param {Token[]} removed
 * @param {number} count
 * @param {boolean} allListed whether every King and pair that has left has a card in `removed`
 * @returns {string[][]} the ranks of each way
 */
function completions(seen, removed, count, allListed) {
  /** @type {string[][]} */
  let ways = [[]];
  for (const ranks of PARTNERS) {
    const listed = ranks.map((rank) => countOf(removed, rank));
    const mostGone = allListed ? listed.reduce((sum, more) => sum + more) : SUITS.length;
    const fewest = Math.max(SUITS.length - mostGone, ...ranks.map((rank) => countOf(seen, rank)));
    const most = SUITS.length - Math.max(...listed);
    const additions = Array.from({ length: most - fewest + 1 }, (_, extra) =>
      ranks.flatMap((rank) => Array(fewest + extra - countOf(seen, rank)).fill(rank)),
    );
    const ofLength = Array(ORDERED_DECK.length + 1).fill(0);
    ways = ways
      .flatMap((way) => additions.map((added) => [...way, ...added]))
      .filter((way) => ofLength[way.length]++ < 2);
  }
  return ways.filter((way) => way.length === count);
}

/** @param {Token[]} seen @param {Token[]} removed @param {number} count of unseen cards */
function unseenRanks(seen, removed, count) {
  const possible = completions(seen, removed, count, false);
  if (possible.length === 0) {
    throw new Fault("fault-unseen-partners");
  }
  const ways = possible.length > 1 ? completions(seen, removed, count, true) : possible;
  if (ways.length === 1) return ways[0];
  const gone = ORDERED_DECK.length - seen.length - count;
  throw new Fault("fault-removed-unclear", { gone });
}

/**
 * Check a deal whose cards may be ranks, or unseen in the stock, and give each place a card.
 * @param {any} data
 * @param {Rules} rules
 * @param {Token[]} removed cards that have left the table, which tell what the unseen ones are
 * @returns {{deal: Deal, suits: boolean, unseen: Card[]}} `suits` is false if any that is in sight
 *   had to be chosen. The unseen cards lie in their places in any order.
 * @throws {Fault}
 */
export function completeDeal(data, rules, removed = []) {
  const written = shapedDeal(data, rules);
  const start = startOf(written, rules);
  const seen = cardsOn(start).filter((token) => token !== UNSEEN);
  const named = [...seen, ...removed];
  checkRepeats(named);
  checkCovers(start);
  const hidden = countOf(start.stock, UNSEEN);
  if (hidden === 0) checkPartners(seen);
  const ranks = hidden > 0 ? unseenRanks(seen, removed, hidden) : [];

  const spare = ORDERED_DECK.filter((card) => !named.includes(card));
  const suits = seen.every((token) => token[1] || countOf(spare, token) === 1);
  /** @type {Card[]} */
  const unseen = [];
  /** @param {Token} token */
  function cardFor(token) {
    if (token !== UNSEEN && token[1]) return token;
    const rank = token === UNSEEN ? ranks[unseen.length] : token;
    const [card] = spare.splice(
      spare.findIndex((other) => other[0] === rank),
      1,
    );
    if (token === UNSEEN) unseen.push(card);
    return card;
  }
  if ("deck" in written) {
    return { deal: { ...written, deck: written.deck.map(cardFor) }, suits, unseen };
  }
  const position = {
    ...start,
    pyramid: start.pyramid.map((token) => token && cardFor(token)),
    ...(start.reserve && { reserve: start.reserve.map((pile) => pile.map(cardFor)) }),
    stock: start.stock.map(cardFor),
    waste: start.waste.map(cardFor),
  };
  return { deal: { position }, suits, unseen };
}

/**
 * Read a deal from its JSON, in which every card is known.
 * @param {any} data
 * @param {Rules} rules
 * @returns {Deal}
 * @throws {Fault}
 */
export function readDeal(data, rules) {
  const vague = cardsOn(startOf(shapedDeal(data, rules), rules)).find(
    (token) => !ORDERED_DECK.includes(token),
  );
  if (vague) throw new Fault("fault-not-a-card", { text: vague });
  return completeDeal(data, rules).deal;
}
