/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { View } from "./spots.js" */
import { element, setAttributes } from "../dom.js";
import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { CardLayer } from "./card-layer.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { layOut, moveTo } from "./layout.js";
import { floatText, refuse } from "./motion.js";
import { Piles } from "./piles.js";
import { listenToPointer } from "./pointer.js";
import { isExposed, spotsOf } from "./spots.js";

/**
 * @typedef {object} Player
 * @property {(move: Move) => void} onMove only ever given one of the view's legal moves
 * @property {(card: Card | null) => void} [onSelect]
 */

/** Below this width in pixels, one large pip reads better than ten small ones. */
const SMALL_CARD = 100;
/** A covered card that shows this much of itself, in card widths, has room for a larger rank. */
const LONG_CARD = 0.8;

/** @type {View} */
const EMPTY_VIEW = {
  position: { pyramid: [], stock: [], waste: [], redeals_left: 0 },
  moves: [],
  free: [],
  stockFaceUp: false,
};

/**
 * The card table. It knows no rules: it is shown a position with its legal moves, animates the
 * difference from the last one, and reports the move that the player picks. Styled by table.css.
 */
export class Table {
  /** Room beside the cards, for the page to fill. */
  aside = element("div", { class: "table-aside" });
  corner = element("div", { class: "table-corner" });
  surface = element("div", { class: "table-surface" });
  view = EMPTY_VIEW;
  layout = layOut(0, 0, false);
  /** @type {Card | null} */
  selected = null;
  #host;
  #player;
  #options = { zoom: 1, leftHanded: false };

  /**
   * @param {HTMLElement} host is filled by the table, and must get its size from the page
   * @param {Player} [player] without one the table is read-only
   */
  constructor(host, player) {
    this.#host = host;
    this.#player = player;
    this.cards = new CardLayer(!player);
    this.piles = new Piles(!player);
    this.surface.append(this.cards.element, ...this.piles.elements, this.aside, this.corner);
    host.classList.add("table");
    host.append(this.surface);
    this.#fit();
    new ResizeObserver(() => this.#fit()).observe(host, { box: "border-box" });
    if (!player) return;
    this.piles.drawButton.addEventListener("click", () => this.turnStock());
    listenToPointer(this);
    listenToKeys(this);
  }

  /** Deal out a different game. @param {View} view @param {{suitless?: boolean}} options */
  deal(view, { suitless = false } = {}) {
    keepFocus(this, () => {
      this.cards.clear(suitless);
      this.#present(view, false);
    });
    this.cards.dealFrom(this.layout.stock);
  }

  /** Go to any other position of the same deal, earlier or later. @param {View} view */
  show(view) {
    keepFocus(this, () => this.#present(view, true));
  }

  /** @param {{zoom: number, leftHanded: boolean}} options zoom 1 just fills the host */
  configure({ zoom, leftHanded }) {
    this.#options = { zoom, leftHanded };
    this.#fit();
  }

  /** Mark a move until the position changes. @param {Move | null} move */
  highlight(move) {
    this.cards.mark("hinted", move ? cardsOf(move) : []);
    this.piles.drawButton.classList.toggle("hinted", move !== null && !isRemoval(move));
    this.reveal(this.surface.querySelector(".hinted"));
  }

  /** Scroll a zoomed table until this part of it shows. @param {Element | null} part */
  reveal(part) {
    if (this.#options.zoom > 1) part?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  /** Float a few characters up from the cards that just left. @param {string} text */
  float(text) {
    floatText(this.surface, text, this.cards.lastMeeting);
  }

  /** Free cards, and covered ones that a legal move names. */
  get playable() {
    const { free, moves } = this.view;
    return moves.length === 0 ? free : [...new Set([...free, ...moves.flatMap(cardsOf)])];
  }

  /** @param {Card | null} card */
  select(card) {
    this.selected = card;
    this.cards.mark("selected", card ? [card] : []);
    if (!this.#player) return;
    const playable = this.playable;
    for (const [other, spot] of this.cards.spots) {
      setAttributes(this.cards.elementOf(other), {
        tabindex: playable.includes(other) ? "0" : "-1",
        "aria-pressed": isExposed(spot) ? String(other === card) : null,
      });
    }
    this.#player.onSelect?.(card);
  }

  /** A tap, click or key press on a card. @param {Card} card */
  choose(card) {
    if (this.remove([card]) || (this.selected && this.remove([this.selected, card]))) return;
    if (this.playable.includes(card)) this.select(card === this.selected ? null : card);
    else refuse(this.cards.elementOf(card));
  }

  /** Remove exactly these cards if that is legal, and say whether it was. @param {Card[]} cards */
  remove(cards) {
    const move = findRemoval(this.view.moves, cards);
    if (move) this.#player?.onMove(move);
    return move !== undefined;
  }

  /** Draw or redeal, whichever is legal. */
  turnStock() {
    const move = this.view.moves.find((legal) => !isRemoval(legal));
    if (move) this.#player?.onMove(move);
    else refuse(this.piles.drawButton);
  }

  /** @param {View} view @param {boolean} animated */
  #present(view, animated) {
    this.view = view;
    this.#arrange(animated);
    this.highlight(null);
    this.select(null);
  }

  /** @param {boolean} animated */
  #arrange(animated) {
    this.cards.update(spotsOf(this.view, this.layout), animated);
    this.piles.update(this.view, this.layout);
  }

  #fit() {
    const { zoom, leftHanded } = this.#options;
    const width = Math.floor(this.#host.offsetWidth * zoom);
    const height = Math.floor(this.#host.offsetHeight * zoom);
    this.layout = layOut(width, height, leftHanded);
    const [apex, below] = this.layout.places;
    const unit = apex.width;
    Object.assign(this.surface.style, { width: `${width}px`, height: `${height}px` });
    this.surface.style.setProperty("--unit", `${unit}px`);
    this.surface.dataset.shape = this.layout.shape;
    this.surface.classList.toggle("small-cards", unit < SMALL_CARD);
    this.surface.classList.toggle("long-cards", below.y - apex.y > LONG_CARD * unit);
    this.#host.classList.toggle("zoomed-in", zoom > 1);
    // Removed cards stay where they were before a resize, so even a table that fits could scroll.
    this.#host.scrollTo((width - this.#host.clientWidth) / 2, zoom > 1 ? height : 0);
    moveTo(this.aside, this.layout.aside);
    moveTo(this.corner, this.layout.corner);
    this.#arrange(false);
  }
}
