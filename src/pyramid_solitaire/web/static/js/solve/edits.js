/** Changes to an entry. Each gives a new one. */

/** @import { Entry, Token } from "./entry.js" */
import { placesCovering } from "../game/pyramid.js";
import {
  AREAS,
  areaOf,
  BLANK,
  GONE,
  makeEntry,
  STOCK_SIZE,
  slotsInUse,
  slotsOf,
  tokensIn,
  UNSEEN,
} from "./entry.js";

/** @param {Entry} entry @param {number[]} slots @param {Token[]} tokens */
function withTokens(entry, slots, tokens) {
  const changed = [...entry.slots];
  slots.forEach((slot, index) => {
    changed[slot] = tokens[index] ?? BLANK;
  });
  return { ...entry, slots: changed };
}

/** @param {number} place @returns {number[]} */
const withAllOnTop = (place) => [place, ...placesCovering(place).flatMap(withAllOnTop)];

/**
 * A card can be gone only if those on top of it are, which saves marking each of them.
 * @param {Entry} entry @param {number} slot @param {Token} token @returns {Entry}
 */
export function written(entry, slot, token) {
  if (token !== GONE) return withTokens(entry, [slot], [token]);
  const places = withAllOnTop(slot);
  return { ...withTokens(entry, places, Array(places.length).fill(GONE)), underWay: true };
}

/** The slots, from this one on, that shift together. @param {Entry} entry @param {number} slot */
function runFrom(entry, slot) {
  const run = entry.underWay ? slotsOf(areaOf(slot)) : slotsInUse(entry);
  return run.filter((other) => other >= slot && entry.slots[other] !== GONE);
}

/** Make room for a card that was skipped. @param {Entry} entry @param {number} slot */
export function withGapAt(entry, slot) {
  const run = runFrom(entry, slot);
  const tokens = run.map((other) => entry.slots[other]);
  const blank = tokens.indexOf(BLANK);
  return shifted(entry, run, [BLANK, ...(blank < 0 ? tokens : tokens.toSpliced(blank, 1))]);
}

/** Take out a card that was entered twice. @param {Entry} entry @param {number} slot */
export function closedUpAt(entry, slot) {
  const run = runFrom(entry, slot);
  const tokens = run.map((other) => entry.slots[other]);
  return shifted(entry, run, tokens.slice(1));
}

/** @param {Entry} entry @param {number[]} run @param {Token[]} tokens */
function shifted(entry, run, tokens) {
  /** @param {Token} token @param {number} index */
  const allowed = (token, index) =>
    token === UNSEEN && run[index] < AREAS.stock.first ? BLANK : token;
  return withTokens(entry, run, tokens.map(allowed));
}

/** Add unseen cards under the stock, or cut it short. @param {Entry} entry @param {number} size */
export function withStockOf(entry, size) {
  const stock = tokensIn(entry, "stock");
  const tokens = Array.from({ length: size }, (_, index) => stock[index] || UNSEEN);
  return withTokens(entry, slotsOf("stock"), tokens);
}

/** Going back to a new deal puts the waste back on the stock. @param {Entry} entry @param {boolean} underWay */
export function withUnderWay(entry, underWay) {
  if (underWay) return { ...entry, underWay };
  const stock = [...tokensIn(entry, "waste").toReversed(), ...tokensIn(entry, "stock")];
  return makeEntry({
    pyramid: tokensIn(entry, "pyramid").map((token) => (token === GONE ? BLANK : token)),
    stock: stock.slice(0, STOCK_SIZE),
  });
}

/** Where entering goes on: the next blank slot, or else the next. @param {Entry} entry @param {number} slot */
export function slotAfter(entry, slot) {
  const all = slotsInUse(entry);
  const blanks = all.filter((other) => entry.slots[other] === BLANK);
  /** @param {number} other */
  const isLater = (other) => other > slot;
  return blanks.find(isLater) ?? blanks[0] ?? all.find(isLater) ?? slot;
}

/** Where to take up an entry that was filled some other way. @param {Entry} entry */
export const firstOpenSlot = (entry) =>
  slotsInUse(entry).find((slot) => [BLANK, UNSEEN].includes(entry.slots[slot])) ?? 0;
