/** The calendar of daily deals: which were won or begun, the streak, and any past day to play. */

/** @import { DayState } from "../storage/statistics.js" */
/** @import { Parts } from "../page/deal-switcher.js" */
import { markDailies } from "../advice/daily.js";
import { dateText, dayAfter, monthAfter, today, weekdayOf } from "../dates.js";
import { button, element, setAttributes, svg } from "../dom.js";
import { dailyStreaks, daysPlayed } from "../storage/statistics.js";
import { prepareDialog } from "./dialog.js";
import { figureList } from "./statistics.js";

const FIRST_DAY = "1900-01-01";
const PLAY_TODAY = {
  fresh: "Play today’s deal",
  begun: "Go on with today’s deal",
  helped: "Play today’s deal again",
  won: "Play today’s deal again",
};
const STATE_NAMES = { won: "won", helped: "won with help", begun: "begun" };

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

/** @param {string} label @param {string} icon @param {string} className */
function iconButton(label, icon, className = "") {
  const attributes = { type: "button", class: `icon-button ${className}`, "aria-label": label };
  return element("button", attributes, svg(`<use href="#icon-${icon}"/>`, "icon"));
}

/** @param {string} date @param {Map<string, DayState>} days */
function dayCell(date, days) {
  const state = days.get(date);
  const name = dateText(date, { dateStyle: "full" });
  const day = element("button", { type: "button", value: date }, String(Number(date.slice(8))));
  setAttributes(day, {
    class: `day ${state ?? ""}`,
    tabindex: "-1",
    "aria-label": state ? `${name}, ${STATE_NAMES[state]}` : name,
    "aria-current": date === today() ? "date" : null,
    disabled: date > today() ? "" : null,
  });
  const isCleared = state === "won" || state === "helped";
  return element("td", isCleared ? { class: "cleared" } : {}, day);
}

/** @param {string} date @param {Map<string, DayState>} days */
function monthGrid(date, days) {
  const first = `${monthOf(date)}-01`;
  /** @param {number} week */
  const datesOf = (week) =>
    Array.from({ length: 7 }, (_, column) => dayAfter(first, 7 * week + column - columnOf(first)));
  const headings = datesOf(0).map((day) => {
    const name = dateText(day, { weekday: "long" });
    return element("th", { scope: "col", "aria-label": name }, name.slice(0, 2));
  });
  const daysInMonth = Number(dayAfter(monthAfter(first, 1), -1).slice(8));
  const weeks = Array.from({ length: Math.ceil((columnOf(first) + daysInMonth) / 7) }, (_, week) =>
    datesOf(week).map((day) =>
      monthOf(day) === monthOf(date) ? dayCell(day, days) : element("td"),
    ),
  );
  return [
    element("thead", {}, element("tr", {}, ...headings)),
    element("tbody", {}, ...weeks.map((cells) => element("tr", {}, ...cells))),
  ];
}

/** @param {Parts} parts @returns {() => Promise<void>} opens the dialog */
export function calendarDialog({ results, switcher }) {
  const totals = element("div");
  const month = element("h3", { id: "calendar-month", "aria-live": "polite" });
  const earlier = iconButton("Previous month", "left");
  const later = iconButton("Next month", "right");
  const grid = element("table", { role: "grid", "aria-labelledby": month.id });
  const playToday = button("", () => play(today()), "button primary");
  const key = Object.entries(STATE_NAMES).map(([state, name]) =>
    element("li", {}, element("span", { class: `day ${state}` }), name),
  );
  const title = element("h2", { id: "calendar-title" }, "Daily deals");
  document.body.append(
    element(
      "dialog",
      { id: "calendar", class: "calendar", "aria-labelledby": title.id },
      element("div", { class: "dialog-head" }, title, iconButton("Close", "cross", "close")),
      element(
        "div",
        { class: "dialog-body" },
        totals,
        element("div", { class: "months" }, earlier, month, later),
        grid,
        element("ul", { class: "key aside", "aria-label": "Marks" }, ...key),
        element("p", { class: "aside" }, "Pick any past day to play its deal."),
      ),
      element("div", { class: "dialog-foot" }, playToday),
    ),
  );
  const dialog = prepareDialog("calendar");
  /** @type {Map<string, DayState>} */
  let days = new Map();
  /** The day that the keyboard is on. Its month is shown. */
  let current = today();

  /** @param {string} date */
  function play(date) {
    dialog.close();
    switcher.daily(date);
  }

  /** @param {string} date @param {boolean} focus */
  function goTo(date, focus) {
    current = [FIRST_DAY, date, today()].sort()[1];
    const name = dateText(current, { month: "long", year: "numeric" });
    if (month.textContent !== name) month.textContent = name;
    earlier.ariaDisabled = String(monthOf(current) === monthOf(FIRST_DAY));
    later.ariaDisabled = String(monthOf(current) === monthOf(today()));
    grid.replaceChildren(...monthGrid(current, days));
    const day = grid.querySelector(`[value="${current}"]`);
    if (!(day instanceof HTMLElement)) return;
    day.tabIndex = 0;
    if (focus) day.focus();
  }

  /** @returns {boolean} whether there was anything new to show */
  function showTotals() {
    const before = String([...days]);
    days = daysPlayed(results.all());
    const { streak, longest } = dailyStreaks(days, today());
    const won = [...days.values()].filter((state) => state !== "begun").length;
    totals.replaceChildren(
      figureList({ "Daily streak": streak, Longest: longest, "Days won": won }),
    );
    const state = days.get(today());
    playToday.textContent = PLAY_TODAY[state ?? "fresh"];
    return String([...days]) !== before;
  }

  earlier.addEventListener("click", () => goTo(monthAfter(current, -1), false));
  later.addEventListener("click", () => goTo(monthAfter(current, 1), false));
  grid.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) play(target.value);
  });
  grid.addEventListener("keydown", (event) => {
    if (!Object.hasOwn(STEPS, event.key) || event.altKey) return;
    event.preventDefault();
    goTo(STEPS[event.key](current, event.shiftKey), true);
  });

  return async () => {
    for (const other of document.querySelectorAll("dialog")) other.close();
    showTotals();
    dialog.showModal();
    goTo(today(), true);
    await results.refresh();
    await markDailies(results);
    if (showTotals()) goTo(current, grid.matches(":focus-within"));
  };
}
