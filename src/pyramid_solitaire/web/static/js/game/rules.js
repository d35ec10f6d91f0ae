/** The rule switches and their presets. */

import { ORDERED_DECK } from "./cards.js";
import { PLACES } from "./pyramid.js";

/**
 * @typedef {number | "unlimited"} Redeals
 * @typedef {object} Rules
 * @property {Redeals} redeals
 * @property {boolean} stock_top
 * @property {boolean} overlap
 * @property {"pyramid" | "all"} goal
 * @property {"classic" | "microsoft"} scoring
 * @property {3} [draw]
 * @property {number | "8x3"} [reserve] a row of so many cards, or eight piles of three
 */

/** @type {Rules} */
export const STANDARD = {
  redeals: 2,
  stock_top: true,
  overlap: false,
  goal: "pyramid",
  scoring: "classic",
};

/** @type {Record<string, Rules>} */
export const PRESETS = {
  standard: STANDARD,
  "waste-only": { ...STANDARD, stock_top: false },
  microsoft: { ...STANDARD, scoring: "microsoft" },
  pysol: { ...STANDARD, goal: "all" },
  strict: { ...STANDARD, redeals: 0, goal: "all" },
  "tuts-tomb": { ...STANDARD, redeals: "unlimited", stock_top: false, overlap: true, draw: 3 },
  giza: { ...STANDARD, goal: "all", reserve: "8x3" },
};

/** Every value that each switch can take. @type {Record<keyof Rules, unknown[]>} */
export const SWITCH_VALUES = {
  redeals: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"],
  stock_top: [true, false],
  overlap: [true, false],
  goal: ["pyramid", "all"],
  scoring: ["classic", "microsoft"],
  draw: [1, 3],
  reserve: [0, 1, 2, 3, 4, 5, 6, 7, "8x3"],
};

/**
 * Rules leave these out, so that those without a variant are always stored and keyed the same way.
 * @type {Partial<Record<keyof Rules, unknown>>}
 */
const UNWRITTEN = { draw: 1, reserve: 0 };

export const SWITCHES = /** @type {(keyof Rules)[]} */ (Object.keys(SWITCH_VALUES));

/** A switch's value, even where the rules leave it out. @param {Rules} rules @param {keyof Rules} name */
export const switchOf = (rules, name) => rules[name] ?? UNWRITTEN[name];

/** How many piles, and how many cards each is dealt. @param {Rules} rules */
export const reserveShape = ({ reserve = 0 }) => (reserve === "8x3" ? [8, 3] : [reserve, 1]);

/** How many cards a new deal has in its stock. @param {Rules} rules */
export function stockSize(rules) {
  const [piles, depth] = reserveShape(rules);
  return ORDERED_DECK.length - PLACES - piles * depth;
}

/** Equal for equal rules, so it can key a map. @param {Rules} rules */
export const rulesKey = (rules) =>
  SWITCHES.filter((name) => switchOf(rules, name) !== UNWRITTEN[name])
    .map((name) => (name in UNWRITTEN ? `${name}=${rules[name]}` : rules[name]))
    .join();

/** @param {Rules} rules @returns {string | undefined} */
export const presetOf = (rules) =>
  Object.keys(PRESETS).find((name) => rulesKey(PRESETS[name]) === rulesKey(rules));

/**
 * Read rules from their JSON.
 * @param {any} data
 * @returns {Rules}
 * @throws {Error} naming the switch at fault
 */
export function readRules(data) {
  const switches = SWITCHES.flatMap((name) => {
    const value = switchOf(data ?? {}, name);
    if (!SWITCH_VALUES[name].includes(value)) {
      const choices = SWITCH_VALUES[name].join(", ");
      throw new Error(`“${value}” is not a choice for ${name} (${choices}).`);
    }
    return value === UNWRITTEN[name] ? [] : [[name, value]];
  });
  return Object.fromEntries(switches);
}

/**
 * Override switches with the text, in any case, that a link or a form gives for them.
 * @param {Rules} rules
 * @param {URLSearchParams | FormData} fields
 */
export function withSwitches(rules, fields) {
  const overrides = SWITCHES.filter((name) => fields.has(name)).map((name) => {
    const text = String(fields.get(name));
    const spelling = text.toLowerCase().replace(/^none$/, "0");
    return [name, SWITCH_VALUES[name].find((value) => String(value) === spelling) ?? text];
  });
  return readRules({ ...rules, ...Object.fromEntries(overrides) });
}
