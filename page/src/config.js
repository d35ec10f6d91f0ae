/** What the site's owner has set in config.json. */

import { presetNamed, readRules, rulesKey, STANDARD } from "./game/rules.js";
import { useHouseRules } from "./names.js";

/** @typedef {ReturnType<typeof readConfig>} Config */

const PATIENCE_MILLISECONDS = 5000;

/** A preset's name, or switches over the standard ones. @param {unknown} given */
function rulesIn(given) {
  try {
    if (typeof given !== "string") return readRules({ ...STANDARD, ...Object(given) });
    return presetNamed(given);
  } catch (error) {
    // This is for the owner to mend, and no use to a player.
    console.warn("The rules in config.json cannot be read, so the standard ones apply.", error);
    return STANDARD;
  }
}

/** @param {unknown} given */
const listIn = (given) => (Array.isArray(given) ? given : []);

/** @param {any} data */
export function readConfig(data) {
  const rules = rulesIn(data?.rules);
  // They are stale once the owner has edited the rules by hand.
  const areFirstDealsCurrent = rulesKey(rulesIn(data?.first_deals?.rules)) === rulesKey(rules);
  return {
    /** @type {string[]} */
    embedOrigins: listIn(data?.embed_origins),
    rules,
    rulesName: typeof data?.rules_name === "string" ? data.rules_name.trim() : "",
    dailyRules: data?.daily_rules === true ? rules : STANDARD,
    /** Easy ones under those rules. @type {number[]} */
    firstDeals: listIn(areFirstDealsCurrent && data?.first_deals?.deals).filter(
      (number) => Number.isSafeInteger(number) && number > 0,
    ),
  };
}

/** Never rejects, and never takes long. */
export const config = Promise.race([
  fetch("config.json").then((response) => response.json()),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
])
  .catch(() => undefined)
  .then(readConfig);

config.then(({ rules, rulesName }) => useHouseRules(rules, rulesName));
