/** The new-game dialog. Nothing in it touches the game on the table until a deal is asked for. */

/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { dateText } from "../../dates.js";
import { linkTo } from "../../game/links.js";
import { rulesName } from "../../names.js";
import { isUnfinished, latestFirst } from "../../records/saves.js";
import { ruleControls } from "../../views/choices.js";
import { linkToCopy } from "../../views/dialog.js";
import { focusWhen, whenNew } from "../../views/parts.js";
import { t } from "../../words.js";
import { gameName, nextRules, todayOf } from "../state.js";
import { solverLink } from "../views/controls.js";

/** More would push the choice of game out of sight. */
const UNFINISHED_ON_SHOW = 3;
const KINDS = ["winnable", "any", "easy", "medium", "hard"];

/** @param {State} state @param {boolean} showAll @param {Send} send */
function unfinished(state, showAll, send) {
  const saves = latestFirst(state.records.saves).filter(
    (save) => isUnfinished(save) && save.id !== state.save.id,
  );
  if (saves.length === 0) return nothing;
  const shown = showAll ? saves : saves.slice(0, UNFINISHED_ON_SHOW);
  const items = shown.map((save, index) => {
    const { rules, cursor, stuck } = save.game;
    const facts = t("unfinished-facts", { rules: rulesName(rules), count: cursor, stuck });
    return html`<li><button type="button" class="button" ${focusWhen(index === UNFINISHED_ON_SHOW)} @click=${() => send({ type: "resume", id: save.id })}>${t(gameName(save, todayOf(state)))} <span>${facts}</span></button></li>`;
  });
  const more = html`<button type="button" class="quiet-button" id="all-unfinished" @click=${() => send({ type: "in-dialog", changes: { showAll: true } })}>${t("unfinished-all", { count: saves.length })}</button>`;
  return html`<section id="unfinished">
    <h3>${t("unfinished-title")}</h3>
    <ul id="unfinished-games" class="button-list">${items}</ul>
    ${shown.length < saves.length ? more : nothing}
  </section>`;
}

/** @param {State} state @param {Extract<Dialog, {name: "new-game"}>} dialog @param {Send} send */
export function newGameDialog(state, { number, fault, showAll = false, copied }, send) {
  const { deal, rules } = state.save.game;
  /** @param {object} changes */
  const change = (changes) => send({ type: "in-dialog", changes });
  /** @param {SubmitEvent} event */
  function onSubmit(event) {
    event.preventDefault();
    send({ type: "deal-as-chosen" });
  }
  const isTyped = number.trim() !== "";
  const kinds = KINDS.map(
    (
      kind,
    ) => html`<button type="button" class="tile" value=${kind} aria-current=${!isTyped && kind === state.settings.deals}
      @click=${() => send({ type: "deal-as-chosen", kind })}><b>${t("kind-name", { kind })}</b> <span>${t("kind-about", { kind })}</span></button>`,
  );
  const content = html`<div id="new-game-body" class="dialog-body">
      ${unfinished(state, showAll, send)}
      <div class="daily">
        <button type="button" class="tile" id="daily-deal" @click=${() => send({ type: "daily" })}><b>${t("daily-deal")}</b> <span>${dateText(todayOf(state), { month: "short", day: "numeric" })}</span></button>
        <button type="button" class="tile" @click=${() => send({ type: "calendar" })}><b>${t("calendar")}</b> <span>${t("calendar-about")}</span></button>
      </div>
      <form id="new-game-form" @submit=${onSubmit}>
        <div id="rule-controls">${ruleControls(nextRules(state), (chosen) => send({ type: "choose-rules", rules: chosen }))}</div>
        <h3 id="deal-kinds-title">${t("kinds-title")}</h3>
        <div id="deal-kinds" class="deal-kinds" role="group" aria-labelledby="deal-kinds-title">${kinds}</div>
        <p class="aside">${t(isTyped ? "kinds-number-decides" : "kinds-about")}</p>
        <label class="row">${t("number-label")}
          <input id="deal-number" name="deal" placeholder=${t("number-any")} autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="go"
            aria-describedby="deal-fault other-numberings" aria-invalid=${fault !== undefined} .value=${number} ${focusWhen(fault)}
            @input=${(/** @type {{target: HTMLInputElement}} */ { target }) => change({ number: target.value, fault: undefined })}>
        </label>
        <p id="deal-fault" class="fault" role="alert" ${whenNew(fault, (words) => words.scrollIntoView({ block: "nearest" }))}>${fault ? t(fault) : ""}</p>
        <p id="other-numberings" class="aside">${t("number-others")}</p>
      </form>
      <section>
        <h3><label for="share-link">${t("share-title")}</label></h3>
        ${linkToCopy(linkTo({ deal, rules }), copied, (copied) => change({ copied }))}
        ${solverLink(state, send, { id: "solve-link", withGame: true }, t("share-solver"))}
      </section>
    </div>
    <div class="dialog-foot">
      <p id="next-rules" class="aside">${t("next-rules", { rules: rulesName(nextRules(state)) })}</p>
      <button type="submit" class="button primary" form="new-game-form">${t("deal-now")}</button>
    </div>`;
  return { id: "new-game", title: t("new-game-title"), content };
}
