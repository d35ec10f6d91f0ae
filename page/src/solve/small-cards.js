/** A card at its smallest: the rank, and the suit if there is one, in the deck's own lettering. */

/** @import { Part } from "../engine/wording.js" */
/** @import { Token } from "../game/cards.js" */
import { RANK_PATHS, SUIT_PATHS } from "../art/glyphs.js";
import { element, svg } from "../dom.js";
import { cardName, GONE, rankName, UNSEEN } from "../game/cards.js";

/** Ranks that are wider than the usual 22 units. @type {Record<string, number>} */
const RANK_WIDTHS = { A: 24, 4: 23, T: 35, J: 19, Q: 26 };
const SUIT_WIDTH = 29;

/** @param {Token} token a rank or a card */
export function glyph([rank, suit]) {
  const rankWidth = RANK_WIDTHS[rank] ?? 22;
  const at = `translate(${rankWidth + 19} 16) scale(.25)`;
  const pip = suit ? `<path d="${SUIT_PATHS[suit]}" transform="${at}"/>` : "";
  const made = svg(
    `<path class="rank" d="${RANK_PATHS[rank]}"/>${pip}`,
    `glyph suit-${suit ?? "none"}`,
  );
  made.setAttribute("viewBox", `-5 -5 ${rankWidth + 10 + (suit ? SUIT_WIDTH : 0)} 42`);
  return made;
}

/** @type {Record<Token, string>} */
export const MARK_NAMES = { "": "blank", [GONE]: "gone", [UNSEEN]: "unseen" };

/** @param {Token} token */
export const tokenName = (token) => MARK_NAMES[token] ?? (token[1] ? cardName : rankName)(token);

/** A card amid text. @param {Token} token */
export const chip = (token) =>
  element("span", { class: "chip", role: "img", "aria-label": tokenName(token) }, glyph(token));

/** @param {Part[]} parts of a sentence from the engine */
export const withChips = (parts) =>
  parts.map((part) => {
    if (typeof part === "string") return part;
    return "card" in part ? chip(part.card) : part.text;
  });
