/** Cards as the two-character strings of the notation: `Ac`, `Th`, `Ks`. */

import { Fault, message } from "../messages.js";

/**
 * @typedef {string} Card
 * @typedef {string} Token what is written for a card: the card, its rank alone, GONE or UNSEEN
 */

export const RANKS = "A23456789TJQK";
export const SUITS = "cdhs";
export const GONE = "--";
export const UNSEEN = "??";

/** A to K of clubs, diamonds, hearts, spades. */
export const ORDERED_DECK = [...SUITS].flatMap((suit) => [...RANKS].map((rank) => rank + suit));

/** Ace is 1 and King is 13. @param {Card} card */
export const rankOf = (card) => RANKS.indexOf(card[0]) + 1;

/** Such as "Queen". @param {Token} card */
export const rankName = (card) => message("rank-name", { rank: rankOf(card) });

/** Such as "Queens". @param {Token} card */
export const rankPlural = (card) => message("rank-plural", { rank: rankOf(card) });

/** Such as "Queen of hearts". @param {Token} card or a rank alone */
export const cardName = (card) =>
  card[1] ? message("card-name", { rank: rankName(card), suit: card[1] }) : rankName(card);

/** Whether it is a card, or a rank alone. @param {unknown} token */
export const isCardOrRank = (token) =>
  typeof token === "string" && /^[A2-9TJQK][cdhs]?$/.test(token);

const SUIT_SIGNS = ["♣♧", "♦♢", "♥♡❤", "♠♤"];
const RANK = "(?:1[0-3]|[0-9atjqk])";
/** The ways to write cards with nothing between them. */
const RUNS = [
  `${RANK}[cdhs]`,
  `[cdhs]${RANK}`,
  "10|[0-9atjqk]",
  "[a2-9tjqk][cdhs]?", // Suits on some cards only.
].map((card) => new RegExp(`${card}|--|\\?\\?`, "g"));

/** The rank that text such as `q`, `10` or `12` spells. @param {string} text */
export const readRank = (text) =>
  new RegExp(`^${RANK}$`, "i").test(text)
    ? (RANKS[(text === "0" ? 10 : Number(text)) - 1] ?? text.toUpperCase())
    : undefined;

/** In lower case, with letters for suits, and without what cannot be seen. @param {string} text */
function wordsOf(text) {
  const plain = SUIT_SIGNS.reduce(
    (result, signs, suit) => result.replace(new RegExp(`[${signs}]`, "g"), SUITS[suit]),
    text.normalize("NFKC").toLowerCase(),
  )
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\u2013\u2014]/g, GONE)
    .replace(/[\u2010\u2011\u2212]/g, "-")
    .replace(/[\s,;|/"'`[\]‘’“”、]+/g, " ");
  // "7 ♦" or "♦ 7": the first card shows on which side of its rank a suit stands.
  const apart = /^[-? ]*[cdhs] /.test(plain) ? /\b([cdhs]) (\w+)/g : /(\w+) ([cdhs])\b/g;
  return plain.replace(apart, "$1$2").split(" ").filter(Boolean);
}

/** @param {string} word @param {boolean} splitTens @returns {Token[]} */
function tokensOf(word, splitTens) {
  if (word === "-" || word === "?") return [word + word];
  const runs = RUNS.map((run) => /** @type {string[]} */ (word.match(run) ?? []));
  const parts = readRank(word) ? [word] : runs.find((run) => run.join("") === word);
  if (!parts) throw new Fault("fault-not-a-card", { text: word.slice(0, 40) });
  return parts.flatMap((part) => {
    if (splitTens && part === "10" && parts.length > 1) return ["A", "T"];
    const [suit = ""] = part.match(/[cdhs]/) ?? [];
    return (readRank(part.replace(suit, "")) ?? part) + suit;
  });
}

/**
 * Read cards in any of their usual spellings, with separators or without.
 * @param {string} text
 * @param {number[]} sizes how many are expected. Among ranks run together, that tells whether `10`
 *   is a ten, or an Ace and then a ten.
 * @returns {Token[]}
 * @throws {Fault} naming the first word that is no card
 */
export function cardsInText(text, ...sizes) {
  const words = wordsOf(text);
  const readings = [false, true].map((split) => words.flatMap((word) => tokensOf(word, split)));
  return readings.find((tokens) => sizes.includes(tokens.length)) ?? readings[0];
}
