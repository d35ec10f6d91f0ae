/** Counting an entry's cards: which remain, and which cannot be right. */

/** @import { Entry } from "./entry.js" */
import { cardName, RANKS, rankName, SUITS } from "../game/cards.js";
import { placesCovering } from "../game/pyramid.js";
import { counted } from "../words.js";
import {
  areaOf,
  BLANK,
  GONE,
  isCard,
  STOCK_SIZE,
  slotName,
  slotsInUse,
  slotsOf,
  tokensIn,
  unseenCount,
} from "./entry.js";

/** @typedef {{text: string, slots: number[]}} Fault */

/** @param {Entry} entry @param {string} start a rank, or a whole card */
const slotsHolding = (entry, start) =>
  slotsInUse(entry).filter((slot) => entry.slots[slot].startsWith(start));

/** Negative when there are too many. @param {Entry} entry @param {string} rank */
export const remaining = (entry, rank) => SUITS.length - slotsHolding(entry, rank).length;

/** @param {Entry} entry @returns {Fault[]} */
function repeats(entry) {
  const ranks = [...RANKS].filter((rank) => remaining(entry, rank) < 0);
  const cards = [...new Set(entry.slots)].filter(
    (token) => isCard(token) && token[1] && slotsHolding(entry, token).length > 1,
  );
  return [
    ...cards.map((card) => ({
      text: `The ${cardName(card)} is there more than once.`,
      slots: slotsHolding(entry, card),
    })),
    ...ranks.map((rank) => ({
      text: `Too many ${rankName(rank)}s: a deck has four, not ${slotsHolding(entry, rank).length}.`,
      slots: slotsHolding(entry, rank),
    })),
  ];
}

/** What is wrong however the entry is finished. @param {Entry} entry @returns {Fault[]} */
export function faultsOf(entry) {
  const { slots } = entry;
  const faults = repeats(entry);
  const buried = slotsOf("pyramid").filter(
    (slot) => slots[slot] === GONE && placesCovering(slot).some((cover) => isCard(slots[cover])),
  );
  if (buried.length > 0) {
    faults.push({ text: "A card cannot be gone while another covers it.", slots: buried });
  }
  if (tokensIn(entry, "stock").length + tokensIn(entry, "waste").length > STOCK_SIZE) {
    faults.push({ text: `The stock and waste hold at most ${STOCK_SIZE} cards.`, slots: [] });
  }
  return faults;
}

/** Blank slots that must be filled: in the pyramid, or amid a pile. @param {Entry} entry */
export const gapsOf = (entry) =>
  slotsInUse(entry).filter((slot) => {
    const area = areaOf(slot);
    const amid = slotsOf(area).indexOf(slot) < tokensIn(entry, area).length;
    return entry.slots[slot] === BLANK && (area === "pyramid" || (entry.underWay && amid));
  });

/** Cards leave in pairs, so in a game under way these ranks are still due. @param {Entry} entry */
export function partnersDue(entry) {
  if (!entry.underWay || unseenCount(entry) > 0) return [];
  const paired = [...RANKS.slice(0, -1)];
  return paired.flatMap((rank, index) => {
    const due = remaining(entry, rank) - remaining(entry, paired[paired.length - 1 - index]);
    return Array(Math.max(0, due)).fill(rank);
  });
}

/** The first thing that keeps an entry from being solved. @param {Entry} entry @returns {Fault | undefined} */
export function obstacleTo(entry) {
  const [fault] = faultsOf(entry);
  if (fault) return fault;
  const gaps = gapsOf(entry);
  if (gaps.length > 0) {
    return {
      text: `${counted(gaps.length, "card")} to go, from ${slotName(gaps[0])}.`,
      slots: gaps,
    };
  }
  const due = partnersDue(entry).map(rankName).join(", ");
  const text = `Cards leave in pairs, so the piles still lack: ${due}.`;
  return due ? { text, slots: [] } : undefined;
}
