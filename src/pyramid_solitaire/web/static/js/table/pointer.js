/**
 * Taps and drags, by mouse, touch or pen alike. Cards are found by where they belong rather than
 * where an animation has them, so a quick tap is never lost.
 */

/** @import { Card } from "../game/cards.js" */
/** @import { Box } from "./layout.js" */
/** @import { View } from "./spots.js" */
/** @import { Table } from "./table.js" */
import { findRemoval } from "../game/moves.js";
import { centreOf, contains, moveTo } from "./layout.js";
import { settle } from "./motion.js";
import { isExposed } from "./spots.js";

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {object} Press
 * @property {Point} start
 * @property {View} view what the table showed when the press began
 * @property {Card} [card]
 * @property {boolean} dragging
 */

const DRAG_THRESHOLD_PIXELS = 7;
/** A drag shorter than this share of a card's width was a hurried tap. */
const HURRIED_TAP = 0.35;
/** How far from a partner's centre a card may be dropped, in that partner's widths. */
const DROP_REACH = 0.85;
/** A click this soon after a press is the browser's echo of it. */
const ECHO_MILLISECONDS = 500;

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Event} event */
const isOnControl = ({ target }) =>
  target instanceof Element && target.closest("button:not(.card)");

/** @param {Table} table @param {Point} point @returns {Card | undefined} */
function cardAt(table, point) {
  const hits = [...table.cards.spots].filter(
    ([, spot]) => isExposed(spot) && contains(spot.box, point),
  );
  return hits.sort(([, a], [, b]) => b.layer - a.layer)[0]?.[0];
}

/**
 * The partner that a dragged card is over: the one under the pointer, or else the nearest.
 * @param {Table} table @param {Card} card @param {Box} held @param {Point} pointer
 */
function dropTarget(table, card, held, pointer) {
  const pointedAt = cardAt(table, pointer);
  if (pointedAt && findRemoval(table.view.moves, [card, pointedAt])) return pointedAt;
  const [nearest] = [...table.cards.spots]
    .filter(([other]) => other === card || findRemoval(table.view.moves, [card, other]))
    .map(([other, { box }]) => ({
      other,
      gap: distance(centreOf(box), centreOf(held)) / box.width,
    }))
    .sort((a, b) => a.gap - b.gap);
  return nearest.other !== card && nearest.gap < DROP_REACH ? nearest.other : undefined;
}

/** @param {Table} table @param {Press} press @param {Point} point */
function heldBox(table, { card, start }, point) {
  const home = card && table.cards.spots.get(card)?.box;
  return home && { ...home, x: home.x + point.x - start.x, y: home.y + point.y - start.y };
}

/** @param {Table} table @param {Press} press @param {Point} point */
function drag(table, press, point) {
  const { card } = press;
  const held = heldBox(table, press, point);
  if (!card || !held || press.view !== table.view || !table.playable.includes(card)) return;
  if (!press.dragging) {
    if (distance(press.start, point) < DRAG_THRESHOLD_PIXELS) return;
    press.dragging = true;
    settle(table.cards.elementOf(card));
    table.cards.mark("held", [card]);
  }
  moveTo(table.cards.elementOf(card), held);
  const target = dropTarget(table, card, held, point);
  table.cards.mark("drop-target", target ? [target] : []);
}

/** @param {Table} table @param {Press} press @param {Point} point */
function release(table, press, point) {
  const { card } = press;
  const held = heldBox(table, press, point);
  if (!card || !held) {
    if (contains(table.layout.stock, press.start)) table.turnStock();
    else table.select(null);
  } else if (!press.dragging || distance(press.start, point) < HURRIED_TAP * held.width) {
    table.choose(card);
  } else {
    const target = dropTarget(table, card, held, point);
    table.remove(target ? [card, target] : [card]);
  }
}

/** @param {Table} table */
export function listenToPointer(table) {
  const { surface } = table;
  /** Two thumbs may be down at once. @type {Map<number, Press>} */
  const presses = new Map();
  let releasedAt = -Infinity;

  /** @param {PointerEvent} event */
  function pointOf(event) {
    const { left, top } = surface.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /** @param {PointerEvent} event */
  function end(event) {
    const press = presses.get(event.pointerId);
    if (!press) return;
    presses.delete(event.pointerId);
    releasedAt = event.timeStamp;
    const overtaken = press.dragging && press.view !== table.view;
    if (event.type === "pointerup" && !overtaken) release(table, press, pointOf(event));
    if (!press.dragging || !press.card) return;
    table.cards.mark("held", []);
    table.cards.mark("drop-target", []);
    table.cards.putBack(press.card);
  }

  surface.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || isOnControl(event)) return;
    const { pointerId } = event;
    const start = pointOf(event);
    const card = cardAt(table, start);
    presses.set(pointerId, { start, card, view: table.view, dragging: false });
    surface.setPointerCapture(pointerId);
  });
  surface.addEventListener("pointermove", (event) => {
    const press = presses.get(event.pointerId);
    if (press) drag(table, press, pointOf(event));
  });
  surface.addEventListener("pointerup", end);
  surface.addEventListener("pointercancel", end);
  // The click that follows a tap would land on any notice that the move has just brought up.
  surface.addEventListener("touchend", (event) => {
    if (event.cancelable && !isOnControl(event)) event.preventDefault();
  });

  // Screen readers and voice control click without a pointer.
  surface.addEventListener("click", (event) => {
    if (event.timeStamp - releasedAt < ECHO_MILLISECONDS) return;
    const card = event.target instanceof Element && event.target.closest("[data-card]");
    if (card instanceof HTMLElement && card.dataset.card) table.choose(card.dataset.card);
  });
}
