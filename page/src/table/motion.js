/**
 * The table's animations. They are decoration only: every card already has its final place and
 * state, so any of them can be cut short, and none runs when the player prefers reduced motion.
 */

import { centreOf, shifted } from "./boxes.js";
/** @import { Box, Point } from "./boxes.js" */
import { element, prefersStillness } from "./elements.js";

const GLIDE = "cubic-bezier(.2, .8, .25, 1)";
const ABOVE_ALL = 100;

/** @param {Point} point */
const at = ({ x, y }) => `${x}px ${y}px`;

/** @param {Element} target @param {Keyframe[]} frames @param {KeyframeAnimationOptions} timing */
function animate(target, frames, timing) {
  if (!prefersStillness()) target.animate(frames, { easing: GLIDE, fill: "backwards", ...timing });
}

/**
 * Apart from the movement, which the browser can then run off the main thread.
 * @param {Element} card
 * @param {number} zIndex
 * @param {number} duration
 */
function keepInSight(card, zIndex, duration) {
  const frame = { visibility: "visible", zIndex };
  animate(card, [frame, frame], { duration });
}

/** @param {Element} card */
export function settle(card) {
  for (const animation of card.getAnimations()) animation.cancel();
}

/** @param {HTMLElement} card @param {Point} from @param {number} order */
export function dealIn(card, from, order) {
  const start = { translate: at(from), rotate: "14deg", opacity: 0, offset: 0 };
  animate(card, [start, { opacity: 1, offset: 0.2 }], { duration: 340, delay: order * 9 });
}

/** @param {HTMLElement} card @param {Point} from @param {number} layer */
export function glide(card, from, layer) {
  keepInSight(card, ABOVE_ALL + layer, 220);
  animate(card, [{ translate: at(from), offset: 0 }], { duration: 220 });
}

/** @param {HTMLElement} card */
export function flip(card) {
  animate(card, [{ transform: "scaleX(.1)" }, { transform: "none" }], { duration: 220 });
}

/** @param {HTMLElement} card @param {Box} home */
export function reappear(card, home) {
  const translate = at({ x: home.x, y: home.y - home.height * 0.25 });
  animate(card, [{ translate, scale: 1.15, opacity: 0, offset: 0 }], { duration: 220 });
}

/** @param {Element} target */
export function refuse(target) {
  const frames = [0, -4, 4, -2, 0].map((angle) => ({ transform: `rotate(${angle}deg)` }));
  animate(target, frames, { duration: 260, easing: "ease-out" });
}

/**
 * Removed cards meet, then rise and fade together.
 * @param {{card: HTMLElement, from: Box, origin: Point}[]} leavers each measured from its own origin
 * @returns {Point} where on the table they meet
 */
export function leaveTogether(leavers) {
  const centres = leavers.map(({ from, origin }) => centreOf(shifted(from, origin)));
  /** @param {"x" | "y"} axis */
  const mean = (axis) => centres.reduce((sum, centre) => sum + centre[axis], 0) / centres.length;
  const meeting = { x: mean("x"), y: mean("y") };
  const width = Math.min(...leavers.map(({ from }) => from.width));
  for (const { card, from, origin } of leavers) {
    const side = Math.sign(centreOf(from).x + origin.x - meeting.x);
    const x = meeting.x - origin.x - from.width / 2 + side * width * 0.26;
    const y = meeting.y - origin.y - from.height / 2 - width * 0.2;
    const scale = (1.1 * width) / from.width;
    const tilted = { rotate: `${side * 9}deg` };
    const frames = [
      { translate: at(from), rotate: "0deg", scale: 1, opacity: 1, easing: GLIDE },
      { ...tilted, translate: at({ x, y }), scale, opacity: 1, offset: 0.55, easing: "ease-in" },
      { ...tilted, translate: at({ x, y: y - width * 0.5 }), scale: scale * 0.7, opacity: 0 },
    ];
    keepInSight(card, 2 * ABOVE_ALL, 420);
    animate(card, frames, { duration: 420, easing: "linear" });
  }
  return meeting;
}

/** @param {HTMLElement} surface @param {string} text @param {Point} point */
export function floatText(surface, text, point) {
  if (prefersStillness()) return;
  const label = element("span", { class: "floating-text", "aria-hidden": "true" }, text);
  label.style.translate = at(point);
  label.addEventListener("animationend", () => label.remove());
  surface.append(label);
}
