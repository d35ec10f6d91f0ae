/**
 * Where everything goes on a table of a given size. Plain arithmetic.
 *
 * The pyramid and the reserve make up the board, which zooms, and scrolls once it outgrows its
 * window. The stock, the waste and the Draw button make up the tray, which always stays in sight.
 */

/** @import { Box } from "./boxes.js" */
import { columnOf, firstPlaceOf, PLACES, ROWS, rowOf } from "../game/pyramid.js";
import { around, bottomOf, box, centreOf, rightOf, shifted } from "./boxes.js";

/**
 * @typedef {object} Needs
 * @property {number} width in pixels, as are `height` and `text`
 * @property {number} height
 * @property {number} text the size of ordinary text
 * @property {number} piles of the reserve
 * @property {number} depth of each of those piles
 * @property {boolean} hasStock
 * @property {number} fanned how many cards of the waste show their rank
 * @property {boolean} readOnly without the Draw button and the guide, which need room
 *
 * @typedef {object} Tray
 * @property {Box} stock
 * @property {Box} waste as wide as its fan, with the top card at the right
 * @property {Box} draw the Draw button and the count of redeals
 *
 * @typedef {object} Layout
 * @property {"tall" | "wide"} shape the tray below the pyramid, or in the corner beside its apex
 * @property {number} unit a pyramid card's width before any zoom
 * @property {number} text the size of text that room has been left for
 * @property {Box} window the part of the table that shows the board
 * @property {Box} board its size; `places` and `reserve` are measured from its corner
 * @property {Box[]} places
 * @property {Box[][]} reserve each pile from its lowest card
 * @property {Tray | null} tray
 * @property {Box} aside room that is left for the page to fill
 * @property {Box} corner a little more, beside the upper rows
 */

// In card widths.
const CARD_HEIGHT = 1.4;
/** How much of a fanned card must show, from its left, for its rank to be read. */
export const FAN_STEP = 0.5;
/** The same from its top. */
const LEAST_STEP = 0.54;
const PITCH = 1.05;
const BASE_WIDTH = (ROWS - 1) * PITCH + 1;
const RESERVE_GAP = 0.2;

// In sizes of text.
const DRAW_WIDTH = 4.9;
const COUNT_HEIGHT = 0.9;
const GUIDE_SIZE = { width: 9, height: 3.4 };
const BUTTON_HEIGHT = 2.75;

/** @param {number} low @param {number} value @param {number} high */
export const clamp = (low, value, high) => Math.max(low, Math.min(value, high));

/** Under a narrow button the count of redeals takes two lines. @type {(width: number, text: number) => number} */
const drawHeightFor = (width, text) => (width < 7 * text ? 4.7 : 4.1) * text;

/** @param {number} count */
const upTo = (count) => Array.from({ length: count }, (_, index) => index);

/** @param {Needs} needs in widths of its cards */
const fanWidth = ({ fanned }) => 1 + (fanned - 1) * FAN_STEP;

/**
 * The pyramid, and the reserve in a row below it or a block beside it, from the origin.
 * @param {Needs} needs
 * @param {{unit: number, step: number, length?: number, beside?: boolean}} cards
 */
function boardOf({ piles, depth }, { unit, step, length = CARD_HEIGHT, beside = false }) {
  const places = upTo(PLACES).map((place) => {
    const row = rowOf(place);
    const x = ((ROWS - 1 - row) / 2 + columnOf(place)) * PITCH;
    return box(x * unit, row * step * unit, unit, length * unit);
  });
  const pyramidHeight = length + (ROWS - 1) * step;
  const across = beside ? piles / 2 : piles;
  const rowWidth = (across - 1) * PITCH + 1;
  const size = Math.min(1, BASE_WIDTH / rowWidth);
  const pileStep = beside ? LEAST_STEP : step;
  const pileHeight = length + (depth - 1) * pileStep;
  const left = beside ? BASE_WIDTH + 2 * RESERVE_GAP : (BASE_WIDTH - rowWidth * size) / 2;
  const top = beside ? pyramidHeight - 2 * pileHeight - RESERVE_GAP : pyramidHeight + RESERVE_GAP;
  const reserve = upTo(piles).map((pile) =>
    upTo(depth).map((level) => {
      const x = left + (pile % across) * PITCH * size;
      const y = top + Math.floor(pile / across) * (pileHeight + RESERVE_GAP);
      return box(x * unit, (y + level * pileStep * size) * unit, size * unit, size * length * unit);
    }),
  );
  return { places, reserve };
}

/** @typedef {ReturnType<typeof boardOf>} Cards */

/** @param {Cards} cards @param {number} [margin] */
const boundsOf = ({ places, reserve }, margin) => around([...places, ...reserve.flat()], margin);

/** @param {Cards} cards @param {(area: Box) => Box} change @returns {Cards} */
const mapCards = ({ places, reserve }, change) => ({
  places: places.map(change),
  reserve: reserve.map((pile) => pile.map(change)),
});

/** @param {Cards} cards @param {number} width to be centred in @param {number} top */
function centred(cards, width, top) {
  const bounds = boundsOf(cards);
  const by = {
    x: Math.round((width - bounds.width) / 2) - bounds.x,
    y: Math.round(top) - bounds.y,
  };
  return mapCards(cards, (area) => shifted(area, by));
}

/** @param {Needs} needs */
function whole({ width, height, text }) {
  return { text, window: box(0, 0, width, height), board: box(0, 0, width, height) };
}

/** @param {Needs} needs @param {number} unit @param {number} right @param {number} top @returns {Tray} */
function trayInCorner(needs, unit, right, top) {
  const { text, readOnly } = needs;
  const pile = 0.94 * unit;
  const drawWidth = Math.max(DRAW_WIDTH * text, 1.3 * unit);
  const drawHeight = readOnly ? 1.7 * text : Math.max(drawHeightFor(drawWidth, text), 0.58 * unit);
  const drawTop = top + pile * CARD_HEIGHT + Math.max(text, 0.17 * unit);
  const stockLeft = right - Math.max(1.14 * pile, Math.min(1.3 * pile, (drawWidth + pile) / 2));
  const wasteWidth = fanWidth(needs) * pile;
  return {
    stock: box(stockLeft, top, pile, pile * CARD_HEIGHT),
    waste: box(stockLeft - 0.18 * pile - wasteWidth, top, wasteWidth, pile * CARD_HEIGHT),
    draw: box(right - drawWidth, drawTop, drawWidth, drawHeight),
  };
}

/**
 * The tray in the corner beside the apex, or null if the cards leave it no room.
 * @param {Needs} needs @param {number} unit @param {boolean} beside @returns {Layout | null}
 */
function wideLayout(needs, unit, beside) {
  const { width, height, text } = needs;
  /** @param {number} step */
  const heightAt = (step) => boundsOf(boardOf(needs, { unit, step, beside })).height;
  const [least, most] = [LEAST_STEP, 0.76];
  const spare = height - 0.26 * unit - heightAt(least);
  const step = least + (most - least) * clamp(0, spare / (heightAt(most) - heightAt(least)), 1);
  const top = (height - heightAt(step)) / 2;
  const inTheMiddle = centred(boardOf(needs, { unit, step, beside }), width, top);
  const margin = Math.max(6, 0.1 * unit);
  const cornerTop = Math.max(Math.min(margin, top), top - 0.6 * unit);
  const right = Math.min(width - margin, width / 2 + (3.8 + fanWidth(needs) / 2) * unit);
  const tray = needs.hasStock ? trayInCorner(needs, unit, right, cornerTop) : null;
  const intrusions = Object.values(tray ?? {}).flatMap((part) =>
    inTheMiddle.places
      .filter((place) => place.y < bottomOf(part) + 0.08 * unit)
      .map((place) => rightOf(place) + 0.08 * unit - part.x),
  );
  // Only cards that are small already are worth a pyramid that is off the centre.
  const nudge = Math.ceil(Math.max(0, ...intrusions));
  const slack = Math.min(boundsOf(inTheMiddle).x - margin, unit < 4 * text ? unit : 0);
  if (spare < 0 || nudge > slack || (tray && bottomOf(tray.draw) > height)) return null;
  const cards = mapCards(inTheMiddle, (area) => shifted(area, { x: -nudge, y: 0 }));

  const left = Math.max(margin, centreOf(cards.places[0]).x - 6.2 * unit);
  /** Up to the pyramid's slope. @param {number} y @param {number} depth */
  function roomAt(y, depth) {
    const row = clamp(0, Math.ceil((y + depth - top) / (step * unit)) - 1, ROWS - 1);
    return box(left, y, cards.places[firstPlaceOf(row)].x - margin - left, depth);
  }
  const rows = step * unit * 3 < 6.5 * text ? 4 : 3;
  const aside = roomAt(cornerTop, top - cornerTop + rows * step * unit - 2);
  const underGuide = cornerTop + Math.min(aside.height + 2, Math.max(8.5 * text, 1.15 * unit));
  const corner = roomAt(underGuide, BUTTON_HEIGHT * text);
  return {
    ...whole(needs),
    ...cards,
    shape: "wide",
    unit,
    aside,
    corner,
    tray,
  };
}

/**
 * The board, the guide and the tray one below another, or null if they do not fit. Spare height
 * goes to longer cards, deeper rows and a bigger tray.
 * @param {Needs} needs @param {number} unit @returns {Layout | null}
 */
function tallLayout(needs, unit) {
  const { width, height, text, hasStock, readOnly } = needs;
  const span = Math.min(width - 0.2 * unit, Math.max(BASE_WIDTH * unit, 22 * text));
  const drawWidth = Math.max(DRAW_WIDTH * text, (needs.fanned > 1 ? 1.9 : 2.3) * unit);
  const pilesWidth = fanWidth(needs) + 1.5;

  /** @param {number} stretch from 0 to 1 */
  function partsAt(stretch) {
    const step = LEAST_STEP + 0.62 * stretch;
    const cards = boardOf(needs, { unit, step, length: CARD_HEIGHT + 0.16 * stretch });
    const pile = Math.min(
      (1.1 + 0.6 * stretch) * unit,
      (span - 0.3 * unit - drawWidth) / pilesWidth,
    );
    const guide = readOnly
      ? 0.6 * unit
      : (GUIDE_SIZE.height + 0.6 * stretch) * Math.max(text, 0.21 * unit);
    const piles = Math.max(pile * CARD_HEIGHT, readOnly ? 0 : drawHeightFor(drawWidth, text));
    const total = boundsOf(cards).height + guide + (hasStock ? piles + COUNT_HEIGHT * text : 0);
    return { cards, pile, guide, piles, total };
  }
  const [least, most] = [0, 1].map((stretch) => partsAt(stretch).total);
  const spare = height - 0.5 * unit - least;
  if (spare < 0) return null;
  const { cards, pile, guide, piles, total } = partsAt(
    clamp(0, spare / (most - least + unit / 2), 1),
  );

  const gaps = hasStock ? 2 : 1;
  const gap = Math.min((height - total) / (gaps + 1.5), 0.5 * unit);
  const top = (height - total - gaps * gap) / 2;
  const aside = box((width - span) / 2, top + boundsOf(cards).height + gap, span, guide);
  const left = (width - pilesWidth * pile - drawWidth) / 2;
  /** @param {number} x @param {number} across @param {number} down */
  const inTray = (x, across, down) =>
    box(left + x, bottomOf(aside) + gap + (piles - down) / 2, across, down);
  const tray = {
    waste: inTray(0, fanWidth(needs) * pile, pile * CARD_HEIGHT),
    stock: inTray((fanWidth(needs) + 0.18) * pile, pile, pile * CARD_HEIGHT),
    draw: inTray(
      pilesWidth * pile,
      drawWidth,
      Math.max(drawHeightFor(drawWidth, text), 0.72 * piles),
    ),
  };
  const placed = centred(cards, width, top);
  const cornerHeight = Math.min(BUTTON_HEIGHT * text, placed.places[firstPlaceOf(2)].y - top);
  const corner = box(aside.x, top, placed.places[1].x - aside.x - 4, cornerHeight);
  return {
    ...whole(needs),
    ...placed,
    shape: "tall",
    unit,
    aside,
    corner,
    tray: hasStock ? tray : null,
  };
}

/** The arrangement that fits the largest cards. @param {Needs} needs @returns {Layout} */
function largest(needs) {
  const most = Math.min(needs.width / (BASE_WIDTH + 0.2), needs.height / 4.9);
  for (let unit = most; unit > 8; unit *= 0.985) {
    const found =
      tallLayout(needs, unit) ??
      (needs.depth > 1 ? wideLayout(needs, unit, true) : null) ??
      wideLayout(needs, unit, false);
    if (found) return found;
  }
  if (needs.text > 4) return largest({ ...needs, text: 0.8 * needs.text });
  // A table that is hidden, or too small to be of use, still has a place for every card.
  return largest({ ...needs, width: 320, height: 320, text: 13 });
}

/** @param {Box} area @param {number} zoom @param {{x: number, y: number}} fixed */
function scaled({ x, y, width, height }, zoom, fixed) {
  const [left, top] = [fixed.x + (x - fixed.x) * zoom, fixed.y + (y - fixed.y) * zoom];
  return box(left, top, width * zoom, height * zoom);
}

/** Only cards shrink: words and buttons keep their size. @type {(layout: Layout, zoom: number) => Layout} */
function zoomedOut(layout, zoom) {
  const middle = centreOf(boundsOf(layout));
  /** @param {Box} pile */
  const smaller = (pile) => scaled(pile, zoom, centreOf(pile));
  const { tray } = layout;
  return {
    ...layout,
    ...mapCards(layout, (area) => scaled(area, zoom, middle)),
    tray: tray && { ...tray, stock: smaller(tray.stock), waste: smaller(tray.waste) },
  };
}

/** A row along the bottom, with its cards as large as the zoom and the width allow. @type {(tray: Tray, zoom: number, needs: Needs, text: number) => Tray} */
function trayInRow({ stock }, zoom, needs, text) {
  const { width, height } = needs;
  const [margin, across] = [8, fanWidth(needs) + 1.4];
  const drawWidth = DRAW_WIDTH * text;
  const most = Math.min((width - 2 * margin - drawWidth) / across, (0.32 * height) / CARD_HEIGHT);
  const pile = Math.max(stock.width, Math.min(stock.width * zoom, most));
  const drawHeight = Math.max(drawHeightFor(drawWidth, text), 0.6 * pile * CARD_HEIGHT);
  const middle = height - COUNT_HEIGHT * text - Math.max(pile * CARD_HEIGHT, drawHeight) / 2 - 4;
  const left = (width - across * pile - drawWidth) / 2;
  /** @param {number} x @param {number} wide @param {number} tall */
  const inRow = (x, wide, tall) => box(left + x, middle - tall / 2, wide, tall);
  return {
    waste: inRow(0, fanWidth(needs) * pile, pile * CARD_HEIGHT),
    stock: inRow((fanWidth(needs) + 0.16) * pile, pile, pile * CARD_HEIGHT),
    draw: inRow(across * pile, drawWidth, drawHeight),
  };
}

/** The board gets a window of its own, clear of the tray and the guide. @type {(layout: Layout, zoom: number, needs: Needs) => Layout} */
function zoomedIn(layout, zoom, needs) {
  const { width, height } = needs;
  const { text, unit } = layout;
  let { aside, tray } = layout;
  if (tray && layout.shape === "tall") {
    tray = trayInRow(tray, zoom, needs, text);
    aside = { ...aside, y: around(Object.values(tray)).y - aside.height - 4 };
  }
  let window = box(0, 0, width, aside.y - 4);
  if (layout.shape === "wide") {
    const most = Math.min((0.36 * width) / (fanWidth(needs) + 1.4), (height - 8 * text) / 2);
    const larger = Math.max(unit, Math.min(unit * zoom, most));
    tray &&= trayInCorner({ ...needs, text }, larger, width - 8, 8);
    const used = tray ? around(Object.values(tray)) : box(width, 0, 0, 0);
    const column = Math.max(used.width, GUIDE_SIZE.width * text);
    aside = box(width - 8 - column, used.height + 20, column, height - used.height - 28);
    window = box(0, 0, aside.x - 8, height);
  }
  const cards = mapCards(layout, (area) => scaled(area, zoom, { x: 0, y: 0 }));
  const bounds = boundsOf(cards);
  const margins = 0.3 * zoom * layout.unit;
  const across = Math.max(window.width, bounds.width + margins);
  const board = box(0, 0, across, Math.max(window.height, bounds.height + margins));
  const placed = centred(cards, across, (board.height - bounds.height) / 2);
  return { ...layout, ...placed, window, board, aside, tray };
}

/** Left for right, but the pyramid and the reserve keep their order. @type {(layout: Layout, width: number) => Layout} */
function mirrored(layout, width) {
  /** @param {Box} area */
  const flip = (area, across = width) => ({ ...area, x: across - rightOf(area) });
  /** @param {Box[]} group @returns {(area: Box) => Box} */
  function flipTogether(group) {
    const bounds = around(group);
    return (area) => shifted(area, { x: flip(bounds, layout.board.width).x - bounds.x, y: 0 });
  }
  const { tray, places, reserve } = layout;
  return {
    ...layout,
    places: places.map(flipTogether(places)),
    reserve: reserve.map((pile) => pile.map(flipTogether(reserve.flat()))),
    window: flip(layout.window),
    aside: flip(layout.aside),
    corner: flip(layout.corner),
    tray: tray && { stock: flip(tray.stock), waste: flip(tray.waste), draw: flip(tray.draw) },
  };
}

/** @param {Needs} needs @param {{zoom: number, leftHanded: boolean}} options */
export function layOut(needs, { zoom, leftHanded }) {
  const fitted = largest(needs);
  const layout = zoom > 1 ? zoomedIn(fitted, zoom, needs) : zoomedOut(fitted, zoom);
  return leftHanded ? mirrored(layout, needs.width) : layout;
}
