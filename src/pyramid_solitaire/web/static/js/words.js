/** How the page words counts, times, rules and deals. */

/** @import { Redeals, Rules } from "./game/rules.js" */
import { dateOfDeal, dateText, today } from "./dates.js";
import { presetOf, reserveShape, stockSize } from "./game/rules.js";

/** @type {Record<string, string>} */
export const PRESET_NAMES = {
  standard: "Standard",
  "waste-only": "Waste only",
  microsoft: "Microsoft",
  pysol: "PySol",
  strict: "Strict",
  "tuts-tomb": "Tut’s Tomb",
  giza: "Giza",
};

export const LABEL_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard", daily: "Daily" };

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Redeals} redeals */
function redealsText(redeals) {
  if (redeals === "unlimited") return "Unlimited redeals";
  return redeals === 0 ? "No redeals" : counted(redeals, "redeal");
}

/** @param {Redeals} left */
export const redealsLeftText = (left) => redealsText(left) + (left === "unlimited" ? "" : " left");

/** `3:07`, or `1:03:07` past the hour. @param {number} milliseconds */
export function timeText(milliseconds) {
  const seconds = Math.floor(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  /** @param {number} part */
  const sixtieths = (part) => String(part % 60).padStart(2, "0");
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${sixtieths(minutes)}`;
  return `${lead}:${sixtieths(seconds)}`;
}

/** @param {Rules} rules */
export const rulesName = (rules) => PRESET_NAMES[presetOf(rules) ?? ""] ?? "Custom rules";

/** Every switch, in plain words. @param {Rules} rules */
export function rulesText(rules) {
  const [piles, depth] = reserveShape(rules);
  const stock = [
    redealsText(rules.redeals),
    rules.draw === 3 && "draw three",
    rules.stock_top ? "stock face up" : "stock face down",
  ];
  const parts = [
    ...(stockSize(rules) > 0 ? stock : ["No stock"]),
    piles > 0 && (depth > 1 ? "eight piles of three" : `a reserve of ${piles}`),
    rules.overlap && "overlapping pairs",
    rules.goal === "all" ? "clear all 52 cards" : "clear the pyramid",
    rules.scoring === "microsoft" ? "row bonuses" : "classic scoring",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {{id?: string}} deal */
export const dealName = (deal) => (deal.id ? `Deal ${deal.id}` : "Custom deal");

/** A daily deal's date, with the year if it is another. @param {{deal: {id?: string}, label?: string}} game */
export function dailyDateText({ deal, label }) {
  const date = label === "daily" ? dateOfDeal(deal.id) : undefined;
  if (!date) return undefined;
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  return dateText(date, { year, month: "short", day: "numeric" });
}

/** A daily deal goes by its date. @param {{deal: {id?: string}, label?: string}} game */
export function gameName(game) {
  const date = dailyDateText(game);
  return date ? `Daily deal, ${date}` : dealName(game.deal);
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
