/** The dialog for pasting a deal. What is read goes on the board, to be looked over. */

/** @import { Fault, Reading } from "./deal-text.js" */
/** @import { Drafts } from "./drafts.js" */
/** @import { Editor } from "./editor.js" */
import { prepareDialog } from "../dialogs/dialog.js";
import { button, byId, element, find } from "../dom.js";
import { isCardOrRank } from "../game/cards.js";
import { rulesKey } from "../game/rules.js";
import { counted, reasonOf, rulesName } from "../words.js";
import { assumedCard, obstacleTo } from "./checks.js";
import { readDeals } from "./deal-text.js";
import { objectiveName } from "./objective.js";
import { chip, tokenName } from "./small-cards.js";

const MOST_FAULTS = 8;
const MOST_UNUSED = 3;
/** A longer text was not typed here, and would fill the storage that saved games need. */
const LONGEST_KEPT = 10_000;

/** @param {() => void} onClick @param {(Node | string)[]} content */
function item(onClick, ...content) {
  const made = button("", onClick);
  made.append(...content);
  return element("li", {}, made);
}

/** @param {HTMLTextAreaElement} box @param {Fault} fault */
function faultItem(box, { line, message }) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  const goThere = () => {
    box.focus();
    if (line) box.setSelectionRange(start, start + text.length);
  };
  const said = element("span", {}, element("b", {}, line ? `Line ${line}: ` : ""), message);
  return item(goThere, said, element("code", {}, text.trim()));
}

/** What the board cannot show of a reading. @param {Reading} reading @param {boolean} bringsRules */
function remarksOn({ entry, objective, unused }, bringsRules) {
  const [top] = entry.stock;
  const more = unused.length - MOST_UNUSED;
  return [
    isCardOrRank(top) && `The ${tokenName(top)} is taken as the stock’s top.`,
    bringsRules && `Rules: ${rulesName(entry.rules)}.`,
    objective && `Objective: ${objectiveName(objective)}.`,
    unused.length > 0 &&
      `Not used: ${unused.slice(0, MOST_UNUSED).join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
  ].filter(Boolean);
}

/** @param {Drafts} drafts @param {Editor} editor */
export function pasteDialog(drafts, editor) {
  const dialog = prepareDialog("paste");
  const box = find("#deal-text", HTMLTextAreaElement);
  /** The reading whose faults are listed. @type {Reading | undefined} */
  let faulty;
  const keepText = () => drafts.change({ text: box.value.length > LONGEST_KEPT ? "" : box.value });

  /** @param {string} summary @param {HTMLElement[]} items @param {Reading} [reading] if it has faults */
  function report(summary, items = [], reading = undefined) {
    faulty = reading;
    byId("paste-fault").textContent = summary;
    byId("paste-fault").classList.toggle("fault", reading !== undefined || items.length === 0);
    byId("paste-faults").replaceChildren(...items);
    byId("mend").hidden = !reading;
    box.scrollLeft = 0;
    box.ariaInvalid = String(reading !== undefined);
    if (summary) byId("paste-fault").scrollIntoView({ block: "center" });
  }

  /** @param {Reading} reading @param {boolean} keepsText as when it holds more than goes on the board */
  function accept(reading, keepsText) {
    const { entry, objective, soFar } = reading;
    const bringsRules = rulesKey(entry.rules) !== rulesKey(drafts.current.entry.rules);
    drafts.change({ text: "" });
    drafts.begin({ entry, ...(objective && { objective, soFar }) });
    if (keepsText) keepText();
    dialog.close();
    editor.focus();
    const needsCare = obstacleTo(entry) || assumedCard(entry) || entry.unseenCount > 0;
    const remarks = [needsCare && editor.guidance, ...remarksOn(reading, bringsRules)];
    editor.say(remarks.filter(Boolean).join(" ") || editor.guidance);
  }

  /** @param {Reading} reading @param {boolean} isOneOfMany */
  function choose(reading, isOneOfMany) {
    const { faults } = reading;
    if (faults.length === 0) return accept(reading, isOneOfMany);
    const items = faults.slice(0, MOST_FAULTS).map((fault) => faultItem(box, fault));
    const first = faults.length > MOST_FAULTS ? " These come first." : "";
    report(`This text has ${counted(faults.length, "fault")}.${first}`, items, reading);
  }

  function read() {
    if (!box.value.trim()) return report("Paste or type a deal first.");
    try {
      const { readings, hasMore } = readDeals(box.value, drafts.current.entry.rules);
      if (readings.length === 1 && !hasMore) return choose(readings[0], false);
      const items = readings.map((reading, index) =>
        item(
          () => choose(reading, true),
          element("b", {}, reading.name || `Number ${index + 1}`),
          element("span", {}, ...reading.entry.slots.filter(isCardOrRank).slice(0, 6).map(chip)),
        ),
      );
      const count = counted(readings.length, "deal");
      report(
        hasMore ? `Choose among the first ${count}.` : `This text has ${count}. Choose one.`,
        items,
      );
    } catch (error) {
      report(reasonOf(error));
    }
  }

  function open() {
    box.value = drafts.current.text;
    report("");
    dialog.showModal();
    box.focus();
  }

  byId("open-paste").addEventListener("click", open);
  byId("read").addEventListener("click", read);
  byId("mend").addEventListener("click", () => faulty && accept(faulty, true));
  box.addEventListener("input", () => {
    byId("mend").hidden = true;
    keepText();
  });
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) read();
  });
  document.addEventListener("paste", (event) => {
    if (editor.element.hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    const text = event.clipboardData?.getData("text");
    if (!text) return editor.say("Only text can be pasted, not a picture or a file.", true);
    open();
    box.value = text;
    keepText();
    read();
  });
}
