/** A page's one dialog, and what the dialogs of both pages have in common. */

import { html, nothing } from "lit-html";
import { keyed } from "lit-html/directives/keyed.js";
import { t } from "../words.js";
import { button, iconButton, whenNew } from "./parts.js";

/**
 * @typedef {object} Dialog
 * @property {string} id
 * @property {string} title
 * @property {unknown} content a `.dialog-body`, and perhaps a `.dialog-foot`
 * @property {string} [className]
 */

/** A drag that begins inside and ends outside is no press outside. */
let pressedOutside = false;

/** @param {HTMLDialogElement} element @param {boolean} open */
function show(element, open) {
  if (!open) element.close();
  else if (!element.open) element.showModal();
}

/**
 * Always draw this, with nothing if no dialog is open: the browser then gives the focus back.
 * @param {Dialog | undefined} dialog
 * @param {() => void} close asked for by its Close button, Escape or a press outside
 */
export function modal(dialog, close) {
  /** @param {Event} event */
  const press = ({ target, currentTarget }) => {
    pressedOutside = target === currentTarget;
  };
  /** @param {Event} event */
  const click = ({ target, currentTarget }) =>
    pressedOutside && target === currentTarget && close();
  /** @param {{target: HTMLDialogElement}} event */
  const closed = ({ target }) => dialog && !target.open && close();
  const content =
    dialog &&
    html`<div class="dialog-head">
        <h2 id="dialog-title">${dialog.title}</h2>
        ${iconButton("cross", t("close"), close, { className: "close" })}
      </div>
      ${dialog.content}`;
  return html`<dialog id=${dialog?.id ?? nothing} class=${dialog?.className ?? ""} aria-labelledby=${dialog ? "dialog-title" : nothing}
    ${whenNew(dialog?.id ?? "none", (element) => show(element, dialog !== undefined))}
    @pointerdown=${press} @click=${click} @cancel=${close} @close=${closed}>${keyed(dialog?.id, content)}</dialog>`;
}

/**
 * A link to copy.
 * @param {string} link
 * @param {boolean | undefined} copied how the last try went
 * @param {(copied: boolean) => void} onCopy
 */
export function linkToCopy(link, copied, onCopy) {
  async function copy() {
    /** @type {HTMLInputElement | null} */ (document.querySelector("#share-link"))?.select();
    onCopy(await copyText(link));
  }
  return html`<div class="row">
      <input id="share-link" readonly .value=${link}>
      ${button(t("link-copy"), copy)}
    </div>
    <p id="share-status" class="aside" role="status">${copied === undefined ? "" : t("link-copied", { copied })}</p>`;
}

/** @param {string} text @returns {Promise<boolean>} whether the browser allowed it */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
