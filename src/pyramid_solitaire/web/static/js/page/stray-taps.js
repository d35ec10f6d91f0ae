/**
 * The stuck notice and the win can appear under a finger that is still tapping Draw or a card.
 * Those taps were meant for the table, and must not restart the game or deal another.
 */

const RUN_MILLISECONDS = 600;
const RUN_PIXELS = 24;

/** @param {Event} event @param {string} selector */
const isIn = ({ target }, selector) => target instanceof Element && target.closest(selector);

export function ignoreStrayTaps() {
  /** The last press that was meant for the table. @type {{x: number, y: number, time: number} | null} */
  let last = null;

  /** @param {PointerEvent} event */
  function follow(event) {
    const press = { x: event.clientX, y: event.clientY, time: Date.now() };
    const inTheRun =
      last &&
      press.time - last.time < RUN_MILLISECONDS &&
      Math.hypot(press.x - last.x, press.y - last.y) < RUN_PIXELS;
    last = inTheRun || isIn(event, "#table") ? press : null;
  }

  /** @param {MouseEvent} event */
  function swallow(event) {
    const byPointer = event.detail > 0;
    if (last && byPointer && isIn(event, "#stuck, #win")) event.stopPropagation();
  }

  document.addEventListener("pointerdown", follow, { capture: true });
  document.addEventListener("click", swallow, { capture: true });
}
