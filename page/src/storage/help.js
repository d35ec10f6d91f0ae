/**
 * The deals that the player has had help with. Help belongs to the cards and not to one game, since
 * a line that was shown once can be played again under another name, other suits or other rules.
 */

/** @import { Card } from "../game/cards.js" */
/** @import { Format } from "./formats.js" */
/** @import { Store } from "./store.js" */
import { fingerprint, identifier } from "./formats.js";

/** Older help is still known from the results. This list adds the deals that have none. */
const DEALS_KEPT = 2000;
export const HELP_ID = "deals";

/** Names of decks, oldest first. @type {Format<string[]>} */
export const HELP = {
  kind: "help",
  version: 1,
  read: (data) => data.deals.map(identifier),
  write: (deals) => ({ deals }),
};

/** @param {Card[]} deck */
export const helpName = (deck) => fingerprint(deck.map(([rank]) => rank).join(""));

/** The same list if it has them all. @param {string[]} known @param {string[]} names */
export function withHelp(known, names) {
  const all = [...new Set([...known, ...names])];
  return all.length > known.length ? all.slice(-DEALS_KEPT) : known;
}

/** @param {Store} store @param {string[]} names @returns {boolean} whether storage took them */
export function storeHelp(store, names) {
  const known = store.load(HELP, HELP_ID) ?? [];
  const all = withHelp(known, names);
  return all === known || store.save(HELP, HELP_ID, all);
}
