/**
 * Playing the table by keyboard. Left and Right move among the playable cards, Up and Down between
 * the pyramid, the reserve and the tray, and Enter or Space picks.
 */

/** @import { Parts } from "./table.js" */
import { centreOf, distance } from "./boxes.js";
import { isOnBoard } from "./spots.js";

/** @type {Record<string, number>} */
export const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** What can be played in each part of the table that has any, in reading order. @param {Parts} parts */
function groupsOf({ cards, selection, tray }) {
  const playable = [...cards.spots].filter(([card]) => selection.playable.includes(card));
  const groups = [
    playable.filter(([, { area }]) => area === "pyramid").sort(([, a], [, b]) => a.box.x - b.box.x),
    playable.filter(([, { area }]) => area === "reserve"),
    playable.filter(([, spot]) => !isOnBoard(spot)).sort(([, a], [, b]) => a.box.x - b.box.x),
  ].map((group) => group.map(([card]) => cards.elementOf(card)));
  if (!tray.element.hidden) groups[2].push(tray.drawButton);
  return groups.filter((group) => group.length > 0);
}

/** @param {HTMLElement[]} stops @param {DOMRect} place */
function nearest(stops, place) {
  /** @param {HTMLElement} stop */
  const gap = (stop) => distance(centreOf(stop.getBoundingClientRect()), centreOf(place));
  return stops.toSorted((a, b) => gap(a) - gap(b)).at(0);
}

/** @param {Parts} parts @param {string} key @param {HTMLElement} from */
function stopAfter(parts, key, from) {
  const groups = groupsOf(parts);
  const all = groups.flat();
  if (key === "Home") return all.at(0);
  if (key === "End") return all.at(-1);
  if (!(key in ARROW_STEPS)) return undefined;
  if (!all.includes(from)) return all.at(0);
  const step = ARROW_STEPS[key];
  if (key === "ArrowLeft" || key === "ArrowRight" || groups.length === 1) {
    return all.at((all.indexOf(from) + step) % all.length);
  }
  const next = (groups.findIndex((group) => group.includes(from)) + step) % groups.length;
  const cards = groups.at(next)?.filter((stop) => stop !== parts.tray.drawButton) ?? [];
  return nearest(cards, from.getBoundingClientRect()) ?? parts.tray.drawButton;
}

/** @param {Parts} parts */
export function listenToKeys(parts) {
  const { host, board, cards, selection } = parts;
  // On the document, so that an arrow key reaches the cards without a search by Tab first.
  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (!(target instanceof HTMLElement) || target.closest("dialog, .more.open")) return;
    if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
    const next = stopAfter(parts, key, target);
    if (next) {
      event.preventDefault();
      next.focus();
    } else if (key === "Escape") {
      selection.deselect();
    } else if ((key === "Enter" || key === " ") && target.dataset.card) {
      event.preventDefault();
      if (!event.repeat) selection.pick(target.dataset.card);
    }
  });

  host.addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.matches(":focus-visible")) return;
    const spot = cards.spots.get(target.dataset.card ?? "");
    if (spot && isOnBoard(spot)) board.reveal([spot.box]);
    // The page hands the focus back to the table as a whole, where it could not be seen.
    if (target === host) groupsOf(parts).flat().at(0)?.focus();
  });
}

/**
 * Change the table, and if that takes away what was focused, focus the nearest playable card.
 * @param {Parts} parts
 * @param {() => void} change
 */
export function keepFocus(parts, change) {
  const focused = parts.host.querySelector(".card:focus, .draw:focus");
  if (!(focused instanceof HTMLElement)) return change();
  const byKeyboard = focused.matches(":focus-visible");
  const was = focused.getBoundingClientRect();
  change();
  const stops = groupsOf(parts).flat();
  if (stops.includes(focused)) return;
  if (byKeyboard) nearest(stops, was)?.focus();
  else focused.blur();
}
