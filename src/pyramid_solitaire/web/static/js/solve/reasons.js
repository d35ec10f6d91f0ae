/** The server's reason why a game is lost, laid out so that it can be checked against the cards. */

/** @import { Position } from "../game/position.js" */
import { CARD } from "../card-text.js";
import { element } from "../dom.js";
import { slotName } from "./entry.js";
import { chip } from "./glyph.js";

/** A word that names cards, with its brackets and commas. */
const WORD_WITH_CARDS = new RegExp(String.raw`(\(?${CARD.source}\S*)`);

/** @param {string} word */
function wordOfChips(word) {
  const parts = word.split(CARD).map((part, index) => (index % 2 ? chip(part) : part));
  return element("span", { class: "word" }, ...parts);
}

/** Splitting gives plain text, a word, then that word's first card again. @param {string} text */
const withChips = (text) =>
  text.split(WORD_WITH_CARDS).map((part, index) => [part, wordOfChips(part), ""][index % 3]);

/** A paragraph for each sentence or case. @param {string} text @param {boolean} suits */
export const reasonParagraphs = (text, suits) =>
  text
    .split(/(?<=[.;]|for example:|each other:) /)
    .map((part) => element("p", {}, ...(suits ? withChips(part) : [part])));

/**
 * Advice gives its reason as text alone, which names pyramid cards or, without suits, their places.
 * @param {string} text @param {Position} position @param {boolean} suits
 */
export function cardsNamedIn(text, { pyramid }, suits) {
  if (suits) return text.split(CARD).filter((_, index) => index % 2);
  return pyramid.flatMap((card, place) =>
    card && text.includes(`(${slotName(place)})`) ? card : [],
  );
}
