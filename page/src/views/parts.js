/** Small parts that every view uses: icons, buttons, sentences with cards, and the focus. */

/** @import { Message } from "../messages.js" */
import { html, nothing, render, svg } from "lit-html";
import { Directive, directive } from "lit-html/directive.js";
import { keyed } from "lit-html/directives/keyed.js";
import { rankSign } from "../art/lettering.js";
import { cardName, SUITS } from "../game/cards.js";
import { partsOf, t } from "../words.js";

const ICONS = {
  undo: "M9 14 4 9l5-5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "m15 14 5-5-5-5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
  hint: "M9.5 21h5M9 17.5h6c0-3.5 3.3-4.5 3.3-8.3a6.3 6.3 0 0 0-12.6 0C5.7 13 9 14 9 17.5z",
  play: "M7 4.5v15l12-7.5z",
  stop: "M6 6h12v12H6z",
  restart: "M4.5 13a7.6 7.6 0 1 0 2.2-6.2L4 9.5M4 4v5.5h5.5",
  deal: "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2M12 8.5v7M8.5 12h7",
  chart: "M6 20v-7M12 20V4M18 20V9",
  sliders:
    "M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  question:
    "M3 12a9 9 0 1 0 18 0 9 9 0 0 0-18 0M9.3 9.5a2.7 2.7 0 1 1 4.2 2.2c-1 .7-1.5 1.1-1.5 2M12 16.8v.1",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  cross: "m6 6 12 12M18 6 6 18",
  review: "M3.5 10.5a7 7 0 1 0 14 0 7 7 0 0 0-14 0m12.2 5.2 5 5M10.5 7v3.8l2.4 1.5",
  key: "M3.5 16a4.5 4.5 0 1 0 9 0 4.5 4.5 0 0 0-9 0M11.3 12.7 20 4M17 7l3 3M14.2 9.8l2 2",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11.5a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2M4 10h16M8.5 3v4M15.5 3v4M9 15l2 2 4-4",
  puzzle: "M4 8h4.3a2.7 2.7 0 1 1 3.4 0H16v4.3a2.7 2.7 0 1 1 0 3.4V20H4v-4.3a2.2 2.2 0 1 0 0-3.4z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  more: "M4 6.5h16M4 12h16M4 17.5h16",
  left: "m15 5-7 7 7 7",
  right: "m9 5 7 7-7 7",
  down: "m7 10 5 5 5-5",
  share: "M12 15V3M8 7l4-4 4 4M7 11H5v10h14V11h-2",
};
const SUIT_SIGNS = "♣♦♥♠";

/** @param {string} path of strokes in a square of 24 */
export const drawnIcon = (path) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true">${svg`<path d=${path}/>`}</svg>`;

/** @param {keyof typeof ICONS} name */
export const icon = (name) => drawnIcon(ICONS[name]);

/** For `aria-disabled`, since `disabled` would drop the focus. @param {boolean} flag */
export const trueIf = (flag) => (flag ? "true" : nothing);

/** @param {string} label @param {() => void} onClick */
export const button = (label, onClick, className = "button") =>
  html`<button type="button" class=${className} @click=${onClick}>${label}</button>`;

/** @param {keyof typeof ICONS} name @param {string} label @param {() => void} onClick */
export const iconButton = (
  name,
  label,
  onClick,
  { className = "", off = false, repeats = false } = {},
) =>
  html`<button type="button" class="icon-button ${className}" aria-label=${label} aria-disabled=${trueIf(off)}
    ?data-repeat=${repeats} @click=${onClick}>${icon(name)}</button>`;

/** Such as 10♥. @param {string} card or a rank alone */
export const smallFace = (card) =>
  html`<span class="small-face suit-${card[1] ?? "none"}" role="img" aria-label=${t(cardName(card))}>${rankSign(card)}${SUIT_SIGNS[SUITS.indexOf(card[1])]}</span>`;

/** Sentences that run on, with each card shown as a small face. @param {Message[]} messages */
export const sentences = (...messages) =>
  messages.map((said, index) => [
    index ? " " : "",
    partsOf(said).map((part) => (typeof part === "string" ? part : smallFace(part.card))),
  ]);

/** @type {(() => void)[]} */
const afterwards = [];

/** For work that needs the page laid out. @param {() => void} act */
export const afterDrawing = (act) => void afterwards.push(act);

class WhenNew extends Directive {
  /** @type {unknown} */
  #token;

  /** @param {unknown} _token @param {(element: any) => void} _act */
  render(_token, _act) {
    return nothing;
  }

  /** @param {any} part @param {[unknown, (element: any) => void]} values */
  update({ element }, [token, act]) {
    if (token && token !== this.#token) afterDrawing(() => act(element));
    this.#token = token;
    return nothing;
  }
}

/** Do something to an element once it is on the page, and again whenever `token` is another truthy value. */
export const whenNew = directive(WhenNew);

/** @param {unknown} token */
export const focusWhen = (token) => whenNew(token, (element) => element.focus());

/**
 * Draw the page. If that takes away what had the focus, the open dialog or else `home` gets it.
 * @param {unknown} view
 * @param {string} home a selector
 */
export function drawPage(view, home) {
  const focused = document.activeElement;
  render(view, document.body);
  for (const act of afterwards) act();
  afterwards.length = 0;
  if (!focused || focused.isConnected || document.activeElement !== document.body) return;
  const next = document.querySelector("dialog[open] .close") ?? document.querySelector(home);
  if (next instanceof HTMLElement) next.focus({ preventScroll: true });
}

/** Screen readers hear each new list of messages, even if its words are the same. @param {Message[]} messages */
export const announcer = (messages) =>
  html`<div id="announcer" class="unseen" role="status">${messages.length > 0 ? keyed(messages, html`<p>${messages.map((said) => t(said)).join(" ")}</p>`) : nothing}</div>`;

const { title, logo } = document.documentElement.dataset;

/** The owner's name for the game, or else its own. */
export const siteName = () => title || t("site-name");

export const siteLogo = () => html`<img src=${logo} alt="">`;
