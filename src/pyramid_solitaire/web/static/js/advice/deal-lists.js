/** The winnable and daily deals that ship with the page, for when the server is not asked. */

/** @import { Rules } from "../game/rules.js" */
import { PRESETS, rulesKey } from "../game/rules.js";
import { fetchJson } from "../page/server.js";

/**
 * @typedef {"easy" | "medium" | "hard"} Level
 * @typedef {object} Lists
 * @property {Record<string, Record<Level, number[]>>} winnable by preset
 * @property {{first_day: string, offsets: string}} daily
 */

/** @type {Level[]} */
export const LEVELS = ["easy", "medium", "hard"];
const DAY_MILLISECONDS = 86_400_000;
const DEALS_A_DAY = 1000;

/** Fetched at once, to be at hand if the server goes away. @type {Promise<Lists | null>} */
const lists = fetchJson("deals.json").catch(() => null);

/** Scoring has no bearing on whether a deal can be won. @param {Rules} rules */
const playKey = (rules) => rulesKey({ ...rules, scoring: "classic" });

/**
 * @param {Rules} rules
 * @param {Level[]} levels
 * @returns {Promise<{id: string, level: Level}[]>} empty for rules that have no list
 */
export async function listedDeals(rules, levels) {
  return Object.entries((await lists)?.winnable ?? {})
    .filter(([preset]) => preset in PRESETS && playKey(PRESETS[preset]) === playKey(rules))
    .flatMap(([, byLevel]) =>
      levels.flatMap((level) => byLevel[level].map((number) => ({ id: String(number), level }))),
    );
}

/** @param {string} date such as 2027-01-31 @returns {Promise<string | undefined>} the deal's ID */
export async function listedDaily(date) {
  const daily = (await lists)?.daily;
  const offset =
    daily?.offsets[(Date.parse(date) - Date.parse(daily.first_day)) / DAY_MILLISECONDS];
  const first = Number(date.replaceAll("-", "")) * DEALS_A_DAY;
  return offset && String(first + Number.parseInt(offset, 36));
}
