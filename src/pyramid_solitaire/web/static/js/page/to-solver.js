/** The links from the game to the solver page. */

/** @import { Game } from "../game/game.js" */
/** @import { Session } from "./session.js" */
import { find } from "../dom.js";
import { queryOf } from "../game/links.js";

const BLANK = "solve.html";

/** A game under way is solved from where it stands. @param {Game} game */
function addressOf({ deal, position, rules, cursor, won }) {
  return BLANK + queryOf({ deal: cursor > 0 && !won ? { position } : deal, rules });
}

/** @param {Session} session */
export function linkToSolver(session) {
  const atTheTable = find("#solver", HTMLAnchorElement);
  const inTheDialog = find("#solve-link", HTMLAnchorElement);
  session.watch(() => {
    const address = addressOf(session.game);
    inTheDialog.href = address;
    // Someone who is not playing here has come with a deal of their own.
    atTheTable.href = session.isUnderWay ? address : BLANK;
  });
  for (const link of [atTheTable, inTheDialog]) {
    const countAsHelp = () => link.search && session.markAssisted();
    for (const way of ["click", "auxclick", "contextmenu"]) link.addEventListener(way, countAsHelp);
  }
}
