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
 * @returns {Promise<{save: Save, displaced?: Save, fault?: string}>} the game to open, the one that
 *   a link takes the place of, and what was wrong with the link
 */
export async function arrive(store, dealer, usualRules) {
  const saves = loadSaves(store);
  const reloaded = saves.find(({ id }) => id === history.state?.game);
  if (reloaded) return { save: reloaded };

  let fault;
  const link = await readLink(new URLSearchParams(location.search)).catch((error) => {
    fault = `This link cannot be opened. ${reasonOf(error)}`;
    return null;
  });
  const [latest] = saves;
  if (!link) {
    const resumable = latest && !latest.game.won;
    return { save: resumable ? latest : freshSave(await dealer(usualRules), usualRules), fault };
  }

  const { deal, rules } = link;
  /** @param {Save} save */
  const isAskedFor = ({ game }) =>
    deal ? queryOf(game) === queryOf({ deal, rules }) : rulesKey(game.rules) === rulesKey(rules);
  const save =
    saves.filter(isUnfinished).find(isAskedFor) ?? freshSave(deal ?? (await dealer(rules)), rules);
  return { save, displaced: latest === save ? undefined : latest };
}

/**
 * Tie this tab to its game, so that a reload resumes it whatever other tabs have saved.
 * @param {Save} save
 * @param {boolean} arriving whether this is the game that the address asked for
 */
export function rememberInAddress({ id }, arriving) {
  const address = new URL(location.href);
  if (!arriving) {
    for (const name of ["deal", "deck", "position"]) address.searchParams.delete(name);
    if (address.href !== location.href) address.search = "";
  }
  try {
    history.replaceState({ game: id }, "", address);
  } catch {
    // Some browsers ration this call. A reload then resumes the latest save instead.
  }
}
