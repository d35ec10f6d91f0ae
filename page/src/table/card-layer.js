/** @import { Card } from "../game/cards.js" */
/** @import { Board } from "./board.js" */
/** @import { Box, Point } from "./boxes.js" */
/** @import { Spot } from "./spots.js" */
import { cardFace } from "../art/faces.js";
import { lettering, rankPath } from "../art/lettering.js";
import { t } from "../words.js";
import { centreOf, contains, moveTo, shifted } from "./boxes.js";
import { element, prefersStillness, setAttributes } from "./elements.js";
import * as motion from "./motion.js";
import { isOnBoard } from "./spots.js";

/** @param {Spot} spot */
const isFaceUp = ({ area, shows }) => area !== "stock" || shows === "rank";

/** One element a card, kept in step with the cards' spots, animating each difference. */
export class CardLayer {
  /** Holds the stock's cards and the waste's. The others are on the board. */
  trayElement = element("div", { class: "cards" });
  /** @type {Map<Card, Spot>} */
  spots = new Map();
  /** Where the cards that last left the table met. */
  lastMeeting = { x: 0, y: 0 };
  /** @type {Map<Card, HTMLElement>} */
  #elements = new Map();
  #board;
  #readOnly;
  #suitless = false;
  #lettering = "";

  /** @param {Board} board @param {boolean} readOnly */
  constructor(board, readOnly) {
    this.#board = board;
    this.#readOnly = readOnly;
  }

  /** Forget every card, for a different deal. @param {boolean} suitless */
  clear(suitless) {
    this.#suitless = suitless;
    for (const shown of this.#elements.values()) shown.remove();
    this.#elements.clear();
    this.spots = new Map();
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
    }
    return made;
  }

  /** Where a spot is on the table, however the board is scrolled. @param {Spot} spot */
  boxOf(spot) {
    return shifted(spot.box, this.#originOf(spot));
  }

  /** The top card at a point of the table, by where it belongs and not where it is flying. @param {Point} point */
  at(point) {
    const inWindow = this.#board.shows(point);
    const hits = [...this.spots].filter(
      ([, spot]) =>
        (spot.shows === "rank" || spot.shows === "back") &&
        (inWindow || !isOnBoard(spot)) &&
        contains(this.boxOf(spot), point),
    );
    return hits.sort(([, a], [, b]) => b.layer - a.layer).at(0)?.[0];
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
    const moving = animated && !prefersStillness();
    const travelling = [...before].filter(([card, old]) => {
      const spot = spots.get(card);
      return (
        spot?.area !== old.area ||
        (spot.laidOut && spot.box.x !== old.box.x) ||
        spot.laidOut !== old.laidOut ||
        (spot.area === "waste" && spot.place.args?.depth !== old.place.args?.depth)
      );
    });
    // Measured first, so that a card in flight or in the hand sets off from where it is seen.
    const seen = new Map(
      moving ? travelling.map(([card, old]) => [card, this.#seenBox(card, old)]) : [],
    );
    const isRelettered = this.#lettering !== lettering();
    this.#lettering = lettering();
    for (const [card, shown] of isRelettered ? this.#elements : []) {
      shown.querySelector(".rank")?.setAttribute("d", rankPath(card[0]));
    }
    for (const [card, spot] of spots) {
      const isSame = JSON.stringify(spot) === JSON.stringify(before.get(card));
      if (!isSame || isRelettered) this.#place(card, spot);
    }
    const leaving = travelling.filter(([card]) => !spots.has(card));
    for (const [card] of leaving) this.#hide(card);
    if (!moving) return;

    for (const [card, spot] of spots) this.#arrive(card, spot, before.get(card), seen.get(card));
    const leavers = leaving.map(([card, old]) => ({
      card: this.elementOf(card),
      from: seen.get(card) ?? old.box,
      origin: this.#originOf(old),
    }));
    for (const { card } of leavers) motion.settle(card);
    if (leavers.length > 0) this.lastMeeting = motion.leaveTogether(leavers);
  }

  /** @param {Point} point of the table */
  dealFrom({ x, y }) {
    const { origin } = this.#board;
    [...this.spots].forEach(([card, spot], order) => {
      if (isOnBoard(spot))
        motion.dealIn(this.elementOf(card), { x: x - origin.x, y: y - origin.y }, order);
    });
  }

  /** Show a card in the hand. @param {Card} card @param {Box} held on the table */
  hold(card, held) {
    const shown = this.elementOf(card);
    motion.settle(shown);
    shown.classList.add("held");
    moveTo(shown, held);
  }

  /** Glide home from the hand. @param {Card} card */
  putBack(card) {
    const shown = this.elementOf(card);
    const spot = this.spots.get(card);
    const from = spot && this.#seenBox(card, spot);
    shown.classList.remove("held");
    if (!spot || !from) return;
    moveTo(shown, spot.box);
    motion.glide(shown, from, spot.layer);
  }

  /** @param {Spot} spot */
  #originOf(spot) {
    return isOnBoard(spot) ? this.#board.origin : { x: 0, y: 0 };
  }

  /** @param {Spot} spot */
  #parentFor(spot) {
    return isOnBoard(spot) ? this.#board.element : this.trayElement;
  }

  /** @param {Card} card @param {Spot} spot @returns {Box} */
  #seenBox(card, spot) {
    const { x, y } = centreOf(this.elementOf(card).getBoundingClientRect());
    const parent = this.#parentFor(spot).getBoundingClientRect();
    const { width, height } = spot.box;
    return { x: x - parent.x - width / 2, y: y - parent.y - height / 2, width, height };
  }

  /** @param {Card} card @param {Spot} spot @param {Spot} [old] @param {Box} [from] */
  #arrive(card, spot, old, from) {
    if (spot.shows === "nothing") return;
    const shown = this.elementOf(card);
    if (!old || from) motion.settle(shown);
    if (!old) motion.reappear(shown, spot.box);
    if (from) motion.glide(shown, from, spot.layer);
    if (old && isFaceUp(spot) && !isFaceUp(old)) motion.flip(shown);
  }

  /** @param {Card} card @param {Spot} spot */
  #place(card, spot) {
    const shown = this.elementOf(card);
    const known = spot.shows === "rank";
    const about = {
      card: { card: this.#suitless ? card[0] : card },
      place: spot.place,
      free: spot.free,
    };
    if (shown.parentElement !== this.#parentFor(spot)) this.#parentFor(spot).append(shown);
    moveTo(shown, spot.box);
    shown.style.zIndex = String(spot.layer);
    shown.classList.toggle("face-down", !isFaceUp(spot));
    shown.classList.toggle("laid-out", spot.laidOut === true);
    shown.classList.toggle("out-of-sight", spot.shows === "nothing");
    setAttributes(shown, {
      "data-area": spot.area,
      "data-card": known ? card : null,
      "data-free": known ? String(spot.free) : null,
      "aria-label": known ? t("table-card", about) : null,
      "aria-hidden": known ? null : "true",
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
