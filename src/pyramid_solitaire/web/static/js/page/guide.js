/** @import { Card } from "../game/cards.js" */
import { element } from "../dom.js";

const PAIRS = ["AQ", "2J", "3T", "49", "58", "67", "K"];

/** The "pairs that make 13" guide. */
export class Guide {
  #items = PAIRS.map((ranks) => element("li", {}, [...ranks].join("+").replace("T", "10")));
  element = element(
    "section",
    { class: "guide", "aria-labelledby": "guide-title" },
    element("h2", { id: "guide-title" }, "Pairs that make 13"),
    element("ul", {}, ...this.#items),
  );

  /** @param {Card | null} card */
  lightUp(card) {
    this.#items.forEach((item, index) => {
      item.classList.toggle("lit", card !== null && PAIRS[index].includes(card[0]));
    });
  }
}
