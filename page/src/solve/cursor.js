/** Entering cards at a cursor, whether the keys are on the screen or on a keyboard. */

/** @import { Token } from "../game/cards.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Entry } from "./entry.js" */
import { GONE, isCardOrRank, UNSEEN } from "../game/cards.js";
import { announce } from "../page/messages.js";
import { faultsOf } from "./checks.js";
import { BLANK } from "./entry.js";
import { tokenName } from "./small-cards.js";

export class Cursor {
  #drafts;
  /** The slots filled since anything else was done, which Erase takes back exactly. @type {number[]} */
  #run = [];

  /** @param {Drafts} drafts */
  constructor(drafts) {
    this.#drafts = drafts;
    drafts.watch(() => {
      this.#run = [];
    });
  }

  get #entry() {
    return this.#drafts.current.entry;
  }

  /** The saved slot, or the nearest before it that is still in use. */
  get slot() {
    const { entry, cursor } = this.#drafts.current;
    return Math.max(...entry.slotsInUse.filter((slot) => slot <= cursor));
  }

  /** What stands for no card here. */
  get noCard() {
    return [GONE, UNSEEN].find((token) => this.#entry.fits(token, this.slot));
  }

  /** @param {number} cursor */
  moveTo(cursor) {
    if (cursor !== this.#drafts.current.cursor) this.#drafts.change({ cursor });
  }

  /** @param {number} way -1 or 1 */
  moveBy(way) {
    const slots = this.#entry.slotsInUse;
    this.moveTo(slots[slots.indexOf(this.slot) + way] ?? this.slot);
  }

  /** @param {Token | undefined} token */
  write(token) {
    const { slot } = this;
    if (!token || !this.#entry.fits(token, slot)) return;
    const run = [...this.#run, slot];
    const entry = this.#entry.written(slot, token);
    this.#edit(entry, entry.slotAfter(slot), tokenName(token));
    this.#run = run;
  }

  /** For the card just entered. @param {string} suit */
  addSuit(suit) {
    const run = this.#run;
    const slot = run.at(-1) ?? this.slot;
    const token = this.#entry.at(slot);
    if (!isCardOrRank(token)) return;
    const changes = { entry: this.#entry.written(slot, token[0] + suit) };
    if (run.length > 0) this.#drafts.change(changes);
    else this.#drafts.edit(changes);
    this.#run = run;
    announce(tokenName(token[0] + suit));
  }

  erase() {
    const run = this.#run;
    if (run.length > 0) {
      this.#drafts.undo();
      this.#run = run.slice(0, -1);
      return announce(`Took back ${this.#entry.nameOf(this.slot)}.`);
    }
    if (this.#entry.at(this.slot) === BLANK) this.moveBy(-1);
    this.#edit(this.#entry.written(this.slot, BLANK), this.slot, "Erased");
  }

  insert() {
    this.#edit(this.#entry.withGapAt(this.slot), this.slot, "Later cards moved on");
  }

  delete() {
    this.#edit(this.#entry.closedUpAt(this.slot), this.slot, "Later cards moved back");
  }

  /** @param {Entry} entry @param {number} cursor @param {string} done */
  #edit(entry, cursor, done) {
    this.#drafts.edit({ entry, cursor });
    announce(`${done}. ${faultsOf(entry)[0]?.text ?? `At ${entry.nameOf(cursor)}.`}`);
  }
}
