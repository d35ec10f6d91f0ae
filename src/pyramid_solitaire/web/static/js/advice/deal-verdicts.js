/** @import { Game } from "../game/game.js" */
/** @import { Session } from "../page/session.js" */
import { isDaily } from "./daily.js";
import { askOutlook } from "./questions.js";

/**
 * Learn in the background which of the deals played never could be won, for the statistics.
 * @param {Session} session
 */
export function learnVerdicts(session) {
  /** @type {WeakSet<Game>} */
  const asked = new WeakSet();
  session.watch(async () => {
    const { game, label } = session.save;
    if (!label && (await isDaily(game.deal.id, game.rules)) && session.game === game)
      session.relabel("daily");
    const id = session.result?.id ?? "";
    if (label || !game.started || !("deck" in game.deal) || asked.has(game)) return;
    asked.add(game);
    const outlook = await askOutlook(game.positions[0], game.rules);
    if (!outlook) asked.delete(game);
    else if (outlook.verdict === "unwinnable") session.results.mark(id, "unwinnable");
  });
}
