/** The rule switches, their presets and their points, from the table that Python and the engine read too. */

import TABLE from "../../../src/pyramid_solitaire/game/rules.json" with { type: "json" };
import { Fault } from "../messages.js";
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

export const SWITCHES = /** @type {(keyof Rules)[]} */ (Object.keys(TABLE.switches));
export const POINTS = TABLE.points;

/** @param {(entry: {values: unknown[], default: unknown, unwritten?: boolean}) => any} take @returns {Record<keyof Rules, any>} */
const bySwitch = (take) =>
  /** @type {any} */ (
    Object.fromEntries(SWITCHES.map((name) => [name, take(TABLE.switches[name])]))
  );

/** Every value that each switch can take. @type {Record<keyof Rules, unknown[]>} */
export const SWITCH_VALUES = bySwitch(({ values }) => values);
const DEFAULTS = bySwitch((entry) => entry.default);
/** Rules leave these out, so that those without a variant are always stored and keyed the same way. */
const UNWRITTEN = bySwitch((entry) => (entry.unwritten ? entry.default : undefined));

/** A switch's value, even where the rules leave it out. @param {Rules} rules @param {keyof Rules} name */
export const switchOf = (rules, name) => rules[name] ?? UNWRITTEN[name];

/** How many piles, and how many cards each is dealt. @param {Rules} rules */
export const reserveShape = ({ reserve = 0 }) =>
  typeof reserve === "string" ? TABLE.reserves[reserve] : [reserve, 1];

/** How many cards a new deal has in its stock. @param {Rules} rules */
export function stockSize(rules) {
  const [piles, depth] = reserveShape(rules);
  return ORDERED_DECK.length - PLACES - piles * depth;
}

/** Equal for equal rules, so it can key a map. @param {Rules} rules */
export const rulesKey = (rules) =>
  SWITCHES.filter((name) => switchOf(rules, name) !== UNWRITTEN[name])
    .map((name) => (UNWRITTEN[name] !== undefined ? `${name}=${rules[name]}` : rules[name]))
    .join();

/** @param {Rules} rules @returns {string | undefined} */
export const presetOf = (rules) =>
  Object.keys(PRESETS).find((name) => rulesKey(PRESETS[name]) === rulesKey(rules));

/** @param {string} name @param {unknown} value @param {unknown[]} choices */
export const notAChoice = (name, value, choices) =>
  new Fault("fault-not-a-choice", { name, value: String(value), choices: choices.join(", ") });

/**
 * Read rules from their JSON.
 * @param {any} data
 * @returns {Rules}
 * @throws {Fault} naming the switch at fault
 */
export function readRules(data) {
  const switches = SWITCHES.flatMap((name) => {
    const value = switchOf(data ?? {}, name);
    if (!SWITCH_VALUES[name].includes(value)) {
      throw notAChoice(name, value, SWITCH_VALUES[name]);
    }
    return value === UNWRITTEN[name] ? [] : [[name, value]];
  });
  return Object.fromEntries(switches);
}

/** @type {Record<string, Rules>} */
export const PRESETS = Object.fromEntries(
  Object.entries(TABLE.presets).map(([name, switches]) => [
    name,
    readRules({ ...DEFAULTS, ...switches }),
  ]),
);
export const STANDARD = PRESETS.standard;

/** @param {string} text a preset's name or its alias, in any case @throws {Fault} */
export function presetNamed(text) {
  const name = new Map(Object.entries(TABLE.aliases)).get(text.toLowerCase()) ?? text.toLowerCase();
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
  throw new Fault("fault-no-such-rules", { text, choices: Object.keys(PRESETS).join(", ") });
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
