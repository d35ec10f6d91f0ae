/** The drawn pyramid and piles that cards are entered on. It only shows an entry. */

/** @import { Entry } from "./entry.js" */
import { button, byId, element, setAttributes } from "../dom.js";
import { GONE, isCardOrRank } from "../game/cards.js";
import { firstPlaceOf, ROWS } from "../game/pyramid.js";
import { reserveShape } from "../game/rules.js";
import { assumedCard, faultsOf } from "./checks.js";
import { ALL_SLOTS, AREAS } from "./entry.js";
import { glyph, MARK_NAMES, tokenName } from "./small-cards.js";

export class Board {
  element = byId("board");
  #slots;

  /** @param {(slot: number) => void} onPick */
  constructor(onPick) {
    this.#slots = ALL_SLOTS.map((slot) => {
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
  }

  /** @param {Entry} entry @param {number} cursor */
  show(entry, cursor) {
    const hadFocus = this.#slots.some((slot) => slot === document.activeElement);
    const inUse = entry.slotsInUse;
    const faulty = faultsOf(entry).flatMap(({ slots }) => slots);
    const assumed = assumedCard(entry);
    const [piles, depth] = reserveShape(entry.rules);
    this.element.classList.toggle("under-way", entry.underWay);
    this.element.dataset.reserve = piles ? String(depth) : "0";
    byId("reserve-order").textContent = depth > 1 ? "row by row, the free cards last" : "";
    for (const area of AREAS) {
      const own = entry.slotsOf(area).filter((slot) => inUse.includes(slot));
      const tabStop = own.includes(cursor)
        ? cursor
        : (own.find((slot) => !entry.at(slot)) ?? own[0]);
      const host = byId(`${area}-slots`);
      const children = own.map((slot) => this.#slots[slot]);
      const isSame = host.childElementCount === own.length && host.firstChild === children[0];
      if (area !== "pyramid" && !isSame) host.replaceChildren(...children);
      byId(area).hidden = own.length === 0;
      for (const slot of own) {
        const guess = slot === assumed?.slot ? assumed.rank : "";
        this.#showSlot(entry, slot, guess, faulty.includes(slot));
        setAttributes(this.#slots[slot], {
          "aria-current": slot === cursor ? "true" : null,
          tabindex: slot === tabStop ? "0" : "-1",
        });
      }
    }
    byId("extra").classList.toggle("empty", entry.tokensIn("extra").length === 0);
    if (hadFocus) this.focus(cursor);
    this.#slots[cursor].scrollIntoView({ block: "nearest" });
  }

  /** @param {Entry} entry @param {number} slot @param {string} guess the rank assumed there @param {boolean} isFaulty */
  #showSlot(entry, slot, guess, isFaulty) {
    const [shown, token] = [this.#slots[slot], entry.at(slot)];
    const face = isCardOrRank(token) ? token : guess;
    if (shown.dataset.face !== face) shown.replaceChildren(face && glyph(face));
    shown.classList.toggle("faulty", isFaulty);
    shown.classList.toggle(
      "covered",
      entry.covering(slot).some((cover) => entry.at(cover) !== GONE),
    );
    const content = guess ? `taken to be the ${tokenName(guess)}` : tokenName(token);
    setAttributes(shown, {
      "data-token": token,
      "data-face": face,
      "data-state": guess ? "assumed" : (MARK_NAMES[token] ?? "card"),
      "aria-label": `${entry.nameOf(slot)}: ${content}${isFaulty ? ", check this" : ""}`,
    });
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
