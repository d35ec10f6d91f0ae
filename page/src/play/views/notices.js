/** What the page says beside the cards: warnings, the coach's note, and that a game is stuck. */

/** @import { Note, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { message } from "../../messages.js";
import { noteView } from "../../views/notices.js";
import { button, sentences } from "../../views/parts.js";
import { partsOf, t } from "../../words.js";

/** The longest reason that fits beside the cards. */
const reasonRoom = () =>
  matchMedia("(min-width: 62em) and (min-height: 32em)").matches ? 220 : 110;

/** @param {Note} note @returns {Note} */
function withReason(note) {
  const { text, reason = [], actions = [] } = note;
  // A card is as wide as three letters.
  const length = reason
    .flatMap(partsOf)
    .reduce((sum, part) => sum + (typeof part === "string" ? part.length : 3), 0);
  if (length <= reasonRoom()) return { ...note, text: [...text, ...reason] };
  const why = {
    label: message("coach-why"),
    event: { type: "show", dialog: { name: "why", reason } },
  };
  return { ...note, actions: [...actions, why] };
}

/** @param {string} command @param {Send} send */
export const commandButton = (command, send, className = "button", label = command) =>
  html`<button type="button" class=${className} data-command=${command} ?data-once=${command !== "undo"} @click=${() => send({ type: command })}>${t(label)}</button>`;

/** @param {Send} send */
const stuck = (send) => html`<section id="stuck" class="stuck" aria-labelledby="stuck-title">
  <h2 id="stuck-title">${t("stuck-title")}</h2>
  <div class="choices">
    ${["undo", "review", "restart"].map((command) => commandButton(command, send))}${commandButton("new-deal", send, "button primary")}
  </div>
</section>`;

/** @param {State["warnings"][number]} warning @param {Send} send */
function warningView(warning, send) {
  const { text, dialog } = warning;
  const dismiss = { type: "dismiss-warning", warning };
  return html`<div class="message warning">
    <p role="alert">${sentences(...text)}</p>
    ${dialog ? button(t("safari-how"), () => send({ ...dismiss, dialog }), "button primary") : nothing}${button(t("ok"), () => send(dismiss))}
  </div>`;
}

/** @param {State} state @param {Send} send */
export function notices({ warnings, note, save }, send) {
  const said = noteView(note && withReason(note), send, () => send({ type: "dismiss-note" }), note);
  return html`<div id="messages" class="messages" aria-live="polite">${warnings.map((warning) => warningView(warning, send))}${said}</div>
    ${save.game.stuck && !note?.asks ? stuck(send) : nothing}`;
}
