/** Playing on with unseen cards: the best move, the other moves, and the cards that turned up. */

/** @import { Advice } from "../engine/engine.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { EnteredGame } from "./entered-game.js" */
/** @import { Entry } from "./entry.js" */
import { button, byId, element } from "../dom.js";
import { rankName } from "../game/cards.js";
import { announce } from "../page/messages.js";
import { isForThePage, Keypad, rankOfKey } from "./keypad.js";
import { chip, withChips } from "./small-cards.js";
import { moveWording, wordingElement } from "./steps.js";

/** How long a typed 1 waits to become a 10. */
const TEN_MILLISECONDS = 700;

/** The cards of the last draw, the lowest first. @param {EnteredGame} entered */
function lastDraw({ game: { positions, position, cursor } }) {
  const before = positions[cursor - 1]?.waste ?? [];
  return position.waste.filter((card) => !before.includes(card)).reverse();
}

/** @param {EnteredGame} entered */
function questionOf(entered) {
  if (entered.turnedUp.length === 0) return "";
  if (entered.drawn.length === 0) return "Which card is on top of the stock?";
  const isOne = entered.drawn.length === 1 && lastDraw(entered).length < 2;
  return isOne ? "Which card did you draw?" : "Enter the cards drawn, lowest first.";
}

export class AdvicePanel {
  #onEntry;
  #keypad = new Keypad(byId("turned-up-keys"), (rank) => this.#enter(rank));
  /** @type {EnteredGame | undefined} */
  #entered;
  /** @type {Move | undefined} */
  #best;
  #aceTimer = 0;

  /** @param {(entry: Entry) => void} onEntry */
  constructor(onEntry) {
    this.#onEntry = onEntry;
    byId("play-move").addEventListener("click", () => this.#best && this.#play(this.#best));
    // One tap could enter the same rank for two cards of a draw.
    for (const key of byId("turned-up-keys").children) key.setAttribute("data-once", "");
    document.addEventListener("keydown", (event) => {
      const rank = rankOfKey(event.key);
      if (!rank || !this.#entered || !isForThePage(event) || event.repeat) return;
      const wasAce = this.#aceTimer !== 0 && event.key !== "0";
      this.#stopWaiting();
      if (wasAce) this.#enter("A");
      if (event.key !== "1") this.#enter(rank);
      else this.#aceTimer = setTimeout(() => this.#enter(rank), TEN_MILLISECONDS);
    });
  }

  /** Any move can be played before the advice has come. @param {EnteredGame} entered */
  open(entered) {
    const { turnedUp, unseen, moves, game, suits, waitsForCard } = entered;
    this.#entered = entered;
    this.recommend({});
    for (const id of ["advice", "play-move"]) byId(id).hidden = waitsForCard;
    byId("best").hidden = false;
    byId("others").hidden = turnedUp.length > 0 || moves.length < 2;
    byId("other-moves").replaceChildren(
      ...moves.map((move) => {
        const made = button("", () => this.#play(move));
        made.append(wordingElement(moveWording(game.position, move, suits)));
        return element("li", {}, made);
      }),
    );
    byId("turned-up").hidden = turnedUp.length === 0;
    byId("turned-up-title").textContent = questionOf(entered);
    const fan = entered.drawn.length > 0 ? lastDraw(entered) : [];
    byId("drawn").hidden = fan.length < 2;
    byId("drawn").replaceChildren(
      ...fan.map((card) =>
        unseen.includes(card) ? element("span", { class: "chip due" }, "?") : chip(card[0]),
      ),
    );
    this.#keypad.show((rank) => unseen.filter((card) => card[0] === rank).length);
  }

  /** @param {Partial<Pick<Advice, "move" | "reason">>} advice */
  recommend({ move, reason }) {
    if (!this.#entered) return;
    const { game, suits } = this.#entered;
    this.#best = move;
    byId("play-move").ariaDisabled = String(!move);
    byId("best-move").replaceChildren(
      move ? wordingElement(moveWording(game.position, move, suits)) : "…",
    );
    byId("best-reason").replaceChildren(...withChips(reason?.flat() ?? []));
  }

  /** No move wins, but any may still be played. */
  recommendNone() {
    for (const id of ["best", "play-move"]) byId(id).hidden = true;
    byId("others").hidden = !this.#entered?.moves.length || !byId("turned-up").hidden;
  }

  close() {
    this.#entered = undefined;
    this.#best = undefined;
    this.#stopWaiting();
    for (const id of ["advice", "play-move", "turned-up"]) byId(id).hidden = true;
  }

  /** The advice and the question, in words. */
  get spoken() {
    if (!this.#entered) return "";
    const { game, suits } = this.#entered;
    const best =
      this.#best && `Best move: ${moveWording(game.position, this.#best, suits).spoken}.`;
    return [best, questionOf(this.#entered)].filter(Boolean).join(" ");
  }

  #stopWaiting() {
    clearTimeout(this.#aceTimer);
    this.#aceTimer = 0;
  }

  /** @param {Move} move */
  #play(move) {
    const entered = this.#entered;
    if (entered) this.#onEntry(entered.entryAfter([...entered.game.moves, move]));
  }

  /** @param {string} rank */
  #enter(rank) {
    const entered = this.#entered;
    this.#stopWaiting();
    if (!entered?.turnedUp.length) return;
    if (entered.unseen.some((card) => card[0] === rank)) this.#onEntry(entered.entryWith(rank));
    else {
      const text = `No ${rankName(rank)} is unseen. Check the cards entered so far.`;
      byId("turned-up-title").textContent = text;
      announce(text);
    }
  }
}
