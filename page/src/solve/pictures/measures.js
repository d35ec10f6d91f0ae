/** What the page and the picture reader's worker must agree on. */

/** @typedef {[number, number, number, number]} Box left, top, width and height */

/** The megabytes are for a picture, which is decoded whole. */
export const LIMITS = { megapixels: 50, megabytes: 50, minutes: 10 };

/** In microseconds. The command looks as often, and with fewer frames it takes a card in flight for one at rest. */
const BETWEEN_FRAMES = 30_000;

/**
 * The frames worth a look. Phones record nothing while the screen is still, so the last frame of a
 * movement is never left out.
 * @param {number[]} times in microseconds and in order
 */
export function worthSeeing(times) {
  let due = -Infinity;
  return times.filter((time, index) => {
    const stays = (times[index + 1] ?? Infinity) - time >= BETWEEN_FRAMES;
    if (time < due && !stays) return false;
    due = time + BETWEEN_FRAMES;
    return true;
  });
}

/** A printed rank with a little of its card. @param {Box} box @returns {Box} */
export const surroundOf = ([left, top, width, height]) => [
  left - 0.1 * width,
  top - 0.05 * height,
  1.2 * width,
  1.1 * height,
];

/**
 * The pixels that a PNG or JPEG file says it has, or else 0. Decoding a huge one could close the page.
 * @param {DataView} file
 */
export function statedPixels(file) {
  if (file.byteLength < 24) return 0;
  if (file.getUint32(0) === 0x89504e47) return file.getUint32(16) * file.getUint32(20);
  if (file.getUint16(0) !== 0xffd8) return 0;
  for (let at = 2; at + 9 <= file.byteLength; at += 2 + file.getUint16(at + 2)) {
    const startsFrame = [0xffc0, 0xffc1, 0xffc2].includes(file.getUint16(at));
    if (startsFrame) return file.getUint16(at + 5) * file.getUint16(at + 7);
  }
  return 0;
}
