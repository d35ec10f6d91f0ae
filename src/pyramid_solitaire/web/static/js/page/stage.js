/** The table as the game page uses it: with its guide, sounds, narration and celebration. */

/** @import { Move } from "../game/moves.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Change, Session } from "./session.js" */
import { explainRules } from "../dialogs/help.js";
import { byId } from "../dom.js";
import { viewOf } from "../game/position.js";
import { Table } from "../table/table.js";
import { celebrate } from "./celebration.js";
import { Guide, refusalText } from "./guide.js";
import { announce, clearNote, clearPassingNote, placeNotices } from "./messages.js";
import { narrate } from "./narration.js";
import { playSound } from "./sounds.js";

/** @param {Change} change @param {boolean} won */
function soundOf({ kind, points }, won) {
  if (won) return "win";
  if (kind === "undo") return "undo";
  return points > 0 ? "remove" : "turn";
}

/**
 * @param {{session: Session, settings: Settings}} parts
 * @param {(move: Move) => void} onMove given each move that the player picks
 */
export function setStage({ session, settings }, onMove) {
  const guide = new Guide();
  const table = new Table(byId("table"), {
    onMove,
    onSelect(card) {
      guide.lightUp(card);
      if (card && settings.values.sounds) playSound("select");
    },
    onRefuse(cards) {
      const text = refusalText(cards);
      clearPassingNote();
      guide.answer(text);
      announce(`${text}.`);
    },
  });
  table.aside.append(guide.element);

  settings.watch((values) => {
    const { body, documentElement } = document;
    documentElement.dataset.table = values.table_colour;
    body.classList.toggle("four-colours", values.four_colours);
    body.classList.toggle("left-handed", values.left_handed);
    body.classList.toggle("no-timer", !values.timer);
    body.classList.toggle("no-light", !values.light);
    guide.showPairs(values.guide);
    table.configure({ zoom: values.zoom, leftHanded: values.left_handed });
  });

  placeNotices(table, settings);

  session.watch((change) => {
    const { game } = session;
    const view = viewOf(game.position, game.rules);
    if (change.kind === "open") {
      table.deal(view);
      guide.remindOf(game.rules);
      explainRules(game.rules);
    } else {
      table.show(view);
    }
    if (change.points > 0) table.float(`+${change.points}`);
    if (change.kind !== "open" && settings.values.sounds) playSound(soundOf(change, game.won));
    clearNote();
    announce(narrate(session.save, change));
    celebrate(session);
  });
  return table;
}
