/** Stepping through a line: by a slider over its verdicts, or by a list of its moves. */

/** @import { Line } from "./findings.js" */
import { withCards } from "../card-text.js";
import { button, byId, element, find, setAttributes } from "../dom.js";
import { isRemoval } from "../game/moves.js";
import { moveText } from "../page/narration.js";
import { ARROW_STEPS } from "../table/keyboard.js";
import { movePhrase } from "./findings.js";

const VERDICT_WORDS = { winnable: "winnable", unwinnable: "lost", undecided: "undecided" };

/** Whether the move after this many is the one that lost. @param {Line} line @param {number} count */
export const loses = (line, count) => line.better !== undefined && count === line.start;

/** The moves of a line by name, for screens with room. It is one stop for the Tab key. */
class MoveList {
  #list = byId("review-moves");
  /** @type {HTMLButtonElement[]} */
  #buttons = [];
  #count = 0;
  #goTo;

  /** @param {(count: number) => void} goTo */
  constructor(goTo) {
    this.#goTo = goTo;
    this.#list.addEventListener("keydown", (event) => {
      if (!(event.key in ARROW_STEPS)) return;
      event.preventDefault();
      goTo(this.#count + ARROW_STEPS[event.key]);
      this.#buttons[this.#count]?.focus();
    });
  }

  /** @param {Line} line */
  show({ game, verdicts }) {
    this.#buttons = game.moves.map((move, count) => {
      const made = button("", () => this.#goTo(count), "");
      made.dataset.verdict = verdicts[count + 1];
      made.append(element("b", {}, String(count + 1)), " ", ...withCards([movePhrase(move)]));
      return made;
    });
    this.#list.replaceChildren(...this.#buttons.map((made) => element("li", {}, made)));
  }

  /** @param {number} count how many moves are shown played */
  mark(count) {
    this.#count = count;
    const nearest = this.#buttons[count] ?? this.#buttons.at(-1);
    this.#buttons.forEach((made, index) => {
      made.ariaCurrent = index === count ? "step" : null;
      made.tabIndex = made === nearest ? 0 : -1;
    });
    nearest?.scrollIntoView({ block: "nearest" });
  }
}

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
    const ending = `After the last move: ${won ? "won" : VERDICT_WORDS[line.verdicts[count]]}`;
    /** @template Part @param {(move: string) => Part[]} phrase */
    const caption = (phrase) =>
      count < moves.length
        ? [`Move ${count + 1} of ${moves.length}: `, ...phrase(moves[count]), ` (${outcome})`]
        : [moves.length > 0 ? ending : "No moves yet"];
    byId("review-step").replaceChildren(...withCards([caption(movePhrase)]));
    this.#slider.ariaValueText = caption((move) => [moveText(move)]).join("");
    setAttributes(byId("review-back"), { "aria-disabled": count === 0 ? "true" : null });
    setAttributes(byId("review-forward"), {
      "aria-disabled": count === moves.length ? "true" : null,
    });
    this.#list.mark(count);
    this.#onStep(line, count);
  }
}
