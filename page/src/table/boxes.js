/** Points and rectangles, in pixels. */

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 */

/** Whole pixels keep edges crisp. @type {(x: number, y: number, w: number, h: number) => Box} */
export const box = (x, y, width, height) => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

/** @param {Box} area */
export const rightOf = (area) => area.x + area.width;

/** @param {Box} area */
export const bottomOf = (area) => area.y + area.height;

/** @param {Box} area */
export const centreOf = (area) => ({ x: area.x + area.width / 2, y: area.y + area.height / 2 });

/** @param {Point} a @param {Point} b */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** @param {Box} area @param {Point} by */
export const shifted = (area, by) => ({ ...area, x: area.x + by.x, y: area.y + by.y });

/** @param {Box} area @param {Point} point */
export const contains = (area, { x, y }) =>
  x >= area.x && x <= rightOf(area) && y >= area.y && y <= bottomOf(area);

/** The least box around them all. @param {Box[]} areas @param {number} margin */
export function around(areas, margin = 0) {
  const x = Math.min(...areas.map((area) => area.x)) - margin;
  const y = Math.min(...areas.map((area) => area.y)) - margin;
  const [right, bottom] = [rightOf, bottomOf].map((edge) => Math.max(...areas.map(edge)) + margin);
  return box(x, y, right - x, bottom - y);
}

/** @param {HTMLElement} target @param {Box} area */
export function moveTo(target, { x, y, width, height }) {
  target.style.translate = `${x}px ${y}px`;
  target.style.width = `${width}px`;
  target.style.height = `${height}px`;
}
