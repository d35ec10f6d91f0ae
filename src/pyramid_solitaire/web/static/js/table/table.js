/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Player } from "./selection.js" */
/** @import { View } from "./spots.js" */
import { element } from "../dom.js";
import { cardsOf, isRemoval } from "../game/moves.js";
import { reserveShape, STANDARD, stockSize } from "../game/rules.js";
import { Board } from "./board.js";
import { moveTo } from "./boxes.js";
import { CardLayer } from "./card-layer.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { layOut } from "./layout.js";
import { floatText } from "./motion.js";
import { Pointer } from "./pointer.js";
import { Selection } from "./selection.js";
import { fannedIn, isOnBoard, spotsOf } from "./spots.js";
import { Tray } from "./tray.js";

/**
 * What the table shares with its own means of input.
 * @typedef {object} Parts
 * @property {HTMLElement} host
 * @property {HTMLElement} surface
 * @property {Board} board
 * @property {CardLayer} cards
 * @property {Tray} tray
 * @property {Selection} selection
 * @property {() => Layout} layout
 */

/** Below this width in pixels, one large pip reads better than ten small ones. */
const SMALL_CARD = 100;
/** A covered card that shows this much of itself, in card widths, has room for a larger rank. */
const LONG_CARD = 0.8;

/** @type {View} */
const EMPTY_VIEW = {
  position: { pyramid: [], stock: [], waste: [], redeals_left: 0 },
  rules: STANDARD,
  moves: [],
  free: [],
  stockFaceUp: false,
};

/** The reader's size of text, as far as a table of this size can afford it. @type {(width: number, height: number) => number} */
function textSize(width, height) {
  const wanted = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.min(wanted, Math.max(13, Math.min(width, height) / 17));
}

/**
 * The card table. It knows no rules: it is shown a position with its legal moves, animates the
 * difference from the last one, and reports the move that the player picks. Styled by table.css.
 */
export class Table {
  /** Room beside the cards, for the page to fill. */
  aside = element("div", { class: "table-aside" });
  corner = element("div", { class: "table-corner" });
  #surface = element("div", { class: "table-surface" });
  #board = new Board();
  #view = EMPTY_VIEW;
  #options = { zoom: 1, leftHanded: false };
  #host;
  #cards;
  #tray;
  #layout;
  /** A read-only table has none. @type {Parts | null} */
  #input = null;

  /**
   * @param {HTMLElement} host is filled by the table, and must get its size from the page
   * @param {Player} [player] without one the table is read-only
   */
  constructor(host, player) {
    const [surface, board] = [this.#surface, this.#board];
    const [cards, tray] = [new CardLayer(board, !player), new Tray(!player)];
    this.#host = host;
    this.#cards = cards;
    this.#tray = tray;
    if (player) {
      const selection = new Selection(cards, tray.drawButton, player);
      this.#input = { host, surface, board, cards, tray, selection, layout: () => this.#layout };
      new Pointer(this.#input);
      listenToKeys(this.#input);
    }
    surface.append(board.window, cards.trayElement, tray.element, this.aside, this.corner);
    host.classList.add("table");
    host.append(surface);
    this.#layout = this.#layoutAt(0, 0);
    new ResizeObserver(() => this.#refit()).observe(host, { box: "border-box" });
  }

  /** Deal out a different game. @param {View} view @param {{suitless?: boolean}} options */
  deal(view, { suitless = false } = {}) {
    this.#keepingFocus(() => {
      this.#cards.clear(suitless);
      this.#view = view;
      this.#fit();
      this.#present(false);
      this.#board.centreOn(this.#boxesOf(view.free));
    });
    const { tray, places } = this.#layout;
    this.#cards.dealFrom(tray?.stock ?? places[0]);
  }

  /** Go to any other position of the same deal, earlier or later. @param {View} view */
  show(view) {
    if (this.#view === EMPTY_VIEW) return this.deal(view);
    this.#keepingFocus(() => {
      this.#view = view;
      this.#present(true);
      this.#board.keepInSight(this.#boxesOf(view.free));
    });
  }

  /** @param {{zoom: number, leftHanded: boolean}} options zoom 1 just fills the host */
  configure({ zoom, leftHanded }) {
    if (zoom === this.#options.zoom && leftHanded === this.#options.leftHanded) return;
    this.#options = { zoom, leftHanded };
    this.#refit();
  }

  /** Mark a move as the hint, until the position changes. @param {Move | null} move */
  highlight(move) {
    const turns = move !== null && !isRemoval(move);
    // A player is pointed to the button; without one, the stock must show it.
    this.markMove("hinted", turns && this.#input ? null : move);
    this.#tray.drawButton.classList.toggle("hinted", turns && this.#input !== null);
    if (move) this.#board.reveal(this.#boxesOf(cardsOf(move)));
  }

  /** Give a class to these cards and no others. @param {string} className @param {Card[]} cards */
  mark(className, cards) {
    this.#cards.mark(className, cards);
  }

  /** The same for a move. A draw or a redeal is shown on the stock. @param {string} className @param {Move | null} move */
  markMove(className, move) {
    const turns = move !== null && !isRemoval(move);
    const top = this.#view.position.stock.slice(0, 1);
    this.mark(className, turns ? top : move ? cardsOf(move) : []);
    this.#tray.stockOutline.classList.toggle(className, turns && top.length === 0);
    this.#tray.turnLabel.classList.toggle(className, turns);
  }

  /** Float a few characters up from the cards that just left. @param {string} text */
  float(text) {
    floatText(this.#surface, text, this.#cards.lastMeeting);
  }

  /** Put down the card that the player has picked. */
  deselect() {
    this.#input?.selection.select(null);
  }

  /** Draw or redeal, whichever is legal. */
  turnStock() {
    this.#input?.selection.turnStock();
  }

  /** The shape of the table, and where `aside` would be, if the host had this size. @param {number} width @param {number} height */
  asideAt(width, height) {
    const { shape, aside } = this.#layoutAt(width, height);
    return { shape, box: aside };
  }

  /** @param {() => void} change */
  #keepingFocus(change) {
    if (this.#input) keepFocus(this.#input, change);
    else change();
  }

  /** Where those of these cards that are on the board lie. @param {Card[]} cards */
  #boxesOf(cards) {
    const spots = cards.flatMap((card) => this.#cards.spots.get(card) ?? []);
    return spots.filter(isOnBoard).map((spot) => spot.box);
  }

  /** @param {boolean} animated */
  #present(animated) {
    this.#arrange(animated);
    this.highlight(null);
    this.#input?.selection.reset(this.#view);
  }

  /** @param {boolean} animated */
  #arrange(animated) {
    this.#cards.update(spotsOf(this.#view, this.#layout), animated);
    this.#tray.update(this.#view, this.#layout);
  }

  /** @param {number} width @param {number} height */
  #layoutAt(width, height) {
    const { rules } = this.#view;
    const [piles, depth] = reserveShape(rules);
    const cards = { piles, depth, hasStock: stockSize(rules) > 0, fanned: fannedIn(this.#view) };
    const room = { width, height, text: textSize(width, height), readOnly: !this.#input };
    return layOut({ ...room, ...cards }, this.#options);
  }

  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.#host;
    const { style, dataset, classList } = this.#surface;
    const zoomedIn = this.#options.zoom > 1;
    this.#layout = this.#layoutAt(width, height);
    const { unit, text, shape, places, aside, corner } = this.#layout;
    const [apex, below] = places;
    style.setProperty("--unit", `${unit}px`);
    style.setProperty("--text-size", `${text}px`);
    dataset.shape = shape;
    classList.toggle("small-cards", Math.min(unit, apex.width) < SMALL_CARD);
    classList.toggle("long-cards", below.y - apex.y > LONG_CARD * apex.width);
    classList.toggle("zoomed-in", zoomedIn);
    this.#board.arrange(this.#layout, zoomedIn);
    moveTo(this.aside, aside);
    moveTo(this.corner, corner);
  }

  #refit() {
    this.#fit();
    this.#arrange(false);
    this.#board.centreOn(this.#boxesOf(this.#view.free));
    const wanted = this.#surface.querySelectorAll(".card:focus-visible, .card.hinted");
    const cards = [...wanted].map((card) => card.getAttribute("data-card") ?? "");
    this.#board.reveal(this.#boxesOf(cards));
  }
}
