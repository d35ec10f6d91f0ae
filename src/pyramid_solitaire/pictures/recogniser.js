// The page's face of recogniser.wasm. It only carries pixels in and JSON out, and needs no DOM.

/**
 * @typedef {object} SeenCard
 * @property {string | null} rank One of "A23456789TJQK", or null where a pyramid card is gone.
 * @property {boolean} doubtful The player must check it. A card that is gone can be in doubt too.
 * @property {[number, number, number, number]} box Left, top, width and height of its printed rank.
 * @property {number} ms The time of a frame that shows it there.
 *
 * @typedef {object} Sighting Lengths are in the pixels of the frames as they were given.
 * @property {number} width Of the frame that the pyramid was read from.
 * @property {number} height
 * @property {number} ms That frame's time.
 * @property {number} pitch From a pyramid card to the next in its row.
 * @property {number} drop From a row to the next.
 * @property {SeenCard[]} pyramid All 28 places, from the apex.
 * @property {SeenCard[]} stock Top first. Every one is in doubt until the trip is complete.
 * @property {SeenCard[]} beside Face up outside the pyramid in that frame, from the left.
 * @property {boolean} complete All 52 cards have been seen.
 *
 * @typedef {{refusal: "no-pyramid" | "face-down"}} Refusal
 */

export class Recogniser {
  /**
   * @param {BufferSource} wasm recogniser.wasm. This rejects in a browser without WebAssembly's SIMD.
   * @param {ArrayBuffer | Uint8Array} weights weights.bin
   * @param {(share: number) => void} progress Hears from 0 to 1 while a frame is searched for a pyramid.
   */
  static async open(wasm, weights, progress = () => {}) {
    const { instance } = await WebAssembly.instantiate(wasm, { host: { progress } });
    return new Recogniser(instance.exports, new Uint8Array(weights));
  }

  /** @type {any} */
  #module;

  /**
   * @param {WebAssembly.Exports} module
   * @param {Uint8Array} weights
   */
  constructor(module, weights) {
    this.#module = module;
    this.#put(weights);
    this.#module.load();
    this.start();
  }

  /** Forgets every frame, ready for another picture or recording. */
  start() {
    this.#module.start();
  }

  /**
   * The size to draw a picture or a frame at: its own, unless that is too large.
   * @param {number} width
   * @param {number} height
   */
  fit(width, height) {
    const scale = Math.min(
      1,
      Math.sqrt(this.#module.most_pixels() / (width * height)),
      this.#module.most_side() / Math.max(width, height),
    );
    return {
      width: Math.max(1, Math.floor(width * scale)),
      height: Math.max(1, Math.floor(height * scale)),
    };
  }

  /**
   * Shows it a picture, or the next frame of a recording.
   * @param {{data: Uint8Array | Uint8ClampedArray, width: number, height: number}} image RGBA, as ImageData.
   * @param {number} seconds
   */
  see({ data, width, height }, seconds = 0) {
    const fits = data.length === 4 * width * height && width * height <= this.#module.most_pixels();
    if (fits) this.#put(data);
    if (!fits || !this.#module.see(width, height, seconds)) {
      throw new RangeError(`a frame of ${width} by ${height} does not fit`);
    }
  }

  /** @returns {Sighting | Refusal} What it has seen so far. */
  answer() {
    const length = this.#module.answer();
    const text = new Uint8Array(this.#module.memory.buffer, this.#module.answer_address(), length);
    return JSON.parse(new TextDecoder().decode(text));
  }

  /** @param {Uint8Array | Uint8ClampedArray} bytes */
  #put(bytes) {
    new Uint8Array(this.#module.memory.buffer).set(bytes, this.#module.input_address());
  }
}
