/** Where everything on the table goes, for a table of a given size. Plain arithmetic. */

import { columnOf, PLACES, ROWS, rowOf } from "../game/pyramid.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {object} Layout
 * @property {"tall" | "wide"} shape piles below the pyramid, or in the corner beside its apex
 * @property {Box[]} places
 * @property {Box} stock
 * @property {Box} waste
 * @property {Box} draw the Draw button and the count of redeals
 * @property {Box} aside room that is left for the page to fill
 * @property {Box} corner a little more, beside the upper rows
 */

// Lengths are in card widths unless they say pixels.
const CARD_HEIGHT = 1.4;
const PITCH = 1.05;
const BASE_WIDTH = (ROWS - 1) * PITCH + 1;
/** The least of each card that must show above the next row for its index to be read. */
const LEAST_STEP = 0.54;
const LEAST_HEIGHT = CARD_HEIGHT + (ROWS - 1) * LEAST_STEP;
const WIDE_WIDTH = BASE_WIDTH + 0.8;
const TALL_HEIGHT = LEAST_HEIGHT + 2.9;
const DRAW_PIXELS = 66;
const CORNER_PIXELS = 44;

/** @param {number} low @param {number} value @param {number} high */
const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** Whole pixels keep edges crisp. @type {(x: number, y: number, w: number, h: number) => Box} */
const box = (x, y, width, height) => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

/** @param {{middle: number, top: number, unit: number, height: number, step: number}} pyramid */
function pyramidBoxes({ middle, top, unit, height, step }) {
  return Array.from({ length: PLACES }, (_, place) => {
    const row = rowOf(place);
    const centre = middle + (columnOf(place) - row / 2) * PITCH * unit;
    return box(centre - unit / 2, top + row * step * unit, unit, height * unit);
  });
}

/** @param {number} width @param {number} height @param {number} unit @returns {Layout} */
function wideLayout(width, height, unit) {
  const step = clamp(LEAST_STEP, (height / unit - 0.3 - CARD_HEIGHT) / (ROWS - 1), 0.76);
  const top = (height - (CARD_HEIGHT + (ROWS - 1) * step) * unit) / 2;
  const span = Math.min(width - 0.2 * unit, (BASE_WIDTH + 1.3) * unit);
  const [left, right] = [(width - span) / 2, (width + span) / 2];
  const pile = 0.94 * unit;
  const pileBottom = top + pile * CARD_HEIGHT;
  /** @param {number} x */
  const pileAt = (x) => box(x, top, pile, pile * CARD_HEIGHT);
  const drawWidth = Math.max(DRAW_PIXELS, 1.3 * unit);
  const drawHeight = Math.max(DRAW_PIXELS, 0.58 * unit);
  return {
    shape: "wide",
    places: pyramidBoxes({ middle: width / 2, top, unit, height: CARD_HEIGHT, step }),
    stock: pileAt(right - 1.12 * pile),
    waste: pileAt(right - 2.3 * pile),
    draw: box(right - drawWidth, pileBottom + Math.max(18, 0.17 * unit), drawWidth, drawHeight),
    aside: box(left, top, 2.1 * unit, 1.5 * unit),
    corner: box(left, top + clamp(1.05 * unit, 110, 1.7 * unit), 1.4 * unit, CORNER_PIXELS),
  };
}

/**
 * The Draw button and its caption cannot shrink, so on a very low table the cards must, or the sixth
 * row would rise beside them. Below 39 pixels that no longer helps.
 * @param {number} height in pixels
 */
const unitClearOfDraw = (height) => Math.max(39, 0.305 * height - 34);

/** Spare height goes to longer cards, deeper rows and bigger piles. @type {typeof wideLayout} */
function tallLayout(width, height, unit) {
  const spare = height / unit - TALL_HEIGHT;
  const stretch = clamp(0, spare / 5.3, 1);
  const cardHeight = CARD_HEIGHT + 0.16 * stretch;
  const step = LEAST_STEP + 0.62 * stretch;
  const pile = (1.1 + 0.6 * stretch) * unit;
  const pileHeight = pile * CARD_HEIGHT;
  const pyramidHeight = (cardHeight + (ROWS - 1) * step) * unit;
  const asideHeight = 0.62 * unit;
  const gap = Math.min((height - pyramidHeight - asideHeight - pileHeight) / 4, 0.5 * unit);
  const top = (height - pyramidHeight - asideHeight - pileHeight - 2 * gap) / 2 - gap / 4;
  const asideTop = top + pyramidHeight + gap;
  const pileTop = asideTop + asideHeight + gap;
  const drawWidth = 2.3 * unit;
  const drawHeight = Math.max(DRAW_PIXELS, 0.72 * pileHeight);
  const left = (width - 2.5 * pile - drawWidth) / 2;
  return {
    shape: "tall",
    places: pyramidBoxes({ middle: width / 2, top, unit, height: cardHeight, step }),
    waste: box(left, pileTop, pile, pileHeight),
    stock: box(left + 1.18 * pile, pileTop, pile, pileHeight),
    draw: box(left + 2.5 * pile, pileTop + (pileHeight - drawHeight) / 2, drawWidth, drawHeight),
    aside: box((width - BASE_WIDTH * unit) / 2, asideTop, BASE_WIDTH * unit, asideHeight),
    corner: box((width - BASE_WIDTH * unit) / 2, top, 2.55 * unit, CORNER_PIXELS),
  };
}

/**
 * The layout with the larger cards.
 * @param {number} width in pixels
 * @param {number} height in pixels
 * @param {boolean} leftHanded puts the piles and the Draw button on the left
 * @returns {Layout}
 */
export function layOut(width, height, leftHanded) {
  const wideUnit = Math.min(width / WIDE_WIDTH, height / (LEAST_HEIGHT + 0.26));
  const tallUnit = Math.min(width / (BASE_WIDTH + 0.2), height / TALL_HEIGHT);
  const layout =
    wideUnit > tallUnit
      ? wideLayout(width, height, Math.min(wideUnit, unitClearOfDraw(height)))
      : tallLayout(width, height, tallUnit);
  if (leftHanded) {
    for (const part of [layout.stock, layout.waste, layout.draw, layout.aside, layout.corner]) {
      part.x = Math.round(width) - part.x - part.width;
    }
  }
  return layout;
}

/** @param {Box} area */
export const centreOf = (area) => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 });

/** @param {Box} area @param {{x: number, y: number}} point */
export const contains = (area, { x, y }) =>
  x >= area.x && x <= area.x + area.width && y >= area.y && y <= area.y + area.height;

/** @param {HTMLElement} target @param {Box} area */
export function moveTo(target, { x, y, width, height }) {
  target.style.translate = `${x}px ${y}px`;
  target.style.width = `${width}px`;
  target.style.height = `${height}px`;
}
