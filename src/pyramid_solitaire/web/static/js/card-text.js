/** Sentences that name cards, with each card shown as a small face such as 10♥. */

/** @import { Text } from "./engine/wording.js" */
import { element } from "./dom.js";
import { cardName, SUITS } from "./game/cards.js";

const SUIT_SIGNS = "♣♦♥♠";

/** @param {string} card */
function smallFace(card) {
  const [rank, suit] = card;
  return element(
    "span",
    { class: `small-face suit-${suit}`, role: "img", "aria-label": cardName(card) },
    rank.replace("T", "10") + SUIT_SIGNS[SUITS.indexOf(suit)],
  );
}

/** Paragraphs run on. @param {Text | string} text @returns {(Node | string)[]} */
export function withCards(text) {
  if (typeof text === "string") return [text];
  const parts = text.flatMap((paragraph, index) => (index ? [" ", ...paragraph] : paragraph));
  return parts.map((part) =>
    typeof part === "string" ? part : "card" in part ? smallFace(part.card) : part.text,
  );
}
