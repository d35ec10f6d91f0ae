/** How the coach's answers appear at the table: hints, lost games, warnings and the light. */

/** @import { Advice } from "../advice/assistant.js" */
/** @import { Loss, Verdict } from "../advice/questions.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Action } from "./messages.js" */
/** @import { Session } from "./session.js" */
import { withCards } from "../card-text.js";
import { prepareDialog } from "../dialogs/dialog.js";
import { byId, element } from "../dom.js";
import { announce, ask, note } from "./messages.js";
import { moveText } from "./narration.js";

/** The longest reason that fits beside the cards. A longer one waits behind a button. */
function reasonRoom() {
  if (matchMedia("(min-width: 62em) and (min-height: 32em)").matches) return 220;
  return 110;
}

const LIGHT_WORDS = { winnable: "Yes", unwinnable: "No", undecided: "?" };

export class Coaching {
  #table;
  #session;
  #newDeal;
  #reasonDialog = prepareDialog("why");

  /** @param {Table} table @param {Session} session @param {() => void} newDeal */
  constructor(table, session, newDeal) {
    this.#table = table;
    this.#session = session;
    this.#newDeal = newDeal;
  }

  /** @param {Advice} advice @param {boolean} automatic Auto Play is too quick for reasons */
  onHint({ move, reason, loss }, automatic) {
    this.#table.deselect();
    this.#table.highlight(move);
    if (loss) return this.#showLoss(loss, automatic);
    if (reason && !automatic) note(reason);
    announce(move ? `Hint: ${moveText(move)}.` : "There is no useful move.");
  }

  /** @param {boolean} running */
  onAutoPlay(running) {
    byId("auto-play").ariaPressed = String(running);
    this.#table.highlight(null);
  }

  /** A quick answer comes before the light fades, so it does not flicker. @param {Verdict | null} verdict */
  onVerdict(verdict) {
    const light = byId("light");
    light.ariaBusy = String(verdict === null);
    if (verdict === null || verdict === light.dataset.verdict) return;
    light.dataset.verdict = verdict;
    light.textContent = LIGHT_WORDS[verdict];
  }

  /** @param {string | undefined} reason @param {() => void} playAnyway */
  onDanger(reason, playAnyway) {
    this.#table.deselect();
    this.#explain("That would lose the game.", reason, {
      label: "Play it anyway",
      run: playAnyway,
    });
  }

  /** @param {number} backTo */
  onSlip(backTo) {
    const back = this.#goBack(backTo);
    if (backTo < this.#session.game.cursor - 1) ask(`Move ${backTo + 1} lost the game.`, [back]);
    else ask("That move lost the game.", [{ ...back, label: "Undo" }]);
  }

  /** @param {number} backTo @returns {Action} */
  #goBack(backTo) {
    const run = () => {
      this.#session.seek(backTo);
      note(`Back before move ${backTo + 1}. The game can be won from here.`);
    };
    return { label: "Back to the last winnable position", run, primary: true };
  }

  /** @param {Loss} loss @param {boolean} automatic */
  #showLoss({ fromTheStart, backTo, reason }, automatic) {
    const verdict = fromTheStart ? "This deal never could be won." : "This game is lost.";
    const way =
      backTo === undefined
        ? { label: "New deal", run: this.#newDeal, primary: true }
        : this.#goBack(backTo);
    const canPlayOn = automatic && !this.#session.game.stuck;
    this.#explain(canPlayOn ? `${verdict} Auto Play again plays it out.` : verdict, reason, way);
  }

  /** @param {string} verdict @param {string | undefined} reason @param {Action} action */
  #explain(verdict, reason = "", action) {
    if (reason.length <= reasonRoom()) return ask(`${verdict} ${reason}`.trim(), [action]);
    const showReason = () => {
      const sentences = reason
        .split(/(?<=\.) /)
        .map((text) => element("p", {}, ...withCards(text)));
      byId("why-text").replaceChildren(...sentences);
      this.#reasonDialog.showModal();
    };
    ask(verdict, [action, { label: "Why?", run: showReason }]);
  }
}
