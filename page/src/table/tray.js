/** @import { Layout } from "./layout.js" */
/** @import { View } from "./spots.js" */

import { DRAW, REDEAL } from "../game/moves.js";
import { redealsLeft } from "../names.js";
import { numberText, t } from "../words.js";
import { moveTo } from "./boxes.js";
import { element, setAttributes, svg } from "./elements.js";

function stockSigns() {
  const signs = svg(
    `<path class="redeal-sign" d="M19.5 13a7.6 7.6 0 1 1-2.2-6.2L20 9.5M20 4v5.5h-5.5"/>
    <path class="spent-sign" d="m7 7 10 10m0-10L7 17"/>`,
    "stock-signs",
  );
  signs.setAttribute("viewBox", "0 0 24 24");
  return signs;
}

/** Gives the styles the text's rough width in ems, to size it by. @param {HTMLElement} part @param {string} text */
function setLabel(part, text) {
  const ems = [...text].reduce((sum, letter) => sum + (letter > "\u2e80" ? 1 : 0.7), 0);
  part.textContent = text;
  part.style.setProperty("--ems", String(ems));
}

/** What surrounds the stock and waste: their outlines, the counts, and the Draw button. */
export class Tray {
  drawButton = element("button", { type: "button", class: "draw" });
  stockOutline = element("div", { class: "pile-outline stock-outline" }, stockSigns());
  /** Where there is no button to point at, this names a marked draw or redeal on the stock. */
  turnLabel = element("div", { class: "turn-label", "aria-hidden": "true" });
  #waste = element("div", { class: "pile-outline", "aria-hidden": "true" });
  #count = element("b", { "data-stat": "stock", "aria-hidden": "true" });
  #countInWords = element("span");
  #badge = element(
    "div",
    { class: "stock-count" },
    element("p", {}, this.#count, this.#countInWords),
  );
  #redeals = element("p", { class: "redeals-left", "data-stat": "redeals" });
  #control = element("div", { class: "draw-control" }, this.drawButton, this.#redeals);
  #stripNames = [element("span"), element("span")];
  #strip = element("div", { class: "strip-names", "aria-hidden": "true" }, ...this.#stripNames);
  element = element(
    "div",
    {},
    this.stockOutline,
    this.#waste,
    this.#badge,
    this.turnLabel,
    this.#control,
    this.#strip,
  );

  /** @param {boolean} readOnly */
  constructor(readOnly) {
    this.drawButton.hidden = readOnly;
  }

  /** @param {View} view @param {Layout} layout */
  update({ position, moves }, { tray, strip }) {
    this.element.hidden = !tray;
    this.#count.textContent = numberText(position.stock.length);
    this.#countInWords.textContent = t("table-in-stock", { count: position.stock.length });
    setLabel(this.#waste, t("table-waste"));
    if (!tray) return;
    this.#strip.hidden = !strip;
    if (strip) {
      moveTo(this.#strip, strip.label);
      this.#stripNames[0].textContent = t("table-rest-of-waste");
      this.#stripNames[1].textContent = t("table-rest-of-stock");
    }
    this.element.style.setProperty("--pile", `${tray.stock.width}px`);
    this.element.style.setProperty("--button", `${tray.draw.width}px`);
    moveTo(this.stockOutline, tray.stock);
    moveTo(this.#waste, tray.waste);
    moveTo(this.#badge, tray.stock);
    moveTo(this.turnLabel, tray.stock);
    moveTo(this.#control, tray.draw);
    const redeals = moves.includes(REDEAL);
    const spent = !redeals && !moves.includes(DRAW);
    this.#redeals.textContent = t(redealsLeft(position.redeals_left));
    this.stockOutline.classList.toggle("can-redeal", redeals);
    setLabel(this.drawButton, t(redeals ? "table-redeal" : "table-draw"));
    this.turnLabel.dataset.move = this.drawButton.textContent;
    // Not `disabled`, which would throw a keyboard player's focus off the table.
    setAttributes(this.drawButton, { "aria-disabled": spent ? "true" : null });
  }
}
