/** Buttons (by their `data-command`) and keyboard shortcuts lead to the same commands. */

/** @import { Settings } from "../storage/settings.js" */
import { prepareMoreMenu } from "./more-menu.js";

/** @type {Record<string, string>} */
const PLAIN_KEYS = {
  d: "draw",
  u: "undo",
  y: "redo",
  h: "hint",
  a: "auto-play",
  r: "restart",
  n: "new-deal",
  v: "review",
  g: "choose-game",
  c: "calendar",
  f: "fullscreen",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  0: "zoom-to-fit",
  "?": "help",
};
const REPEATABLE = ["undo", "redo", "zoom-in", "zoom-out"];

/** @param {KeyboardEvent} event @param {boolean} plainKeysOn @returns {string | undefined} */
function commandFor(event, plainKeysOn) {
  const key = event.key.toLowerCase();
  if (event.altKey) return undefined;
  if (!event.ctrlKey && !event.metaKey) return plainKeysOn ? PLAIN_KEYS[key] : undefined;
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}

/** @param {Record<string, () => unknown>} commands @param {Settings} settings */
export function listenForCommands(commands, settings) {
  prepareMoreMenu();
  document.addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("[data-command]");
    if (control instanceof HTMLElement) commands[control.dataset.command ?? ""]();
  });
  document.addEventListener("keydown", (event) => {
    if (document.querySelector("dialog[open], .more.open")) return;
    const command = commandFor(event, settings.values.shortcuts);
    if (!command) return;
    event.preventDefault();
    if (!event.repeat || REPEATABLE.includes(command)) commands[command]();
  });
}
