/** The review: what the coach found, and the game to step through on a table of its own. */

/** @import { Review } from "../../engine/engine.js" */
/** @import { Line, Summary } from "../findings.js" */
/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { isRemoval } from "../../game/moves.js";
import { message } from "../../messages.js";
import { aboutMove } from "../../names.js";
import { ARROW_STEPS } from "../../table/keyboard.js";
import { cardTable } from "../../table/view.js";
import { button, focusWhen, iconButton, sentences, whenNew } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { linesOf, plainly, summaryOf } from "../findings.js";

/** The table tells positions apart by identity, so each review's are made once. @type {WeakMap<Review, Line[]>} */
const lineSets = new WeakMap();

/** Whether the move after this many is the one that lost. @param {Line} line @param {number} count */
const loses = (line, count) => line.better !== undefined && count === line.start;

/** @param {Summary} summary */
const findings = ({ headline, findings }) =>
  html`<div id="review-findings" class="dialog-body findings" tabindex="0" role="status" aria-label=${t("review-findings")}>
    <h3>${t(headline)}</h3>
    ${findings.map(({ text, tone = "" }) => html`<p class=${tone}>${sentences(...text)}</p>`)}
  </div>`;

/** The moves by name, for screens with room. It is one stop for the Tab key. @param {Line} line @param {number} count @param {(count: number) => void} goTo */
function moveList({ game, verdicts }, count, goTo) {
  const nearest = Math.min(count, game.moves.length - 1);
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!(event.key in ARROW_STEPS)) return;
    event.preventDefault();
    goTo(count + ARROW_STEPS[event.key]);
  }
  /** @param {HTMLElement} item */
  function follow(item) {
    if (item.closest("ol:focus-within")) item.focus();
    item.scrollIntoView({ block: "nearest" });
  }
  const items = game.moves.map(
    (
      move,
      index,
    ) => html`<li><button type="button" data-verdict=${verdicts[index + 1]} aria-current=${index === count ? "step" : nothing}
      tabindex=${index === nearest ? 0 : -1} ${whenNew(index === nearest, follow)} @click=${() => goTo(index)}><b>${numberText(index + 1)}</b> ${sentences(message("review-move", aboutMove(move)))}</button></li>`,
  );
  return html`<ol id="review-moves" class="move-list" aria-label=${t("moves")} @keydown=${onKey}>${items}</ol>`;
}

/** @param {Line} line @param {number} count */
function captionOf(line, count) {
  const { moves, won } = line.game;
  if (moves.length === 0) return message("review-no-moves");
  if (count === moves.length)
    return message("review-end", { verdict: won ? "won" : line.verdicts[count] });
  const verdict = loses(line, count) ? "loses" : line.verdicts[count + 1];
  const move = message("review-move", aboutMove(moves[count]));
  return message("review-step", { number: count + 1, total: moves.length, move, verdict });
}

/** A bar for each move, under a slider that steps through them. @param {Line} line @param {number} count @param {(count: number) => void} goTo */
function timeline(line, count, goTo) {
  const { game, verdicts } = line;
  const last = game.moves.length;
  const caption = captionOf(line, count);
  const bars = game.moves.map(
    (move, index) =>
      html`<span class=${loses(line, index) ? "losing" : isRemoval(move) ? "removal" : "turn"} data-verdict=${verdicts[index + 1]}></span>`,
  );
  return html`<div class="timeline">
    <p id="review-step" aria-live="polite">${sentences(caption)}</p>
    ${iconButton("left", t("review-previous"), () => goTo(count - 1), { off: count === 0, repeats: true })}
    <div id="review-track" class="track" .style=${`--stops: ${last + 1}`}>
      <div id="review-bars" class="bars" aria-hidden="true">${bars}<span class="end" data-verdict=${verdicts[last]}></span></div>
      <input id="review-slider" type="range" min="0" max=${last} .value=${live(String(count))} aria-label=${t("review-timeline")} aria-valuetext=${t(caption)}
        @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => goTo(target.valueAsNumber)}>
    </div>
    ${iconButton("right", t("review-next"), () => goTo(count + 1), { off: count === last, repeats: true })}
  </div>`;
}

/** @param {State} state @param {Extract<Dialog, {name: "review"}>} dialog @param {Send} send */
export function reviewDialog(
  { save: { game } },
  { accepted, review, fault, better, ...dialog },
  send,
) {
  const frame = { id: "review", title: t("review"), className: "review" };
  /** @param {object} changes */
  const change = (changes) => send({ type: "in-dialog", changes });
  if (!accepted) {
    const content = html`${findings(plainly(message("review-is-help"), message("review-is-help-why")))}
      <div class="dialog-foot">
        ${button(t("review-decline"), () => send({ type: "close" }))}
        <button type="button" class="button primary" aria-describedby="review-findings" ${focusWhen(true)} @click=${() => change({ accepted: true })}>${t("review-accept")}</button>
      </div>`;
    return { ...frame, content };
  }
  if (!review) {
    return {
      ...frame,
      content: findings(
        fault
          ? plainly(message("review-failed"), fault)
          : { headline: message("review-waiting"), findings: [] },
      ),
    };
  }

  const lines = lineSets.get(review) ?? linesOf(game, review);
  lineSets.set(review, lines);
  const [line, other] = better ? lines.toReversed() : lines;
  const { count = line.start } = dialog;
  const { positions, moves, rules } = line.game;
  /** @param {number} wanted */
  const goTo = (wanted) => line.game.reaches(wanted) && change({ count: wanted });
  const lost = loses(line, count);
  const scene = {
    deal: review,
    position: positions[count],
    rules,
    hinted: lost ? line.better : moves[count],
    marks: { losing: lost ? moves[count] : undefined },
  };
  const content = html`${findings(summaryOf(game, review))}
    <div id="review-table" class="review-table" role="group" aria-label=${t("review-table")}><div ${cardTable(scene)}></div></div>
    ${moveList(line, count, goTo)}
    ${timeline(line, count, goTo)}
    <div class="dialog-foot line-choices">
      ${other ? html`<button type="button" class="button" id="review-switch" data-once @click=${() => change({ better: !better, count: undefined })}>${t(other.name)}</button>` : nothing}
      ${button(t("review-play-on"), () => send({ type: "play-on", moves: moves.slice(0, count) }), "button primary")}
    </div>`;
  return { ...frame, className: "review ready", content };
}
