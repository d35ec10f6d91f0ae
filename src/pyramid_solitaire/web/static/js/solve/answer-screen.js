/** The screen for the answer: the table, the verdict, and a line to step through or advice. */

/** @import { Advice, Answer } from "./api.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Situation } from "./situation.js" */
/** @import { Summary } from "./verdicts.js" */
import { byId, find } from "../dom.js";
import { queryOf } from "../page/links.js";
import { announce } from "../page/messages.js";
import { Table } from "../table/table.js";
import { counted, reasonOf } from "../words.js";
import { AdvicePanel, waitsForCard } from "./advice-panel.js";
import { firstOpenSlot } from "./edits.js";
import { cardsNamedIn, reasonParagraphs } from "./reasons.js";
import { pointOut, Stepper } from "./stepper.js";
import { adviceSummary, answerSummary } from "./verdicts.js";

/** @param {Element} part */
const isShown = (part) => part.getClientRects().length > 0;

export class AnswerScreen {
  element = byId("answer");
  table = new Table(byId("table"));
  #draft;
  #stepper;
  #advice;
  /** @type {Situation | undefined} */
  #situation;
  /** Tells one deal from another, so that only a new one is dealt out. */
  #dealt = "";
  /** How many of the draft's edits were made before this screen came up. */
  #earlierEdits = 0;

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#stepper = new Stepper(this.table, (step) => draft.change({ step }));
    this.#advice = new AdvicePanel((entry) => draft.edit({ entry, cursor: firstOpenSlot(entry) }));
    byId("take-back").addEventListener("click", () => this.#takeBack());
    draft.watch((questionChanged) => questionChanged && this.#advice.pause());
  }

  close() {
    this.#stepper.close();
    this.#advice.close();
    this.#situation = undefined;
    this.#dealt = "";
  }

  /**
   * Show the cards at once, and the answer when it comes.
   * @param {Situation} situation
   * @param {AbortSignal} signal
   */
  async open(situation, signal) {
    if (!this.#situation) this.#earlierEdits = this.#draft.edits;
    this.#situation = situation;
    this.#showCards(situation);
    const { game, unseen } = situation;
    if (game.won) {
      this.#advice.close();
      this.#say({ tone: "winnable", headline: "Won!", detail: "There is nothing left to do." });
    } else if (unseen.length === 0) {
      this.#advice.close();
      this.#say({ tone: "waiting", headline: "Searching…", detail: "A few seconds at most." });
      this.#showAnswer(situation, await situation.solve(signal));
    } else if (waitsForCard(situation)) {
      this.#advice.open(situation);
      const detail = `${counted(unseen.length, "stock card")} not seen yet.`;
      this.#say({ tone: "undecided", headline: "A card has turned up", detail });
    } else {
      this.#advice.open(situation);
      this.#say({ tone: "waiting", headline: "Thinking…", detail: "Trying orders of the stock." });
      this.#showAdvice(situation, await situation.advise(signal));
    }
  }

  /** @param {unknown} error */
  showTrouble(error) {
    this.#stepper.close();
    this.#advice.close();
    this.#showReason("");
    byId("retry").hidden = false;
    this.#say({ tone: "trouble", headline: "No answer yet", detail: reasonOf(error) });
  }

  /** @param {Situation} situation */
  #showCards({ game, suits, unseen, view }) {
    const dealt = JSON.stringify([game.positions[0].pyramid, suits]);
    this.#stepper.close();
    if (dealt === this.#dealt) this.table.show(view);
    else this.table.deal(view, { suitless: !suits });
    this.#dealt = dealt;
    this.table.cards.mark("blamed", []);
    pointOut(this.table, null);
    this.#showReason("");
    byId("retry").hidden = true;
    byId("take-back").hidden = !game.started && this.#draft.edits <= this.#earlierEdits;
    const play = find("#play-deal", HTMLAnchorElement);
    play.hidden = unseen.length > 0;
    play.href = `./${queryOf(game)}`;
    play.title = suits ? "" : "The game gives these cards suits of its own";
  }

  /** @param {Situation} situation @param {Answer} answer */
  #showAnswer(situation, answer) {
    const { moves, reason } = answer;
    this.#showReason(reason?.text ?? "", situation.suits);
    if (moves.length > 0) this.#stepper.open(situation, moves, this.#draft.values.step);
    this.table.cards.mark("blamed", reason?.cards ?? []);
    this.#say(answerSummary(answer, situation.objective), reason?.text);
  }

  /** @param {Situation} situation @param {Advice} advice */
  #showAdvice(situation, advice) {
    if (advice.verdict === "unwinnable") {
      this.#advice.close();
      const [reason, { game, suits }] = [advice.reason ?? "", situation];
      this.#showReason(reason, suits);
      this.table.cards.mark("blamed", cardsNamedIn(reason, game.position, suits));
    } else {
      this.#advice.recommend(advice);
      pointOut(this.table, advice.move ?? null);
    }
    this.#say(adviceSummary(advice), advice.reason);
  }

  /** @param {string} text @param {boolean} suits */
  #showReason(text, suits = false) {
    byId("reason").hidden = text === "";
    byId("reason-text").replaceChildren(...reasonParagraphs(text, suits));
  }

  /** @param {Summary} summary @param {string} reason */
  #say({ tone, headline, detail }, reason = "") {
    byId("verdict").dataset.tone = tone;
    byId("headline").textContent = headline;
    byId("verdict-detail").textContent = detail;
    const next = this.#stepper.spoken || this.#advice.spoken;
    const title = /[!…]$/.test(headline) ? headline : `${headline}.`;
    announce([title, detail, reason, next].filter(Boolean).join(" "));
    this.#keepFocus();
  }

  /** Controls come and go with the answer. The focus goes to the one that carries on. */
  #keepFocus() {
    const focused = document.activeElement;
    const isParked = focused === document.body || focused === byId("headline");
    if (!isParked && focused && isShown(focused)) return;
    const stops = ["retry", "play-move", "next-step", "headline"].map(byId);
    stops.find(isShown)?.focus({ preventScroll: true });
  }

  /** The last card or move entered here, or after a reload the last move. */
  #takeBack() {
    const situation = this.#situation;
    if (this.#draft.edits > this.#earlierEdits) this.#draft.undo();
    else if (situation) {
      this.#draft.change({ entry: situation.entryAfter(situation.game.moves.slice(0, -1)) });
    }
  }
}
