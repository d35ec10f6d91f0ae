/** What the site's owner has set in config.json. */

import { presetNamed, readRules, STANDARD } from "./game/rules.js";

const PATIENCE_MILLISECONDS = 5000;

/** A preset's name, or switches over the standard ones. @param {unknown} given */
function defaultRules(given) {
  try {
    if (typeof given !== "string") return readRules({ ...STANDARD, ...Object(given) });
    return presetNamed(given);
  } catch (error) {
    // This is for the owner to mend, and no use to a player.
    console.warn("The rules in config.json cannot be read, so the standard ones apply.", error);
    return STANDARD;
  }
}

/** Never rejects, and never takes long. */
export const config = Promise.race([
  fetch("config.json").then((response) => response.json()),
  new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS)),
])
  .catch(() => undefined)
  .then((data) => ({
    /** @type {string[]} */
    embedOrigins: Array.isArray(data?.embed_origins) ? data.embed_origins : [],
    rules: defaultRules(data?.rules),
  }));
