/** The pairs that make 13, a reminder of the rules in force, and why a tap did nothing. */

/** @import { State } from "../state.js" */
import { html, nothing } from "lit-html";
import { rankSign } from "../../art/lettering.js";
import { PARTNERS } from "../../game/deals.js";
import { t } from "../../words.js";
import { refusalOf } from "../playing.js";

/** @param {State} state */
export function guide({ settings, save, selected, refused }) {
  const { goal, overlap } = save.game.rules;
  const title = refused ? t(refusalOf(refused)) : settings.guide && t("guide-title");
  const pairs = PARTNERS.map(
    (ranks) =>
      html`<li class=${selected && ranks.includes(selected[0]) ? "lit" : ""}>${ranks.map(rankSign).join("+")}</li>`,
  );
  // What the cards on the table do not show of the rules.
  const reminder =
    goal === "all" ? t("guide-clear-all", { overlap }) : overlap && t("guide-overlap");
  return html`<div class="guide">
    ${title ? html`<h2 class=${refused ? "answer" : ""}>${title}</h2>` : nothing}
    ${settings.guide ? html`<ul>${pairs}</ul>` : nothing}
    ${reminder ? html`<p>${reminder}</p>` : nothing}
  </div>`;
}

/** In a small corner it closes up, and then loses one part after another. @param {HTMLElement} host */
export function fitGuide(host) {
  const element = /** @type {HTMLElement} */ (host.firstElementChild);
  const overflows = () =>
    element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth;
  const parts = ["ul", "p", "h2"].flatMap((tag) => element.querySelector(tag) ?? []);
  for (const part of parts) part.removeAttribute("hidden");
  element.classList.remove("tight");
  element.classList.toggle("tight", overflows());
  for (const part of parts) part.toggleAttribute("hidden", overflows());
}
