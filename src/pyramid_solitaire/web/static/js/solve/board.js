/** The drawn pyramid and piles that cards are entered on. It only shows an entry. */

/** @import { Entry, Token } from "./entry.js" */
import { button, byId, element, setAttributes } from "../dom.js";
import { firstPlaceOf, placesCovering, ROWS } from "../game/pyramid.js";
import { faultsOf } from "./census.js";
import {
  AREA_NAMES,
  areaOf,
  areasInUse,
  BLANK,
  GONE,
  isCard,
  slotName,
  slotsInUse,
  slotsOf,
  UNSEEN,
} from "./entry.js";
import { glyph, tokenName } from "./glyph.js";

/** @type {Record<Token, string>} */
const STATES = { [BLANK]: "blank", [GONE]: "gone", [UNSEEN]: "unseen" };

/** @param {Token} token */
export const contentName = (token) => STATES[token] ?? tokenName(token);

export class Board {
  element = byId("board");
  #slots;

  /** @param {(slot: number) => void} onPick */
  constructor(onPick) {
    this.#slots = AREA_NAMES.flatMap(slotsOf).map((slot) => {
      const made = button("", () => onPick(slot), "slot");
      // Tab picks a slot too. A pointer waits for its click, so that nothing scrolls from under it.
      made.addEventListener("focus", () => made.matches(":focus-visible") && onPick(slot));
      made.dataset.slot = String(slot);
      return made;
    });
    for (let row = 0; row < ROWS; row += 1) {
      const slots = this.#slots.slice(firstPlaceOf(row), firstPlaceOf(row + 1));
      byId("pyramid-slots").append(element("div", {}, ...slots));
    }
    for (const area of AREA_NAMES.slice(1)) {
      byId(`${area}-slots`).append(...slotsOf(area).map((slot) => this.#slots[slot]));
    }
  }

  /** @param {Entry} entry @param {number} cursor */
  show(entry, cursor) {
    const hadFocus = this.#slots.some((slot) => slot === document.activeElement);
    const inUse = slotsInUse(entry);
    const faulty = faultsOf(entry).flatMap(({ slots }) => slots);
    const tabStops = AREA_NAMES.map((area) => {
      const own = inUse.filter((slot) => areaOf(slot) === area);
      return own.includes(cursor) ? cursor : (own.find((slot) => !entry.slots[slot]) ?? own[0]);
    });
    for (const area of AREA_NAMES) byId(area).hidden = !areasInUse(entry).includes(area);
    this.element.classList.toggle("under-way", entry.underWay);
    this.#slots.forEach((shown, slot) => {
      const token = entry.slots[slot];
      const covers = areaOf(slot) === "pyramid" ? placesCovering(slot) : [];
      const isFaulty = faulty.includes(slot);
      if (shown.dataset.token !== token) shown.replaceChildren(isCard(token) ? glyph(token) : "");
      shown.hidden = !inUse.includes(slot);
      shown.classList.toggle("faulty", isFaulty);
      shown.classList.toggle(
        "covered",
        covers.some((cover) => entry.slots[cover] !== GONE),
      );
      setAttributes(shown, {
        "data-token": token,
        "data-state": STATES[token] ?? "card",
        "aria-label": `${slotName(slot)}: ${contentName(token)}${isFaulty ? ", check this" : ""}`,
        "aria-current": slot === cursor ? "true" : null,
        tabindex: tabStops.includes(slot) ? "0" : "-1",
      });
    });
    if (hadFocus) this.focus(cursor);
    this.#slots[cursor].scrollIntoView({ block: "nearest" });
  }

  /** @param {number} slot */
  focus(slot) {
    this.#slots[slot].focus({ preventScroll: true });
  }

  /** The nearest slot on the line above (-1) or below (1). @param {number} slot @param {number} way */
  neighbour(slot, way) {
    const from = this.#slots[slot].getBoundingClientRect();
    const [nearest] = this.#slots
      .map((shown, other) => ({ other, box: shown.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0 && (box.y - from.y) * way > from.height / 2)
      .map(({ other, box }) => ({
        other,
        // Going up leans right and going down leans left, so that each undoes the other.
        gap: 20 * Math.abs(box.y - from.y) + Math.abs(box.x - from.x + way),
      }))
      .sort((a, b) => a.gap - b.gap);
    return nearest?.other ?? slot;
  }
}
