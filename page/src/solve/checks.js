/** Checking an entry as it is made: which cards remain, and which slots cannot be right. */

/** @import { Entry } from "./entry.js" */
import { cardName, GONE, isCardOrRank, RANKS, rankName, SUITS, UNSEEN } from "../game/cards.js";
import { stockSize } from "../game/rules.js";
import { counted } from "../words.js";
import { BLANK, DECK_SIZE } from "./entry.js";

/** @typedef {{text: string, slots: number[]}} Fault */

/** How many of each rank are yet to be entered; negative when there are too many. @param {Entry} entry */
export function remainingOf(entry) {
  const ranks = entry.slotsInUse.map((slot) => entry.at(slot)[0]);
  /** @param {string} rank */
  const left = (rank) => SUITS.length - ranks.filter((other) => other === rank).length;
  return Object.fromEntries([...RANKS].map((rank) => [rank, left(rank)]));
}

/** Cards and ranks that are there too often. @param {Entry} entry @returns {Fault[]} */
export function repeatsOf(entry) {
  const filled = entry.slotsInUse.filter((slot) => isCardOrRank(entry.at(slot)));
  /** @param {string} start a rank, or a whole card */
  const holding = (start) => filled.filter((slot) => entry.at(slot).startsWith(start));
  const cards = [...new Set(filled.map((slot) => entry.at(slot)))].filter(
    (token) => token[1] && holding(token).length > 1,
  );
  const ranks = [...RANKS].filter(
    (rank) => holding(rank).length > SUITS.length && !cards.some((card) => card[0] === rank),
  );
  return [
    ...cards.map((card) => ({
      text: `The ${cardName(card)} is there more than once.`,
      slots: holding(card),
    })),
    ...ranks.map((rank) => ({
      text: `Too many ${rankName(rank)}s: a deck has four, not ${holding(rank).length}.`,
      slots: holding(rank),
    })),
  ];
}

/** What is wrong however the entry is finished. @param {Entry} entry @returns {Fault[]} */
export function faultsOf(entry) {
  const faults = repeatsOf(entry);
  const extra = entry.tokensIn("extra").length;
  if (extra > 0) {
    const repeat = faults[0]?.text ?? `There are ${DECK_SIZE + extra} cards.`;
    faults.unshift({ text: `${repeat} Pick the one too many, then Delete.`, slots: [] });
  }
  const marked = entry.slotsInUse.filter((slot) => [GONE, UNSEEN].includes(entry.at(slot)));
  const checks = {
    "A card cannot be gone while another covers it.": marked.filter(
      (slot) =>
        entry.at(slot) === GONE &&
        entry.covering(slot).some((cover) => isCardOrRank(entry.at(cover))),
    ),
    "Only stock cards can be unseen, and a pile has no gaps.": marked.filter(
      (slot) => !entry.fits(entry.at(slot), slot),
    ),
  };
  for (const [text, slots] of Object.entries(checks)) {
    if (slots.length > 0) faults.push({ text, slots });
  }
  const most = stockSize(entry.rules);
  if (entry.stock.length + entry.tokensIn("waste").length > most) {
    faults.push({ text: `The stock and waste hold at most ${most} cards.`, slots: [] });
  }
  return faults;
}

/** Blank slots that must be filled: face up on the table, or amid a pile. @param {Entry} entry */
export const gapsOf = (entry) =>
  entry.slotsInUse.filter((slot) => {
    if (entry.at(slot) !== BLANK) return false;
    const area = entry.areaOf(slot);
    if (!entry.isPile(area)) return area !== "stock";
    return entry.slotsOf(area).indexOf(slot) < entry.tokensIn(area).length;
  });

/** Cards leave in pairs, so in a game under way these ranks are still due. @param {Entry} entry */
function partnersDue(entry) {
  if (!entry.underWay || entry.unseenCount > 0) return [];
  const remaining = remainingOf(entry);
  return [...RANKS.slice(0, -1)].flatMap((rank, index, paired) => {
    const due = remaining[rank] - remaining[paired[paired.length - 1 - index]];
    return Array(Math.max(0, due)).fill(rank);
  });
}

/** The first thing that keeps an entry from being solved. @param {Entry} entry @returns {Fault | undefined} */
export function obstacleTo(entry) {
  const [fault] = faultsOf(entry);
  if (fault) return fault;
  const gaps = gapsOf(entry);
  if (gaps.length > 0) {
    const text = `${counted(gaps.length, "card")} to go, from ${entry.nameOf(gaps[0])}.`;
    return { text, slots: gaps };
  }
  const due = partnersDue(entry).map(rankName).join(", ");
  const text = `Cards leave in pairs, so the piles still lack: ${due}.`;
  return due ? { text, slots: [] } : undefined;
}

/**
 * The one card of a new deal that was left out. Its rank is certain, but it lies in the blank slot
 * only if the player skipped none.
 * @param {Entry} entry
 */
export function assumedCard(entry) {
  if (entry.underWay || entry.unseenCount !== 1 || obstacleTo(entry)) return undefined;
  const index = entry.stock.indexOf(UNSEEN);
  const remaining = remainingOf(entry);
  const [rank] = [...RANKS].filter((other) => remaining[other] > 0);
  const place = index === entry.stock.length - 1 ? "last in the stock" : `stock card ${index + 1}`;
  return { slot: entry.slotsOf("stock")[index], index, rank, place };
}
