/** All that the page asks of its host. Play itself never waits for any of it. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
import { numberedDeal, readDeal } from "../game/deals.js";
import { readRules } from "../game/rules.js";

const PATIENCE_MILLISECONDS = 5000;

/**
 * @param {string} path relative, so that the page works under any sub-path
 * @param {RequestInit} [options]
 */
const send = (path, options) =>
  fetch(path, { ...options, signal: AbortSignal.timeout(PATIENCE_MILLISECONDS) });

/**
 * @param {string} path
 * @param {object} [body] posted as JSON, if given
 * @returns {Promise<any>} null if the host refuses
 * @throws if it does not answer
 */
export async function fetchJson(path, body) {
  const headers = { "Content-Type": "application/json" };
  const response = await send(
    path,
    body && { method: "POST", headers, body: JSON.stringify(body) },
  );
  return response.ok ? response.json() : null;
}

/** Never rejects. @type {Promise<{api: boolean, embed_origins: string[]}>} */
export const config = fetchJson("config.json")
  .catch(() => null)
  .then((data) => ({
    api: data?.api === true,
    embed_origins: Array.isArray(data?.embed_origins) ? data.embed_origins : [],
  }));

/**
 * The deal with this ID. Other games' numberings come from the server, and bring their own rules.
 * @param {string} text
 * @returns {Promise<{deal: Deal, rules?: Rules}>}
 * @throws {Error} with a sentence for the player
 */
export async function lookUpDeal(text) {
  const id = text.trim().toLowerCase();
  if (!/^(pysol:(ms)?|muzsor:)\d+$/.test(id)) return { deal: numberedDeal(id) };
  if (!(await config).api) throw new Error(`This site has only plain deal numbers, not “${id}”.`);
  const response = await send(`api/v1/deals/${id}`).catch(() => null);
  if (!response || response.status >= 500) {
    throw new Error(`“${id}” needs the server, which is not answering.`);
  }
  if (!response.ok) throw new Error(`There is no deal “${id}”.`);
  const data = await response.json();
  return { deal: readDeal({ id: data.deal, deck: data.deck }), rules: readRules(data.rules) };
}
