/** Choosing a deal: winnable, of one level, any at all, or the day's. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Level } from "./deal-lists.js" */
import { numberedDeal } from "../game/deals.js";
import { rulesKey } from "../game/rules.js";
import { RESULT } from "../storage/results.js";
import { askCoach } from "./coach.js";
import { LEVELS, listedDeals } from "./deal-lists.js";

/**
 * @typedef {object} Choice
 * @property {Deal} deal
 * @property {Level | "daily"} [label] only for a deal that is known to be winnable
 * @property {string} [fallback] a sentence, if this is not the kind of deal asked for
 *
 * Chooses the deal for New deal. It never fails, and never takes long.
 * @typedef {{choose: (rules: Rules, isFirst?: boolean) => Promise<Choice>}} Dealer
 */

/** Few enough digits to read out to a friend. */
const HIGHEST_NUMBER = 9_999_999;
const PATIENCE_MILLISECONDS = 1500;
const NONE_AT_HAND = "No winnable deal is at hand for these rules, so this is any deal.";

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count);
const randomNumber = () => 1 + randomBelow(HIGHEST_NUMBER);
const anyDeal = () => numberedDeal(String(randomNumber()));

/** @param {Rules} rules @param {Level} [difficulty] @returns {Promise<Choice | null>} */
async function fromServer(rules, difficulty) {
  const found = await askCoach("winnable", { rules, difficulty, first: randomNumber() });
  return (
    found && { deal: numberedDeal(found.deal), label: found.difficulty, fallback: found.fallback }
  );
}

/** @param {Store} store @param {Rules} rules @param {Level} [level] */
async function fromLists(store, rules, level) {
  const played = new Set(store.loadAll(RESULT).map(({ deal }) => deal));
  // A newcomer's first game should be one that they can win.
  const wanted = level ?? (played.size === 0 ? "easy" : undefined);
  const all = await listedDeals(rules, wanted ? [wanted] : LEVELS);
  if (all.length === 0) return null;
  const fresh = all.filter(({ id }) => !played.has(id));
  const pool = fresh.length > 0 ? fresh : all;
  const chosen = pool[randomBelow(pool.length)];
  return { deal: numberedDeal(chosen.id), label: chosen.level };
}

/**
 * Deals of the kind that the settings ask for. The server's next deal is fetched ahead, and the
 * lists stand in until it has come, so only rules without a list ever wait for it.
 * @param {Settings} settings
 * @param {Store} store
 * @returns {Dealer}
 */
export function winnableDealer(settings, store) {
  /** @typedef {{coming: Promise<Choice | null>, come?: Choice | null}} Order */
  /** @type {Map<string, Order>} */
  const orders = new Map();

  /** @param {Rules} rules @param {Level} [level] */
  function order(rules, level) {
    /** @type {Order} */
    const made = { coming: fromServer(rules, level).then((choice) => (made.come = choice)) };
    return made;
  }

  /** @param {Rules} rules @param {Level} [level] */
  async function find(rules, level) {
    const key = `${rulesKey(rules)} ${level}`;
    const { come, coming } = orders.get(key) ?? {};
    const choice =
      (come && !come.fallback ? come : null) ??
      (await fromLists(store, rules, level)) ??
      (await coming) ??
      (await fromServer(rules, level));
    orders.set(key, order(rules, level));
    return choice;
  }

  return {
    async choose(rules) {
      const kind = settings.values.deals;
      if (kind === "any") return { deal: anyDeal() };
      const level = LEVELS.find((name) => name === kind);
      /** @type {Promise<null>} */
      const tooLate = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS, null));
      const choice = await Promise.race([find(rules, level).catch(() => null), tooLate]);
      return choice ?? { deal: anyDeal(), fallback: NONE_AT_HAND };
    },
  };
}
