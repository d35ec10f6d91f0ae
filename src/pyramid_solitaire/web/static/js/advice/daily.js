/** The deal of each day, and knowing it again however it was opened. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Results } from "../storage/results.js" */
import { dateOfDeal, dayAfter, firstDealOf, today } from "../dates.js";
import { dailyDeal } from "../engine/engine.js";
import { dealById } from "../game/deals.js";
import { rulesKey, STANDARD } from "../game/rules.js";
import { sharedRules } from "../storage/results.js";

/** How far a bare deck is compared with daily deals. A day's deal is nearly always among its first few. */
const DECK_SEARCH = { days: 40, deals: 12 };

/** @type {Map<string, Deal>} */
const known = new Map();

/** @param {string} date @returns {Promise<Deal>} rejects if the engine is off */
export async function dailyOf(date) {
  const deal = known.get(date) ?? dealById((await dailyDeal(date)).id).deal;
  known.set(date, deal);
  return deal;
}

/** @param {string | undefined} id @param {Rules} rules @returns {Promise<boolean>} rejects if the engine is off */
export async function isDaily(id, rules) {
  const date = dateOfDeal(id);
  return !!date && rulesKey(rules) === rulesKey(STANDARD) && (await dailyOf(date)).id === id;
}

/** A recent daily deal that comes as its 52 cards gets its number back. @param {Deal} deal */
export function withDailyNumber(deal) {
  if (deal.id || !("deck" in deal)) return deal;
  // From tomorrow, which it already is somewhere.
  for (let day = 1; day > -DECK_SEARCH.days; day -= 1) {
    const first = firstDealOf(dayAfter(today(), day));
    for (let number = first; number < first + DECK_SEARCH.deals; number += 1) {
      const numbered = dealById(String(number)).deal;
      if (numbered.deck.every((card, index) => card === deal.deck[index])) return numbered;
    }
  }
  return deal;
}

/** Find the daily deals among results that were stored without saying so. @param {Results} results */
export async function markDailies(results) {
  const standard = sharedRules(STANDARD);
  const unsure = results
    .all()
    .filter(({ daily, rules, deal }) => !daily && rules === standard && dateOfDeal(deal));
  try {
    for (const { id, deal, rules } of unsure) {
      if (await isDaily(deal, rules)) results.mark(id, "daily");
    }
  } catch {
    // With the engine off, the days already known are all that can be shown.
  }
}
