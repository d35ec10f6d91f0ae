/** Controls that more than one of the solver's views has. */

/** @import { Settings } from "../../storage/settings.js" */
/** @import { Board } from "../boards.js" */
/** @import { Event } from "../update.js" */
import { html, nothing } from "lit-html";
import { rulesName, rulesSummary } from "../../names.js";
import { drawnIcon, icon, trueIf } from "../../views/parts.js";
import { t } from "../../words.js";
import { objectiveName } from "../challenge.js";

/** @typedef {(event: Event) => void} Send */
/** @typedef {(changes: Partial<Settings>) => void} ChangeSettings those that both pages share */

const ICONS = {
  first: "m17 6-6 6 6 6M7 6v12",
  last: "m7 6 6 6-6 6M17 6v12",
  erase: "M9 5h10a2 2 0 0 1 2 2v10a2 2 0 0 1-2 2H9l-6.5-7zM11.5 9.5l5 5m0-5-5 5",
  paste:
    "M8.5 5H7a2 2 0 0 0-2 2v12a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2V7a2 2 0 0 0-2-2h-1.5M9 3h6v4H9zM9 12h6M9 16h4",
  edit: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  recent: "M3.5 12a8.5 8.5 0 1 0 2.7-6.2L3.5 8.5M3.5 4v4.5H8M12 7.5V12l3 2",
  picture:
    "M5 4h14a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M3 17l5.5-5.5 4.5 4.5 3-3 5 5M15.5 8.5v.1",
  window: "M5 4h14a2 2 0 0 1 2 2v9a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2M8 21h8M12 17v4",
  voice: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  silence: "M4 9.5v5h3.5L12 19V5L7.5 9.5zM16 9.5l5 5m0-5-5 5",
  faster: "M6 12h12",
  slower: "M6 12h12M12 6v12",
  reverse: "M4 8h15l-4-4M20 16H5l4 4",
};

/** @param {keyof typeof ICONS} name */
export const solverIcon = (name) => drawnIcon(ICONS[name]);

/**
 * A button that sends an event. `label` and `title` are IDs of messages.
 * @param {Send} send
 * @param {Event} event
 * @param {unknown} content
 * @param {{id?: string, className?: string, label?: string, title?: string, off?: boolean, once?: boolean, repeats?: boolean}} options
 */
export const control = (
  send,
  event,
  content,
  { id, className = "button", label, title, off = false, once, repeats } = {},
) =>
  html`<button type="button" id=${id ?? nothing} class=${className} aria-label=${label ? t(label) : nothing}
    title=${title ? t(title) : nothing} aria-haspopup=${event.type === "open" ? "dialog" : nothing}
    aria-disabled=${trueIf(off)} ?data-once=${once} ?data-repeat=${repeats} @click=${() => off || send(event)}>${content}</button>`;

/** Names the objective and the rules, and opens the dialog for them. @param {Board} board @param {Send} send */
export function chooser({ entry, objective, soFar }, send) {
  const rules = rulesName(entry.rules);
  return html`<button type="button" class="game-chooser" aria-haspopup="dialog"
    title=${t("solver-chooser-title", { rules: rulesSummary(entry.rules) })} @click=${() => send({ type: "open", id: "options" })}><b>${t(objectiveName(objective))}</b> <span>${soFar ? t("solver-so-far-and-rules", { soFar, rules }) : t(rules)}</span>${icon("down")}</button>`;
}

/** A fact that the player should check, and the button that deals with it. @param {string} id @param {unknown} words @param {unknown} button @param {boolean} isDoubtful */
export const remark = (id, words, button, isDoubtful) =>
  html`<p id=${id} class="remark ${isDoubtful ? "doubtful" : ""}"><span>${words}</span> ${button}</p>`;
