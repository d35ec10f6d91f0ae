/**
 * Whole cards, 100 units wide and at least 140 tall. The index sits in the top 50 units, which stay
 * in sight under the next row, and the picture keeps to the bottom edge of a taller card.
 */

/** @import { Card } from "../game/cards.js" */
import { svg } from "../table/elements.js";
import { COURTS } from "./courts.js";
import { SUIT_PATHS } from "./glyphs.js";
import { rankPath } from "./lettering.js";

/** Pips in each row, stacked like a pyramid where the number allows. @type {Record<string, number[]>} */
const PIP_ROWS = {
  2: [1, 1],
  3: [1, 2],
  4: [2, 2],
  5: [2, 1, 2],
  6: [1, 2, 3],
  7: [2, 3, 2],
  8: [3, 2, 3],
  9: [3, 3, 3],
  T: [1, 2, 3, 4],
};

/** A card with no suit counts in gold discs, which nobody takes for one. */
const DISC = "M-38 0a38 38 0 1 0 76 0a38 38 0 1 0-76 0";

/** @param {string} path @param {number} x @param {number} y @param {number} size */
const pip = (path, x, y, size) =>
  `<path d="${path}" transform="translate(${x} ${y}) scale(${size / 100})"/>`;

/** @param {string} path @param {number[]} rows */
function pips(path, rows) {
  const [size, across, down] = { 2: [30, 38, 37], 3: [22, 26, 25], 4: [18, 20.5, 19] }[
    /** @type {2 | 3 | 4} */ (rows.length)
  ];
  /** @param {number} index @param {number} count */
  const offset = (index, count) => index - (count - 1) / 2;
  const drawn = rows.flatMap((count, row) =>
    Array.from({ length: count }, (_, column) =>
      pip(path, 50 + offset(column, count) * across, 93 + offset(row, rows.length) * down, size),
    ),
  );
  return drawn.join("");
}

/** @param {string} rank @param {string} path */
function picture(rank, path) {
  if (rank in COURTS)
    return `<g class="court" transform="translate(5 50) scale(.9)">${COURTS[rank]}</g>`;
  if (rank === "A") {
    const ring = '<circle cx="50" cy="93" fill="none" stroke="#dfa932"';
    const rays = `${ring} r="36" stroke-width="6" pathLength="72" stroke-dasharray=".6 1.4"/>`;
    return `${rays}${ring} r="30.5" stroke-width="1.2"/>${pip(path, 50, 93, 41)}`;
  }
  const counted = pips(path, PIP_ROWS[rank]);
  return `<g class="pips">${counted}</g><g class="one-pip">${pip(path, 50, 94, 62)}</g>`;
}

/** @param {Card} card @param {boolean} suitless */
export function cardFace([rank, suit], suitless = false) {
  const path = suitless ? DISC : SUIT_PATHS[suit];
  return svg(
    `<svg viewBox="0 0 100 140" preserveAspectRatio="xMidYMin">
      <path class="rank rank-${rank}" d="${rankPath(rank)}"/>
      <g class="index-suit">${suitless ? "" : pip(path, 77, 26, 31)}</g>
    </svg>
    <svg viewBox="0 0 100 140" preserveAspectRatio="xMidYMax">
      <g class="picture" ${suitless && !(rank in COURTS) ? 'fill="#dfa932"' : ""}>${picture(rank, path)}</g>
    </svg>`,
    `card-face suit-${suitless ? "none" : suit}`,
  );
}
