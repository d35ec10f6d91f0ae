/** @import { Line } from "./lines.js" */
import { withCards } from "../card-text.js";
import { button, byId, element } from "../dom.js";
import { movePhrase } from "./findings.js";

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowUp: -1, ArrowDown: 1 };

/** The moves of a line by name, for screens with room. It is one stop for the Tab key. */
export class MoveList {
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
      made.append(element("b", {}, String(count + 1)), " ", ...withCards(movePhrase(move)));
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
