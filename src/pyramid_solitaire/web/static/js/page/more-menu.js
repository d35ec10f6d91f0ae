/** The buttons that a phone's bar has no room for. On a larger screen they are simply in the bar. */

import { byId } from "../dom.js";

/** @type {Record<string, number>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export function prepareMoreMenu() {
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
