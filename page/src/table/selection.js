/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { CardLayer } from "./card-layer.js" */
/** @import { View } from "./spots.js" */
/** @import { Scene } from "./table.js" */

import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { setAttributes } from "./elements.js";
import { refuse } from "./motion.js";

/**
 * @typedef {object} Player
 * @property {(move: Move) => void} onMove only ever given one of the view's legal moves
 * @property {(card?: Card, refused?: Card[]) => void} onSelect the card that is now picked, and any
 *   that were refused: a covered card, or two that are no pair
 */

/** Turns the cards that a player picks, by whatever means, into moves. */
export class Selection {
  /** @type {Move[]} */
  moves = [];
  /** Free cards, and covered ones that a legal move names. @type {Card[]} */
  playable = [];
  /** @type {Card | undefined} */
  #selected;
  /** @type {Player | undefined} */
  #player;
  #cards;
  #drawButton;

  /** @param {CardLayer} cards @param {HTMLElement} drawButton */
  constructor(cards, drawButton) {
    this.#cards = cards;
    this.#drawButton = drawButton;
  }

  /** @param {View} view @param {Scene} scene */
  show({ moves, free }, { selected, player }) {
    this.moves = moves;
    this.playable = [...new Set([...free, ...moves.flatMap(cardsOf)])];
    this.#selected = selected;
    this.#player = player;
    this.#cards.mark("selected", selected ? [selected] : []);
    for (const [card, spot] of this.#cards.spots) {
      setAttributes(this.#cards.elementOf(card), {
        tabindex: this.playable.includes(card) ? "0" : "-1",
        "aria-pressed": spot.shows === "rank" ? String(card === selected) : null,
      });
    }
  }

  deselect() {
    this.#player?.onSelect();
  }

  /** The move that picking this card would make. @param {Card} card */
  moveFor(card) {
    const pair = this.#selected ? findRemoval(this.moves, [this.#selected, card]) : undefined;
    return findRemoval(this.moves, [card]) ?? pair;
  }

  /** A tap, click or key press on a card. @param {Card} card */
  pick(card) {
    const move = this.moveFor(card);
    const earlier = this.#selected;
    if (move) return this.#player?.onMove(move);
    if (!this.playable.includes(card)) return this.#refuse([card]);
    if (earlier && card !== earlier) this.#refuse([earlier, card], card);
    else this.#player?.onSelect(earlier ? undefined : card);
  }

  /** One card dropped on another. @param {Card} card @param {Card} target */
  drop(card, target) {
    const move = findRemoval(this.moves, [card, target]);
    if (move) this.#player?.onMove(move);
    else this.#refuse(this.playable.includes(target) ? [target, card] : [target]);
  }

  /** The draw or the redeal, whichever is legal. */
  get turn() {
    return this.moves.find((move) => !isRemoval(move));
  }

  turnStock() {
    if (this.turn) this.#player?.onMove(this.turn);
    else refuse(this.#drawButton);
  }

  /** @param {Card[]} cards */
  #refuse(cards, selected = this.#selected) {
    refuse(this.#cards.elementOf(cards[0]));
    this.#player?.onSelect(selected, cards);
  }
}
