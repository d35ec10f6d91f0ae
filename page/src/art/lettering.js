/** How ranks are lettered: J Q K A, or as the cards of the player's language have them. */

import { rankOf } from "../game/cards.js";
import { locale, t } from "../words.js";
import { LETTER_PATHS, RANK_PATHS } from "./glyphs.js";

const LETTERED = "JQKA";

/** By rank; empty for the English letters. @type {Record<string, string>} */
let letters = {};

/** From the Jack to the Ace, if they differ from English and can all be drawn. */
export function ownLetters() {
  const own = [...LETTERED].map((rank) => t("rank-letter", { rank: rankOf(rank) }));
  const areUsable = own.join("") !== LETTERED && own.every((each) => each in LETTER_PATHS);
  return areUsable ? own : undefined;
}

/** To be called before each drawing, since the language may have changed. @param {boolean} isOn */
export function useCourtLetters(isOn) {
  const own = (isOn && ownLetters()) || [];
  letters = Object.fromEntries(own.map((letter, index) => [LETTERED[index], letter]));
}

/** Changes whenever cards need to be lettered or named again. */
export const lettering = () => `${locale()} ${Object.values(letters)}`;

/** A rank as a card's corner has it. @param {string} card or a rank alone */
export const rankSign = ([rank]) => letters[rank] ?? (rank === "T" ? "10" : rank);

/** @param {string} rank */
export const rankPath = (rank) => LETTER_PATHS[letters[rank]] ?? RANK_PATHS[rank];
