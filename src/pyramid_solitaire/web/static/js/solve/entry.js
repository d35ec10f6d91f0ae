/** What the player has entered so far: a row of slots, which may be unfinished or impossible. */

/** @import { Redeals, Rules } from "../game/rules.js" */
import { columnOf, PLACES, rowOf } from "../game/pyramid.js";

/**
 * A rank (`7`), a card (`7d`), or one of BLANK, GONE and UNSEEN.
 * @typedef {string} Token
 * @typedef {"pyramid" | "stock" | "waste" | "removed"} Area
 *
 * Never changed once made.
 * @typedef {object} Entry
 * @property {Token[]} slots the areas one after another, each pile from its top card
 * @property {boolean} underWay whether the piles may be of any length, and pyramid cards gone
 * @property {number} redealsUsed
 * @property {string[]} played moves made since, on advice. They name slots (`21+28`), because a
 *   card's made-up suit may change as others turn up.
 */

export const BLANK = "";
export const GONE = "--";
export const UNSEEN = "??";
export const STOCK_SIZE = 24;

/** @type {Record<Area, {first: number, size: number}>} */
export const AREAS = {
  pyramid: { first: 0, size: PLACES },
  stock: { first: PLACES, size: STOCK_SIZE },
  waste: { first: PLACES + STOCK_SIZE, size: STOCK_SIZE },
  removed: { first: PLACES + 2 * STOCK_SIZE, size: PLACES },
};
export const AREA_NAMES = /** @type {Area[]} */ (Object.keys(AREAS));

/** @param {Token} token */
export const isCard = (token) => /^[A2-9TJQK][cdhs]?$/.test(token);

/** @param {number} slot */
export const areaOf = (slot) =>
  AREA_NAMES.findLast((area) => AREAS[area].first <= slot) ?? "pyramid";

/** @param {Area} area */
export const slotsOf = (area) =>
  Array.from({ length: AREAS[area].size }, (_, index) => AREAS[area].first + index);

/** @param {Token} token @param {Area} area */
export function fits(token, area) {
  if (token === GONE) return area === "pyramid";
  if (token === UNSEEN) return area === "stock";
  return token === BLANK || isCard(token);
}

/**
 * Make an entry, checking whatever came from outside the program.
 * @param {Partial<Record<Area, unknown>>} areas
 * @param {{underWay?: boolean, redealsUsed?: number, played?: string[]}} state
 * @returns {Entry}
 * @throws {Error} with a sentence for the player
 */
export function makeEntry(areas = {}, { underWay = false, redealsUsed = 0, played = [] } = {}) {
  const slots = AREA_NAMES.flatMap((area) => {
    const tokens = areas[area] ?? [];
    if (!Array.isArray(tokens) || tokens.length > AREAS[area].size) {
      throw new Error(`Its ${area} must be a list of at most ${AREAS[area].size} cards.`);
    }
    for (const token of tokens) {
      if (typeof token !== "string" || !fits(token, area) || (token === GONE && !underWay)) {
        throw new Error(`“${token}” does not belong in the ${area}.`);
      }
    }
    return slotsOf(area).map((_, index) => tokens[index] ?? BLANK);
  });
  return { slots, underWay, redealsUsed, played };
}

/** Up to the last one that is filled. @param {Entry} entry @param {Area} area */
export function tokensIn({ slots }, area) {
  const tokens = slotsOf(area).map((slot) => slots[slot]);
  return tokens.slice(0, tokens.findLastIndex(Boolean) + 1);
}

/** A new deal has 24 stock cards, so those left blank are unseen. @param {Entry} entry */
export const stockOf = (entry) =>
  entry.underWay
    ? tokensIn(entry, "stock")
    : slotsOf("stock").map((slot) => entry.slots[slot] || UNSEEN);

/** @param {Entry} entry */
export const unseenCount = (entry) => stockOf(entry).filter((token) => token === UNSEEN).length;

/** Removed cards matter only for telling what the unseen ones are. @param {Entry} entry */
export function areasInUse(entry) {
  if (!entry.underWay) return AREA_NAMES.slice(0, 2);
  return unseenCount(entry) > 0 ? AREA_NAMES : AREA_NAMES.slice(0, 3);
}

/** A pile of any length shows one slot more than it has filled. @param {Entry} entry */
export const slotsInUse = (entry) =>
  areasInUse(entry).flatMap((area) =>
    area === "pyramid" || !entry.underWay
      ? slotsOf(area)
      : slotsOf(area).slice(0, tokensIn(entry, area).length + 1),
  );

/** @param {Entry} entry @param {Rules} rules @returns {Redeals} */
export const redealsLeft = ({ redealsUsed }, { redeals }) =>
  redeals === "unlimited" ? redeals : Math.max(0, redeals - redealsUsed);

/** @param {Redeals} left @param {Rules} rules */
export const redealsUsedBy = (left, { redeals }) =>
  redeals === "unlimited" || left === "unlimited" ? 0 : redeals - left;

/** @param {number} slot */
export function slotName(slot) {
  const area = areaOf(slot);
  if (area === "pyramid") return `row ${rowOf(slot) + 1}, card ${columnOf(slot) + 1}`;
  return `${area} card ${slot - AREAS[area].first + 1}`;
}
