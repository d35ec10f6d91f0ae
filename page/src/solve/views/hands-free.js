/** One large step at a time, to stand beside another game. */

/** @import { Shown } from "../answer.js" */
/** @import { HandsFree } from "../hands-free.js" */
/** @import { State } from "../update.js" */
/** @import { Send } from "./controls.js" */
import { html, nothing } from "lit-html";
import { focusWhen, icon } from "../../views/parts.js";
import { t } from "../../words.js";
import { answerOf } from "../answer.js";
import { PACES } from "../hands-free.js";
import { endingOf, summaryOf } from "../summaries.js";
import { tableView } from "./answer.js";
import { chip, withChips } from "./cards.js";
import { control, solverIcon } from "./controls.js";

/** @param {Shown} shown */
function stepView(shown) {
  const { steps, taken, isDue, reply } = shown;
  const step = steps.at(taken);
  if (!step)
    return html`<b>${t(isDue || reply?.trouble ? summaryOf(shown).headline : endingOf(shown))}</b>`;
  const cards = step.cards.map(
    ({ token, place }) => html`<span>${chip(token)}${place ? t(place) : nothing}</span>`,
  );
  const isRemoval = step.cards[0]?.place !== undefined;
  return html`${isRemoval ? nothing : html`<b>${withChips(step.action)}</b><span>${step.detail && t(step.detail)}</span>`}
    <span class="large-cards">${cards}</span>`;
}

/** @param {State} state @param {HandsFree} handsFree @param {Send} send */
export function handsFreeView(state, { isRunning, hasNoVoice }, send) {
  const shown = answerOf(state);
  const { steps, taken } = shown;
  const { seconds, speaks } = state.pace;
  const atEnd = taken === steps.length;
  /** @param {number} by @param {"slower" | "faster"} name @param {string} label */
  const pace = (by, name, label) =>
    control(send, { type: "pace", by }, solverIcon(name), {
      id: name,
      className: "icon-button",
      label,
      title: label,
      off: !PACES[PACES.indexOf(seconds) + by],
    });
  const next = { type: "step", to: "next" };
  return html`<div id="hands-free" class="screen">
    <div class="hands-free-head">
      <h1>${t("solver-step-of", { number: Math.min(taken + 1, steps.length), count: steps.length })}</h1>
      <button type="button" id="voice" class="icon-button" aria-label=${t("solver-voice")} title=${t("solver-voice")}
        aria-pressed=${speaks} @click=${() => send({ type: "speak" })}>${solverIcon(speaks ? "voice" : "silence")}</button>
      ${control(send, { type: "handsFree", on: false }, icon("cross"), { id: "leave-hands-free", className: "icon-button", label: "solver-hands-free-leave" })}
      <progress max=${steps.length} .value=${taken} aria-hidden="true"></progress>
    </div>
    <button type="button" id="large-step" aria-label=${steps[taken] ? t(steps[taken].spoken) : nothing} data-once
      ${focusWhen(true)} @click=${() => atEnd || send(next)}>${stepView(shown)}</button>
    ${tableView(state, shown)}
    <div class="panel">
      <p id="hands-free-hint" class="aside">${t(speaks && hasNoVoice ? "solver-no-voice" : "solver-hands-free-hint")}</p>
      <div id="pace">${pace(-1, "faster", "solver-faster")}<output>${t("solver-pace", { seconds })}</output>${pace(1, "slower", "solver-slower")}</div>
      <div class="actions">
        ${control(send, { type: "step", to: "back" }, icon("left"), { id: "previous-step", label: "solver-back", off: taken === 0 })}
        ${control(send, { type: "run" }, [icon(isRunning ? "stop" : "play"), t(isRunning ? "solver-hands-free-pause" : "solver-hands-free-start")], { id: "run", className: "button primary go", off: atEnd })}
        ${control(send, next, icon("right"), { id: "next-step", label: "solver-next", off: atEnd })}
      </div>
    </div>
  </div>`;
}
