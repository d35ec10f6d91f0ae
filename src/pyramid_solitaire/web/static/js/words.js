/** How the page words counts, times, rules and deals. */

/** @import { Deal } from "./game/deals.js" */
/** @import { Redeals, Rules } from "./game/rules.js" */
import { presetOf } from "./game/rules.js";

/** @type {Record<string, string>} */
export const PRESET_NAMES = {
  standard: "Standard",
  "waste-only": "Waste only",
  microsoft: "Microsoft",
  pysol: "PySol",
  strict: "Strict",
};

export const LABEL_NAMES = { easy: "Easy", medium: "Medium", hard: "Hard", daily: "Daily" };

/** @param {number} count @param {string} noun */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @param {Redeals} redeals */
export function redealsText(redeals) {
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
  const parts = [
    redealsText(rules.redeals),
    rules.stock_top ? "stock face up" : "stock face down",
    rules.overlap && "overlapping pairs",
    rules.goal === "all" ? "clear all 52 cards" : "clear the pyramid",
    rules.scoring === "microsoft" ? "row bonuses" : "classic scoring",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Deal} deal */
export const dealName = (deal) => (deal.id ? `Deal ${deal.id}` : "Custom deal");

/** @param {Date} day */
export const dayText = (day) => day.toLocaleDateString("en", { month: "short", day: "numeric" });

/** A daily deal's number is long, and begins with its date. @param {Deal} deal */
export function dailyName({ id = "" }) {
  const [year, month, day] = [id.slice(0, 4), id.slice(4, 6), id.slice(6, 8)].map(Number);
  return dayText(new Date(year, month - 1, day));
}

/** @param {unknown} error */
export const reasonOf = (error) => (error instanceof Error ? error.message : String(error));
