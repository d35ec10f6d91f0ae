/** What the page and the picture reader's worker must agree on. */

/** @typedef {[number, number, number, number]} Box left, top, width and height */

/** The megabytes are for a picture, which is decoded whole. */
export const LIMITS = { megapixels: 50, megabytes: 50, minutes: 10 };

/** A printed rank with a little of its card. @param {Box} box @returns {Box} */
export const surroundOf = ([left, top, width, height]) => [
  left - 0.5 * width,
  top - 0.2 * height,
  2 * width,
  1.4 * height,
];
