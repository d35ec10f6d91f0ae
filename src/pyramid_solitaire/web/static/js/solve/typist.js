/** Entering cards at a cursor, whether the keys are on the screen or on a keyboard. */

/** @import { Draft } from "./draft.js" */
/** @import { Entry, Token } from "./entry.js" */
import { announce } from "../page/messages.js";
import { contentName } from "./board.js";
import { faultsOf } from "./census.js";
import { closedUpAt, slotAfter, withGapAt, written } from "./edits.js";
import { areaOf, BLANK, fits, GONE, isCard, slotName, slotsInUse, UNSEEN } from "./entry.js";

export class Typist {
  #draft;
  /** The slots filled since anything else was done, which Erase takes back exactly. @type {number[]} */
  #run = [];

  /** @param {Draft} draft */
  constructor(draft) {
    this.#draft = draft;
    draft.watch(() => {
      this.#run = [];
    });
  }

  get #entry() {
    return this.#draft.values.entry;
  }

  /** The saved cursor, or the nearest slot to it that is still in use. */
  get cursor() {
    return slotsInUse(this.#entry).findLast((slot) => slot <= this.#draft.values.cursor) ?? 0;
  }

  /** @param {number} cursor */
  moveTo(cursor) {
    if (cursor !== this.#draft.values.cursor) this.#draft.change({ cursor });
  }

  /** @param {number} way -1 or 1 */
  moveBy(way) {
    const slots = slotsInUse(this.#entry);
    this.moveTo(slots[slots.indexOf(this.cursor) + way] ?? this.cursor);
  }

  /** @param {Token} token */
  write(token) {
    const slot = this.cursor;
    if (!fits(token, areaOf(slot))) return;
    const run = [...this.#run, slot];
    const entry = written(this.#entry, slot, token);
    this.#edit(entry, slotAfter(entry, slot), contentName(token));
    this.#run = run;
  }

  /** Gone in the pyramid, unseen in the stock. */
  writeNoCard() {
    this.write(areaOf(this.cursor) === "pyramid" ? GONE : UNSEEN);
  }

  /** For the card just entered. @param {string} suit */
  addSuit(suit) {
    const run = this.#run;
    const slot = run.at(-1) ?? this.cursor;
    const token = this.#entry.slots[slot];
    if (!isCard(token)) return;
    this.#draft.change({ entry: written(this.#entry, slot, token[0] + suit) });
    this.#run = run;
    announce(contentName(token[0] + suit));
  }

  erase() {
    const run = this.#run;
    if (run.length > 0) {
      this.#draft.undo();
      this.#run = run.slice(0, -1);
      return announce(`Took back ${slotName(this.cursor)}.`);
    }
    if (this.#entry.slots[this.cursor] === BLANK) this.moveBy(-1);
    this.#edit(written(this.#entry, this.cursor, BLANK), this.cursor, "Erased");
  }

  insert() {
    this.#edit(withGapAt(this.#entry, this.cursor), this.cursor, "Later cards moved on");
  }

  delete() {
    this.#edit(closedUpAt(this.#entry, this.cursor), this.cursor, "Later cards moved back");
  }

  /** @param {Entry} entry @param {number} cursor @param {string} done */
  #edit(entry, cursor, done) {
    this.#draft.edit({ entry, cursor });
    announce(`${done}. ${faultsOf(entry)[0]?.text ?? `At ${slotName(cursor)}.`}`);
  }
}
