/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Player } from "./selection.js" */

import { lettering } from "../art/lettering.js";
import { cardsOf, DRAW, isRemoval } from "../game/moves.js";
import { viewOf } from "../game/position.js";
import { ROWS, rowOf } from "../game/pyramid.js";
import { reserveShape, STANDARD, stockSize } from "../game/rules.js";
import { Board } from "./board.js";
import { moveTo } from "./boxes.js";
import { CardLayer } from "./card-layer.js";
import { element } from "./elements.js";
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

/**
 * All that the table shows. It animates the difference from the last scene.
 * @typedef {object} Scene
 * @property {unknown} deal any value. When it changes, the cards are dealt out afresh
 * @property {Position} position
 * @property {Rules} rules
 * @property {Position} [laidOut] the start of a puzzle. The stock and waste lie face up, and the cards fill the table
 * @property {boolean} [suitless]
 * @property {number} [zoom] 1 just fills the host
 * @property {boolean} [leftHanded]
 * @property {Move} [hinted]
 * @property {Record<string, Move | Card[] | undefined>} [marks] a class for the cards of a move, or for any cards
 * @property {Card} [selected]
 * @property {Player} [player] without one the table is read-only
 */

/** Below this width in pixels, one large pip reads better than ten small ones. */
const SMALL_CARD = 100;
/** A covered card that shows this much of itself, in card widths, has room for a larger rank. */
const LONG_CARD = 0.8;

/** With fewer, the pyramid's cards would outgrow the stock's. */
const FEWEST_ROWS = 5;

/** @type {Scene} */
const EMPTY_SCENE = {
  deal: Symbol(),
  position: { pyramid: [], stock: [], waste: [], redeals_left: 0 },
  rules: STANDARD,
};

/** The reader's size of text, as far as a table of this size can afford it. @type {(width: number, height: number) => number} */
function textSize(width, height) {
  const wanted = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
  return Math.min(wanted, Math.max(13, Math.min(width, height) / 17));
}

/** The rows and the strip that a game needs, which may be a puzzle with this start. @param {Position} [start] */
function extentOf(start) {
  if (!start) return { rows: ROWS, laidOut: 0 };
  const rows = Math.max(FEWEST_ROWS, rowOf(start.pyramid.findLastIndex(Boolean)) + 1);
  return { rows, laidOut: Math.max(0, start.stock.length + start.waste.length - 1) };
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
  #scene = EMPTY_SCENE;
  #view = viewOf(EMPTY_SCENE.position, STANDARD);
  #lettering = "";
  #host;
  #cards;
  #tray;
  #layout;
  /** A read-only table has none. @type {Parts | null} */
  #input = null;

  /**
   * @param {HTMLElement} host is filled by the table, and must get its size from the page
   * @param {boolean} playable
   */
  constructor(host, playable) {
    const [surface, board] = [this.#surface, this.#board];
    const [cards, tray] = [new CardLayer(board, !playable), new Tray(!playable)];
    this.#host = host;
    this.#cards = cards;
    this.#tray = tray;
    if (playable) {
      const selection = new Selection(cards, tray.drawButton);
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

  /** @param {Scene} scene */
  draw(scene) {
    const before = this.#scene;
    const isNew = scene.deal !== before.deal || scene.suitless !== before.suitless;
    const hasMoved = scene.position !== before.position;
    this.#scene = scene;
    if (isNew || hasMoved) this.#view = viewOf(scene.position, scene.rules);
    if (isNew) this.#deal();
    else if (hasMoved) this.#move();
    const isLaidOut = scene.zoom === before.zoom && scene.leftHanded === before.leftHanded;
    if (!isNew && !(isLaidOut && this.#lettering === lettering())) this.#refit();
    this.#lettering = lettering();
    this.#input?.selection.show(this.#view, scene);

    for (const name of Object.keys({ ...before.marks, ...scene.marks })) {
      this.#mark(name, scene.marks?.[name]);
    }
    // A player is pointed to the button; without one, the stock must show it.
    const onButton = this.#input !== null && !!scene.hinted && !isRemoval(scene.hinted);
    this.#mark("hinted", onButton ? undefined : scene.hinted);
    this.#tray.drawButton.classList.toggle("hinted", onButton);
    if (hasMoved || scene.hinted !== before.hinted) this.#revealWanted();
  }

  #deal() {
    this.#keepingFocus(() => {
      this.#cards.clear(this.#scene.suitless ?? false);
      this.#fit();
      this.#arrange(false);
      this.#board.centreOn(this.#boxesOf(this.#view.free));
    });
    const { tray, places } = this.#layout;
    this.#cards.dealFrom(tray?.stock ?? places[0]);
  }

  #move() {
    this.#keepingFocus(() => {
      this.#arrange(true);
      this.#board.keepInSight(this.#boxesOf(this.#view.free));
    });
  }

  /** A draw or a redeal is shown on the stock. @param {string} className @param {Move | Card[] | undefined} what */
  #mark(className, what = []) {
    const turns = typeof what === "string" && !isRemoval(what);
    const top = this.#view.position.stock.slice(0, 1);
    this.#cards.mark(className, turns ? top : typeof what === "string" ? cardsOf(what) : what);
    this.#tray.stockOutline.classList.toggle(className, turns && top.length === 0);
    this.#tray.turnLabel.classList.toggle(className, turns);
  }

  /** Scroll to the hint, or else to the card that has the focus. */
  #revealWanted() {
    const focused = this.#surface.querySelector(".card:focus-visible")?.getAttribute("data-card");
    const hinted = cardsOf(this.#scene.hinted ?? DRAW);
    this.#board.reveal(this.#boxesOf(hinted.length > 0 || !focused ? hinted : [focused]));
  }

  /** Float a few characters up from the cards that just left. @param {string} text */
  float(text) {
    floatText(this.#surface, text, this.#cards.lastMeeting);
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
  #arrange(animated) {
    this.#cards.update(spotsOf(this.#view, this.#layout), animated);
    this.#tray.update(this.#view, this.#layout);
    this.#input?.selection.show(this.#view, this.#scene);
  }

  /** @param {number} width @param {number} height */
  #layoutAt(width, height) {
    const { rules } = this.#view;
    const [piles, depth] = reserveShape(rules);
    const cards = { piles, depth, hasStock: stockSize(rules) > 0, fanned: fannedIn(this.#view) };
    const room = { width, height, text: textSize(width, height), readOnly: !this.#input };
    const { zoom = 1, leftHanded = false, laidOut } = this.#scene;
    return layOut({ ...room, ...cards, ...extentOf(laidOut) }, { zoom, leftHanded });
  }

  #fit() {
    const { offsetWidth: width, offsetHeight: height } = this.#host;
    const { style, dataset, classList } = this.#surface;
    const zoomedIn = (this.#scene.zoom ?? 1) > 1;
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
    this.#revealWanted();
  }
}
