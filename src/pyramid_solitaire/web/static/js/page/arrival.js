/** Which game a visit opens, and what the address bar remembers for a reload. */

/** @import { Dealer } from "../advice/dealer.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Store } from "../storage/store.js" */
import { rulesKey } from "../game/rules.js";
import { freshSave, isUnfinished, loadSaves } from "../storage/saves.js";
import { reasonOf } from "../words.js";
import { queryOf, readLink } from "./links.js";

/**
 * @param {Store} store
 * @param {Dealer} dealer
 * @param {Rules} usualRules
 * @returns {Promise<{save: Save, displaced?: Save, fault?: string, fallback?: string}>} the game to
 *   open, the one that a link takes the place of, what was wrong with the link, and the dealer's excuse
 */
export async function arrive(store, dealer, usualRules) {
  const saves = loadSaves(store);
  const reloaded = saves.find(({ id }) => id === history.state?.game);
  if (reloaded) return { save: reloaded };

  /** @param {Rules} rules */
  async function dealt(rules) {
    const { deal, label, fallback } = await dealer(rules);
    return { save: freshSave(deal, rules, label), fallback };
  }

  let fault;
  const link = await readLink(new URLSearchParams(location.search)).catch((error) => {
    fault = `This link cannot be opened. ${reasonOf(error)}`;
    return null;
  });
  const [latest] = saves;
  if (!link) {
    const resumable = latest && !latest.game.won;
    return { ...(resumable ? { save: latest } : await dealt(usualRules)), fault };
  }

  const { deal, rules } = link;
  /** @param {Save} save */
  const isAskedFor = ({ game }) =>
    deal ? queryOf(game) === queryOf({ deal, rules }) : rulesKey(game.rules) === rulesKey(rules);
  const save = saves.filter(isUnfinished).find(isAskedFor) ?? (deal && freshSave(deal, rules));
  return {
    ...(save ? { save } : await dealt(rules)),
    displaced: latest === save ? undefined : latest,
  };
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

/** The address must not go on naming a deal that has left the table. */
export function forgetLink() {
  if (location.search) replaceHistory(history.state, location.pathname);
}
