/** Taps and drags, by mouse, touch or pen alike. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Box, Point } from "./boxes.js" */
/** @import { Parts } from "./table.js" */
import { DRAW, findRemoval, REDEAL } from "../game/moves.js";
import { startOfRun } from "../views/taps.js";
import { centreOf, contains, distance, shifted } from "./boxes.js";

/**
 * @typedef {object} Press
 * @property {Point} start
 * @property {Move[]} moves those that were legal when it began
 * @property {Card} [card]
 * @property {Box} [held] where the card is, once it is dragged
 */

const DRAG_THRESHOLD_PIXELS = 7;
/** A drag shorter than this share of a card's width was a hurried tap. */
const HURRIED_TAP = 0.35;
/** How far from a partner's centre a card may be dropped on the felt, in that partner's widths. */
const DROP_REACH = 0.85;
/** A click this soon after a press is the browser's echo of it. */
const ECHO_MILLISECONDS = 500;
const WASTE = "waste";

/** @param {Event} event */
const isOnControl = ({ target }) =>
  target instanceof Element && target.closest("button:not(.card)");

export class Pointer {
  #parts;
  /** Two thumbs may be down at once. @type {Map<number, Press>} */
  #presses = new Map();
  #releasedAt = -Infinity;
  /** The card, draw or redeal that the last tap was for, and the legal moves before it. */
  #lastTap = { aim: "", moves: /** @type {Move[]} */ ([]) };

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const { surface, tray, selection } = parts;
    surface.addEventListener("pointerdown", (event) => this.#press(event));
    surface.addEventListener("pointermove", (event) => this.#drag(event));
    surface.addEventListener("pointerup", (event) => this.#end(event));
    surface.addEventListener("pointercancel", (event) => this.#end(event));
    // The click that follows a tap would land on any notice that the move has just brought up.
    surface.addEventListener("touchend", (event) => {
      if (event.cancelable && !isOnControl(event)) event.preventDefault();
    });
    // Screen readers and voice control click without a pointer.
    surface.addEventListener("click", (event) => {
      if (event.timeStamp - this.#releasedAt < ECHO_MILLISECONDS) return;
      const card = event.target instanceof Element && event.target.closest("[data-card]");
      if (card instanceof HTMLElement && card.dataset.card) selection.pick(card.dataset.card);
    });

    let byMouse = false;
    tray.drawButton.addEventListener("pointerdown", ({ pointerType }) => {
      byMouse = pointerType === "mouse";
    });
    tray.drawButton.addEventListener("click", ({ detail }) => {
      // A run of taps goes on through the redeal, but a double click on the last card does not.
      if (!(byMouse && detail === 2 && selection.turn === REDEAL)) selection.turnStock();
    });
    // On a page that has been pinched larger, a swipe must scroll.
    visualViewport?.addEventListener("resize", () => {
      surface.classList.toggle("pinched", (visualViewport?.scale ?? 1) > 1.01);
    });
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const { left, top } = this.#parts.surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  #press(event) {
    const { surface, board, cards, selection } = this.#parts;
    const onScrollBar = event.target === board.window;
    if (event.button !== 0 || onScrollBar || isOnControl(event)) return;
    const start = this.#pointOf(event);
    this.#presses.set(event.pointerId, { start, card: cards.at(start), moves: selection.moves });
    surface.setPointerCapture(event.pointerId);
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const { cards, selection, tray } = this.#parts;
    const press = this.#presses.get(event.pointerId);
    const spot = press?.card && cards.spots.get(press.card);
    if (!press?.card || !spot || press.moves !== selection.moves) return;
    if (spot.area !== "stock" && !selection.playable.includes(press.card)) return;
    const point = this.#pointOf(event);
    if (!press.held && distance(press.start, point) < DRAG_THRESHOLD_PIXELS) return;
    press.held = shifted(cards.boxOf(spot), {
      x: point.x - press.start.x,
      y: point.y - press.start.y,
    });
    cards.hold(press.card, press.held);
    const target = this.#dropTarget(press.card, press.held, point);
    cards.mark("drop-target", target && this.#pairs(press.card, target) ? [target] : []);
    tray.drawButton.classList.toggle("drop-target", target === WASTE);
  }

  /** @param {PointerEvent} event */
  #end(event) {
    const { cards, selection, tray } = this.#parts;
    const press = this.#presses.get(event.pointerId);
    if (!press) return;
    this.#presses.delete(event.pointerId);
    this.#releasedAt = event.timeStamp;
    const { card, held, start } = press;
    const point = this.#pointOf(event);
    const overtaken = held && press.moves !== selection.moves;
    if (event.type === "pointerup" && !overtaken) {
      if (distance(start, point) < HURRIED_TAP * (held?.width ?? this.#parts.layout().unit)) {
        this.#tap(press, event.pointerType === "mouse");
      } else if (card && held) {
        const target = this.#dropTarget(card, held, point);
        if (target === WASTE) selection.turnStock();
        else if (target) selection.drop(card, target);
      }
    }
    if (!card || !held) return;
    cards.mark("drop-target", []);
    tray.drawButton.classList.remove("drop-target");
    cards.putBack(card);
  }

  /** @param {Press} press @param {boolean} byMouse */
  #tap({ card, start }, byMouse) {
    const { cards, selection, layout } = this.#parts;
    const { tray } = layout();
    const face = card && cards.spots.get(card)?.shows === "rank" ? card : undefined;
    const onStock = tray !== null && contains(tray.stock, start);
    const aim = face ?? (onStock ? (selection.turn ?? DRAW) : "");
    const onlySelects = face !== undefined && !selection.moveFor(face);
    if (this.#isStray(aim, onlySelects && !byMouse)) return;
    this.#lastTap = { aim, moves: selection.moves };
    if (face) selection.pick(face);
    else if (onStock) selection.turnStock();
    else selection.deselect();
  }

  /**
   * Whether a tap is the rest of a double tap whose first part was for something else.
   * @param {string} aim
   * @param {boolean} harmless a quick finger may well be starting its next pair
   */
  #isStray(aim, harmless) {
    const { surface, selection } = this.#parts;
    const first = startOfRun();
    if (!first) return false;
    if (!surface.contains(first) || first.closest("button:not(.card)")) return true;
    if (aim === this.#lastTap.aim) return aim !== DRAW;
    return this.#lastTap.moves !== selection.moves && !harmless;
  }

  /** @param {Card} card @param {Card} other */
  #pairs(card, other) {
    return findRemoval(this.#parts.selection.moves, [card, other]) !== undefined;
  }

  /**
   * The card under the pointer, right or wrong; over the felt, a partner that is close by. The
   * stock's card may also go to the waste.
   * @param {Card} card @param {Box} held @param {Point} pointer
   * @returns {Card | typeof WASTE | undefined}
   */
  #dropTarget(card, held, pointer) {
    const { cards, layout } = this.#parts;
    const { tray } = layout();
    const under = cards.at(pointer);
    if (under && this.#pairs(card, under)) return under;
    const home = cards.spots.get(card);
    if (home?.area === "stock" && tray && contains(tray.waste, pointer)) return WASTE;
    if (under === card || home?.shows !== "rank") return undefined;
    if (under) return cards.spots.get(under)?.shows === "rank" ? under : undefined;
    const [closest] = [...cards.spots]
      .filter(([other]) => this.#pairs(card, other))
      .map(([other, spot]) => ({
        other,
        gap: distance(centreOf(cards.boxOf(spot)), centreOf(held)) / spot.box.width,
      }))
      .sort((a, b) => a.gap - b.gap);
    return closest?.gap < DROP_REACH ? closest.other : undefined;
  }
}
