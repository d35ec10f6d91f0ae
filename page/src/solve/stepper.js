/** Stepping through a line, forwards and back: the list of steps and its controls. */

/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { EnteredGame } from "./entered-game.js" */
/** @import { Step } from "./steps.js" */
import { button, byId, element, setAttributes } from "../dom.js";
import { announce } from "../page/messages.js";
import { isForThePage } from "./keypad.js";
import { amount } from "./objective.js";
import { stepsOf, wordingElement } from "./steps.js";

const AUTO_PLAY_MILLISECONDS = 1100;

/** @param {EnteredGame} entered @param {Game} game at the end of a line */
function endingOf(entered, game) {
  const [{ challenge }, left] = [entered, entered.remaining(game)];
  if (challenge && left === 0) return "Challenge met";
  const result = challenge ? `${amount(left, challenge.rank)} to go` : amount(game.score);
  return `${game.won ? "Won" : "End of the line"}, with ${result}`;
}

export class Stepper {
  #onStep;
  /** @type {{game: Game, steps: Step[], ending: string} | undefined} */
  #line;
  /** @type {HTMLElement[]} */
  #buttons = [];
  #taken = 0;
  #timer = 0;

  /** @param {(taken: number, game: Game, next: Move | null) => void} onStep */
  constructor(onStep) {
    this.#onStep = onStep;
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

  /** @param {EnteredGame} entered @param {Move[]} moves @param {number} taken steps to start after */
  open(entered, moves, taken) {
    const game = entered.continuedBy(moves);
    const steps = stepsOf(game, entered.game.moves.length, entered.suits);
    const ending = endingOf(entered, game);
    this.#line = { game, steps, ending };
    this.#buttons = [...steps.map(wordingElement), element("b", {}, ending)].map((words, index) => {
      const made = button("", () => this.#choose(index), "step");
      made.append(words);
      made.dataset.once = "";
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
    if (!this.#line) return "";
    const { steps, ending } = this.#line;
    const step = steps[this.#taken];
    if (step) return `Step ${this.#taken + 1} of ${steps.length}: ${step.spoken}.`;
    return `${ending}.`;
  }

  /** @param {boolean} shown */
  #setShown(shown) {
    for (const id of ["steps", "transport"]) byId(id).hidden = !shown;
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
    for (const id of ["first-step", "previous-step"]) byId(id).ariaDisabled = String(taken === 0);
    for (const id of ["next-step", "last-step"]) byId(id).ariaDisabled = String(atEnd);
    this.#markInList(taken);
    if (atEnd) this.#setAutoPlay(false);
    this.#onStep(taken, game, atEnd ? null : steps[taken].move);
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
    byId("details").scrollTo({ top: taken === 0 ? 0 : current.offsetTop - 8 });
  }
}
