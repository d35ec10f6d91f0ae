/** @import { Line } from "./lines.js" */
import { withCards } from "../card-text.js";
import { byId, element, find, setAttributes } from "../dom.js";
import { isRemoval } from "../game/moves.js";
import { moveText } from "../page/narration.js";
import { movePhrase } from "./findings.js";
import { MoveList } from "./move-list.js";

const VERDICT_WORDS = { winnable: "winnable", unwinnable: "lost", undecided: "undecided" };

/** Whether the move after this many is the one that lost. @param {Line} line @param {number} count */
export const loses = (line, count) => line.better !== undefined && count === line.start;

/** A bar for each move of a line, under a slider that steps through them. */
export class Timeline {
  #slider = find("#review-slider", HTMLInputElement);
  /** @type {Line | null} */
  #line = null;
  #list = new MoveList((count) => this.#goTo(count));
  #onStep;

  /** @param {(line: Line, count: number) => void} onStep told how many moves to show played */
  constructor(onStep) {
    this.#onStep = onStep;
    this.#slider.addEventListener("input", () => this.#goTo(this.count));
    byId("review-back").addEventListener("click", () => this.#goTo(this.count - 1));
    byId("review-forward").addEventListener("click", () => this.#goTo(this.count + 1));
  }

  get count() {
    return this.#slider.valueAsNumber;
  }

  /** @param {Line} line */
  show(line) {
    const { game, verdicts } = line;
    this.#line = line;
    const bars = game.moves.map((move, count) =>
      element("span", {
        class: loses(line, count) ? "losing" : isRemoval(move) ? "removal" : "turn",
        "data-verdict": verdicts[count + 1],
      }),
    );
    const end = element("span", { class: "end", "data-verdict": verdicts[bars.length] });
    byId("review-bars").replaceChildren(...bars, end);
    byId("review-track").style.setProperty("--stops", String(bars.length + 1));
    this.#slider.max = String(bars.length);
    this.#list.show(line);
    this.#goTo(line.start);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    const line = this.#line;
    if (!line) return;
    this.#slider.valueAsNumber = wanted;
    const { count } = this;
    const { moves, won } = line.game;
    const outcome = loses(line, count) ? "loses" : VERDICT_WORDS[line.verdicts[count + 1]];
    /** @param {(move: string) => string} phrase */
    const caption = (phrase) =>
      count < moves.length
        ? `Move ${count + 1} of ${moves.length}: ${phrase(moves[count])} (${outcome})`
        : `After the last move: ${won ? "won" : VERDICT_WORDS[line.verdicts[count]]}`;
    byId("review-step").replaceChildren(
      ...withCards(moves.length ? caption(movePhrase) : "No moves yet"),
    );
    this.#slider.ariaValueText = caption(moveText);
    setAttributes(byId("review-back"), { "aria-disabled": count === 0 ? "true" : null });
    setAttributes(byId("review-forward"), {
      "aria-disabled": count === moves.length ? "true" : null,
    });
    this.#list.mark(count);
    this.#onStep(line, count);
  }
}
