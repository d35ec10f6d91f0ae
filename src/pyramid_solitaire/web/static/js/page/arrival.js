/** Which game a visit opens, and what the address bar remembers for a reload. */

/** @import { Dealer } from "../advice/dealer.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Keeping } from "../storage/backup.js" */
/** @import { Outline, Save } from "../storage/saves.js" */
import { withDailyNumber } from "../advice/daily.js";
import { playableDeal, readLink } from "../game/links.js";
import { rulesKey } from "../game/rules.js";
import { freshSave, linkedGame, SAVE, savedGames, unfinishedGames } from "../storage/saves.js";
import { reasonOf } from "../words.js";
import { config } from "./config.js";

/**
 * @typedef {object} Arrival
 * @property {Save} save the game to open
 * @property {Rules} [linkRules] from a link with no deal, which sets them for every new deal
 * @property {Outline} [displaced] the unfinished game that a link takes the place of
 * @property {string} [fault] what was wrong with the link
 * @property {string} [fallback] why the deal is not of the kind asked for
 */

/** @returns {{deal?: Deal, rules?: Rules, fault?: string}} */
function askedFor() {
  try {
    const link = readLink(location.search);
    return { deal: link.deal && withDailyNumber(playableDeal(link)), rules: link.rules };
  } catch (error) {
    return { fault: `This link cannot be opened. ${reasonOf(error)}` };
  }
}

/** @param {Keeping} keeping @param {Dealer} dealer @returns {Promise<Arrival>} */
export async function arrive({ store, results, settings }, dealer) {
  const { deal, rules, fault } = askedFor();
  const linkRules = deal ? undefined : rules;
  const reloaded = store.load(SAVE, String(history.state?.game));
  if (reloaded && !(linkRules && reloaded.game.won)) return { save: reloaded, linkRules };

  const saved = savedGames(store);
  const last = saved.find((game) => !rules || rulesKey(game.rules) === rulesKey(rules));
  const resumable = last && !last.won ? last : undefined;
  const wanted = deal && rules ? linkedGame(store, results, deal, rules) : resumable;
  const displaced = unfinishedGames(store, results).find(
    (game) => game === saved[0] && game !== wanted,
  );
  const save = (wanted && store.load(SAVE, wanted.id)) ?? (deal && rules && freshSave(deal, rules));
  if (save) return { save, linkRules, displaced, fault };

  const own = settings.values;
  const next = rules ?? (own.rules_chosen ? own : await config).rules;
  const { deal: dealt, label, fallback } = await dealer.choose(next, saved.length === 0);
  return { save: freshSave(dealt, next, label), linkRules, displaced, fault, fallback };
}

/** @param {object | null} state @param {string} address */
function replaceHistory(state, address) {
  try {
    history.replaceState(state, "", address);
  } catch {
    // Some browsers ration this call. A reload then resumes the latest save instead.
  }
}

/** Tie this tab to its game, so a reload resumes it whatever other tabs save. @param {string} id */
export function rememberGame(id) {
  if (history.state?.game !== id) replaceHistory({ game: id }, location.href);
}

/** The address must not go on naming a deal that has left the table, or rules that no longer hold. */
export function forgetLink() {
  if (location.search) replaceHistory(history.state, location.pathname);
}
