/**
 * A tap often changes what lies under the finger: a dialog closes, a notice appears, a card uncovers
 * another. The rest of a double tap was not meant for that, and is dropped. Quick taps on one control
 * all count, unless it is marked `data-once`, and so do those on neighbouring keys inside an element
 * marked `data-quick`. A held Enter repeats only on a control marked `data-repeat`.
 */

const DOUBLE_TAP_MILLISECONDS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** Where and when a finger last lifted. */
let lifted = { x: 0, y: 0, time: -Infinity };
let byMouse = false;
/** What the first tap of the latest run landed on. @type {Element | null} */
let first = null;
let inRun = false;

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, a, summary, select") ?? target;
}

/** If the present press follows another at once and in the same place, what that run began on. */
export const startOfRun = () => (inRun ? first : null);

/** @param {Event} event @param {boolean} follows */
function notePress(event, follows) {
  inRun = follows;
  if (!follows) first = controlOf(event);
}

/** @param {MouseEvent} event */
function dropIfStray(event) {
  const byPointer = event.isTrusted && event.detail > 0;
  if (!byPointer || !inRun) return;
  const control = controlOf(event);
  const same = control === first || first?.closest("[data-quick]")?.contains(control);
  if (same && !control?.hasAttribute("data-once")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {KeyboardEvent} event */
function dropIfHeld(event) {
  if (!event.repeat || event.key !== "Enter" || event.target instanceof HTMLTextAreaElement) return;
  if (controlOf(event)?.hasAttribute("data-repeat")) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  byMouse = event.pointerType === "mouse";
  if (byMouse) return;
  const gap = Math.hypot(event.clientX - lifted.x, event.clientY - lifted.y);
  const soon = event.timeStamp - lifted.time < DOUBLE_TAP_MILLISECONDS;
  notePress(event, soon && gap < DOUBLE_TAP_PIXELS);
}

/** @param {PointerEvent} event */
function onPointerUp(event) {
  lifted = { x: event.clientX, y: event.clientY, time: event.timeStamp };
}

/** The system counts a mouse's clicks, at the speed that its owner has set. @param {MouseEvent} event */
function onMouseDown(event) {
  if (byMouse) notePress(event, event.detail > 1);
  dropIfStray(event);
}

export function guardTaps() {
  const early = { capture: true };
  addEventListener("pointerdown", onPointerDown, early);
  addEventListener("pointerup", onPointerUp, early);
  addEventListener("mousedown", onMouseDown, early);
  addEventListener("click", dropIfStray, early);
  addEventListener("keydown", dropIfHeld, early);
}
