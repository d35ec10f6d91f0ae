/** Cards as the two-character strings of the notation: `Ac`, `Th`, `Ks`. */

/** @typedef {string} Card */

export const RANKS = "A23456789TJQK";
export const SUITS = "cdhs";

/** A to K of clubs, diamonds, hearts, spades. */
export const ORDERED_DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

const RANK_NAMES = "Ace 2 3 4 5 6 7 8 9 10 Jack Queen King".split(" ");
const SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"];

/** Ace is 1 and King is 13. @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** @param {Card} card */
export const rankName = (card) => RANK_NAMES[rankOf(card) - 1];

/** @param {Card} card */
export const cardName = (card) => `${rankName(card)} of ${SUIT_NAMES[SUITS.indexOf(card[1])]}`;

/**
 * Check a list from outside the program.
 * @param {unknown[]} cards
 * @throws {Error} naming the first entry that is not a card or is there twice
 */
export function checkDistinctCards(cards) {
  cards.forEach((card, index) => {
    if (typeof card !== "string" || !ORDERED_DECK.includes(card)) {
      throw new Error(`“${card}” is not a card.`);
    }
    if (cards.indexOf(card) < index) throw new Error(`The ${cardName(card)} is there twice.`);
  });
}
