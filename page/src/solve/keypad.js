/** A key for each rank, showing how many of it remain. */

import { button, element, setAttributes } from "../dom.js";
import { RANKS, rankName, readRank, SUITS } from "../game/cards.js";
import { glyph } from "./small-cards.js";

/** The rank that a key of the keyboard stands for. @param {string} key */
export const rankOfKey = (key) => (key.length === 1 ? readRank(key) : undefined);

/** Whether a key press is the page's to act on. @param {KeyboardEvent} event */
export const isForThePage = ({ target, altKey, ctrlKey, metaKey }) =>
  !(altKey || ctrlKey || metaKey) &&
  !document.querySelector("dialog[open]") &&
  !(target instanceof HTMLSelectElement);

export class Keypad {
  /** @type {Map<string, HTMLElement>} */
  #keys = new Map();

  /** @param {HTMLElement} host gets the keys before its own @param {(rank: string) => void} onRank */
  constructor(host, onRank) {
    for (const rank of RANKS) {
      const key = button("", () => onRank(rank), "key");
      const dots = Array.from(SUITS, () => element("i"));
      key.dataset.rank = rank;
      key.append(glyph(rank), element("span", { class: "dots" }, ...dots));
      this.#keys.set(rank, key);
    }
    host.prepend(...this.#keys.values());
  }

  /** @param {(rank: string) => number} remaining negative when there are too many */
  show(remaining) {
    for (const [rank, key] of this.#keys) {
      const left = remaining(rank);
      const state = left < 0 ? `${-left} too many` : `${left} left`;
      setAttributes(key, { "aria-label": `${rankName(rank)}, ${state}` });
      key.classList.toggle("spent", left === 0);
      key.classList.toggle("faulty", left < 0);
      key.querySelectorAll("i").forEach((dot, index) => {
        dot.classList.toggle("left", index < left);
      });
    }
  }
}
