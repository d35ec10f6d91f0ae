/** All of the game page that its first card does not need. It is fetched once the cards are shown. */

/** @import { Task } from "../loop.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Event, Send, State } from "./state.js" */
/** @import { Visit } from "./visit.js" */
import { html } from "lit-html";
import { idOf, pause } from "../loop.js";
import { modal } from "../views/dialog.js";
import { announcer, sentences } from "../views/parts.js";
import { t } from "../words.js";
import { exportText, importTasks } from "./carrying.js";
import { calendarDialog } from "./dialogs/calendar.js";
import { helpDialog } from "./dialogs/help.js";
import { newGameDialog } from "./dialogs/new-game.js";
import { reviewDialog } from "./dialogs/review.js";
import { settingsDialog } from "./dialogs/settings.js";
import { carryDialog, statisticsDialog } from "./dialogs/statistics.js";
import { questionsOf } from "./questions.js";
import { celebration } from "./views/celebration.js";
import { notices } from "./views/notices.js";

export { findDeal } from "./questions.js";
export { soundOut } from "./sounds.js";

const READING_MILLISECONDS = 7000;

/** @param {State} state @param {Send} send @param {Keeper} keeper */
function dialogOf(state, send, keeper) {
  const { dialog } = state;
  switch (dialog?.name) {
    case "new-game":
      return newGameDialog(state, dialog, send);
    case "calendar":
      return calendarDialog(state, dialog, send);
    case "statistics":
      return statisticsDialog(state, dialog, send, () => exportText(keeper, state));
    case "carry":
      return carryDialog(state, dialog, send, () => exportText(keeper, state));
    case "review":
      return reviewDialog(state, dialog, send);
    case "settings":
      return settingsDialog(state, send);
    case "help":
      return helpDialog(state.save.game.rules);
    case "why": {
      const content = html`<div class="dialog-body reasons" tabindex="0" role="group" aria-label=${t("coach-reason")}>
        ${dialog.reason.map((said) => html`<p>${sentences(said)}</p>`)}
      </div>`;
      return { id: "why", title: t("coach-why-title"), content };
    }
  }
}

/** @param {State} state @param {Visit} visit */
export const viewsOf = (state, { send, keeper }) => ({
  win: celebration(state, send),
  notices: notices(state, send),
  announcer: announcer(state.spoken),
  dialog: modal(dialogOf(state, send, keeper), () => send({ type: "close" })),
});

/** @param {State} state @param {Visit} visit @returns {Task<Event>[]} */
export function tasksOf(state, visit) {
  const { note, thinking } = state;
  const tasks = [...questionsOf(state), ...importTasks(state, visit)];
  if (note && !note.asks && !thinking) {
    // One that has taken room from the table waits for the next move, so that no card shifts unbidden.
    const expire = () =>
      document.querySelector(".note:focus-within, .docked .note")
        ? undefined
        : { type: "dismiss-note" };
    tasks.push({ key: `note ${idOf(note)}`, run: () => pause(READING_MILLISECONDS).then(expire) });
  }
  return tasks;
}
