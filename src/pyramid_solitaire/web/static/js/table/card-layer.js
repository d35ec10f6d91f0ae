/** @import { Card } from "../game/cards.js" */
/** @import { Box } from "./layout.js" */
/** @import { Spot } from "./spots.js" */
import { cardFace } from "../art/faces.js";
import { element, prefersStillness, setAttributes } from "../dom.js";
import { cardName, rankName } from "../game/cards.js";
import { moveTo } from "./layout.js";
import * as motion from "./motion.js";
import { isExposed, PILE_EDGES } from "./spots.js";

/** One element a card, kept in step with the cards' spots, animating each difference. */
export class CardLayer {
  element = element("div", { class: "cards" });
  /** @type {Map<Card, Spot>} */
  spots = new Map();
  /** Where the cards that last left the table met. */
  lastMeeting = { x: 0, y: 0 };
  /** @type {Map<Card, HTMLElement>} */
  #elements = new Map();
  #readOnly;
  #suitless = false;

  /** @param {boolean} readOnly */
  constructor(readOnly) {
    this.#readOnly = readOnly;
  }

  /** Forget every card, for a different deal. @param {boolean} suitless */
  clear(suitless) {
    this.#suitless = suitless;
    this.#elements.clear();
    this.spots = new Map();
    this.element.replaceChildren();
  }

  /** @param {Card} card */
  elementOf(card) {
    let made = this.#elements.get(card);
    if (!made) {
      const body = element("span", { class: "card-body" }, cardFace(card, this.#suitless));
      made = this.#readOnly
        ? element("div", { class: "card", role: "img" }, body)
        : element("button", { class: "card", type: "button" }, body);
      this.#elements.set(card, made);
      this.element.append(made);
    }
    return made;
  }

  /** Give a class to these cards and no others. @param {string} className @param {Card[]} cards */
  mark(className, cards) {
    for (const [card, shown] of this.#elements) {
      shown.classList.toggle(className, cards.includes(card));
    }
  }

  /** @param {Map<Card, Spot>} spots @param {boolean} animated */
  update(spots, animated) {
    const before = this.spots;
    this.spots = spots;
    const changing = [...before].filter(([card, old]) => spots.get(card)?.area !== old.area);
    // Measured first, so that a card in flight or in the hand sets off from where it is seen.
    const moving = animated && !prefersStillness();
    const seen = new Map(
      changing.map(([card, { box }]) => [card, moving ? this.#seenBox(card, box) : box]),
    );
    for (const [card, spot] of spots) {
      if (JSON.stringify(spot) !== JSON.stringify(before.get(card))) this.#place(card, spot);
    }
    const leaving = [...seen].filter(([card]) => !spots.has(card));
    for (const [card] of leaving) this.#hide(card);
    if (!moving) return;

    for (const [card, spot] of spots) this.#arrive(card, spot, before.get(card), seen.get(card));
    const leavers = leaving.map(([card, from]) => ({ card: this.elementOf(card), from }));
    for (const { card } of leavers) motion.settle(card);
    if (leavers.length > 0) this.lastMeeting = motion.leaveTogether(leavers);
  }

  /** @param {Box} stock */
  dealFrom(stock) {
    [...this.spots].forEach(([card, spot], order) => {
      if (spot.area === "pyramid") motion.dealIn(this.elementOf(card), stock, order);
    });
  }

  /** Glide home after a drag that came to nothing. @param {Card} card */
  putBack(card) {
    const spot = this.spots.get(card);
    if (!spot) return;
    const from = this.#seenBox(card, spot.box);
    moveTo(this.elementOf(card), spot.box);
    motion.glide(this.elementOf(card), from, spot.layer);
  }

  /** @param {Card} card @param {Box} home @returns {Box} */
  #seenBox(card, home) {
    const { translate } = getComputedStyle(this.elementOf(card));
    const [x, y = 0] = translate.split(" ").map(Number.parseFloat);
    return Number.isFinite(x) ? { ...home, x, y } : home;
  }

  /** @param {Card} card @param {Spot} spot @param {Spot} [old] @param {Box} [from] */
  #arrive(card, spot, old, from) {
    if (spot.depth > PILE_EDGES) return;
    const shown = this.elementOf(card);
    if (!old || from) motion.settle(shown);
    if (!old) motion.reappear(shown, spot.box);
    if (from) motion.glide(shown, from, spot.layer);
    if (old && spot.faceUp && !old.faceUp) motion.flip(shown);
  }

  /** @param {Card} card @param {Spot} spot */
  #place(card, spot) {
    const shown = this.elementOf(card);
    const exposed = isExposed(spot);
    const name = this.#suitless ? rankName(card) : cardName(card);
    moveTo(shown, spot.box);
    shown.style.zIndex = String(spot.layer);
    shown.classList.toggle("face-down", !spot.faceUp);
    shown.classList.toggle("twice-covered", spot.twiceCovered === true);
    shown.classList.toggle("out-of-sight", spot.depth > PILE_EDGES);
    setAttributes(shown, {
      "data-area": spot.area,
      "data-card": exposed ? card : null,
      "data-free": exposed ? String(spot.free) : null,
      "aria-label": exposed ? `${name}, ${spot.place}, ${spot.free ? "free" : "covered"}` : null,
      "aria-hidden": exposed ? null : "true",
    });
  }

  /** @param {Card} card */
  #hide(card) {
    const shown = this.elementOf(card);
    shown.classList.add("out-of-sight");
    setAttributes(shown, {
      "data-area": null,
      "data-card": null,
      "data-free": null,
      "aria-hidden": "true",
    });
  }
}
