/** The dialog for pasting a deal. What the server reads goes on the board, to be looked over. */

/** @import { LineFault, Reading } from "./api.js" */
/** @import { Draft } from "./draft.js" */
import { prepareDialog } from "../dialogs/dialog.js";
import { button, byId, element, find } from "../dom.js";
import { announce } from "../page/messages.js";
import { counted, reasonOf } from "../words.js";
import { asSentence, LatestOnly, post, Refusal } from "./api.js";
import { firstOpenSlot } from "./edits.js";
import { entryOf } from "./notation.js";

/** Links, deal IDs, JSON and a `rules:` line bring rules. Other text is read under those chosen. */
const BRINGS_RULES = /^\s*rules\b|\brules"?\s*[:=]|\b(deal|deck|position)=|\b(pysol|muzsor):/im;

/** @param {HTMLTextAreaElement} box @param {LineFault} fault */
function faultItem(box, { line, message }) {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const text = lines[line - 1] ?? "";
  const goThere = button("", () => {
    box.focus();
    box.setSelectionRange(start, start + text.length);
  });
  const said = element("span", {}, element("b", {}, `Line ${line}: `), asSentence(message));
  goThere.append(said, element("code", {}, text.trim()));
  return element("li", {}, goThere);
}

/** @param {Draft} draft @param {HTMLElement} editor @param {() => void} onRead */
export function pasteDialog(draft, editor, onRead) {
  const dialog = prepareDialog("paste");
  const box = find("#deal-text", HTMLTextAreaElement);
  const requests = new LatestOnly();

  /** @param {string} summary @param {LineFault[]} faults */
  function showFaults(summary, faults = []) {
    byId("paste-fault").textContent = summary;
    byId("paste-faults").replaceChildren(...faults.map((fault) => faultItem(box, fault)));
    box.ariaInvalid = String(faults.length > 0);
    if (summary) byId("paste-report").scrollIntoView({ block: "nearest" });
  }

  async function read() {
    const text = box.value;
    if (!text.trim()) return showFaults("Paste or type a deal first.");
    const signal = requests.next();
    const rules = BRINGS_RULES.test(text) ? undefined : draft.values.rules;
    try {
      /** @type {Reading} */
      const reading = await post("read", { text, rules }, signal);
      const entry = entryOf(reading);
      draft.edit({ entry, rules: reading.rules, cursor: firstOpenSlot(entry), text: "" });
      dialog.close();
      announce("The deal is on the board.");
      onRead();
    } catch (error) {
      if (signal.aborted) return;
      const faults = error instanceof Refusal ? error.faults : [];
      const summary = `This text has ${counted(faults.length, "fault")}.`;
      showFaults(faults.length > 0 ? summary : reasonOf(error), faults);
    }
  }

  function open() {
    box.value = draft.values.text;
    showFaults("");
    dialog.showModal();
    box.focus();
  }

  byId("open-paste").addEventListener("click", open);
  byId("read").addEventListener("click", read);
  dialog.addEventListener("close", () => dialog.open || requests.cancel());
  box.addEventListener("input", () => {
    requests.cancel();
    draft.change({ text: box.value });
  });
  box.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) read();
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text");
    if (!text || editor.hidden || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    draft.change({ text });
    open();
    read();
  });
}
