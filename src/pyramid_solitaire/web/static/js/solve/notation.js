/** An entry as the text that the server reads, and back from what it has read. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Reading } from "./api.js" */
/** @import { Area, Entry, Token } from "./entry.js" */
import { ORDERED_DECK, rankOf } from "../game/cards.js";
import { openingPosition } from "../game/position.js";
import { firstPlaceOf, ROWS } from "../game/pyramid.js";
import {
  areaOf,
  areasInUse,
  GONE,
  isCard,
  makeEntry,
  redealsLeft,
  redealsUsedBy,
  slotsInUse,
  stockOf,
  tokensIn,
  UNSEEN,
} from "./entry.js";

/**
 * Give every card a suit, so that the page and the server call it by the same name.
 * @param {Entry} entry has no faults
 * @returns {{named: Entry, suits: boolean}} `suits` is false if any on the table is made up
 */
export function withSuits(entry) {
  const slots = [...entry.slots];
  const bare = slotsInUse(entry).filter((slot) => isCard(slots[slot]) && !slots[slot][1]);
  const used = slotsInUse(entry).map((slot) => slots[slot]);
  let suits = true;
  for (const slot of bare) {
    const spare = ORDERED_DECK.filter((card) => card[0] === slots[slot] && !used.includes(card));
    if (spare.length > 1 && areaOf(slot) !== "removed") suits = false;
    slots[slot] = spare[0];
    used.push(spare[0]);
  }
  const anyGiven = entry.slots.some((token) => isCard(token) && token[1]);
  return { named: { ...entry, slots }, suits: suits && anyGiven };
}

/** @param {Entry} entry @param {Rules} rules */
export function dealText(entry, rules) {
  const rows = Array.from({ length: ROWS }, (_, row) =>
    entry.slots.slice(firstPlaceOf(row), firstPlaceOf(row + 1)).join(" "),
  );
  /** @param {Area} area */
  const pile = (area) => (area === "stock" ? stockOf(entry) : tokensIn(entry, area)).join(" ");
  const piles = areasInUse(entry)
    .slice(1)
    .map((area) => `${area}: ${pile(area)}`);
  const redeals = entry.underWay ? [`redeals left: ${redealsLeft(entry, rules)}`] : [];
  return [...rows, ...piles, ...redeals].join("\n");
}

/** @param {Reading} reading @returns {Entry} */
export function entryOf({ deck, position, suits, unseen, rules }) {
  const { pyramid, stock, waste, redeals_left } = position ?? openingPosition(deck ?? [], rules);
  /** @param {string | null} card @returns {Token} */
  function token(card) {
    if (card === null) return GONE;
    if (unseen.includes(card)) return UNSEEN;
    return suits ? card : card[0];
  }
  const onTable = [...pyramid, ...stock, ...waste];
  const removed = unseen.length > 0 ? ORDERED_DECK.filter((card) => !onTable.includes(card)) : [];
  const oneOfEachPair = removed.filter((card) => rankOf(card) <= 6 || card[0] === "K");
  return makeEntry(
    {
      pyramid: pyramid.map(token),
      stock: stock.map(token),
      waste: waste.map(token),
      removed: oneOfEachPair.map((card) => card[0]),
    },
    { underWay: position !== undefined, redealsUsed: redealsUsedBy(redeals_left, rules) },
  );
}
