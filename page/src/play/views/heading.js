/** What is on the table: its name in the header, and its goal above the cards. */

/** @import { Save } from "../../records/saves.js" */
/** @import { State } from "../state.js" */
import { html, nothing } from "lit-html";
import { dealName, rulesName } from "../../names.js";
import { goalOf, isLimit, isPuzzle, progressTo, standsWon } from "../../records/exercises.js";
import { t } from "../../words.js";
import { aboutDay, dayOf, goalText, todayOf } from "../state.js";

/** The kind of game and its level, over its number or its day. @param {State} state */
export function headline(state) {
  const { game, label, level, exercise } = state.save;
  const day = dayOf(state.save);
  const rules = t(rulesName(game.rules));
  const grade = exercise?.level ?? (day ? level : label);
  const kind = exercise
    ? t("exercise-kind", { kind: exercise.kind })
    : day && t("deal-label", { label });
  let name = t(dealName(game.deal));
  if (day) name = t("daily-date", aboutDay(day, todayOf(state)));
  else if (exercise?.kind === "puzzle") name = t("puzzle-number", { id: String(exercise.number) });
  else if (exercise) name = rules;
  const graded = grade ? t("deal-label", { label: grade }) : "";
  return html`<b id=${kind ? "game-kind" : "rules-name"} .style=${`--letters: ${(kind || rules).length}`}>${kind || rules}</b>
    <span><span id="deal-label">${graded}</span> <span id="deal-name">${name}</span></span>`;
}

/** @param {string} words @param {number} done @param {number} amount @param {boolean} isOver */
const meter = (words, done, amount, isOver) =>
  html`<p id="goal" class="goal ${isOver ? "over" : ""}" .style=${`--share: ${Math.min(1, done / amount)}`}>
    <span>${words}</span> <b data-stat="goal">${t("goal-progress", { done, amount })}</b>
  </p>`;

/** @param {Save} save */
export function goalBar(save) {
  const { game, target } = save;
  const goal = goalOf(save);
  if (standsWon(save)) return nothing;
  if (isPuzzle(save)) return html`<p id="goal" class="goal plain">${t("puzzle-task")}</p>`;
  const beat = target && t("goal-target", { by: target.by, count: target.moves });
  if (goal) {
    const done = progressTo(game, goal);
    const words = t(goalText(goal));
    const isOver = isLimit(goal) && done > goal.amount;
    return meter(beat ? `${words} · ${beat}` : words, done, goal.amount, isOver);
  }
  return beat ? meter(beat, game.cursor, target.moves, game.cursor > target.moves) : nothing;
}
