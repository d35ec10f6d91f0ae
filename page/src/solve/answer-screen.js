/** The screen for the answer: the table, the verdict, and a line to step through or advice. */

/** @import { Advice } from "../engine/engine.js" */
/** @import { Text } from "../engine/wording.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { EnteredGame } from "./entered-game.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Summary } from "./summaries.js" */
import { button, byId, element, find } from "../dom.js";
import { advise, EngineOff, LatestOnly, solve } from "../engine/engine.js";
import { plainText } from "../engine/wording.js";
import { queryOf } from "../game/links.js";
import { viewOf } from "../game/position.js";
import { announce } from "../page/messages.js";
import { Table } from "../table/table.js";
import { counted, reasonOf } from "../words.js";
import { AdvicePanel } from "./advice-panel.js";
import { figure, isBeyondWinning, unitName } from "./objective.js";
import { withChips } from "./small-cards.js";
import { Stepper } from "./stepper.js";
import { adviceSummary, answerSummary, finishedSummary, lineLabel } from "./summaries.js";

/** The parts that only some answers have. */
const OPTIONAL = ["lines", "reason", "cancel", "retry", "keep-moves", "undo-change"];
/** Where the focus goes when its control has gone: the first of these that shows. */
const FOCUS_STOPS = ["retry", "undo-change", "play-move", "next-step", "headline"];

/** @param {Element} part */
const isShown = (part) => part.getClientRects().length > 0;

/** @param {string} label @param {string} name @param {string} value */
const statistic = (label, name, value) =>
  element("span", {}, `${label} `, element("b", { "data-stat": name }, value));

/**
 * A challenge that this board cannot finish goes on only if the board is won, so the winning line
 * then comes first.
 * @param {EnteredGame} entered @param {AbortSignal} signal
 */
async function solutionFor(entered, signal) {
  const { position, rules } = entered.game;
  const options = { ...entered.objectiveFromHere, suits: entered.suits, signal };
  const solution = await solve(position, rules, options);
  const after = entered.continuedBy(solution.moves);
  const shouldWin = solution.verdict === "winnable" && entered.remaining(after) > 0 && !after.won;
  return shouldWin ? solve(position, rules, { ...options, and_win: true }) : solution;
}

export class AnswerScreen {
  element = byId("answer");
  table = new Table(byId("table"));
  #drafts;
  #onHelp;
  #stepper;
  #advice;
  #questions = new LatestOnly();
  #figures = element("p", { class: "progress" });
  /** @type {EnteredGame | undefined} */
  #entered;
  /** Tells one deal from another, so that only a new one is dealt out. */
  #dealt = "";
  /** The challenge's total once this board is played as the page says. */
  progress = 0;

  /** @param {Drafts} drafts @param {(game: Game) => void} onHelp told of each game that is solved */
  constructor(drafts, onHelp) {
    this.#drafts = drafts;
    this.#onHelp = onHelp;
    this.table.aside.append(this.#figures);
    this.#stepper = new Stepper((step, game, next) => {
      this.table.show(viewOf(game.position, game.rules));
      this.table.highlight(next);
      this.#showFigures(game);
      byId("next-board").classList.toggle("primary", next === null);
      drafts.change({ step });
    });
    /** Cards come and go here, so the editor's cursor must follow. @param {Entry} entry */
    const edit = (entry) => drafts.edit({ entry, cursor: entry.firstOpenSlot });
    this.#advice = new AdvicePanel(edit);
    /** @type {Record<string, (entered: EnteredGame) => void>} */
    const clicks = {
      "take-back": ({ entryBefore: entry }) => entry && edit(entry),
      "keep-moves": (entered) => edit(entered.entryAfter(entered.game.moves)),
      "undo-change": () => drafts.undo(),
      retry: (entered) => this.open(entered),
      cancel: () => {
        this.#questions.cancel();
        this.#showTrouble("Search cancelled", "Try again, or choose Any win, which is quickest.");
      },
    };
    for (const [id, run] of Object.entries(clicks)) {
      byId(id).addEventListener("click", () => this.#entered && run(this.#entered));
    }
  }

  close() {
    this.#clear();
    this.#entered = undefined;
    this.#dealt = "";
  }

  /** Show the cards at once, and the answer when it comes. @param {EnteredGame} entered */
  async open(entered) {
    this.#clear();
    this.#entered = entered;
    this.#showCards(entered);
    if (entered.isCutShort) return this.#showCutShort(entered);
    const finished = finishedSummary(entered);
    const signal = this.#questions.next();
    const isPlayingOn = entered.unseen.length > 0 && entered.game.started;
    this.#offerNextBoard(entered, entered.game, finished !== undefined || isPlayingOn);
    try {
      if (finished) this.#say(finished);
      else if (entered.unseen.length === 0) await this.#solve(entered, signal);
      else await this.#advise(entered, signal);
    } catch (error) {
      if (signal.aborted) return;
      const headline = error instanceof EngineOff ? "The solver did not load" : "No answer";
      const cause = error instanceof EngineOff ? "Check the connection." : reasonOf(error);
      this.#showTrouble(headline, `${cause} Your cards are kept.`);
    }
  }

  #clear() {
    this.#questions.cancel();
    this.#stepper.close();
    this.#advice.close();
    for (const id of OPTIONAL) byId(id).hidden = true;
  }

  /** @param {EnteredGame} entered */
  #showCards(entered) {
    const { game, suits, unseen, view } = entered;
    const { pyramid, reserve } = game.positions[0];
    const dealt = JSON.stringify([pyramid, reserve, suits]);
    if (dealt === this.#dealt) this.table.show(view);
    else this.table.deal(view, { suitless: !suits });
    this.#dealt = dealt;
    this.table.mark("blamed", []);
    this.table.highlight(null);
    this.#showFigures(game);
    this.#offerNextBoard(entered, game, false);
    byId("take-back").hidden = !entered.entryBefore || entered.isCutShort;
    const play = find("#play-deal", HTMLAnchorElement);
    play.hidden = unseen.length > 0 || entered.challenge !== undefined;
    play.href = `./${queryOf({ deal: game.deal, rules: game.rules })}`;
    play.title = suits ? "" : "The game gives these cards suits of its own";
  }

  /** @param {Game} game */
  #showFigures(game) {
    const entered = this.#entered;
    const moves = statistic("Moves", "moves", `${game.cursor}`);
    if (!entered?.challenge) {
      return this.#figures.replaceChildren(moves, statistic("Score", "score", `${game.score}`));
    }
    const { total, rank } = entered.challenge;
    const name = rank ? unitName(0, rank) : "Score";
    const progress = statistic(name, "progress", figure(entered.progress(game)));
    progress.append(" ", element("small", {}, `of ${figure(total)}`));
    this.#figures.replaceChildren(moves, progress);
  }

  /** @param {EnteredGame} entered @param {Game} game as this board will end @param {boolean} isKnown whether that is known yet */
  #offerNextBoard(entered, game, isKnown) {
    this.progress = entered.progress(game);
    byId("next-board").hidden = !isKnown || entered.remaining(game) === 0;
    byId("next-board").classList.toggle("primary", game.won && game === entered.game);
  }

  /** @param {EnteredGame} entered */
  #showCutShort({ game, entry }) {
    const fit = game.moves.length;
    byId("keep-moves").hidden = false;
    byId("keep-moves").textContent = fit ? `Keep ${counted(fit, "move")}` : "Start again";
    byId("undo-change").hidden = !this.#drafts.hasEdits;
    const played = counted(entry.played.length, "move");
    const detail = `You played ${played}, but move ${fit + 1} is not possible with these cards and rules.`;
    this.#say({ tone: "trouble", headline: "The moves no longer fit", detail });
  }

  /** @param {string} headline @param {string} detail */
  #showTrouble(headline, detail) {
    this.#clear();
    byId("retry").hidden = false;
    this.#say({ tone: "trouble", headline, detail });
  }

  /** @param {EnteredGame} entered @param {AbortSignal} signal */
  async #solve(entered, signal) {
    byId("cancel").hidden = false;
    this.#say({ tone: "waiting", headline: "Searching…", detail: "Most deals take a moment." });
    const solution = await solutionFor(entered, signal);
    byId("cancel").hidden = true;
    this.#onHelp(entered.game);
    const { verdict, reason, alternative, moves } = solution;
    this.#showReason(reason?.text, reason?.cards, moves.length === 0);
    const lines = (alternative ? [solution, alternative] : [solution]).map(
      ({ moves, optimal = true, spoils = false }) => ({
        game: entered.continuedBy(moves),
        length: moves.length,
        optimal,
        spoils,
      }),
    );
    const choices = lines.map((line, index) => {
      const { name, figures } = lineLabel(entered, line);
      const made = button("", () => follow(index, 0), "line");
      made.append(element("b", {}, name), " ", element("span", {}, figures));
      return made;
    });
    /** @param {number} chosen @param {number} step */
    const follow = (chosen, step) => {
      const line = lines[chosen];
      choices.forEach((choice, index) => {
        choice.ariaPressed = String(index === chosen);
      });
      this.#drafts.change({ line: chosen });
      this.#offerNextBoard(entered, line.game, true);
      this.#stepper.close();
      if (line.length > 0) this.#stepper.open(entered, line.game.moves.slice(-line.length), step);
      this.#say(
        answerSummary(entered, verdict, line),
        line.length === 0 ? reason?.text : undefined,
      );
    };
    byId("lines").hidden = lines.length < 2;
    byId("lines").replaceChildren(...choices);
    const { line, step } = this.#drafts.current;
    follow(Math.min(line, lines.length - 1), step);
  }

  /** @param {EnteredGame} entered @param {AbortSignal} signal */
  async #advise(entered, signal) {
    const { game, unseen, suits } = entered;
    this.#advice.open(entered);
    if (entered.waitsForCard) {
      const headline = entered.drawn.length > 1 ? "Cards have turned up" : "A card has turned up";
      const detail = `${counted(unseen.length, "stock card")} not seen yet.`;
      return this.#say({ tone: "undecided", headline, detail });
    }
    this.#write({ tone: "waiting", headline: "Thinking…", detail: "Looking for the best move." });
    let isFirst = true;
    /** @param {Advice} advice @param {boolean} isFinal */
    const show = (advice, isFinal = false) => {
      const summary = adviceSummary(entered, advice, isFinal);
      if (isFirst || isFinal) {
        this.#advice.recommend(advice);
        this.table.highlight(advice.move ?? null);
      }
      // A screen reader hears the move and the final chance, not each figure between.
      if (isFirst || isFinal) this.#say(summary, advice.reason);
      else this.#write(summary);
      isFirst = false;
    };
    const advice = await advise(game.position, game.rules, unseen, {
      suits,
      onUpdate: show,
      signal,
    });
    if (advice.verdict === "unwinnable") {
      const playsOn = isBeyondWinning(entered.objective);
      if (playsOn) this.#advice.recommendNone();
      else this.#advice.close();
      this.#showReason(advice.reason, advice.cards, !playsOn);
    }
    show(advice, true);
  }

  /** @param {Text | undefined} text @param {string[] | undefined} cards @param {boolean} isOpen false where it would hide the steps */
  #showReason(text, cards, isOpen) {
    const reason = find("#reason", HTMLDetailsElement);
    reason.hidden = !text;
    reason.open = isOpen;
    const paragraphs = (text ?? []).map((parts) => element("p", {}, ...withChips(parts)));
    byId("reason-text").replaceChildren(...paragraphs);
    this.table.mark("blamed", cards ?? []);
  }

  /** @param {Summary} summary */
  #write({ tone, headline, detail }) {
    byId("verdict").dataset.tone = tone;
    byId("headline").textContent = headline;
    byId("verdict-detail").textContent = detail;
  }

  /** @param {Summary} summary @param {Text} [reason] */
  #say(summary, reason) {
    const { headline, detail } = summary;
    this.#write(summary);
    const title = /[!…]$/.test(headline) ? headline : `${headline}.`;
    const next = this.#stepper.spoken || this.#advice.spoken;
    announce([title, detail, reason && plainText(reason), next].filter(Boolean).join(" "));
    const focused = document.activeElement;
    const isParked = focused === document.body || focused === byId("headline");
    if (!isParked && focused && isShown(focused)) return;
    FOCUS_STOPS.map(byId).find(isShown)?.focus({ preventScroll: true });
  }
}
