/** The puzzles dialog: the next one, and the player's own mistakes. */

/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { dateText, localDate } from "../../dates.js";
import { THEMES } from "../../engine/tasks.js";
import { rulesName } from "../../names.js";
import { LEVELS } from "../../records/exercises.js";
import { mistakesDue, mistakesPutRight, puzzlesTried } from "../../records/practice.js";
import { selectRow } from "../../views/choices.js";
import { button, focusWhen } from "../../views/parts.js";
import { t } from "../../words.js";
import { levelSuited } from "../exercise-tasks.js";
import { sections } from "../views/sections.js";
import { figureList } from "./statistics.js";

const MISTAKES_ON_SHOW = 3;

/** @param {State} state @param {boolean} showAll @param {Send} send */
function mistakes({ records: { results } }, showAll, send) {
  const due = mistakesDue(results);
  const shown = showAll ? due : due.slice(0, MISTAKES_ON_SHOW);
  const items = shown.map(({ exercise: { key, level }, rules, madeAt, failedAt }, index) => {
    const day = dateText(localDate(madeAt), { month: "short", day: "numeric" });
    const facts = t("mistake-facts", {
      rules: rulesName(rules),
      level: t("deal-label", { label: level }),
      day,
    });
    return html`<li><button type="button" class="button" ${focusWhen(index === MISTAKES_ON_SHOW)}
      @click=${() => send({ type: "exercise", order: { kind: "mistake", key } })}>${t("mistake-offer", { failed: failedAt > 0 })} <span>${facts}</span></button></li>`;
  });
  const showMore = () => send({ type: "in-dialog", changes: { showAll: true } });
  return html`<section id="mistakes">
    <h3>${t("mistakes-title")}</h3>
    <p class="aside">${t(due.length > 0 ? "mistakes-about" : "mistakes-none")}</p>
    ${due.length > 0 ? html`<ul class="button-list games">${items}</ul>` : nothing}
    ${shown.length < due.length ? button(t("unfinished-all", { count: due.length }), showMore, "quiet-button") : nothing}
  </section>`;
}

/** @param {State} state @param {Extract<Dialog, {name: "puzzles"}>} dialog @param {Send} send */
export function puzzlesDialog(state, { showAll = false }, send) {
  const { results } = state.records;
  const { level, theme } = state.puzzleChoice ?? {};
  const tried = puzzlesTried(results);
  /** @param {string} name @param {string | undefined} value @param {string} first @param {[string, string][]} others */
  const choice = (name, value, first, others) =>
    selectRow(
      {
        name,
        label: t(`puzzles-choose-${name}`),
        value: value ?? "",
        choices: [["", first], ...others],
      },
      (chosen) => send({ type: "choose-puzzles", changes: { [name]: chosen || undefined } }),
    );
  const content = html`${sections(state, send)}
    <div class="dialog-body">
      <p class="intro">${t("puzzles-about")}</p>
      ${figureList([
        ["figure-puzzles", tried.filter(({ solved }) => solved).length],
        ["figure-first-try", tried.filter(({ clean }) => clean).length],
        ["figure-put-right", mistakesPutRight(results)],
      ])}
      ${choice(
        "level",
        level,
        t("puzzles-suited", { level: levelSuited(results) }),
        LEVELS.map((label) => [label, t("deal-label", { label })]),
      )}
      ${choice(
        "theme",
        theme,
        t("puzzles-any-theme"),
        THEMES.map((theme) => [theme, t("theme-name", { theme })]),
      )}
      ${mistakes(state, showAll, send)}
    </div>
    <div class="dialog-foot">
      ${button(t("puzzles-start"), () => send({ type: "exercise", order: { kind: "next-puzzle" } }), "button primary")}
    </div>`;
  return { id: "puzzles", className: "section", title: t("puzzles"), content };
}
