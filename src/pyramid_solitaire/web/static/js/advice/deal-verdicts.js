/** @import { Game } from "../game/game.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Store } from "../storage/store.js" */
import { markUnwinnable } from "../storage/results.js";
import { askOutlook } from "./questions.js";

/**
 * Learn in the background which of the deals played never could be won, for the statistics.
 * @param {Session} session
 * @param {Store} store
 */
export function learnVerdicts(session, store) {
  /** @type {WeakSet<Game>} */
  const asked = new WeakSet();
  session.watch(async () => {
    const { id, game, label } = session.save;
    if (label || !game.started || !("deck" in game.deal) || asked.has(game)) return;
    asked.add(game);
    const outlook = await askOutlook(game.positions[0], game.rules);
    if (!outlook) asked.delete(game);
    else if (outlook.verdict === "unwinnable") markUnwinnable(store, id);
  });
}
