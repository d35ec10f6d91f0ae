/** The calendar: each day's deal and challenges, how they went, the streak, and the month's badge. */

/** @import { DayState } from "../../records/statistics.js" */
/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { dateOfDeal, dateText, dayAfter, monthAfter, weekdayOf } from "../../dates.js";
import { LEVELS } from "../../records/exercises.js";
import { challengeState, monthBadge } from "../../records/practice.js";
import { isUnfinished } from "../../records/saves.js";
import { dailyStreaks, daysPlayed, gamesPlayed } from "../../records/statistics.js";
import { focusWhen, icon, iconButton } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { aboutDay, goalText, todayOf } from "../state.js";
import { sections } from "../views/sections.js";
import { figureList } from "./statistics.js";

const FIRST_DAY = "1900-01-01";

/** Where each key takes the focus. @type {Record<string, (date: string, far: boolean) => string>} */
const STEPS = {
  ArrowLeft: (date) => dayAfter(date, -1),
  ArrowRight: (date) => dayAfter(date, 1),
  ArrowUp: (date) => dayAfter(date, -7),
  ArrowDown: (date) => dayAfter(date, 7),
  Home: (date) => dayAfter(date, -columnOf(date)),
  End: (date) => dayAfter(date, 6 - columnOf(date)),
  PageUp: (date, far) => monthAfter(date, far ? -12 : -1),
  PageDown: (date, far) => monthAfter(date, far ? 12 : 1),
};

/** The player's region decides, where the browser says. Otherwise it is Monday. */
function firstWeekday() {
  try {
    /** @type {any} */
    const locale = new Intl.Locale(navigator.language);
    return (locale.getWeekInfo?.() ?? locale.weekInfo).firstDay;
  } catch {
    return 1;
  }
}

/** @param {string} date */
const columnOf = (date) => (weekdayOf(date) + 7 - firstWeekday()) % 7;

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/** The weeks of a day's month, each with seven dates. @param {string} date */
function weeksOf(date) {
  const first = `${monthOf(date)}-01`;
  const length = Number(dayAfter(monthAfter(first, 1), -1).slice(8));
  return Array.from({ length: Math.ceil((columnOf(first) + length) / 7) }, (_, week) =>
    Array.from({ length: 7 }, (_, column) => dayAfter(first, 7 * week + column - columnOf(first))),
  );
}

/** @param {string | undefined} state */
const isMet = (state) => state === "won" || state === "helped";

/** @param {ReturnType<typeof monthBadge>} month */
const badge = ({ wins, badge, next }) => html`<div id="badge" class="badge" data-badge=${badge}>
  <svg viewBox="0 0 40 40" aria-hidden="true"><circle cx="20" cy="20" r="18.5"></circle><circle class="rays" cx="20" cy="20" r="15" pathLength="48"></circle><path d="m20 10 10 17H10z"></path><path class="shade" d="m20 10 10 17h-7z"></path></svg>
  <p><b>${t("badge-name", { badge })}</b>
    <span class="aside">${next ? t("badge-next", { wins, badge: next[0], least: next[1] }) : t("badge-wins", { count: wins })}</span></p>
</div>`;

/** @param {State} state @param {string} date @param {import("../../engine/tasks.js").Challenge[] | undefined} challenges @param {Send} send */
function challengeTiles({ records }, date, challenges, send) {
  const tiles = LEVELS.map((level, index) => {
    const mark = challengeState(records.results, date, level);
    const goal = challenges?.[index].goal;
    return html`<button type="button" class="tile ${mark ?? ""}" value=${level} @click=${() => send({ type: "exercise", order: { kind: "challenge", date, level } })}>
      <b>${isMet(mark) ? icon("check") : nothing}${t("deal-label", { label: level })}</b> <span>${goal ? t(goalText(goal)) : ""}</span>
      ${mark ? html`<span class="unseen">${t("calendar-mark", { mark })}</span>` : nothing}
    </button>`;
  });
  return html`<h3 id="challenges-title">${t("challenges-title")}</h3>
    <div id="challenges" role="group" aria-labelledby="challenges-title">${tiles}</div>`;
}

/** @param {State} state @param {Extract<Dialog, {name: "calendar"}>} dialog the day that the keyboard is on, whose month is shown @param {Send} send */
export function calendarDialog(state, { day, byKey = true, offers }, send) {
  const { results } = state.records;
  const today = todayOf(state);
  const days = daysPlayed(gamesPlayed(state.records));
  const { streak, longest } = dailyStreaks(days, today);
  /** @param {string} date @param {boolean} byKey */
  const goTo = (date, byKey) =>
    send({ type: "in-dialog", changes: { day: [FIRST_DAY, date, today].sort()[1], byKey } });
  /** @param {KeyboardEvent} event */
  function onKey(event) {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey) return;
    event.preventDefault();
    goTo(STEPS[event.key](day, event.shiftKey), true);
  }
  /** @param {string} date */
  function cell(date) {
    if (monthOf(date) !== monthOf(day)) return html`<td></td>`;
    const mark = days.get(date);
    const met = LEVELS.map((level) => challengeState(results, date, level) ?? "");
    const count = met.filter(isMet).length;
    const about = t("calendar-day", {
      date: dateText(date, { dateStyle: "full" }),
      mark: mark ?? "none",
    });
    const name = count > 0 ? t("calendar-day-challenges", { day: about, count }) : about;
    const dots = html`<span class="dots">${met.map((state) => html`<i class=${state}></i>`)}</span>`;
    const choose = () => (date === day ? send({ type: "daily", date }) : goTo(date, true));
    return html`<td aria-selected=${date === day} class=${mark && mark !== "begun" ? "cleared" : ""}><button type="button" class="day ${mark ?? ""}" value=${date}
      tabindex=${date === day ? 0 : -1} aria-label=${name} aria-current=${date === today ? "date" : nothing} ?disabled=${date > today}
      ${focusWhen(byKey && date === day && date)} @click=${choose}>${numberText(Number(date.slice(8)))}${count > 0 ? dots : nothing}</button></td>`;
  }
  const weeks = weeksOf(day);
  const headings = weeks[0].map(
    (date) =>
      html`<th scope="col" aria-label=${dateText(date, { weekday: "long" })}>${dateText(date, { weekday: "short" }).replace(".", "")}</th>`,
  );
  /** @type {DayState[]} */
  const marks = ["won", "helped", "begun"];
  const canGoOn = [...state.records.saves.values()].some(
    (save) => isUnfinished(save) && save.label === "daily" && dateOfDeal(save.game.deal.id) === day,
  );
  const step = canGoOn ? "go-on" : days.has(day) ? "again" : "play";
  const offer =
    day === today
      ? t(`calendar-${step}`)
      : t("calendar-other-day", { step, day: t("daily-date", aboutDay(day, today)) });
  const known = offers?.date === day ? offers : undefined;
  const content = html`${sections(state, send)}
    <div class="dialog-body">
      <div>${figureList([
        ["figure-daily-streak", streak.length],
        ["figure-longest", longest],
        ["figure-days", [...days.values()].filter((mark) => mark !== "begun").length],
      ])}</div>
      <div class="months">
        ${iconButton("left", t("calendar-earlier"), () => goTo(monthAfter(day, -1), false), { off: monthOf(day) === monthOf(FIRST_DAY) })}
        <h3 id="calendar-month" aria-live="polite">${dateText(day, { month: "long", year: "numeric" })}</h3>
        ${iconButton("right", t("calendar-later"), () => goTo(monthAfter(day, 1), false), { off: monthOf(day) === monthOf(today) })}
      </div>
      <table role="grid" aria-labelledby="calendar-month" @keydown=${onKey}>
        <thead><tr>${headings}</tr></thead>
        <tbody>${weeks.map((week) => html`<tr>${week.map(cell)}</tr>`)}</tbody>
      </table>
      ${badge(monthBadge(results, days, monthOf(day)))}
      <ul class="key aside" aria-label=${t("calendar-marks")}>${marks.map((mark) => html`<li><span class="day ${mark}"></span>${t("calendar-mark", { mark })}</li>`)}</ul>
      <p class="aside">${t("calendar-hint")}</p>
    </div>
    <div class="dialog-foot">
      <button type="button" id="day-deal" class="button primary" aria-label=${offer} aria-describedby="day-level" @click=${() => send({ type: "daily", date: day })}>
        <span>${offer}</span> ${known?.level ? html`<small id="day-level">${t("deal-label", { label: known.level })}</small>` : nothing}
      </button>
      ${challengeTiles(state, day, known?.challenges, send)}
    </div>`;
  return { id: "calendar", className: "section calendar", title: t("calendar-title"), content };
}
