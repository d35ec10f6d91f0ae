/** What the page and the picture reader's worker must agree on. */

/** @import { Sighting } from "../../../../src/pyramid_solitaire/pictures/recogniser.js" */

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

/** Compression shifts the levels of a still picture by less than this. */
const NOISE = 12;
/** Bytes between those compared. It is odd, so as to meet every column and both colours. */
const STRIDE = 5;

/** Tells the frames of a recording that differ from the last one that did. */
export class Changes {
  #kept = new Uint8Array(0);

  /** @param {Uint8Array} bytes of a frame, in any format */
  areIn(bytes) {
    const length = Math.floor(bytes.length / STRIDE);
    let [kept, at] = [this.#kept, 0];
    if (kept.length !== length) kept = this.#kept = new Uint8Array(length);
    else {
      while (at < length && Math.abs(kept[at] - bytes[at * STRIDE]) < NOISE) at += 1;
      if (at === length) return false;
    }
    for (at = 0; at < length; at += 1) kept[at] = bytes[at * STRIDE];
    return true;
  }
}

/**
 * Whether a frame of a trip shows the stock's cards on two piles, as only a face-up stock does.
 * The cards of a fanned waste lie closer together.
 * @param {Sighting} trip @param {number} index of the stock card that has just come @param {Sighting["beside"]} beside in that frame
 */
export function showsTwoPiles({ stock, pitch }, index, beside) {
  const [x, y] = stock[index].box;
  const ranks = stock.slice(Math.max(0, index - 2), index + 2).map(({ rank }) => rank);
  return beside.some(
    ({ rank, box }) => ranks.includes(rank) && Math.hypot(box[0] - x, box[1] - y) > 0.8 * pitch,
  );
}

/**
 * A printed rank with a little of its card. A ten is wider, and may have been found by its 1.
 * @param {{rank: string | null, box: Box}} card @returns {Box}
 */
export const surroundOf = ({ rank, box: [left, top, width, height] }) => [
  left - (rank === "T" ? 0.2 : 0.1) * width,
  top - 0.05 * height,
  (rank === "T" ? 1.75 : 1.2) * width,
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
