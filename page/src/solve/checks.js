/** Checking an entry as it is made: which cards remain, and which slots cannot be right. */

/** @import { Message } from "../messages.js" */
/** @import { Entry } from "./entry.js" */
import { GONE, isCardOrRank, RANKS, rankPlural, SUITS, UNSEEN } from "../game/cards.js";
import { stockSize } from "../game/rules.js";
import { cardList, message } from "../messages.js";
import { BLANK, DECK_SIZE } from "./entry.js";

/** @typedef {{text: Message, remedy?: Message, slots: number[]}} Flaw */

/** @param {Flaw} flaw */
export const wordsOf = ({ text, remedy }) => (remedy ? [text, remedy] : [text]);

/** How many of each rank are yet to be entered; negative when there are too many. @param {Entry} entry */
export function remainingOf(entry) {
  const ranks = entry.slotsInUse.map((slot) => entry.at(slot)[0]);
  /** @param {string} rank */
  const left = (rank) => SUITS.length - ranks.filter((other) => other === rank).length;
  return Object.fromEntries([...RANKS].map((rank) => [rank, left(rank)]));
}

/** @param {Entry} entry */
function ranksLeft(entry) {
  const remaining = remainingOf(entry);
  return [...RANKS].filter((rank) => remaining[rank] > 0);
}

/** Cards and ranks that are there too often. @param {Entry} entry @returns {Flaw[]} */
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
      text: message("solver-card-repeated", { card: { card } }),
      slots: holding(card),
    })),
    ...ranks.map((rank) => ({
      text: message("solver-rank-repeated", {
        ranks: rankPlural(rank),
        count: holding(rank).length,
      }),
      slots: holding(rank),
    })),
  ];
}

/**
 * Writing the missing card over a doubled one makes a whole deck, but leaves the cards between them
 * one place out, so the remedy names Delete and Insert first.
 * @param {Entry} entry
 */
function remedyForRepeat(entry) {
  const missing = ranksLeft(entry);
  if (entry.tokensIn("extra").length > 0) return message("solver-remedy-delete");
  if (entry.underWay || entry.unseenCount > 0 || missing.length === 0)
    return message("solver-remedy-doubled");
  return message("solver-remedy-skipped", { cards: cardList(missing) });
}

/** What is wrong however the entry is finished. @param {Entry} entry @returns {Flaw[]} */
export function flawsOf(entry) {
  /** @type {Flaw[]} */
  const flaws = repeatsOf(entry).map((flaw) => ({ ...flaw, remedy: remedyForRepeat(entry) }));
  const extra = entry.tokensIn("extra").length;
  if (extra > 0) {
    const text = flaws[0]?.text ?? message("solver-too-many-cards", { count: DECK_SIZE + extra });
    flaws.unshift({ text, remedy: remedyForRepeat(entry), slots: [] });
  }
  const marked = entry.slotsInUse.filter((slot) => [GONE, UNSEEN].includes(entry.at(slot)));
  const checks = {
    "solver-gone-under-cover": marked.filter(
      (slot) =>
        entry.at(slot) === GONE &&
        entry.covering(slot).some((cover) => isCardOrRank(entry.at(cover))),
    ),
    "solver-mark-misplaced": marked.filter((slot) => !entry.fits(entry.at(slot), slot)),
  };
  for (const [id, slots] of Object.entries(checks)) {
    if (slots.length > 0) flaws.push({ text: message(id), slots });
  }
  const most = stockSize(entry.rules);
  if (entry.stock.length + entry.tokensIn("waste").length > most) {
    flaws.push({ text: message("fault-stock-too-long", { most }), slots: [] });
  }
  return flaws;
}

/** Blank slots that must be filled: face up on the table, or amid a pile. @param {Entry} entry */
export const gapsOf = (entry) =>
  entry.slotsInUse.filter((slot) => {
    if (entry.at(slot) !== BLANK) return false;
    const area = entry.areaOf(slot);
    if (!entry.isPile(area)) return area !== "stock";
    return entry.slotsOf(area).indexOf(slot) < entry.tokensIn(area).length;
  });

/** In a game under way, a blank stock may be empty or unseen, and the verdict depends on which. @param {Entry} entry */
export function isStockInDoubt(entry) {
  const isWon = entry.rules.goal === "pyramid" && entry.at(0) === GONE;
  return entry.uses("stock") && entry.stock.length === 0 && !entry.stockIsEmpty && !isWon;
}

/** Cards leave in pairs, so in a game under way these ranks are still due. @param {Entry} entry */
function partnersDue(entry) {
  if (!entry.underWay || entry.unseenCount > 0) return [];
  const remaining = remainingOf(entry);
  return [...RANKS.slice(0, -1)].flatMap((rank, index, paired) => {
    const due = remaining[rank] - remaining[paired[paired.length - 1 - index]];
    return Array(Math.max(0, due)).fill(rank);
  });
}

/** More doubts than this are about the stock's order, which is confirmed as a whole. */
const MOST_SINGLE_DOUBTS = 8;

/** The doubts that one confirmation settles. @param {Entry} entry @param {number} slot */
export function doubtsAt(entry, slot) {
  const doubts = entry.slotsInDoubt;
  const inStock = doubts.filter((other) => entry.areaOf(other) === "stock");
  if (inStock.length > MOST_SINGLE_DOUBTS && inStock.includes(slot)) return inStock;
  return doubts.filter((other) => other === slot);
}

/** Cards from a picture that the player has yet to confirm. @param {Entry} entry @returns {Flaw | undefined} */
export function doubtOf(entry) {
  const slots = entry.slotsInDoubt;
  if (slots.length === 0) return undefined;
  if (doubtsAt(entry, slots[0]).length > 1) return { text: message("solver-doubts-stock"), slots };
  const text = message("solver-doubts", { count: slots.length });
  return { text, remedy: message("solver-doubts-remedy"), slots };
}

/** The first thing that keeps an entry from being solved. @param {Entry} entry @returns {Flaw | undefined} */
export function obstacleTo(entry) {
  const flaw = flawsOf(entry)[0] ?? doubtOf(entry);
  if (flaw) return flaw;
  const gaps = gapsOf(entry);
  if (gaps.length > 0) {
    const text = message("solver-gaps", { count: gaps.length, place: entry.nameOf(gaps[0]) });
    return { text, slots: gaps };
  }
  if (isStockInDoubt(entry)) {
    return { text: message("solver-stock-in-doubt"), slots: entry.slotsOf("stock").slice(0, 1) };
  }
  const due = partnersDue(entry);
  if (due.length === 0) return undefined;
  const text = message("solver-partners-due", { cards: cardList(due) });
  return {
    text,
    remedy: entry.uses("stock") ? message("solver-remedy-unseen") : undefined,
    slots: [],
  };
}

/**
 * The one card of a new deal that was left out. Its rank is certain, but it lies in the blank slot
 * only if the player skipped none. Cards entered as they turned up cannot have been skipped.
 * @param {Entry} entry
 */
export function assumedCard(entry) {
  if (entry.underWay || entry.unseenCount !== 1 || obstacleTo(entry)) return undefined;
  const [index, [rank]] = [entry.stock.indexOf(UNSEEN), ranksLeft(entry)];
  const number = index === entry.stock.length - 1 ? "last" : index + 1;
  const text = message("solver-assumed", { card: { card: rank }, number });
  return {
    slot: entry.slotsOf("stock")[index],
    index,
    rank,
    text,
    isDoubtful: entry.turnedUp.length === 0,
  };
}
