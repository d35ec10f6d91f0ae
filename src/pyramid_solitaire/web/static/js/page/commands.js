/** Buttons (by their `data-command`) and keyboard shortcuts lead to the same commands. */

/** @import { Settings } from "../storage/settings.js" */
import { byId } from "../dom.js";
import { ARROW_STEPS } from "../table/keyboard.js";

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

/** The buttons that a phone's bar has no room for. On a larger screen they are simply in the bar. */
function prepareMoreMenu() {
  const [menu, opener] = [byId("more"), byId("more-button")];
  const items = [...menu.querySelectorAll("button, a")].filter(
    (item) => item instanceof HTMLElement,
  );
  const isOpen = () => menu.classList.contains("open");

  /** @param {boolean} open */
  function setOpen(open) {
    if (open === isOpen()) return;
    menu.classList.toggle("open", open);
    opener.ariaExpanded = String(open);
    // Before an item's command runs, so that a dialog has somewhere to return the focus to.
    (open ? items[0] : opener).focus();
  }

  document.addEventListener(
    "click",
    ({ target }) => setOpen(!isOpen() && target instanceof Node && opener.contains(target)),
    { capture: true },
  );
  // Safari on a phone sends no click from an element that has no listener of its own.
  menu.parentElement?.addEventListener("click", () => {});
  menu.addEventListener("keydown", (event) => {
    if (!isOpen()) return;
    const { key, shiftKey, target } = event;
    const step = key === "Tab" ? (shiftKey ? -1 : 1) : ARROW_STEPS[key];
    if (key === "Escape") setOpen(false);
    if (!step || !(target instanceof HTMLElement)) return;
    event.preventDefault();
    items.at((items.indexOf(target) + step) % items.length)?.focus();
  });
  new ResizeObserver(() => opener.offsetWidth === 0 && setOpen(false)).observe(opener);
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
