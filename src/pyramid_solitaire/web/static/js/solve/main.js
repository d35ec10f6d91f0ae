/** The solver page: joins the parts, and keeps the address in step with the screen that is up. */

import { prepareDialog } from "../dialogs/dialog.js";
import { byId } from "../dom.js";
import { warn } from "../page/messages.js";
import { Settings } from "../storage/settings.js";
import { Store } from "../storage/store.js";
import { reasonOf } from "../words.js";
import { AnswerScreen } from "./answer-screen.js";
import { asSentence, LatestOnly, Refusal } from "./api.js";
import { obstacleTo } from "./census.js";
import { Draft } from "./draft.js";
import { Editor } from "./editor.js";
import { firstOpenSlot } from "./edits.js";
import { AREAS, tokensIn } from "./entry.js";
import { questionQuery, readQuestion } from "./links.js";
import { optionsDialog } from "./options-dialog.js";
import { pasteDialog } from "./paste-dialog.js";
import { shareDialog } from "./share-dialog.js";
import { Situation } from "./situation.js";

const STORAGE_TROUBLES = {
  damaged: "Some saved data is damaged, and has been kept aside.",
  newer: "Some saved data is from a newer version of this page, and has been kept aside.",
  unsaved: "This browser’s storage is blocked or full, so a reload loses a half-entered deal.",
};
const WHICH_WERE_REMOVED =
  "To tell what is unseen, enter the cards already removed. One of each pair is enough.";

const store = new Store((trouble) => warn(STORAGE_TROUBLES[trouble]));
const settings = new Settings(store).values;
const draft = new Draft(store, settings.rules);
const editor = new Editor(draft, ask);
const answer = new AnswerScreen(draft);
const requests = new LatestOnly();

/** @param {string} query @param {boolean} isNewScreen which the Back button then leaves */
function setAddress(query, isNewScreen) {
  if (query === location.search) return;
  try {
    history[isNewScreen ? "pushState" : "replaceState"](null, "", location.pathname + query);
  } catch {
    // Some browsers ration these calls. The draft is saved all the same.
  }
}

/** @param {"editor" | "answer"} screen */
function turnTo(screen) {
  document.body.dataset.screen = screen;
  editor.element.hidden = screen !== "editor";
  answer.element.hidden = screen !== "answer";
  if (screen === "answer") answer.table.configure({ zoom: 1, leftHanded: settings.left_handed });
}

/** @param {boolean} byChoice */
function showEditor(byChoice = false) {
  requests.cancel();
  answer.close();
  setAddress("", byChoice);
  turnTo("editor");
  editor.show();
  editor.focus();
}

/** @param {unknown} error */
function complainOf(error) {
  const faults = error instanceof Refusal ? error.faults : [];
  if (faults.some(({ ambiguous }) => ambiguous)) {
    const slot = AREAS.removed.first + tokensIn(draft.values.entry, "removed").length;
    return editor.complain(WHICH_WERE_REMOVED, slot);
  }
  // The lines are those of text that the player never saw.
  editor.complain(faults.map(({ message }) => asSentence(message)).join(" ") || reasonOf(error));
}

async function ask() {
  const obstacle = obstacleTo(draft.values.entry);
  if (obstacle) {
    showEditor();
    return editor.complain(obstacle.text, obstacle.slots[0]);
  }
  const signal = requests.next();
  if (editor.element.hidden) setAddress(questionQuery(draft.values), false);
  else editor.showWaiting();
  try {
    const situation = await Situation.of(draft.values, signal);
    setAddress(questionQuery(draft.values), true);
    turnTo("answer");
    await answer.open(situation, signal);
  } catch (error) {
    if (signal.aborted) return;
    if (!answer.element.hidden && !(error instanceof Refusal)) return answer.showTrouble(error);
    showEditor();
    complainOf(error);
  }
}

/** A link's cards replace the draft's, which Undo brings back. */
async function followAddress() {
  const query = location.search;
  // After a reload, the draft also knows which step had been reached.
  if (query === questionQuery(draft.values)) return ask();
  const signal = requests.next();
  const question = await readQuestion(new URLSearchParams(query)).catch((error) => {
    warn(`This link cannot be opened. ${reasonOf(error)}`);
    return undefined;
  });
  if (signal.aborted) return;
  if (question?.entry) {
    draft.edit({ ...question, cursor: firstOpenSlot(question.entry) });
    return ask();
  }
  if (question && Object.keys(question).length > 0) draft.change(question);
  showEditor();
}

document.documentElement.dataset.table = settings.table_colour;
document.body.classList.toggle("four-colours", settings.four_colours);
pasteDialog(draft, editor.element, () => editor.focus());
optionsDialog(draft);
shareDialog();
const helpDialog = prepareDialog("help");
byId("open-help").addEventListener("click", () => helpDialog.showModal());
byId("edit-cards").addEventListener("click", () => showEditor(true));
byId("retry").addEventListener("click", ask);
draft.watch((questionChanged) => {
  if (!questionChanged) return;
  requests.cancel();
  if (!answer.element.hidden) ask();
});
addEventListener("popstate", followAddress);
await followAddress();
