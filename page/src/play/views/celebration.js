/** The win: the whole deck fans out into a sun, with the result beside it. */

/** @import { Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { cardFace } from "../../art/faces.js";
import { ORDERED_DECK } from "../../game/cards.js";
import { message } from "../../messages.js";
import { goalOf, isPuzzle, LEVELS, standsWon } from "../../records/exercises.js";
import { challengeState, mistakesDue } from "../../records/practice.js";
import { prefersStillness } from "../../table/elements.js";
import { copyText } from "../../views/dialog.js";
import { button, focusWhen, icon, siteName, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { invitationTo } from "../invitations.js";
import { praiseFor, verdictOnTarget } from "../praise.js";
import { ratingOf, shareLines } from "../sharing.js";
import { goalText } from "../state.js";
import { commandButton } from "./notices.js";
import { figureText, showsScore, timeText } from "./page.js";
import { stars } from "./stars.js";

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

/** @param {State} state */
function shareText(state) {
  const { save, settings } = state;
  const lines = shareLines(
    state,
    siteName(),
    settings.timer ? timeText(save.milliseconds) : undefined,
  );
  return [...lines.map((line) => t(line)), new URL(invitationTo(save), location.href).href].join(
    "\n",
  );
}

/** By the device's share sheet, or else the clipboard. @param {State} state @param {Send} send */
async function share(state, send) {
  const text = shareText(state);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    send({ type: "shared", shared: { copied: await copyText(text) } });
  }
}

/** Where the player is likely to go next. @param {State} state @returns {[string, import("../state.js").Event]} */
function onward({ save: { exercise }, records: { results } }) {
  if (!exercise) return ["next-deal", { type: "new-deal" }];
  if (exercise.kind === "challenge") {
    const { kind, date } = exercise;
    const isOpen = (/** @type {typeof LEVELS[number]} */ level) =>
      (challengeState(results, date, level) ?? "begun") === "begun";
    const level = LEVELS.find(isOpen);
    return level
      ? ["next-challenge", { type: "exercise", order: { kind, date, level } }]
      : ["calendar", { type: "calendar" }];
  }
  const key =
    exercise.kind === "mistake" &&
    mistakesDue(results).find((due) => due.exercise.key !== exercise.key)?.exercise.key;
  return [
    "next-puzzle",
    { type: "exercise", order: key ? { kind: "mistake", key } : { kind: "next-puzzle" } },
  ];
}

/** @param {State} state */
function figures(state) {
  const { game, milliseconds } = state.save;
  const rating = ratingOf(state);
  return html`<dl class="scoreboard">
    <div ?hidden=${!showsScore(state)}><dt>${t("score")}</dt><dd id="win-score">${figureText(game.score)}</dd></div>
    <div><dt>${t("moves")}</dt><dd id="win-moves">${figureText(game.cursor)}</dd></div>
    ${rating ? html`<div class="par"><dt>${t("par")}</dt><dd data-stat="par">${figureText(rating.par)}</dd></div>` : nothing}
    <div ?hidden=${!state.settings.timer}><dt>${t("time")}</dt><dd id="win-time">${timeText(milliseconds)}</dd></div>
  </dl>`;
}

/** What the win was measured against. @param {State} state */
function measure(state) {
  const { save } = state;
  const [goal, rating] = [goalOf(save), ratingOf(state)];
  const over = rating ? save.game.cursor - rating.par : 0;
  const lines = [
    goal && goalText(goal),
    save.exercise &&
      "theme" in save.exercise &&
      message("win-theme", { theme: message("theme-name", { theme: save.exercise.theme }) }),
    rating && (over > 0 ? message("win-over-par", { count: over }) : message("win-at-par")),
    verdictOnTarget(save),
  ];
  return lines.map((line) => (line ? html`<span>${t(line)}</span> ` : nothing));
}

/** @param {State} state @param {Send} send */
export function celebration(state, send) {
  const { save, shared } = state;
  if (!standsWon(save)) return nothing;
  const [praise, rating] = [praiseFor(state), ratingOf(state)];
  const [label, event] = onward(state);
  const title = save.exercise ? (isPuzzle(save) ? "win-puzzle" : "win-challenge") : "win-title";
  const tryForPar = () => send({ type: "try-for-par", moves: rating?.par });
  return html`<section id="win" class="win" aria-labelledby="win-title">
    <div class="emblem">
      <div id="scenery" aria-hidden="true">${guard([], scenery)}</div>
      <div class="disc">${rating ? stars(rating.stars) : icon("check")}</div>
    </div>
    <div class="win-panel">
      <h2 id="win-title" tabindex="-1" ${focusWhen(true)}>${t(title)}</h2>
      <p id="win-praise">${praise ? t(praise) : ""}</p>
      ${figures(state)}
      <p id="win-measure" aria-live="polite">${measure(state)}</p>
      <div class="win-choices">
        <button type="button" class="button primary" data-command=${event.type} data-once @click=${() => send(event)}>${t(label)}</button>
        ${rating && save.game.cursor > rating.par ? html`<button type="button" class="button" data-once @click=${tryForPar}>${t("try-for-par")}</button>` : nothing}
        ${save.exercise?.kind === "mistake" ? nothing : html`<button type="button" class="button" data-once @click=${() => share(state, send)}>${icon("share")}${t("share")}</button>`}
        ${isPuzzle(save) ? button(t("puzzles"), () => send({ type: "puzzles" })) : commandButton("review", send)}
      </div>
      <p id="share-outcome" role="status">${shared ? t("share-copied", shared) : ""}</p>
      ${shared?.copied === false ? html`<textarea readonly rows="4" aria-labelledby="share-outcome" .value=${shareText(state)} ${whenNew(shared, (field) => field.select())}></textarea>` : nothing}
    </div>
  </section>`;
}
