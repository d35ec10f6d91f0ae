/** Playing on with unseen cards: the best move, the other moves, and the card that turned up. */

/** @import { Move } from "../game/moves.js" */
/** @import { Advice } from "./api.js" */
/** @import { Entry } from "./entry.js" */
/** @import { Situation } from "./situation.js" */
import { button, byId, element } from "../dom.js";
import { rankName } from "../game/cards.js";
import { announce } from "../page/messages.js";
import { isForThePage, Keypad, rankOfKey } from "./keypad.js";
import { moveWording, wordingElement } from "./steps.js";

/** @type {Record<string, string>} */
const QUESTIONS = {
  stock: "Which card is on top of the stock?",
  waste: "Which card did you draw?",
};
/** How long a typed 1 waits to become a 10. */
const TEN_MILLISECONDS = 700;

export class AdvicePanel {
  #onEntry;
  #keypad = new Keypad(byId("turned-up-keys"), (rank) => this.#enter(rank));
  /** @type {Situation | undefined} */
  #situation;
  /** @type {Move | undefined} */
  #best;
  #aceTimer = 0;

  /** @param {(entry: Entry) => void} onEntry */
  constructor(onEntry) {
    this.#onEntry = onEntry;
    byId("play-move").addEventListener("click", () => this.#best && this.#play(this.#best));
    document.addEventListener("keydown", (event) => {
      const rank = rankOfKey(event.key);
      if (!rank || !this.#situation || !isForThePage(event)) return;
      clearTimeout(this.#aceTimer);
      if (event.key !== "1") this.#enter(rank);
      else this.#aceTimer = setTimeout(() => this.#enter(rank), TEN_MILLISECONDS);
    });
  }

  /** Any move can be played before the advice has come. @param {Situation} situation */
  open(situation) {
    const { turnedUp, unseen, moves, game, suits } = situation;
    this.#situation = situation;
    this.recommend({});
    byId("advice").hidden = waitsForCard(situation);
    byId("play-move").hidden = waitsForCard(situation);
    byId("others").hidden = turnedUp !== undefined || moves.length < 2;
    byId("other-moves").replaceChildren(
      ...moves.map((move) => {
        const made = button("", () => this.#play(move));
        made.append(wordingElement(moveWording(game.position, move, suits)));
        return element("li", {}, made);
      }),
    );
    byId("turned-up").hidden = !turnedUp;
    byId("turned-up-title").textContent = turnedUp ? QUESTIONS[turnedUp.pile] : "";
    this.#keypad.show((rank) => unseen.filter((card) => card[0] === rank).length);
  }

  /** @param {Pick<Advice, "move" | "reason">} advice */
  recommend({ move, reason = "" }) {
    if (!this.#situation) return;
    const { game, suits } = this.#situation;
    this.#best = move;
    byId("play-move").ariaDisabled = String(!move);
    byId("best-move").replaceChildren(
      move ? wordingElement(moveWording(game.position, move, suits)) : "…",
    );
    byId("best-reason").textContent = reason;
  }

  close() {
    this.#situation = undefined;
    this.#best = undefined;
    clearTimeout(this.#aceTimer);
    for (const id of ["advice", "play-move", "turned-up"]) byId(id).hidden = true;
  }

  /** Ignore presses until the next `open`, as they would be for a position that has passed. */
  pause() {
    this.#situation = undefined;
  }

  /** The advice and the question, in words. */
  get spoken() {
    if (!this.#situation) return "";
    const { game, suits, turnedUp } = this.#situation;
    const best =
      this.#best && `Best move: ${moveWording(game.position, this.#best, suits).spoken}.`;
    return [best, turnedUp && QUESTIONS[turnedUp.pile]].filter(Boolean).join(" ");
  }

  /** @param {Move} move */
  #play(move) {
    const situation = this.#situation;
    if (situation) this.#onEntry(situation.entryAfter([...situation.game.moves, move]));
  }

  /** @param {string} rank */
  #enter(rank) {
    const situation = this.#situation;
    if (!situation?.turnedUp) return;
    if (situation.unseen.some((card) => card[0] === rank)) {
      this.#onEntry(situation.entryWith(situation.turnedUp.slot, rank));
    } else {
      const text = `No ${rankName(rank)} is unseen. Check the cards entered so far.`;
      byId("turned-up-title").textContent = text;
      announce(text);
    }
  }
}

/** At the start there is advice to give even without the top stock card. @param {Situation} situation */
export const waitsForCard = ({ turnedUp, game }) => turnedUp !== undefined && game.started;
