/** The player's latest games, as a chart and as a list. */

/** @import { Result } from "../../records/results.js" */
/** @import { Send } from "../state.js" */
import { html, nothing } from "lit-html";
import { dateOfDeal, dateText, localDate } from "../../dates.js";
import { message } from "../../messages.js";
import { dealName, rulesName } from "../../names.js";
import { dealOfText } from "../../records/results.js";
import { RECENT_GAMES } from "../../records/statistics.js";
import { button, focusWhen } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { aboutDay } from "../state.js";
import { stars } from "../views/stars.js";

const GAMES_ON_SHOW = 5;
/** The chart's height in moves, and its width in games, are multiples of these. */
const STEP = { moves: 10, games: 10 };

/** @param {Result} result */
const outcomeOf = ({ won, assisted }) => (won ? (assisted ? "helped" : "won") : "lost");

/** @param {Result} result */
const overPar = ({ won, moves, par }) => (won && par ? moves - par : undefined);

/** @param {number} value @param {number} step */
const roundedUp = (value, step) => Math.max(1, Math.ceil(value / step)) * step;

/** A mark for each game, and over each win a bar for its moves over par. @param {Result[]} games oldest first */
export function chart(games) {
  if (games.length === 0) return nothing;
  const alone = games.flatMap((game) => (game.assisted ? [] : (overPar(game) ?? [])));
  const top = roundedUp(Math.max(...games.map((game) => overPar(game) ?? 0)), STEP.moves);
  const wins = games.filter(({ won }) => won).length;
  const summary = [
    t("history-wins", { wins, count: games.length }),
    alone.length > 0 &&
      t("history-average", {
        over: Math.round((10 * alone.reduce((a, b) => a + b)) / alone.length) / 10,
      }),
  ].filter(Boolean);
  const columns = games.map((game) => {
    const over = overPar(game);
    return html`<span class="${outcomeOf(game)} ${over === 0 ? "at-par" : ""}" .style=${`--height: ${(over ?? 0) / top}`}></span>`;
  });
  const stops = Math.min(RECENT_GAMES, roundedUp(games.length, STEP.games));
  return html`<section id="history">
    <h3>${t("history-title")}</h3>
    <div class="chart" role="img" aria-label=${t("history-chart")} .style=${`--stops: ${stops}`}>
      <div class="axis"><span>${numberText(top, { signDisplay: "always" })}</span><span>${t("par")}</span></div>
      <div class="columns">${columns}</div>
    </div>
    <ul class="legend aside">${["won", "helped", "lost"].map((outcome) => html`<li class=${outcome}>${t("history-outcome", { outcome })}</li>`)}</ul>
    <p class="aside">${summary.join(" ")}</p>
  </section>`;
}

/** @param {Result[]} games oldest first @param {{showAll?: boolean, today: string}} how @param {Send} send */
export function recentList(games, { showAll, today }, send) {
  if (games.length === 0) return nothing;
  const shown = games.toReversed().slice(0, showAll ? undefined : GAMES_ON_SHOW);
  const items = shown.map((result, index) => {
    const { rules, moves, par, daily, played_at } = result;
    const deal = dealOfText(result.deal, rules);
    const day = daily && dateOfDeal(result.deal);
    const name = day ? message("daily-name", aboutDay(day, today)) : dealName(deal ?? {});
    const facts = [
      dateText(localDate(played_at), { month: "short", day: "numeric" }),
      t(rulesName(rules)),
      t(par ? "history-moves-par" : "history-moves", { count: moves, par }),
    ];
    const outcome = outcomeOf(result);
    return html`<li><button type="button" class="button" ?disabled=${!deal} ${focusWhen(index === GAMES_ON_SHOW)} @click=${() => send({ type: "open-deal", deal, rules })}>
      <b>${t(name)}</b> <em class=${outcome}>${t("history-outcome", { outcome })}</em>
      <span>${facts.join(" · ")}</span> ${result.stars ? stars(result.stars) : nothing}
    </button></li>`;
  });
  const showMore = () => send({ type: "in-dialog", changes: { showAll: true } });
  return html`<section id="recent">
    <h3>${t("history-recent")}</h3>
    <p class="aside">${t("history-replay")}</p>
    <ul class="button-list">${items}</ul>
    ${shown.length < games.length ? button(t("unfinished-all", { count: games.length }), showMore, "quiet-button") : nothing}
  </section>`;
}
