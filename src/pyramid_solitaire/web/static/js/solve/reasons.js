/** The server's reason why a game is lost, laid out so that it can be checked against the cards. */

/** @import { Position } from "../game/position.js" */
import { element } from "../dom.js";
import { slotName } from "./entry.js";
import { chip } from "./glyph.js";

/** After a count, “7s” is a plural and not the 7 of spades. */
const CARD = /(?<!\b(?:no|two|three|four) )\b([A2-9TJQK][cdhs])\b/;
/** A word that names cards, with its brackets and commas. */
const WORD_WITH_CARDS = /(\(?(?<!\b(?:no|two|three|four) )\b[A2-9TJQK][cdhs]\b\S*)/;

/** @param {string} text @param {RegExp} pattern has one group @param {(match: string) => Node} dress */
const dressed = (text, pattern, dress) =>
  text.split(pattern).map((part, index) => (index % 2 ? dress(part) : part));

/** @param {string} word */
const wordOfChips = (word) => element("span", { class: "word" }, ...dressed(word, CARD, chip));

/** A paragraph for each sentence or case. @param {string} text @param {boolean} suits */
export const reasonParagraphs = (text, suits) =>
  text
    .split(/(?<=[.;]|for example:|each other:) /)
    .map((part) =>
      element("p", {}, ...(suits ? dressed(part, WORD_WITH_CARDS, wordOfChips) : [part])),
    );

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
