/** The rule switches and their presets. */

/**
 * @typedef {number | "unlimited"} Redeals
 * @typedef {object} Rules
 * @property {Redeals} redeals
 * @property {boolean} stock_top
 * @property {boolean} overlap
 * @property {"pyramid" | "all"} goal
 * @property {"classic" | "microsoft"} scoring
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
};

/** Every value that each switch can take. @type {Record<keyof Rules, unknown[]>} */
export const SWITCH_VALUES = {
  redeals: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"],
  stock_top: [true, false],
  overlap: [true, false],
  goal: ["pyramid", "all"],
  scoring: ["classic", "microsoft"],
};

export const SWITCHES = /** @type {(keyof Rules)[]} */ (Object.keys(SWITCH_VALUES));

/** Equal for equal rules, so it can key a map. @param {Rules} rules */
export const rulesKey = (rules) => SWITCHES.map((name) => rules[name]).join();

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
  for (const name of SWITCHES) {
    if (!SWITCH_VALUES[name].includes(data?.[name])) {
      const choices = SWITCH_VALUES[name].join(", ");
      throw new Error(`“${data?.[name]}” is not a choice for ${name} (${choices}).`);
    }
  }
  return /** @type {Rules} */ (Object.fromEntries(SWITCHES.map((name) => [name, data[name]])));
}

/**
 * Override switches with the text that a link or a form gives for them.
 * @param {Rules} rules
 * @param {URLSearchParams | FormData} fields
 */
export function withSwitches(rules, fields) {
  const overrides = SWITCHES.filter((name) => fields.has(name)).map((name) => {
    const text = fields.get(name);
    return [name, SWITCH_VALUES[name].find((value) => String(value) === text) ?? text];
  });
  return readRules({ ...rules, ...Object.fromEntries(overrides) });
}
