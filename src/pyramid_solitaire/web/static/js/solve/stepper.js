/** Stepping through a line, forwards and back: the move list, its controls and the table. */

/** @import { Move } from "../game/moves.js" */
/** @import { Table } from "../table/table.js" */
/** @import { Situation } from "./situation.js" */
/** @import { Step } from "./steps.js" */
import { button, byId, element, setAttributes } from "../dom.js";
import { Game } from "../game/game.js";
import { DRAW } from "../game/moves.js";
import { viewOf } from "../game/position.js";
import { announce } from "../page/messages.js";
import { isForThePage } from "./keypad.js";
import { stepsOf, wordingElement } from "./steps.js";

const AUTO_PLAY_MILLISECONDS = 1100;

/** A table that is only watched has no Draw button to light. @param {Table} table @param {Move | null} move */
export function pointOut(table, move) {
  table.highlight(move);
  table.cards.mark("to-draw", move === DRAW ? table.view.position.stock.slice(0, 1) : []);
}

export class Stepper {
  #table;
  #onStep;
  /** @type {{game: Game, steps: Step[]} | undefined} */
  #line;
  /** @type {HTMLElement[]} */
  #buttons = [];
  #taken = 0;
  #timer = 0;
  #progress = element("p", { class: "progress" });

  /** @param {Table} table @param {(taken: number) => void} onStep */
  constructor(table, onStep) {
    this.#table = table;
    this.#onStep = onStep;
    table.aside.append(this.#progress);
    /** @type {[string, string, () => number][]} */
    const controls = [
      ["first-step", "Home", () => 0],
      ["previous-step", "ArrowLeft", () => this.#taken - 1],
      ["next-step", "ArrowRight", () => this.#taken + 1],
      ["last-step", "End", () => Infinity],
    ];
    for (const [id, , target] of controls) {
      byId(id).addEventListener("click", () => this.#choose(target()));
    }
    byId("auto-play").addEventListener("click", () => this.#setAutoPlay(this.#timer === 0));
    document.addEventListener("keydown", (event) => {
      const control = controls.find(([, key]) => key === event.key);
      if (!control || !this.#line || !isForThePage(event)) return;
      event.preventDefault();
      this.#choose(control[2]());
    });
  }

  /** @param {Situation} situation @param {Move[]} moves @param {number} taken steps to start after */
  open({ game: { position, rules }, suits }, moves, taken) {
    const game = new Game({ position }, rules);
    for (const move of moves) game.play(move);
    const steps = stepsOf(game, suits);
    this.#line = { game, steps };
    this.#buttons = [...steps, undefined].map((step, index) => {
      const made = button("", () => this.#choose(index), "step");
      const ending = element("b", {}, game.won ? "Won!" : "End of the line");
      made.append(step ? wordingElement(step) : ending);
      return made;
    });
    byId("steps").replaceChildren(...this.#buttons.map((made) => element("li", {}, made)));
    this.#setShown(true);
    this.#goTo(taken);
  }

  close() {
    this.#line = undefined;
    this.#setAutoPlay(false);
    this.#setShown(false);
  }

  /** The step to take now, in words. */
  get spoken() {
    const { game, steps = [] } = this.#line ?? {};
    const step = steps[this.#taken];
    if (step) return `Step ${this.#taken + 1} of ${steps.length}: ${step.spoken}.`;
    return game ? `${game.won ? "Won" : "End of the line"}, with ${game.score} points.` : "";
  }

  /** @param {boolean} shown */
  #setShown(shown) {
    for (const part of [byId("steps"), byId("transport"), this.#progress]) part.hidden = !shown;
  }

  /** @param {boolean} running */
  #setAutoPlay(running) {
    clearInterval(this.#timer);
    byId("auto-play").ariaPressed = String(running);
    this.#timer = running ? setInterval(() => this.#advance(), AUTO_PLAY_MILLISECONDS) : 0;
    if (running) this.#goTo(this.#taken === this.#line?.steps.length ? 0 : this.#taken + 1);
  }

  #advance() {
    this.#goTo(this.#taken + 1);
    announce(this.spoken);
  }

  /** @param {number} taken */
  #choose(taken) {
    this.#setAutoPlay(false);
    this.#goTo(taken);
    announce(this.spoken);
  }

  /** @param {number} wanted */
  #goTo(wanted) {
    if (!this.#line) return;
    const { game, steps } = this.#line;
    const taken = Math.max(0, Math.min(wanted, steps.length));
    const atEnd = taken === steps.length;
    this.#taken = taken;
    game.seek(atEnd ? game.moves.length : steps[taken].from);
    this.#table.show(viewOf(game.position, game.rules));
    pointOut(this.#table, atEnd ? null : steps[taken].move);
    this.#progress.replaceChildren(
      element("span", {}, "Moves ", element("b", { "data-stat": "moves" }, `${game.cursor}`)),
      element("span", {}, "Score ", element("b", { "data-stat": "score" }, `${game.score}`)),
    );
    for (const id of ["first-step", "previous-step"]) byId(id).ariaDisabled = String(taken === 0);
    for (const id of ["next-step", "last-step"]) byId(id).ariaDisabled = String(atEnd);
    this.#markInList(taken);
    if (atEnd) this.#setAutoPlay(false);
    this.#onStep(taken);
  }

  /** @param {number} taken */
  #markInList(taken) {
    this.#buttons.forEach((made, index) => {
      made.classList.toggle("taken", index < taken);
      const isNext = index === taken;
      setAttributes(made, {
        "aria-current": isNext ? "step" : null,
        tabindex: isNext ? "0" : "-1",
      });
    });
    const current = this.#buttons[taken];
    if (byId("steps").matches(":focus-within")) current.focus({ preventScroll: true });
    // The steps to come are kept in sight, for someone who plays a few at a time in another app.
    byId("details").scrollTo({
      top: taken === 0 ? 0 : current.offsetTop - current.offsetHeight / 3,
    });
  }
}
