/** The table as the game page uses it: with its guide, sounds, narration and celebration. */

/** @import { Advice } from "../advice/assistant.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Store } from "../storage/store.js" */
/** @import { Change, Session } from "./session.js" */
import { byId } from "../dom.js";
import { viewOf } from "../game/position.js";
import { Table } from "../table/table.js";
import { celebrate } from "./celebration.js";
import { Guide } from "./guide.js";
import { announce, clearNote, note } from "./messages.js";
import { moveText, narrate } from "./narration.js";
import { playSound } from "./sounds.js";

/** @param {Change} change @param {boolean} won */
function soundOf({ kind, points }, won) {
  if (won) return "win";
  if (kind === "undo") return "undo";
  return points > 0 ? "remove" : "turn";
}

/** @param {Session} session @param {Settings} settings @param {Store} store */
export function setStage(session, settings, store) {
  const guide = new Guide();
  const table = new Table(byId("table"), {
    onMove: (move) => session.play(move),
    onSelect(card) {
      guide.lightUp(card);
      if (card && settings.values.sounds) playSound("select");
    },
  });
  table.aside.append(guide.element, byId("stuck"));

  settings.watch((values) => {
    const { body, documentElement } = document;
    documentElement.dataset.table = values.table_colour;
    body.classList.toggle("four-colours", values.four_colours);
    body.classList.toggle("left-handed", values.left_handed);
    body.classList.toggle("no-timer", !values.timer);
    guide.element.hidden = !values.guide;
    table.configure({ zoom: values.zoom, leftHanded: values.left_handed });
  });

  session.watch((change) => {
    const { game } = session;
    const view = viewOf(game.position, game.rules);
    if (change.kind === "open") table.deal(view);
    else table.show(view);
    if (change.points > 0) table.float(`+${change.points}`);
    if (change.kind !== "open" && settings.values.sounds) playSound(soundOf(change, game.won));
    if (game.stuck) table.reveal(table.aside);
    clearNote();
    announce(narrate(game, change));
    celebrate(store, session.save);
  });
  return table;
}

/** @param {Table} table @param {Advice} advice */
export function showAdvice(table, { move, reason }) {
  table.select(null);
  table.highlight(move);
  if (reason) note(reason);
  announce(move ? `Hint: ${moveText(move)}.` : "There is no useful move.");
}
