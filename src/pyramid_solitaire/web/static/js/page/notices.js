/**
 * Messages and the stuck notice cover nothing. They take the guide's place if they fit there, and
 * otherwise dock at the table's edge and take their room from it.
 */

/** @import { Settings } from "../storage/settings.js" */
/** @import { Table } from "../table/table.js" */
import { byId, find } from "../dom.js";
import { moveTo } from "../table/boxes.js";

/** @param {Table} table @param {Settings} settings */
export function placeNotices(table, settings) {
  const [main, notices] = [find("main", HTMLElement), byId("notices")];

  function place() {
    const { shape, box } = table.asideAt(main.offsetWidth, main.offsetHeight);
    notices.dataset.shape = shape;
    notices.classList.remove("docked");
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
