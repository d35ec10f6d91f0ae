/** Playing the table by keyboard: arrows move among the playable cards, Enter or Space picks. */

/** @import { Table } from "./table.js" */

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The pyramid's playable cards from left to right, then the piles'. @param {Table} table */
function stops(table) {
  const { playable, cards, piles } = table;
  const ordered = [...cards.spots]
    .filter(([card]) => playable.includes(card))
    .sort(([, a], [, b]) => +(a.area !== "pyramid") - +(b.area !== "pyramid") || a.box.x - b.box.x);
  return [...ordered.map(([card]) => cards.elementOf(card)), piles.drawButton];
}

/** @param {Table} table @param {string} key */
function stopAfter(table, key) {
  const all = stops(table);
  if (key === "Home") return all[0];
  if (key === "End") return all.at(-1);
  if (!(key in ARROW_STEPS)) return undefined;
  const index = all.findIndex((stop) => stop.matches(":focus"));
  return index < 0 ? all[0] : all.at((index + ARROW_STEPS[key]) % all.length);
}

/** @param {Table} table */
export function listenToKeys(table) {
  // On the document, so that an arrow key reaches the cards without a search by Tab first.
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || target.closest("dialog, input, select, textarea"))
      return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stopAfter(table, key);
    if (next) {
      event.preventDefault();
      next.focus();
    } else if (key === "Escape") {
      table.select(null);
    } else if ((key === "Enter" || key === " ") && target.dataset.card) {
      event.preventDefault();
      if (!event.repeat) table.choose(target.dataset.card);
    }
  });
}

/**
 * Change the table, and if that takes away the focused card, focus the nearest playable one.
 * @param {Table} table
 * @param {() => void} change
 */
export function keepFocus(table, change) {
  const focused = table.cards.element.querySelector(":focus");
  if (!(focused instanceof HTMLElement)) return change();
  const byKeyboard = focused.matches(":focus-visible");
  const was = focused.getBoundingClientRect();
  change();
  if (focused.isConnected && focused.dataset.card) return;
  if (!byKeyboard) return focused.blur();
  /** @param {HTMLElement} stop */
  const gap = (stop) => {
    const { x, y } = stop.getBoundingClientRect();
    return Math.hypot(x - was.x, y - was.y);
  };
  const [nearest] = stops(table).sort((a, b) => gap(a) - gap(b));
  nearest.focus();
}
