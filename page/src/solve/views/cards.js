/** Cards at their smallest, in the deck's own lettering, and a key for each rank. */

/** @import { Token } from "../../game/cards.js" */
/** @import { Message } from "../../messages.js" */
import { html, nothing, svg } from "lit-html";
import { SUIT_PATHS } from "../../art/glyphs.js";
import { rankPath, rankSign } from "../../art/lettering.js";
import { isCardOrRank, RANKS, rankName, readRank, SUITS, UNSEEN } from "../../game/cards.js";
import { partsOf, t } from "../../words.js";
import { tokenName } from "../editing.js";

/** Signs that are not the usual 22 units wide. @type {Record<string, number>} */
const SIGN_WIDTHS = { A: 24, 4: 23, 10: 35, J: 19, Q: 26, V: 24, W: 28, Д: 25 };
const SUIT_WIDTH = 29;
const CARDS_IN_PREVIEW = 6;

/**
 * What a key stands for, if it is a rank's: the letter on the cards, as D for a German Queen, or the
 * English one.
 * @param {string} key
 */
export const rankTyped = (key) =>
  [..."JQKA"].find((rank) => rankSign(rank) === key.toUpperCase()) ?? (readRank(key) && key);

/** @param {Token} token a rank or a card */
export function glyph([rank, suit]) {
  const width = SIGN_WIDTHS[rankSign(rank)] ?? 22;
  const pip =
    suit && svg`<path d=${SUIT_PATHS[suit]} transform="translate(${width + 19} 16) scale(.25)"/>`;
  return html`<svg class="glyph suit-${suit ?? "none"}" aria-hidden="true" viewBox="-5 -5 ${width + 10 + (suit ? SUIT_WIDTH : 0)} 42"><path class="rank" d=${rankPath(rank)}/>${pip}</svg>`;
}

/** A card amid text, or the place of one. @param {Token} token */
export function chip(token) {
  const isCard = isCardOrRank(token);
  const face = isCard ? glyph(token) : token === UNSEEN ? "?" : "–";
  return html`<span class=${isCard ? "chip" : "chip due"} role="img" aria-label=${t(tokenName(token))}>${face}</span>`;
}

/** Sentences that run on, with their cards as chips. @param {Message[]} messages */
export const withChips = (...messages) =>
  messages.map((said, index) => [
    index ? " " : "",
    partsOf(said).map((part) => (typeof part === "string" ? part : chip(part.card))),
  ]);

/** Enough to know a deal by. @param {Token[]} tokens */
export function preview(tokens) {
  const cards = tokens.filter(isCardOrRank);
  return html`<span>${cards.slice(0, CARDS_IN_PREVIEW).map(chip)}${cards.length > CARDS_IN_PREVIEW ? " …" : nothing}</span>`;
}

/**
 * @param {(rank: string) => number} remaining negative when there are too many
 * @param {(rank: string) => void} onRank
 * @param {boolean} once whether a double tap counts as one
 */
export const rankKeys = (remaining, onRank, once) =>
  [...RANKS].map((rank) => {
    const left = remaining(rank);
    const label = t(left < 0 ? "solver-key-over" : "solver-key", {
      rank: rankName(rank),
      count: Math.abs(left),
    });
    return html`<button type="button" class="key ${left === 0 ? "spent" : left < 0 ? "faulty" : ""}" data-rank=${rank}
      aria-label=${label} ?data-once=${once} @click=${() => onRank(rank)}>
      ${glyph(rank)}<span class="dots">${[...SUITS].map((_, index) => html`<i class=${index < left ? "left" : ""}></i>`)}</span>
    </button>`;
  });
