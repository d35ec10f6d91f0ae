/** The four parts of the game, across the top of each one's dialog. */

/** @import { Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { icon } from "../../views/parts.js";
import { t } from "../../words.js";
import { solverLink } from "./controls.js";

const SECTIONS = /** @type {const} */ ([
  ["new-game", "choose-game", "deal", "section-play"],
  ["calendar", "calendar", "calendar", "section-daily"],
  ["puzzles", "puzzles", "puzzle", "puzzles"],
]);

/** @param {State} state @param {Send} send */
export function sections(state, send) {
  const tabs = SECTIONS.map(
    ([dialog, type, picture, label]) =>
      html`<button type="button" aria-current=${state.dialog?.name === dialog ? "page" : nothing} @click=${() => send({ type })}>${icon(picture)}${t(label)}</button>`,
  );
  const solver = solverLink(state, send, { id: "to-solver", withGame: false }, [
    icon("key"),
    t("solver"),
  ]);
  return html`<nav class="sections" aria-label=${t("sections-name")}>${tabs}${solver}</nav>`;
}
