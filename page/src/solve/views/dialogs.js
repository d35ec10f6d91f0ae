/** The solver page's dialogs. */

/** @import { Dialog } from "../../views/dialog.js" */
/** @import { Board } from "../boards.js" */
/** @import { Form } from "../options.js" */
/** @import { Pasting } from "../pasting.js" */
/** @import { State } from "../update.js" */
/** @import { ChangeSettings, Send } from "./controls.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { rankSign } from "../../art/lettering.js";
import { isCardOrRank, RANKS } from "../../game/cards.js";
import { firstPlaceOf, PLACES, ROWS } from "../../game/pyramid.js";
import { message } from "../../messages.js";
import { rulesName } from "../../names.js";
import { courtLettersControl, languageControl, ruleControls } from "../../views/choices.js";
import { linkToCopy } from "../../views/dialog.js";
import { afterDrawing, focusWhen, whenNew } from "../../views/parts.js";
import { format, t } from "../../words.js";
import { queryFor } from "../boards.js";
import { objectiveName, unitName } from "../challenge.js";
import { assumedCard } from "../checks.js";
import { readForm } from "../options.js";
import { some } from "../summaries.js";
import { chip, preview, rankTyped, withChips } from "./cards.js";
import { control, remark, solverIcon } from "./controls.js";
import { pictureDialogView, readingDialogView } from "./picture.js";

const MOST_FAULTS = 8;
const KINDS = ["shortest", "win", "best-score", "collect"];
const EXAMPLE = "7\n9 4\n8 8 5\nJ 6 9 J\n5 K 3 2 J\n5 7 4 2 A 6\nK K 10 10 J 10 8\nQ 4 6 7 A …";

/** @param {string} selector @returns {any} */
const find = (selector) => document.querySelector(selector);

/** @param {string} text @param {Pasting["faulty"] & {}} reading */
function faultItems(text, { faults }) {
  const lines = text.split("\n");
  return faults.slice(0, MOST_FAULTS).map(({ line, message: fault }) => {
    const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    const written = lines[line - 1] ?? "";
    function goThere() {
      find("#deal-text").focus();
      if (line) find("#deal-text").setSelectionRange(start, start + written.length);
    }
    return html`<li><button type="button" class="button" @click=${goThere}>
      <span>${line ? t("solver-paste-fault", { line, fault }) : t(fault)}</span><code>${written.trim()}</code>
    </button></li>`;
  });
}

/** @param {Pasting} dialog @param {Send} send */
function pasteView({ text, report, choices = [], faulty }, send) {
  /** @param {KeyboardEvent} event */
  const onKey = ({ key, ctrlKey, metaKey }) =>
    key === "Enter" && (ctrlKey || metaKey) && send({ type: "readText" });
  const deals = choices.map((reading, index) => {
    const words = html`<b>${reading.name || t("solver-paste-number", { number: index + 1 })}</b>${preview(reading.entry.slots)}`;
    return html`<li>${control(send, { type: "chooseReading", reading, isOneOfMany: true }, words)}</li>`;
  });
  return html`<div class="dialog-body">
      <label for="deal-text" class="aside">${t("solver-paste-help")}</label>
      <textarea id="deal-text" rows="9" autocomplete="off" autocapitalize="off" autocorrect="off" spellcheck="false"
        aria-describedby="paste-fault" aria-invalid=${faulty !== undefined} placeholder=${EXAMPLE} .value=${live(text)} ${focusWhen(true)}
        @input=${(/** @type {any} */ { target }) => send({ type: "pasteText", text: target.value })} @keydown=${onKey}></textarea>
      <p id="paste-fault" class=${deals.length > 0 ? "" : "fault"} role="alert"
        ${whenNew(report, (line) => line.scrollIntoView({ block: "center" }))}>${report && t(report)}</p>
      <ul id="paste-faults" class="button-list">${faulty ? faultItems(text, faulty) : deals}</ul>
    </div>
    <div class="dialog-foot">
      ${faulty && report ? control(send, { type: "mend" }, t("solver-mend"), { id: "mend" }) : nothing}
      ${control(send, { type: "readText" }, t("solver-read"), { id: "read", className: "button primary" })}
    </div>`;
}

/** @param {Form} form @param {Send} send */
function optionsView(form, send) {
  const { fault } = readForm(form);
  const [scores, collects] = [form.kind === "best-score", form.kind === "collect"];
  const hasTarget = scores && form.target.trim() !== "";
  /** @param {string} name @param {unknown} value */
  const set = (name, value) => send({ type: "field", name, value });
  /** @param {{target: HTMLInputElement}} event */
  const onInput = ({ target }) =>
    set(target.name, target.type === "checkbox" ? target.checked : target.value);
  /** @param {"target" | "count" | "so_far"} name @param {{hint?: string, label?: string}} words */
  const field = (name, { hint, label }) =>
    html`<input id=${name} name=${name} placeholder=${hint ?? nothing} aria-label=${label ?? nothing} inputmode="numeric"
      autocomplete="off" aria-describedby="options-fault" .value=${live(form[name])} @input=${onInput}>`;
  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    send({ type: "done" });
    find("#options-fault")?.scrollIntoView({ block: "center" });
  }
  function chooseMicrosoft() {
    afterDrawing(() => find("#target").focus());
    set("rules", { ...form.rules, scoring: "microsoft" });
  }
  const kinds = KINDS.map(
    (kind) => html`<label>
      <input type="radio" name="kind" value=${kind} .checked=${live(kind === form.kind)} @change=${onInput}>
      <b>${t("solver-objective", { kind })}</b> <span>${t("solver-objective-about", { kind })}</span>
    </label>`,
  );
  const target = html`<label id="target-row" class="row">${t("solver-target")} ${field("target", { hint: t("solver-target-hint") })}</label>`;
  const collect = html`<div id="collect-row" class="row">${t("solver-collect")} ${field("count", { label: t("solver-collect-count") })}
    <select name="rank" id="collect-rank" aria-label=${t("solver-collect-rank")} @change=${onInput}>
      ${[...RANKS].map((rank) => html`<option value=${rank} .selected=${live(rank === form.rank)}>${t(unitName(rank))}</option>`)}
    </select>
  </div>`;
  const soFar = html`<label id="so-far-row" class="row">
    <span>${t("solver-so-far")} <span class="aside">${t("solver-so-far-about")}</span></span>${field("so_far", { hint: "0" })}
  </label>`;
  const andWin = html`<label id="and-win-row" class="row">${t("solver-and-win")}
    <input name="and_win" type="checkbox" role="switch" .checked=${live(form.and_win)} @change=${onInput}>
  </label>`;
  const microsoft = html`<button type="button" id="choose-microsoft" @click=${chooseMicrosoft}>${t("solver-use-scoring")}</button>`;
  return html`<form id="options-form" class="dialog-body" @submit=${submit}>
      <fieldset class="presets objectives"><legend>${t("solver-find")}</legend>${kinds}</fieldset>
      ${scores ? target : nothing}
      ${collects ? collect : nothing}
      ${collects || hasTarget ? soFar : nothing}
      ${collects || scores ? andWin : nothing}
      ${hasTarget && form.rules.scoring !== "microsoft" ? remark("scoring-note", t("solver-scoring-note"), microsoft, true) : nothing}
      <p id="options-fault" class="fault" role="alert">${fault && t(fault)}</p>
      ${ruleControls(form.rules, (rules) => set("rules", rules))}
    </form>
    <div class="dialog-foot"><button type="submit" class="button primary" form="options-form">${t("solver-done")}</button></div>`;
}

/** How the cards were read, and the usual slips' remedies. @param {Board} board @param {Send} send */
function checkView({ entry }, send) {
  const assumed = assumedCard(entry);
  const cards = entry.stock.map((token, index) => {
    const face = chip(index === assumed?.index ? assumed.rank : token);
    if (!assumed?.isDoubtful) return html`<li>${face}</li>`;
    return html`<li><button type="button" aria-pressed=${index === assumed.index}
      @click=${() => send({ type: "placeAssumed", from: assumed.index, to: index })}>${face}</button></li>`;
  });
  const help = some(
    assumed?.isDoubtful
      ? message("solver-check-assumed", { card: { card: assumed.rank } })
      : message("solver-check-order", { count: cards.length }),
    entry.played.length > 0 && message("solver-check-before", { count: entry.played.length }),
    entry.rules.draw === 3 && message("solver-guide-threes"),
  );
  /** @param {string} type @param {string} id @param {string} words */
  const reverse = (type, id, words) =>
    control(send, { type }, [solverIcon("reverse"), t(words)], { id, once: true });
  return html`<div class="dialog-body">
    <h3>${t("solver-check-stock")}</h3>
    <p id="check-help" class="aside">${withChips(...help)}</p>
    <ol id="check-stock">${cards}</ol>
    ${reverse("reverseStock", "check-reverse-stock", "solver-reverse-stock")}
    <h3>${t("solver-check-base")}</h3>
    <p id="check-base">${entry
      .tokensIn("pyramid")
      .slice(firstPlaceOf(ROWS - 1), PLACES)
      .map(chip)}</p>
    ${reverse("reverseRows", "check-reverse-rows", "solver-reverse-rows")}
  </div>`;
}

/** @param {Board[]} boards @param {Send} send */
function recentView(boards, send) {
  const items = boards.map(({ id, entry, objective, soFar, savedAt, linked }) => {
    const facts = [
      t("solver-recent-cards", { count: entry.slots.filter(isCardOrRank).length, linked }),
      entry.played.length > 0 && t("solver-recent-moves", { count: entry.played.length }),
      t(objectiveName(objective)),
      soFar
        ? t("solver-so-far-and-rules", { soFar, rules: rulesName(entry.rules) })
        : t(rulesName(entry.rules)),
      savedAt > 0 &&
        format(Intl.DateTimeFormat, { dateStyle: "medium", timeStyle: "short" }).format(savedAt),
    ];
    const words = html`${preview(entry.slots)}<span class="aside">${facts.filter(Boolean).join(" · ")}</span>`;
    return html`<li>${control(send, { type: "reopen", id }, words)}</li>`;
  });
  return html`<div class="dialog-body">
    <p class="aside">${t("solver-recent-help")}</p>
    ${items.length > 0 ? html`<ul id="recent-list" class="button-list">${items}</ul>` : nothing}
  </div>`;
}

/** It leaves out the language, so that a friend reads the answer in their own. @param {Board} board */
export const linkFor = (board) => new URL(queryFor(board), location.href).href;

/** @param {State["settings"]} settings @param {ChangeSettings} change */
function helpView(settings, change) {
  const topics = [
    ["solver-help-challenge", "solver-help-challenge-text"],
    ["solver-help-unseen", "solver-help-unseen-text"],
    ["solver-help-under-way", "solver-help-under-way-text"],
  ];
  /** @type {[string[], string][]} */
  const keys = [
    [[rankSign("A"), "…", rankSign("K")], "solver-keys-rank"],
    [[[..."CDHS"].filter((key) => !rankTyped(key)).join(" ")], "solver-keys-suit"],
    [["-", "?"], "solver-keys-marks"],
    [["+", t("solver-key-delete")], "solver-keys-shift"],
    [[t("solver-key-enter")], "solver-solve"],
    [["←", "→"], "solver-keys-move"],
  ];
  return html`<div class="dialog-body prose" tabindex="0" role="group" aria-labelledby="dialog-title">
    ${languageControl(settings.language, (language) => change({ language }))}
    ${courtLettersControl(settings.court_letters, (court_letters) => change({ court_letters }))}
    <p class="lead">${t("solver-help-lead")}</p>
    <ul>${["solver-help-dots", "solver-help-mend", "solver-help-rules", "solver-help-steps"].map((id) => html`<li>${t(id)}</li>`)}</ul>
    ${topics.map(([title, text]) => html`<h3>${t(title)}</h3><p>${t(text)}</p>`)}
    <h3 class="with-mouse">${t("solver-keys")}</h3>
    <dl class="keys with-mouse">
      ${keys.map(([names, does]) => html`<div><dt>${names.map((name) => (name === "…" ? name : html` <kbd>${name}</kbd> `))}</dt><dd>${t(does)}</dd></div>`)}
    </dl>
  </div>`;
}

/** @param {State} state @param {Send} send @param {ChangeSettings} changeSettings @returns {Dialog | undefined} */
export function dialogOf({ dialog, board, settings }, send, changeSettings) {
  if (!dialog) return undefined;
  /** @param {string} title @param {unknown} content */
  const titled = (title, content) => ({ id: dialog.id, title: t(title), content });
  switch (dialog.id) {
    case "paste":
      return titled("solver-paste-title", pasteView(dialog, send));
    case "picture":
      return titled("solver-picture-title", pictureDialogView(dialog.fault, send));
    case "reading":
      return {
        id: "reading-picture",
        title: t("solver-reading", { kind: dialog.isLive ? "live" : "file" }),
        content: readingDialogView(dialog, send),
      };
    case "options":
      return titled("solver-options-title", optionsView(dialog.form, send));
    case "check":
      return titled("solver-check-title", checkView(board, send));
    case "recent":
      return titled("solver-recent-title", recentView(dialog.boards, send));
    case "help":
      return titled("solver-help-title", helpView(settings, changeSettings));
    case "share":
      return titled(
        "solver-share",
        html`<div class="dialog-body">
          <h3><label for="share-link">${t("solver-share-about")}</label></h3>
          ${linkToCopy(linkFor(board), dialog.copied, (copied) => send({ type: "copied", copied }))}
        </div>`,
      );
  }
}
