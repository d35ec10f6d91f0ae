/** The solver page: joins the parts, and keeps the address in step with the screen that is up. */

import { prepareDialog } from "../dialogs/dialog.js";
import { copyLink } from "../dialogs/share.js";
import { byId, find } from "../dom.js";
import { engineLoads } from "../engine/engine.js";
import { readLink } from "../game/links.js";
import { rulesKey } from "../game/rules.js";
import { config } from "../page/config.js";
import { clearNote, note, warn } from "../page/messages.js";
import { guardTaps } from "../page/taps.js";
import { noteHelp } from "../storage/help.js";
import { Settings } from "../storage/settings.js";
import { Store } from "../storage/store.js";
import { reasonOf } from "../words.js";
import { AnswerScreen } from "./answer-screen.js";
import { checkDialog } from "./check-dialog.js";
import { obstacleTo } from "./checks.js";
import { Drafts, queryFor, questionOf } from "./drafts.js";
import { Editor } from "./editor.js";
import { EnteredGame } from "./entered-game.js";
import { amount, challengeOf, figure } from "./objective.js";
import { optionsDialog } from "./options-dialog.js";
import { pasteDialog } from "./paste-dialog.js";
import { recentDialog } from "./recent-dialog.js";

/** @typedef {"editor" | "answer"} Screen */

const STORAGE_TROUBLES = {
  damaged: "Some saved data is damaged, and has been kept aside.",
  newer: "Some saved data is from a newer version of this page, and has been kept aside.",
  unsaved: "This browser’s storage is blocked or full, so a reload loses a half-entered deal.",
};

const store = new Store((trouble) => warn(STORAGE_TROUBLES[trouble]));
const settings = new Settings(store).values;
const drafts = new Drafts(store, settings.rules, history.state?.draft);
const editor = new Editor(drafts, () => showAnswer(true));
const answer = new AnswerScreen(drafts, ({ deal }) => "deck" in deal && noteHelp(store, deal.deck));

/**
 * A history entry stands for a screen, never for cards: Back must not bring older ones.
 * @param {Screen} screen @param {boolean} isNew whether the Back button then leaves it
 */
function remember(screen, isNew = false) {
  const state = { screen, draft: drafts.current.id };
  const query = answer.element.hidden ? "" : queryFor(drafts.current);
  const isSame = JSON.stringify(state) === JSON.stringify(history.state);
  if (isSame && query === location.search) return;
  try {
    history[isNew ? "pushState" : "replaceState"](state, "", location.pathname + query);
  } catch {
    // Some browsers ration these calls. The draft is saved all the same.
  }
}

function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Screen} screen */
function turnTo(screen) {
  if (document.body.dataset.screen !== screen) {
    clearNote();
    document.body.scrollTo(0, 0);
  }
  document.body.dataset.screen = screen;
  editor.element.hidden = screen !== "editor";
  answer.element.hidden = screen !== "answer";
}

/** @param {boolean} byChoice @param {Screen} wanted what this history entry is for */
function showEditor(byChoice = false, wanted = "editor") {
  answer.close();
  turnTo("editor");
  remember(wanted, byChoice);
  editor.show();
  editor.focus();
}

/** Or else the editor, with what keeps the cards from an answer. @param {boolean} byChoice */
function showAnswer(byChoice = false) {
  const { entry } = drafts.current;
  /** @param {string} text @param {number} [slot] */
  function refuse(text, slot) {
    closeDialogs();
    showEditor(false, history.state?.screen);
    editor.complain(text, slot);
  }
  const obstacle = obstacleTo(entry);
  if (obstacle) return refuse(obstacle.text, obstacle.slots[0]);
  let entered;
  try {
    entered = new EnteredGame(drafts.current);
  } catch (error) {
    const next = entry.slotsOf("removed")[entry.tokensIn("removed").length];
    return refuse(reasonOf(error), entry.uses("removed") ? next : undefined);
  }
  turnTo("answer");
  remember("answer", byChoice && history.state?.screen !== "answer");
  answer.table.configure({ zoom: 1, leftHanded: settings.left_handed });
  answer.open(entered);
}

function followLink() {
  const link = readLink(location.search);
  if (!link.deal && !history.state) drafts.leaveLink(settings.rules);
  const before = drafts.current;
  const { rules = before.entry.rules, objective, soFar } = link;
  if (link.deal) {
    drafts.follow(questionOf(link));
    showAnswer();
  } else {
    const entry = before.entry.with({ rules });
    if (link.rules || objective) drafts.edit({ entry, ...(objective && { objective, soFar }) });
    showEditor();
  }
  if (link.ignored.length > 0) warn(`This link’s ${link.ignored.join(", ")} had no effect.`);
  if (drafts.current.id !== before.id && !before.linked && !before.entry.isEmpty) {
    const run = () => {
      showEditor(true);
      drafts.open(before);
      clearNote();
    };
    note("Your own cards are kept under Recent.", { label: "Back to them", run });
  }
}

function nextBoard() {
  const [soFar, challenge] = [answer.progress, challengeOf(drafts.current.objective)];
  showEditor(true);
  drafts.begin({ soFar });
  const total = amount(challenge?.total ?? 0, challenge?.rank);
  editor.say(`That makes ${figure(soFar)} of ${total}. Enter the next board.`);
}

document.documentElement.dataset.table = settings.table_colour;
document.body.classList.toggle("four-colours", settings.four_colours);
guardTaps();
store.reloadWhenOutdated();
pasteDialog(drafts, editor);
optionsDialog(drafts);
checkDialog(drafts);
recentDialog(drafts, () => editor.focus());
const [helpDialog, shareDialog] = ["help", "share"].map(prepareDialog);
const clicks = {
  "open-help": () => helpDialog.showModal(),
  "open-share": () => {
    find("#share-link", HTMLInputElement).value = location.href;
    shareDialog.showModal();
    copyLink();
  },
  "copy-link": copyLink,
  "edit-cards": () => showEditor(true),
  "next-board": nextBoard,
};
for (const [id, run] of Object.entries(clicks)) byId(id).addEventListener("click", run);
drafts.watch((questionChanged) => {
  if (questionChanged && !answer.element.hidden) showAnswer();
  else if (history.state) remember(history.state.screen);
});
addEventListener("popstate", ({ state }) => {
  closeDialogs();
  if (state?.screen !== "answer") return showEditor();
  // Straight after Next board or Clear there are no newer cards to keep.
  const { current, previous } = drafts;
  const isUntouched = current.entry.isEmpty && !current.text;
  if (isUntouched && previous && previous.id === state.draft) drafts.open(previous);
  showAnswer();
});
try {
  followLink();
} catch (error) {
  warn(`This link cannot be opened. ${reasonOf(error)}`);
  showEditor();
}
engineLoads();
config.then(({ rules }) => {
  const { entry, savedAt } = drafts.current;
  const isFirstVisit = savedAt === 0 && entry.isEmpty && !settings.rules_chosen;
  if (isFirstVisit && rulesKey(rules) !== rulesKey(entry.rules))
    drafts.change({ entry: entry.with({ rules }) });
});
