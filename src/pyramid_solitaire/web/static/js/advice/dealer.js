/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
import { numberedDeal } from "../game/deals.js";

/** Chooses the deal for New deal. @typedef {(rules: Rules) => Promise<Deal>} Dealer */

/** Few enough digits to read out to a friend. */
const HIGHEST_NUMBER = 9_999_999;

/** Any deal, winnable or not. @type {Dealer} */
export const randomDealer = async () =>
  numberedDeal(String(1 + Math.floor(Math.random() * HIGHEST_NUMBER)));
