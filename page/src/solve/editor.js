/** The screen for entering cards: the board, the keys, and a line on what to do next. */

/** @import { Redeals } from "../game/rules.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Area, Entry } from "./entry.js" */
import { byId, element, find, setAttributes } from "../dom.js";
import { GONE, rankName, SUITS, UNSEEN } from "../game/cards.js";
import { SWITCH_VALUES, stockSize } from "../game/rules.js";
import { announce } from "../page/messages.js";
import { counted } from "../words.js";
import { Board } from "./board.js";
import { assumedCard, faultsOf, gapsOf, obstacleTo, remainingOf } from "./checks.js";
import { Cursor } from "./cursor.js";
import { range } from "./entry.js";
import { isForThePage, Keypad, rankOfKey } from "./keypad.js";

/** @param {Entry} entry @param {Area} area where the cursor is */
function guidance(entry, area) {
  const gaps = gapsOf(entry).length;
  const isEmpty = entry.tokensIn(area).length === 0;
  const assumed = assumedCard(entry);
  if (area === "pyramid" && isEmpty) return "Enter the pyramid from the top. Suits don’t matter.";
  if (area === "reserve" && isEmpty) return "Now the reserve, from the left.";
  if (gaps > 0) return `${counted(gaps, "card")} to go. Pick any card to change it.`;
  if (area === "stock" && isEmpty) {
    return `Now the stock${entry.underWay ? ". Then pick the waste" : ", or get advice without it"}.`;
  }
  if (area === "removed") return "Enter the cards that have left the table.";
  if (assumed) {
    const taken = `The ${rankName(assumed.rank)} is left, and is taken as ${assumed.place}.`;
    return `${taken} If you skipped it, pick its place, then Insert.`;
  }
  if (entry.unseenCount > 1) {
    return `${entry.unseenCount} stock cards unseen. Get advice, or enter more.`;
  }
  return obstacleTo(entry)?.text ?? "Ready to solve.";
}

/** @param {HTMLSelectElement} select @param {Redeals} most @param {Redeals} value */
function showCount(select, most, value) {
  const counts = most === "unlimited" ? SWITCH_VALUES.redeals : range(0, most + 1);
  if (select.length !== counts.length) {
    select.replaceChildren(...counts.map((count) => element("option", {}, `${count}`)));
  }
  select.value = String(value);
}

export class Editor {
  element = byId("editor");
  #drafts;
  #cursor;
  #board;
  #keypad;
  #underWay = find("#under-way", HTMLInputElement);
  #stockSize = find("#stock-size", HTMLSelectElement);
  #redealsLeft = find("#redeals-left", HTMLSelectElement);

  /** @param {Drafts} drafts @param {() => void} onSolve */
  constructor(drafts, onSolve) {
    const cursor = new Cursor(drafts);
    this.#drafts = drafts;
    this.#cursor = cursor;
    this.#board = new Board((slot) => cursor.moveTo(slot));
    this.#keypad = new Keypad(byId("keypad"), (rank) => cursor.write(rank));
    this.#listenToControls(onSolve);
    this.#listenToKeyboard(onSolve);
    drafts.watch(() => this.element.hidden || this.show());
  }

  show() {
    const { entry } = this.#drafts.current;
    const { slot, noCard } = this.#cursor;
    const { rules, played } = entry;
    const [fault] = faultsOf(entry);
    const remaining = remainingOf(entry);
    this.#keypad.show((rank) => remaining[rank]);
    this.#write(fault?.text ?? guidance(entry, entry.areaOf(slot)), fault !== undefined);
    this.#underWay.checked = entry.underWay;
    showCount(this.#stockSize, stockSize(rules), entry.stock.length);
    showCount(this.#redealsLeft, rules.redeals, entry.redealsLeft);
    byId("reverse-rows").hidden = entry.slotsOf("pyramid").some((place) => !entry.at(place));
    byId("reverse-stock").hidden = entry.tokensIn("stock").length < 2;
    byId("played").hidden = played.length === 0;
    byId("played-count").textContent = counted(played.length, "move");
    byId("no-card").textContent = noCard === GONE ? "Gone" : "Unseen";
    byId("no-card").ariaDisabled = String(!noCard);
    byId("undo").ariaDisabled = String(!this.#drafts.canUndo);
    const advises = gapsOf(entry).length === 0 && entry.unseenCount > 1;
    byId("solve").textContent = advises ? "Get advice" : "Solve";
    byId("solve").classList.toggle("primary", obstacleTo(entry) === undefined);
    this.#board.show(entry, slot);
  }

  get guidance() {
    return byId("guidance").textContent ?? "";
  }

  focus() {
    this.#board.focus(this.#cursor.slot);
  }

  /** Shown until the next change. @param {string} text @param {boolean} isFault */
  say(text, isFault = false) {
    this.#write(text, isFault);
    byId("guidance").scrollIntoView({ block: "nearest" });
    announce(text);
  }

  /** @param {string} text @param {number} [slot] where to go on */
  complain(text, slot) {
    if (slot !== undefined) this.#cursor.moveTo(slot);
    this.say(text, true);
  }

  /** @param {string} text @param {boolean} isFault */
  #write(text, isFault) {
    byId("guidance").textContent = text;
    setAttributes(byId("guidance"), { class: isFault ? "fault" : null });
  }

  /** @param {() => void} onSolve */
  #listenToControls(onSolve) {
    const [drafts, cursor] = [this.#drafts, this.#cursor];
    /** @param {(entry: Entry) => Entry} change @param {string} [done] */
    const edit = (change, done) => () => {
      drafts.edit({ entry: change(drafts.current.entry) });
      if (done) announce(done);
    };
    const clicks = {
      "no-card": () => cursor.write(cursor.noCard),
      erase: () => cursor.erase(),
      insert: () => cursor.insert(),
      delete: () => cursor.delete(),
      undo: () => drafts.undo(),
      solve: onSolve,
      "reverse-rows": edit((entry) => entry.withRowsReversed(), "Rows reversed."),
      "reverse-stock": edit((entry) => entry.withStockReversed(), "Stock reversed."),
      "forget-played": edit((entry) => entry.with({ played: [], turnedUp: [] })),
      clear: () => {
        drafts.begin({});
        this.say("Cleared. Undo brings the cards back.");
      },
    };
    for (const [id, run] of Object.entries(clicks)) byId(id).addEventListener("click", run);
    const [underWay, size, redeals] = [this.#underWay, this.#stockSize, this.#redealsLeft];
    underWay.addEventListener(
      "change",
      edit((entry) => entry.with({ underWay: underWay.checked })),
    );
    size.addEventListener(
      "change",
      edit((entry) => entry.withStockOf(Number(size.value))),
    );
    redeals.addEventListener(
      "change",
      edit((entry) =>
        entry.withRedealsLeft(redeals.value === "unlimited" ? "unlimited" : Number(redeals.value)),
      ),
    );
  }

  /** It works wherever the focus is, so typing can start at once. @param {() => void} onSolve */
  #listenToKeyboard(onSolve) {
    const [drafts, cursor, board] = [this.#drafts, this.#cursor, this.#board];
    /** @type {Record<string, () => void>} */
    const actions = {
      "-": () => cursor.write(GONE),
      "?": () => cursor.write(UNSEEN),
      "+": () => cursor.insert(),
      Insert: () => cursor.insert(),
      Delete: () => cursor.delete(),
      Backspace: () => cursor.erase(),
      ArrowLeft: () => cursor.moveBy(-1),
      ArrowRight: () => cursor.moveBy(1),
      ArrowUp: () => cursor.moveTo(board.neighbour(cursor.slot, -1)),
      ArrowDown: () => cursor.moveTo(board.neighbour(cursor.slot, 1)),
    };
    /** The draft just after a typed 1, which a 0 then makes a ten. @type {unknown} */
    let afterOne;
    /** A control that was clicked keeps the focus, but only one reached by Tab is meant to have the keys. */
    let byPointer = false;

    /** @param {string} key @returns {boolean} whether the key means anything */
    function type(key) {
      const [rank, letter] = [rankOfKey(key), key.toLowerCase()];
      if (key === "0" && afterOne === drafts.current) cursor.erase();
      if (rank) cursor.write(rank);
      else if (key.length === 1 && SUITS.includes(letter)) cursor.addSuit(letter);
      else if (Object.hasOwn(actions, key)) actions[key]();
      else return false;
      afterOne = key === "1" ? drafts.current : undefined;
      return true;
    }

    document.addEventListener("pointerdown", () => {
      byPointer = true;
    });
    this.element.addEventListener("change", () => byPointer && this.focus());
    document.addEventListener("keydown", (event) => {
      const { key, target } = event;
      if (key === "Tab") byPointer = false;
      if (this.element.hidden || document.querySelector("dialog[open]")) return;
      const onBoard = byPointer || (target instanceof Element && target.matches("body, .slot"));
      if ((event.ctrlKey || event.metaKey) && key === "z") drafts.undo();
      else if (!isForThePage(event)) return;
      else if (key === "Enter" && onBoard) onSolve();
      // People put spaces between cards, which must not press anything.
      else if (key === " " && onBoard) afterOne = undefined;
      else if (type(key)) this.focus();
      else return;
      event.preventDefault();
    });
  }
}
