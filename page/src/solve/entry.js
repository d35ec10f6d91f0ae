/** What the player has entered so far: a row of slots, which may be unfinished or impossible. */

/** @import { Token } from "../game/cards.js" */
/** @import { Link } from "../game/links.js" */
/** @import { Redeals } from "../game/rules.js" */
import { GONE, isCardOrRank, ORDERED_DECK, UNSEEN } from "../game/cards.js";
import { columnOf, firstPlaceOf, PLACES, placesCovering, ROWS, rowOf } from "../game/pyramid.js";
import { reserveShape, STANDARD, stockSize } from "../game/rules.js";
import { Fault, message } from "../messages.js";

/**
 * `extra` catches the cards that do not fit in the deck, so that no tap is lost.
 * @typedef {"pyramid" | "reserve" | "stock" | "extra" | "waste" | "removed"} Area
 * @typedef {"pyramid" | "stock" | "extra" | "waste" | "removed"} Part
 */

export const BLANK = "";
export const DECK_SIZE = ORDERED_DECK.length;
/** In the order that they are entered. @type {Area[]} */
export const AREAS = ["pyramid", "reserve", "stock", "extra", "waste", "removed"];

/** @param {number} from @param {number} to */
export const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/**
 * The slots, whatever the rules. A reserve takes the first of the stock's, as it does in a deck, so
 * changing the rules and changing them back moves no card.
 * @type {Record<Part, number[]>}
 */
const PARTS = {
  pyramid: range(0, PLACES),
  stock: range(PLACES, DECK_SIZE),
  waste: range(DECK_SIZE, 76),
  removed: range(76, 128),
  extra: range(128, 152),
};
export const ALL_SLOTS = Object.values(PARTS).flat();

/** Where each card of a pyramid that is listed from its bottom row belongs. */
const BASE_FIRST = range(0, ROWS)
  .reverse()
  .flatMap((row) => range(firstPlaceOf(row), firstPlaceOf(row + 1)));

/** @param {Token[]} tokens */
const trimmed = (tokens) => tokens.slice(0, tokens.findLastIndex(Boolean) + 1);

/** The rows in which a reserve was dealt. @param {Token[][]} piles each top card first @param {number} depth */
export const reserveRows = (piles, depth) =>
  range(0, depth).flatMap((row) => piles.map((pile) => pile.at(-1 - row) ?? GONE));

/** Never changed once made: each edit gives a new one. */
export class Entry {
  /** Each pile from its top card. @type {Token[]} */
  slots = ALL_SLOTS.map(() => BLANK);
  rules = STANDARD;
  /** Whether cards may be gone. While it is off, the gaps and the waste are kept but not used. */
  underWay = false;
  /** Whether a stock with no cards was said to have none, or was only left blank. */
  stockIsEmpty = false;
  redealsUsed = 0;
  /** The redeals left, where they were given under rules with no count to take from. @type {number | undefined} */
  redealsLimit;
  rowsReversed = false;
  /** Every move made since, on advice or along a line, as a link names them. @type {string[]} */
  played = [];
  /** The cards entered during those moves. @type {{slot: number, moves: number}[]} */
  turnedUp = [];
  /** The slots that were read from a picture with no certainty. They follow their cards. @type {number[]} */
  doubts = [];
  /** For each stock card of a recording, the slot where it now lies, or -1. It is not stored. @type {number[]} */
  pictured = [];

  /**
   * @param {Partial<Record<Part, unknown>>} parts from outside the program
   * @param {Partial<Entry>} state
   * @throws {Fault}
   */
  static of(parts, state) {
    let entry = new Entry().with(state);
    for (const [part, slots] of Object.entries(PARTS)) {
      const tokens = parts[/** @type {Part} */ (part)] ?? [];
      if (!Array.isArray(tokens) || tokens.length > slots.length) {
        throw new Fault("solver-part-too-long", { part });
      }
      const marks = ["waste", "removed"].includes(part) ? [BLANK] : [BLANK, GONE, UNSEEN];
      const stray = tokens.find((token) => !isCardOrRank(token) && !marks.includes(token));
      if (stray !== undefined) throw new Fault("solver-part-stray", { part, text: String(stray) });
      entry = entry.#filled(slots, tokens);
    }
    return entry;
  }

  /** @param {Link} link has a deal */
  static ofLink({ deal, rules = STANDARD, removed, played }) {
    if (!deal || "deck" in deal) {
      const deck = deal?.deck ?? [];
      return Entry.of(
        { pyramid: deck.slice(0, PLACES), stock: deck.slice(PLACES) },
        { rules, played },
      );
    }
    const { pyramid, reserve = [], stock, waste, redeals_left } = deal.position;
    const parts = {
      pyramid: pyramid.map((card) => card ?? GONE),
      stock: [...reserveRows(reserve, reserveShape(rules)[1]), ...stock],
      waste,
      removed,
    };
    const state = { rules, played, underWay: true, stockIsEmpty: stock.length === 0 };
    return Entry.of(parts, state).withRedealsLeft(redeals_left);
  }

  /** The inverse of `of`. */
  get parts() {
    return Object.fromEntries(
      Object.entries(PARTS).map(([part, slots]) => [
        part,
        trimmed(slots.map((slot) => this.slots[slot])),
      ]),
    );
  }

  /** The inverse of `ofLink`, for an entry with no gaps. */
  get link() {
    const { rules, played, stock } = this;
    const [pyramid, rows] = [this.tokensIn("pyramid"), this.tokensIn("reserve")];
    if (!this.underWay) {
      return { deal: { deck: [...pyramid, ...rows, ...stock] }, rules, played, removed: [] };
    }
    const [piles] = reserveShape(rules);
    const reserve = range(0, piles).map((pile) =>
      rows.filter((token, index) => index % piles === pile && token !== GONE).reverse(),
    );
    const position = {
      pyramid: pyramid.map((token) => (token === GONE ? null : token)),
      stock,
      waste: this.tokensIn("waste"),
      redeals_left: this.redealsLeft,
      ...(piles > 0 && { reserve }),
    };
    return { deal: { position }, rules, played, removed: this.tokensIn("removed") };
  }

  /** @param {Partial<Entry>} changes @returns {Entry} */
  with(changes) {
    return Object.assign(new Entry(), this, changes);
  }

  get isEmpty() {
    return !this.slots.some(Boolean);
  }

  /** The entry with other moves played. The cards that turned up stay known. @param {string[]} played */
  after(played) {
    return this.with({
      played,
      turnedUp: this.turnedUp.filter(({ moves }) => moves <= played.length),
    });
  }

  /** @param {number} slot */
  at(slot) {
    const token = this.slots[slot];
    return token === GONE && !this.underWay ? BLANK : token;
  }

  /** @param {Area} area */
  slotsOf(area) {
    const reserved = PARTS.stock.length - stockSize(this.rules);
    if (area === "reserve") return PARTS.stock.slice(0, reserved);
    return area === "stock" ? PARTS.stock.slice(reserved) : PARTS[area];
  }

  /** @param {number} slot */
  areaOf(slot) {
    return AREAS.find((area) => this.slotsOf(area).includes(slot)) ?? "pyramid";
  }

  /** Whether the area counts. Removed cards only tell what the unseen ones are. @param {Area} area */
  uses(area) {
    if (area === "waste") return this.underWay && stockSize(this.rules) > 0;
    if (area === "removed") return this.underWay && this.unseenCount > 0;
    return this.slotsOf(area).length > 0;
  }

  /** Up to the last one that is filled. @param {Area} area @returns {Token[]} */
  tokensIn(area) {
    return this.uses(area) ? trimmed(this.slotsOf(area).map((slot) => this.at(slot))) : [];
  }

  /** In a new deal the stock's size is known, so the cards left blank are unseen. */
  get stock() {
    if (this.underWay) return this.tokensIn("stock");
    return this.slotsOf("stock").map((slot) => this.at(slot) || UNSEEN);
  }

  get unseenCount() {
    return this.stock.filter((token) => token === UNSEEN).length;
  }

  /** Whether the area holds any number of cards. @param {Area} area */
  isPile(area) {
    return area === "stock" ? this.underWay : area !== "pyramid" && area !== "reserve";
  }

  /** In the order that they are entered. A pile has one slot more than it has filled. */
  get slotsInUse() {
    return AREAS.filter((area) => this.uses(area)).flatMap((area) => {
      const { length } = this.tokensIn(area);
      if (area === "extra" && this.uses("waste") && length === 0) return [];
      return this.isPile(area) ? this.slotsOf(area).slice(0, length + 1) : this.slotsOf(area);
    });
  }

  /** @returns {Redeals} */
  get redealsLeft() {
    const { redeals } = this.rules;
    if (redeals === "unlimited") return this.redealsLimit ?? redeals;
    return Math.min(Math.max(0, redeals - this.redealsUsed), this.redealsLimit ?? redeals);
  }

  /** @param {Redeals} left */
  withRedealsLeft(left) {
    const { redeals } = this.rules;
    if (left === "unlimited") return this.with({ redealsLimit: undefined });
    if (redeals === "unlimited") return this.with({ redealsLimit: left });
    return this.with({ redealsUsed: redeals - left, redealsLimit: undefined });
  }

  /** @param {Token} token @param {number} slot */
  fits(token, slot) {
    const area = this.areaOf(slot);
    if (token === GONE) return area === "pyramid" || area === "reserve";
    return token !== UNSEEN || area === "stock";
  }

  /** The slots whose cards lie directly on this one. @param {number} slot */
  covering(slot) {
    if (slot < PLACES) return placesCovering(slot);
    const above = slot + reserveShape(this.rules)[0];
    return this.slotsOf("reserve").includes(above) ? [above] : [];
  }

  /** @param {number} slot */
  nameOf(slot) {
    const area = this.areaOf(slot);
    if (area === "pyramid") return placeName(slot);
    const index = this.slotsOf(area).indexOf(slot);
    const [piles, depth] = reserveShape(this.rules);
    if (area !== "reserve" || depth === 1)
      return message("solver-slot", { area, number: index + 1 });
    return message("solver-slot-in-pile", {
      row: Math.floor(index / piles) + 1,
      pile: (index % piles) + 1,
    });
  }

  /** The doubts about cards that count. */
  get slotsInDoubt() {
    return this.slotsInUse.filter((slot) => this.doubts.includes(slot) && this.at(slot) !== BLANK);
  }

  /** @param {number[]} slots are as the player says */
  sureOf(slots) {
    return this.with({ doubts: this.doubts.filter((slot) => !slots.includes(slot)) });
  }

  /** Where to go on: a card in doubt, the next slot that is blank or unseen, or else the next. @param {number} slot */
  slotAfter(slot) {
    const doubts = this.slotsInDoubt;
    if (doubts.length > 0) return doubts.find((other) => other > slot) ?? doubts[0];
    const all = this.slotsInUse;
    const later = all.slice(all.indexOf(slot) + 1);
    /** @param {number} other */
    const isDue = (other) => this.at(other) === BLANK && this.areaOf(other) !== "extra";
    const open = later.find((other) => isDue(other) || this.at(other) === UNSEEN);
    return open ?? all.find(isDue) ?? later[0] ?? slot;
  }

  /** Where to take up an entry that was filled some other way. */
  get firstOpenSlot() {
    const open = this.slotsInUse.find((slot) => [BLANK, UNSEEN].includes(this.at(slot)));
    return this.slotsInDoubt[0] ?? open ?? 0;
  }

  /**
   * A card can be gone only if those on top of it are, which saves marking each of them.
   * @param {number} slot @param {Token} token @returns {Entry}
   */
  written(slot, token) {
    const entry = this.#filled([slot], [token]).sureOf([slot]);
    if (token !== GONE) return entry;
    return this.covering(slot).reduce(
      (result, cover) => result.written(cover, GONE),
      entry.with({ underWay: true }),
    );
  }

  /** Make room for a card that was skipped, unless that would push one out. @param {number} slot */
  withGapAt(slot) {
    const run = this.#runFrom(slot);
    // A blank that is already at the cursor is not the room that was asked for.
    const blank = run.map((other) => this.at(other)).indexOf(BLANK, 1);
    return blank < 0 ? this : this.#moved(run, [run[blank], ...run.toSpliced(blank, 1)]);
  }

  /** Take out a card that was entered twice. @param {number} slot */
  closedUpAt(slot) {
    const run = this.#runFrom(slot);
    return this.#moved(run, run.slice(1));
  }

  /** Add unseen cards under the stock, or cut it short. @param {number} size */
  withStockOf(size) {
    const tokens = range(0, size).map((index) => this.stock[index] || UNSEEN);
    return this.#filled(this.slotsOf("stock"), tokens).with({ stockIsEmpty: size === 0 });
  }

  /** A lone card that was left out is known, and turns with the rest. Several stay underneath. */
  withStockReversed() {
    const slots = this.slotsOf("stock");
    const tokens = slots.map((slot) => this.at(slot));
    const end = this.unseenCount > 1 ? tokens.findLastIndex(isCardOrRank) + 1 : this.stock.length;
    return this.#moved(slots.slice(0, end), slots.slice(0, end).reverse());
  }

  /** Take the pyramid's cards as listed from its bottom row, or take that back. */
  withRowsReversed() {
    const [from, to] = this.rowsReversed
      ? [BASE_FIRST, PARTS.pyramid]
      : [PARTS.pyramid, BASE_FIRST];
    const tokens = from.map((slot) => this.slots[slot]);
    return this.#filled(to, tokens)
      .#marksMoved(to, from)
      .with({ rowsReversed: !this.rowsReversed });
  }

  /** The slots, from this one on, that shift together. @param {number} slot */
  #runFrom(slot) {
    const deck = [...PARTS.pyramid, ...PARTS.stock, ...PARTS.extra];
    const run = deck.includes(slot) ? deck : this.slotsOf(this.areaOf(slot));
    return run.filter(
      (other) => other >= slot && (this.at(other) !== GONE || !this.fits(GONE, other)),
    );
  }

  /** Cards that have moved no longer lie where they turned up. @param {number[]} slots @param {number[]} from where the card for each is now */
  #moved(slots, from) {
    const tokens = from.map((slot) => this.at(slot));
    return this.#filled(slots, tokens).#marksMoved(slots, from).with({ turnedUp: [] });
  }

  /** @param {number[]} slots @param {number[]} from */
  #marksMoved(slots, from) {
    /** @param {number} slot */
    const followed = (slot) => (slots.includes(slot) ? (slots[from.indexOf(slot)] ?? -1) : slot);
    const doubts = this.doubts.map(followed).filter((slot) => slot >= 0);
    return this.with({ doubts, pictured: this.pictured.map(followed) });
  }

  /** @param {number[]} slots @param {Token[]} tokens */
  #filled(slots, tokens) {
    const changed = [...this.slots];
    slots.forEach((slot, index) => {
      changed[slot] = tokens[index] ?? BLANK;
    });
    return this.with({ slots: changed });
  }
}

/** @param {number} place */
export const placeName = (place) =>
  message("place-pyramid", { row: rowOf(place) + 1, column: columnOf(place) + 1 });
