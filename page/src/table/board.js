/** @import { Box, Point } from "./boxes.js" */
/** @import { Layout } from "./layout.js" */

import {
  around,
  bottomOf,
  centreOf,
  contains,
  distance,
  moveTo,
  rightOf,
  shifted,
} from "./boxes.js";
import { element } from "./elements.js";
import { clamp } from "./layout.js";

/** Room for a card's ring and glow. */
const MARGIN_PIXELS = 10;

/** What the pyramid and the reserve lie on, and the window that it scrolls in when zoomed. */
export class Board {
  #outlines = element("div");
  element = element("div", { class: "board" }, this.#outlines);
  window = element("div", { class: "board-window", tabindex: "-1" }, this.element);
  #frame = { x: 0, y: 0, width: 0, height: 0 };
  #scrolls = false;

  /** @param {Layout} layout @param {boolean} scrolls */
  arrange({ window, board, places, reserve }, scrolls) {
    this.#frame = window;
    this.#scrolls = scrolls;
    // Not `translate`, which would keep a dragged card inside the window.
    const { x: left, y: top, width, height } = window;
    for (const [side, length] of Object.entries({ left, top, width, height })) {
      this.window.style.setProperty(side, `${length}px`);
    }
    Object.assign(this.element.style, { width: `${board.width}px`, height: `${board.height}px` });
    this.element.style.setProperty("--unit", `${places[0].width}px`);
    const outlines = reserve.map(([lowest]) => {
      const outline = element("div", { class: "reserve-outline" });
      moveTo(outline, lowest);
      return outline;
    });
    this.#outlines.replaceChildren(...outlines);
  }

  /** Where the board's corner is on the table. */
  get origin() {
    const { x, y } = this.#frame;
    return this.#scrolls
      ? { x: x - this.window.scrollLeft, y: y - this.window.scrollTop }
      : { x, y };
  }

  /** @param {Point} point of the table */
  shows(point) {
    return contains(this.#frame, point);
  }

  /** Scroll no further than it takes to show these cards, or else the first of them. @param {Box[]} cards */
  reveal(cards) {
    if (!this.#scrolls || cards.length === 0) return;
    const { window } = this;
    for (const area of [around(cards, MARGIN_PIXELS), around([cards[0]], MARGIN_PIXELS)]) {
      window.scrollTo(
        clamp(rightOf(area) - window.clientWidth, window.scrollLeft, area.x),
        clamp(bottomOf(area) - window.clientHeight, window.scrollTop, area.y),
      );
    }
  }

  /** Scroll to the middle of these cards, with at least one of them wholly in sight. @param {Box[]} cards */
  centreOn(cards) {
    if (!this.#scrolls || cards.length === 0) return;
    const { window } = this;
    const middle = centreOf(around(cards));
    window.scrollTo(middle.x - window.clientWidth / 2, middle.y - window.clientHeight / 2);
    /** @param {Box} card */
    const gap = (card) => distance(centreOf(card), middle);
    this.reveal(cards.toSorted((a, b) => gap(a) - gap(b)).slice(0, 1));
  }

  /** Scroll only if none of these cards is in sight. @param {Box[]} cards */
  keepInSight(cards) {
    if (!cards.some((card) => this.shows(centreOf(shifted(card, this.origin)))))
      this.centreOn(cards);
  }
}
