/**
 * The deals that the player has had help with. Help belongs to the cards and not to one game, since
 * a line that was shown once can be played again under another name, other suits or other rules.
 */

/** @import { Card } from "../game/cards.js" */
/** @import { Format, Store } from "./store.js" */
import { fingerprint, identifier } from "./store.js";

/** Older help is still known from the results. This list adds the deals that have none. */
const DEALS_KEPT = 2000;
const ID = "deals";

/** Fingerprints, oldest first. @type {Format<string[]>} */
export const HELP = {
  kind: "help",
  version: 1,
  read: (data) => data.deals.map(identifier),
  write: (deals) => ({ deals }),
};

/** @param {Card[]} deck */
const nameOf = (deck) => fingerprint(deck.map(([rank]) => rank).join(""));

/** @param {Store} store */
export const helpedDeals = (store) => store.load(HELP, ID) ?? [];

/** @param {Store} store @param {string[]} names */
export function addHelpedDeals(store, names) {
  const known = helpedDeals(store);
  const all = [...new Set([...known, ...names])];
  if (all.length > known.length) store.save(HELP, ID, all.slice(-DEALS_KEPT));
}

/** @param {Store} store @param {Card[]} deck */
export const noteHelp = (store, deck) => addHelpedDeals(store, [nameOf(deck)]);

/** @param {Store} store @param {Card[]} deck */
export const hadHelp = (store, deck) => helpedDeals(store).includes(nameOf(deck));
