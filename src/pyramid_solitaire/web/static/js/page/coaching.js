/** How help appears at the table: hints, lost games, warnings, the light and the solver's links. */

/** @import { Advice } from "../advice/hints.js" */
/** @import { Verdict } from "../engine/engine.js" */
/** @import { Text } from "../engine/wording.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Action } from "./messages.js" */
/** @import { Session } from "./session.js" */
import { withCards } from "../card-text.js";
import { prepareDialog } from "../dialogs/dialog.js";
import { byId, element, find } from "../dom.js";
import { plainText } from "../engine/wording.js";
import { queryOf } from "../game/links.js";
import { reasonOf } from "../words.js";
import { announce, ask, clearNote, note } from "./messages.js";
import { moveText } from "./narration.js";

const LIGHT_WORDS = { winnable: "Yes", unwinnable: "No", undecided: "?" };
const SOLVER_PAGE = "solve.html";
const THINKING = "Thinking…";

/** The longest reason that fits beside the cards. A longer one waits behind a button. */
const reasonRoom = () =>
  matchMedia("(min-width: 62em) and (min-height: 32em)").matches ? 220 : 110;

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
  showHint({ move, reason, loss }, automatic) {
    this.#table.deselect();
    this.#table.highlight(move ?? null);
    if (loss) return this.#showLoss(loss, reason, automatic);
    if (reason && !(automatic && move)) note(reason);
    if (move) announce(`Hint: ${moveText(move)}.`);
  }

  /** @returns {() => void} takes the note away, unless another has replaced it */
  showWait() {
    note(THINKING);
    return () => document.querySelector(".note")?.textContent === THINKING && clearNote();
  }

  /** @param {unknown} error */
  showFailure(error) {
    note(reasonOf(error));
  }

  /** @param {boolean} running */
  showAutoPlay(running) {
    byId("auto-play").ariaPressed = String(running);
    this.#table.highlight(null);
  }

  /**
   * A quick answer comes before the light fades, so it does not flicker.
   * @param {Verdict | null} verdict null while the answer is awaited
   */
  showVerdict(verdict) {
    const light = byId("light");
    light.ariaBusy = String(verdict === null);
    if (verdict === null || verdict === light.dataset.verdict) return;
    light.dataset.verdict = verdict;
    light.textContent = LIGHT_WORDS[verdict];
  }

  /** @param {Text | undefined} reason @param {() => void} playAnyway */
  showDanger(reason, playAnyway) {
    this.#table.deselect();
    this.#explain("That would lose the game.", reason, {
      label: "Play it anyway",
      run: playAnyway,
    });
  }

  /** @param {number} backTo */
  showSlip(backTo) {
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

  /** @param {NonNullable<Advice["loss"]>} loss @param {Advice["reason"]} reason @param {boolean} automatic */
  #showLoss({ fromTheStart, backTo }, reason, automatic) {
    const { deal, stuck } = this.#session.game;
    const start = "deck" in deal ? "deal" : "position";
    const verdict = fromTheStart ? `This ${start} never could be won.` : "This game is lost.";
    const way =
      backTo === undefined
        ? { label: "New deal", run: this.#newDeal, primary: true }
        : this.#goBack(backTo);
    const playOn = automatic && !stuck ? " Auto Play again plays it out." : "";
    this.#explain(verdict + playOn, reason, way);
  }

  /** @param {string} verdict @param {Advice["reason"]} given @param {Action} action */
  #explain(verdict, given = [], action) {
    const reason = typeof given === "string" ? [[given]] : given;
    if (plainText(reason).length <= reasonRoom()) return ask([[verdict], ...reason], [action]);
    const showReason = () => {
      const paragraphs = reason.map((parts) => element("p", {}, ...withCards([parts])));
      byId("why-text").replaceChildren(...paragraphs);
      this.#reasonDialog.showModal();
    };
    ask(verdict, [action, { label: "Why?", run: showReason }]);
  }
}

/** A game under way is solved from where it stands, and that counts as help. @param {Session} session */
export function linkToSolver(session) {
  const atTheTable = find("#solver", HTMLAnchorElement);
  const inTheDialog = find("#solve-link", HTMLAnchorElement);
  session.watch(() => {
    const { deal, position, rules, cursor, won } = session.game;
    const address =
      SOLVER_PAGE + queryOf({ deal: cursor > 0 && !won ? { position } : deal, rules });
    inTheDialog.href = address;
    // Someone who is not playing here has come with a deal of their own.
    atTheTable.href = session.isUnderWay ? address : SOLVER_PAGE;
  });
  for (const link of [atTheTable, inTheDialog]) {
    const countAsHelp = () => link.search && session.markAssisted();
    for (const way of ["click", "auxclick", "contextmenu"]) link.addEventListener(way, countAsHelp);
  }
}
