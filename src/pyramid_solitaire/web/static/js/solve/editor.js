/** The screen for entering cards: the board, the keypad, and a line on what to do next. */

/** @import { Draft } from "./draft.js" */
/** @import { Area, Entry } from "./entry.js" */
import { byId, element, find, setAttributes } from "../dom.js";
import { announce } from "../page/messages.js";
import { counted } from "../words.js";
import { Board } from "./board.js";
import { faultsOf, gapsOf, obstacleTo, remaining } from "./census.js";
import { listenToTyping } from "./editor-keys.js";
import { withStockOf, withUnderWay } from "./edits.js";
import {
  areaOf,
  makeEntry,
  redealsLeft,
  redealsUsedBy,
  STOCK_SIZE,
  tokensIn,
  unseenCount,
} from "./entry.js";
import { Keypad } from "./keypad.js";
import { Typist } from "./typist.js";

/** @param {Entry} entry @param {Area} area where the cursor is */
function guidance(entry, area) {
  const gaps = gapsOf(entry).length;
  const unseen = unseenCount(entry);
  const isEmpty = tokensIn(entry, area).length === 0;
  if (area === "pyramid" && isEmpty) return "Enter the pyramid from the top. Suits don’t matter.";
  if (gaps > 0) return `${counted(gaps, "card")} to go. Pick any card to change it.`;
  if (area === "stock" && isEmpty) {
    return `Now the stock${entry.underWay ? ". Then pick the waste" : ", or get advice without it"}.`;
  }
  if (unseen > 1) return `${unseen} stock cards unseen. Get advice, or enter more.`;
  return obstacleTo(entry)?.text ?? "Ready to solve.";
}

/** @param {HTMLSelectElement} select @param {number} most @param {number | string} value */
function showCount(select, most, value) {
  if (select.length !== most + 1) {
    const counts = Array.from({ length: most + 1 }, (_, count) => String(count));
    select.replaceChildren(...counts.map((count) => element("option", {}, count)));
  }
  select.value = String(value);
}

export class Editor {
  element = byId("editor");
  #draft;
  #typist;
  #board;
  #keypad;
  #underWay = find("#under-way", HTMLInputElement);
  #stockSize = find("#stock-size", HTMLSelectElement);
  #redealsLeft = find("#redeals-left", HTMLSelectElement);

  /** @param {Draft} draft @param {() => void} onSolve */
  constructor(draft, onSolve) {
    const typist = new Typist(draft);
    this.#draft = draft;
    this.#typist = typist;
    this.#board = new Board((slot) => typist.moveTo(slot));
    this.#keypad = new Keypad(byId("keypad"), (rank) => typist.write(rank));
    listenToTyping({ screen: this.element, board: this.#board, typist, draft, onSolve });
    this.#listenToControls(onSolve);
    draft.watch(() => this.element.hidden || this.show());
  }

  show() {
    const { entry, rules } = this.#draft.values;
    const { cursor } = this.#typist;
    const [fault] = faultsOf(entry);
    const area = areaOf(cursor);
    this.#keypad.show((rank) => remaining(entry, rank));
    this.#say(fault?.text ?? guidance(entry, area), fault !== undefined);
    this.#underWay.checked = entry.underWay;
    showCount(this.#stockSize, STOCK_SIZE, tokensIn(entry, "stock").length);
    byId("redeals-row").hidden = rules.redeals === "unlimited";
    showCount(this.#redealsLeft, Number(rules.redeals) || 0, redealsLeft(entry, rules));
    byId("played").hidden = entry.played.length === 0;
    byId("played-count").textContent = counted(entry.played.length, "move");
    byId("no-card").textContent = area === "pyramid" ? "Gone" : "Unseen";
    byId("no-card").ariaDisabled = String(area !== "pyramid" && area !== "stock");
    byId("undo").ariaDisabled = String(this.#draft.edits === 0);
    const advises = gapsOf(entry).length === 0 && unseenCount(entry) > 1;
    byId("solve").textContent = advises ? "Get advice" : "Solve";
    byId("solve").classList.toggle("primary", obstacleTo(entry) === undefined);
    this.#board.show(entry, cursor);
  }

  focus() {
    this.#board.focus(this.#typist.cursor);
  }

  showWaiting() {
    this.#say("Checking the cards…", false);
  }

  /** Shown until the next change. @param {string} text @param {number} [slot] where to go on */
  complain(text, slot) {
    if (slot !== undefined) this.#typist.moveTo(slot);
    this.#say(text, true);
    announce(text);
  }

  /** @param {string} text @param {boolean} isFault */
  #say(text, isFault) {
    byId("guidance").textContent = text;
    setAttributes(byId("guidance"), { class: isFault ? "fault" : null });
  }

  /** @param {() => void} onSolve */
  #listenToControls(onSolve) {
    const draft = this.#draft;
    /** @param {(entry: Entry) => Entry} change */
    const edit = (change) => draft.edit({ entry: change(draft.values.entry) });
    const clicks = {
      "no-card": () => this.#typist.writeNoCard(),
      erase: () => this.#typist.erase(),
      insert: () => this.#typist.insert(),
      delete: () => this.#typist.delete(),
      undo: () => draft.undo(),
      solve: onSolve,
      "forget-played": () => edit((entry) => ({ ...entry, played: [] })),
      clear: () => {
        draft.edit({ entry: makeEntry(), cursor: 0 });
        this.#say("Cleared. Undo brings the cards back.", false);
        announce("Cleared.");
      },
    };
    for (const [id, run] of Object.entries(clicks)) byId(id).addEventListener("click", run);
    this.#underWay.addEventListener("change", () =>
      edit((entry) => withUnderWay(entry, this.#underWay.checked)),
    );
    this.#stockSize.addEventListener("change", () =>
      edit((entry) => withStockOf(entry, Number(this.#stockSize.value))),
    );
    this.#redealsLeft.addEventListener("change", () => {
      const redealsUsed = redealsUsedBy(Number(this.#redealsLeft.value), draft.values.rules);
      edit((entry) => ({ ...entry, redealsUsed }));
    });
  }
}
