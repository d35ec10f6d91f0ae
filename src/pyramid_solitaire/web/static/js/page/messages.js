/** Short notes to the player, seen or spoken. */

/** @import { Text } from "../engine/wording.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Table } from "../table/table.js" */
import { withCards } from "../card-text.js";
import { button, byId, element, find, setAttributes } from "../dom.js";
import { moveTo } from "../table/boxes.js";

/** @typedef {{label: string, run: () => void, primary?: boolean}} Action */

const READING_MILLISECONDS = 7000;

/** For screen readers only. @param {string} text */
export function announce(text) {
  // A new node each time, or the same words twice would be read once.
  byId("announcer").replaceChildren(element("p", {}, text));
}

/** @param {string} className @param {(Node | string)[]} content */
function addMessage(className, ...content) {
  const message = element("div", { class: `message ${className}` }, ...content);
  byId("messages").append(message);
  return message;
}

/** @param {Element} message */
function dismiss(message) {
  if (message.matches(":focus-within")) document.getElementById("table")?.focus();
  message.remove();
}

export function clearNote() {
  const message = document.querySelector(".message.note");
  if (message) dismiss(message);
}

/** Only if it offers nothing to press. */
export const clearPassingNote = () =>
  document.querySelector(".message.note:not(:has(button))")?.remove();

/**
 * A passing note, which replaces the last one.
 * @param {Text | string} text
 * @param {Action} [action]
 */
export function note(text, action) {
  clearNote();
  const message = addMessage("note", element("p", {}, ...withCards(text)));
  if (action) message.append(button(action.label, action.run));
  // One that has taken room from the table waits for the next move, so that no card shifts unbidden.
  const stays = () => message.matches(":focus-within, .docked *");
  setTimeout(() => stays() || message.remove(), READING_MILLISECONDS);
}

/**
 * A note with choices. It takes the focus, and stays until it is dismissed or the position changes.
 * @param {Text | string} text
 * @param {Action[]} actions
 */
export function ask(text, actions) {
  clearNote();
  const close = button("×", clearNote, "icon-button");
  close.ariaLabel = "Dismiss";
  const choices = actions.map(({ label, run, primary }) =>
    button(label, run, primary ? "button primary" : "button"),
  );
  const words = element("p", { id: "question" }, ...withCards(text));
  const message = addMessage(
    "note question",
    words,
    element("div", { class: "choices" }, ...choices, close),
  );
  message.addEventListener("keydown", ({ key }) => key === "Escape" && clearNote());
  setAttributes(message, { role: "group", "aria-labelledby": "question", tabindex: "-1" });
  message.focus();
}

/** Stays until it is dismissed. @param {string} text */
export function warn(text) {
  const ok = button("OK", () => dismiss(message));
  const message = addMessage("warning", element("p", { role: "alert" }, text), ok);
}

/**
 * Keeps messages and the stuck notice from covering anything. They take the guide's place if they fit
 * there, and otherwise dock at the table's edge and take their room from it.
 * @param {Table} table
 * @param {Settings} settings
 */
export function placeNotices(table, settings) {
  const [main, notices] = [find("main", HTMLElement), byId("notices")];

  function place() {
    notices.classList.remove("docked");
    if (!notices.querySelector(".message, .stuck:not([hidden])")) return;
    const { shape, box } = table.asideAt(main.offsetWidth, main.offsetHeight);
    notices.dataset.shape = shape;
    moveTo(notices, box);
    const tooBig = notices.scrollHeight > box.height + 1 || notices.scrollWidth > box.width + 1;
    if (!tooBig) return;
    notices.classList.add("docked");
    notices.removeAttribute("style");
  }

  new MutationObserver(place).observe(notices, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden"],
  });
  // A frame later, since docking resizes the table, which has an observer of its own.
  new ResizeObserver(() => requestAnimationFrame(place)).observe(main);
  settings.watch(place);
}
