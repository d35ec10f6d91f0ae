/** The win: the whole deck fans out into a sun behind the result. */

/** @import { Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { cardFace } from "../../art/faces.js";
import { ORDERED_DECK } from "../../game/cards.js";
import { prefersStillness } from "../../table/elements.js";
import { focusWhen } from "../../views/parts.js";
import { t } from "../../words.js";
import { praiseFor } from "../praise.js";
import { commandButton } from "./notices.js";
import { figureText, timeText } from "./page.js";

const SPARKS = 70;

function scenery() {
  const rays = ORDERED_DECK.map(
    (card, order) =>
      html`<span class="ray" .style=${`--order: ${order}`}><span class="card-body">${cardFace(card)}</span></span>`,
  );
  const sparks = Array.from({ length: prefersStillness() ? 0 : SPARKS }, () => {
    const style = ["angle", "reach", "tint"].map((name) => `--${name}: ${Math.random()}`).join(";");
    return html`<span class="spark" .style=${style}></span>`;
  });
  return html`<span class="sun small-cards">${rays}</span>${sparks}`;
}

/** @param {State} state @param {Send} send */
export function celebration(state, send) {
  const { game, milliseconds } = state.save;
  if (!game.won) return nothing;
  const praise = praiseFor(state);
  return html`<section id="win" class="win" aria-labelledby="win-title">
    <div id="scenery" aria-hidden="true">${guard([], scenery)}</div>
    <div class="win-panel">
      <h2 id="win-title" tabindex="-1" ${focusWhen(true)}>${t("win-title")}</h2>
      <p id="win-praise">${praise ? t(praise) : ""}</p>
      <dl class="scoreboard">
        <div><dt>${t("score")}</dt><dd id="win-score">${figureText(game.score)}</dd></div>
        <div><dt>${t("moves")}</dt><dd id="win-moves">${figureText(game.cursor)}</dd></div>
        <div ?hidden=${!state.settings.timer}><dt>${t("time")}</dt><dd id="win-time">${timeText(milliseconds)}</dd></div>
      </dl>
      ${commandButton("new-deal", send, "button primary", "next-deal")}
      ${commandButton("review", send, "quiet-button")}
    </div>
  </section>`;
}
