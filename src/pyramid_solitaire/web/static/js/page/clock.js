/** Time spent playing. It stands still while the tab is hidden. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #running = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.run(this.#running));
  }

  get milliseconds() {
    return this.#banked + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.milliseconds;
    this.#running = running;
    this.#since = running && !document.hidden ? performance.now() : null;
  }

  /** Stop, and show this time. @param {number} milliseconds */
  set(milliseconds) {
    this.run(false);
    this.#banked = milliseconds;
  }
}
