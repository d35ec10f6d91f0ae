/** Short notes to the player, seen or spoken. */

import { button, byId, element } from "../dom.js";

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

export function clearNote() {
  document.querySelector(".message.note")?.remove();
}

/**
 * A passing note, which replaces the last one.
 * @param {string} text
 * @param {{label: string, run: () => void}} [action]
 */
export function note(text, action) {
  clearNote();
  const message = addMessage("note", element("p", {}, text));
  if (action) message.append(button(action.label, action.run));
  setTimeout(() => message.matches(":focus-within") || message.remove(), READING_MILLISECONDS);
}

/** Stays until it is dismissed. @param {string} text */
export function warn(text) {
  const dismiss = button("OK", () => message.remove());
  const message = addMessage("warning", element("p", { role: "alert" }, text), dismiss);
}
