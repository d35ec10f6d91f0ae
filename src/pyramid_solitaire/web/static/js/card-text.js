/** Sentences that name cards, with each card shown as a small face such as 10♥. */

import { element } from "./dom.js";
import { cardName, SUITS } from "./game/cards.js";

const SUIT_SIGNS = "♣♦♥♠";
/** After these words, "7s" is several sevens and not the seven of spades. */
const BEFORE_A_PLURAL = String.raw`\b(?:[Nn]o|[Tt]wo|[Tt]hree|[Ff]our|short of(?: \w+ and)?) `;
export const CARD = new RegExp(String.raw`(?<!${BEFORE_A_PLURAL})\b([2-9TJQKA][cdhs])\b`);

/** @param {string} card */
function smallFace(card) {
  const [rank, suit] = card;
  return element(
    "span",
    { class: `small-face suit-${suit}`, role: "img", "aria-label": cardName(card) },
    rank.replace("T", "10") + SUIT_SIGNS[SUITS.indexOf(suit)],
  );
}

/** @param {string} text with cards in the notation @returns {(Node | string)[]} */
export const withCards = (text) =>
  text.split(CARD).map((piece, index) => (index % 2 === 1 ? smallFace(piece) : piece));
