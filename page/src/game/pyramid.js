/** The shape of the pyramid: places 0 to 27 from the apex, row by row, left to right. */

export const ROWS = 7;
export const PLACES = 28;

/** @param {number} row 0 is the apex */
export const firstPlaceOf = (row) => (row * (row + 1)) / 2;

/** @param {number} place */
export const rowOf = (place) => Math.floor((Math.sqrt(8 * place + 1) - 1) / 2);

/** @param {number} place */
export const columnOf = (place) => place - firstPlaceOf(rowOf(place));

/** The two places that overlap this one; none on the bottom row. @param {number} place */
export function placesCovering(place) {
  const row = rowOf(place);
  return row === ROWS - 1 ? [] : [place + row + 1, place + row + 2];
}
