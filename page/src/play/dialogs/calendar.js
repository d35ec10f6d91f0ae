/** The calendar of daily deals: which were won or begun, the streak, and any past day to play. */

/** @import { DayState } from "../../records/statistics.js" */
/** @import { Dialog, Send, State } from "../state.js" */
import { html, nothing } from "lit-html";
import { dateOfDeal, dateText, dayAfter, monthAfter, weekdayOf } from "../../dates.js";
import { isUnfinished } from "../../records/saves.js";
import { dailyStreaks, daysPlayed, gamesPlayed } from "../../records/statistics.js";
import { button, focusWhen, iconButton } from "../../views/parts.js";
import { numberText, t } from "../../words.js";
import { todayOf } from "../state.js";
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

/** @param {State} state @param {Extract<Dialog, {name: "calendar"}>} dialog the day that the keyboard is on, whose month is shown @param {Send} send */
export function calendarDialog(state, { day, byKey = true }, send) {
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
    const name = t("calendar-day", {
      date: dateText(date, { dateStyle: "full" }),
      mark: mark ?? "none",
    });
    return html`<td class=${mark && mark !== "begun" ? "cleared" : ""}><button type="button" class="day ${mark ?? ""}" value=${date}
      tabindex=${date === day ? 0 : -1} aria-label=${name} aria-current=${date === today ? "date" : nothing} ?disabled=${date > today}
      ${focusWhen(byKey && date === day && date)} @click=${() => send({ type: "daily", date })}>${numberText(Number(date.slice(8)))}</button></td>`;
  }
  const weeks = weeksOf(day);
  const headings = weeks[0].map(
    (date) =>
      html`<th scope="col" aria-label=${dateText(date, { weekday: "long" })}>${dateText(date, { weekday: "short" }).replace(".", "")}</th>`,
  );
  /** @type {DayState[]} */
  const marks = ["won", "helped", "begun"];
  const canGoOn = [...state.records.saves.values()].some(
    (save) =>
      isUnfinished(save) && save.label === "daily" && dateOfDeal(save.game.deal.id) === today,
  );
  const offer = canGoOn ? "calendar-go-on" : days.has(today) ? "calendar-again" : "calendar-play";
  const content = html`<div class="dialog-body">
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
      <ul class="key aside" aria-label=${t("calendar-marks")}>${marks.map((mark) => html`<li><span class="day ${mark}"></span>${t("calendar-mark", { mark })}</li>`)}</ul>
      <p class="aside">${t("calendar-hint")}</p>
    </div>
    <div class="dialog-foot">${button(t(offer), () => send({ type: "daily" }), "button primary")}</div>`;
  return { id: "calendar", className: "calendar", title: t("calendar-title"), content };
}
