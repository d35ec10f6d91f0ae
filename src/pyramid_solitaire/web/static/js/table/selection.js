/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { CardLayer } from "./card-layer.js" */
/** @import { View } from "./spots.js" */
import { setAttributes } from "../dom.js";
import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { refuse } from "./motion.js";

/**
 * @typedef {object} Player
 * @property {(move: Move) => void} onMove only ever given one of the view's legal moves
 * @property {(card: Card | null) => void} onSelect
 * @property {(cards: Card[]) => void} onRefuse given a covered card, or two that are no pair
 */

/** Turns the cards that a player picks, by whatever means, into moves. */
export class Selection {
  /** @type {Move[]} */
  moves = [];
  /** Free cards, and covered ones that a legal move names. @type {Card[]} */
  playable = [];
  /** @type {Card | null} */
  #selected = null;
  #cards;
  #drawButton;
  #player;

  /** @param {CardLayer} cards @param {HTMLElement} drawButton @param {Player} player */
  constructor(cards, drawButton, player) {
    this.#cards = cards;
    this.#drawButton = drawButton;
    this.#player = player;
  }

  /** @param {View} view */
  reset({ moves, free }) {
    this.moves = moves;
    this.playable = [...new Set([...free, ...moves.flatMap(cardsOf)])];
    this.select(null);
  }

  /** @param {Card | null} card */
  select(card) {
    this.#selected = card;
    this.#cards.mark("selected", card ? [card] : []);
    for (const [other, spot] of this.#cards.spots) {
      setAttributes(this.#cards.elementOf(other), {
        tabindex: this.playable.includes(other) ? "0" : "-1",
        "aria-pressed": spot.shows === "rank" ? String(other === card) : null,
      });
    }
    this.#player.onSelect(card);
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
    if (move) return this.#player.onMove(move);
    if (!this.playable.includes(card)) return this.#refuse([card]);
    this.select(card === earlier ? null : card);
    if (earlier && card !== earlier) this.#refuse([earlier, card]);
  }

  /** One card dropped on another. @param {Card} card @param {Card} target */
  drop(card, target) {
    const move = findRemoval(this.moves, [card, target]);
    if (move) this.#player.onMove(move);
    else this.#refuse(this.playable.includes(target) ? [target, card] : [target]);
  }

  /** The draw or the redeal, whichever is legal. */
  get turn() {
    return this.moves.find((move) => !isRemoval(move));
  }

  turnStock() {
    if (this.turn) this.#player.onMove(this.turn);
    else refuse(this.#drawButton);
  }

  /** @param {Card[]} cards */
  #refuse(cards) {
    refuse(this.#cards.elementOf(cards[0]));
    this.#player.onRefuse(cards);
  }
}
