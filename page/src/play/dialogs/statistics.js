/** The statistics, and carrying them to another browser. */

/** @import { Rules } from "../../game/rules.js" */
/** @import { Played } from "../../records/statistics.js" */
/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { message } from "../../messages.js";
import { rulesName, rulesSummary } from "../../names.js";
import { sharedRules } from "../../records/results.js";
import { gamesPlayed, statisticsOf } from "../../records/statistics.js";
import { copyText } from "../../views/dialog.js";
import { button, sentences, trueIf } from "../../views/parts.js";
import { numberText, percentText, t } from "../../words.js";
import { timeText } from "../views/page.js";

/** @typedef {Extract<Dialog, {name: "statistics" | "carry"}>} Carrying */

/** A number that is not finite shows as a dash. @param {[string, number, ((value: number) => string)?][]} figures each with its message's ID */
export const figureList = (figures) =>
  html`<dl class="figures">${figures.map(
    ([id, value, write = numberText]) =>
      html`<div><dt>${t(id)}</dt><dd>${Number.isFinite(value) ? write(value) : "–"}</dd></div>`,
  )}</dl>`;

/** @param {Played[]} games @param {Rules} rules */
function ruleSet(games, rules) {
  const totals = statisticsOf(games, rules);
  const figures = figureList([
    ["figure-wins", totals.wins],
    ["figure-rate", totals.winRate ?? Number.NaN, percentText],
    ["figure-streak", totals.streak],
    ["figure-longest-streak", totals.longestStreak],
    ["figure-played", totals.played],
    ["figure-helped", totals.assistedWins],
    ["figure-unwinnable", totals.unwinnable],
    ["figure-time", totals.bestTime, timeText],
    ["figure-moves", totals.fewestMoves],
    ["figure-score", totals.bestScore],
  ]);
  return html`<section>
    <h3>${t(rulesName(rules))}</h3>
    <p class="aside">${t(rulesSummary(rules))}</p>
    ${figures}
    ${totals.replays > 0 ? html`<p class="aside replays">${t("statistics-replays", { count: totals.replays })}</p>` : nothing}
  </section>`;
}

/** @param {string} text */
function download(text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: "pyramid-solitaire.json" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {State} state @param {Carrying} dialog */
function status({ archive }, { report, isFault }) {
  const text = report ?? (archive === "partial" ? [message("statistics-partial")] : []);
  return html`<p id="backup-status" class="dialog-status ${isFault || !report ? "fault" : ""}" role="status" ?hidden=${text.length === 0}>${sentences(...text)}</p>`;
}

/** An export must not leave out results that are still being read. @param {State} state @param {string} label @param {() => void} onClick */
const exportButton = ({ archive }, label, onClick, className = "button") =>
  html`<button type="button" class=${className} aria-disabled=${trueIf(archive === "coming")} @click=${() => archive === "coming" || onClick()}>${label}</button>`;

/** The rules on the table first, then every other set played. @param {State} state @param {Carrying} dialog @param {Send} send @param {() => string} exportText */
export function statisticsDialog(state, dialog, send, exportText) {
  const { records, save, archive, language } = state;
  function sections() {
    const games = gamesPlayed(records);
    return [...new Set([sharedRules(save.game.rules), ...games.map(({ rules }) => rules)])].map(
      (rules) => ruleSet(games, rules),
    );
  }
  /** @param {{target: HTMLInputElement}} event */
  function onFile({ target }) {
    send({ type: "in-dialog", changes: { source: target.files?.[0], report: undefined } });
    target.value = "";
  }
  const content = html`<div class="dialog-body" tabindex="0" role="group" aria-label=${t("statistics-figures")}>
      <div id="rule-sets">${archive === "coming" ? nothing : guard([records, language], sections)}</div>
      <p class="aside">${t("statistics-about")}</p>
      ${button(t("carry-title"), () => send({ type: "show", dialog: { name: "carry" } }), "quiet-button")}
    </div>
    ${status(state, dialog)}
    <div class="dialog-foot">
      <input id="import-file" type="file" accept=".json,application/json" hidden @change=${onFile}>
      ${button(t("import"), () => document.getElementById("import-file")?.click())}
      ${exportButton(state, t("export"), () => download(exportText()))}
    </div>`;
  return { id: "statistics", title: t("statistics"), content };
}

/** A Home Screen app has storage of its own, and the clipboard is the shortest way there. @param {State} state @param {Carrying} dialog @param {Send} send @param {() => string} exportText */
export function carryDialog(state, dialog, send, exportText) {
  /** @param {object} changes */
  const change = (changes) => send({ type: "in-dialog", changes });
  async function copy() {
    const copied = await copyText(exportText());
    change({ report: [message(copied ? "carry-copied" : "carry-refused")], isFault: !copied });
  }
  async function paste() {
    try {
      change({ source: new Blob([await navigator.clipboard.readText()]), report: undefined });
    } catch {
      change({ report: [message("carry-refused")], isFault: true });
    }
  }
  const content = html`<div class="dialog-body prose" tabindex="0" role="group" aria-labelledby="dialog-title">
      <p class="why">${t(state.inSafari ? "carry-why-safari" : "carry-why")}</p>
      <ol>
        <li>${t("carry-step-copy")}</li>
        <li>${t(state.inSafari ? "carry-step-install" : "carry-step-open")}</li>
        <li>${t("carry-step-paste")}</li>
      </ol>
      <p class="aside">${t("carry-files")}</p>
    </div>
    ${status(state, dialog)}
    <div class="dialog-foot">
      ${button(t("carry-paste"), paste)}${exportButton(state, t("carry-copy"), copy, "button primary")}
    </div>`;
  return { id: "carry", title: t("carry-title"), content };
}
