/** Short notes to the player. */

/** @import { Message } from "../messages.js" */
import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../words.js";
import { button, focusWhen, sentences } from "./parts.js";

/**
 * @template Event
 * @typedef {object} Note
 * @property {Message[]} text
 * @property {{label: Message, event: Event, primary?: boolean}[]} [actions]
 * @property {boolean} [asks] it takes the focus, and stays until it is dismissed
 */

/** @template Event @param {Note<Event> | undefined} note @param {(event: Event) => void} send @param {() => void} dismiss @param {unknown} identity a new one makes it appear afresh */
export function noteView(note, send, dismiss, identity = note) {
  if (!note) return nothing;
  const choices = (note.actions ?? []).map(({ label, event, primary }) =>
    button(t(label), () => send(event), primary ? "button primary" : "button"),
  );
  const words = html`<p id="note">${sentences(...note.text)}</p>`;
  if (!note.asks) return keyed(identity, html`<div class="message note">${words}${choices}</div>`);
  /** @param {KeyboardEvent} event */
  const onKey = ({ key }) => key === "Escape" && dismiss();
  return keyed(
    identity,
    html`<div class="message note question" role="group" aria-labelledby="note" tabindex="-1" ${focusWhen(true)} @keydown=${onKey}>
      ${words}
      <div class="choices">
        ${choices}<button type="button" class="icon-button" aria-label=${t("dismiss")} @click=${dismiss}>×</button>
      </div>
    </div>`,
  );
}

/** It stays until it is dismissed. @param {Message[]} text @param {() => void} dismiss */
export const warningView = (text, dismiss) =>
  html`<div class="message warning"><p role="alert">${sentences(...text)}</p>${button(t("ok"), dismiss)}</div>`;
