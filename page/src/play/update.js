/** How every event changes the game page. Nothing here touches the browser. */

/** @import { Message } from "../messages.js" */
/** @import { Result } from "../records/results.js" */
/** @import { Save, Saves } from "../records/saves.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Trouble } from "../storage/store.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Dialog, Event, Handlers, Moment, State } from "./state.js" */
import { Game } from "../game/game.js";
import { STANDARD } from "../game/rules.js";
import { message } from "../messages.js";
import { NO_RECORDS, noting } from "../records/records.js";
import { sharedRules } from "../records/results.js";
import { dailyStreaks, daysPlayed, gamesPlayed, statisticsOf } from "../records/statistics.js";
import { clampZoom, ZOOM } from "../storage/settings.js";
import { COACHING, helped, stopped } from "./coaching.js";
import { DEALING } from "./dealing.js";
import { changeSave, open, PLAYING } from "./playing.js";
import { PRACTISING } from "./practising.js";
import { elapsed, todayOf } from "./state.js";

/**
 * The state before the first event, which is `arrive`.
 * @param {{saves: Saves, results: Result[], helped: string[], settings: Settings}} stored
 * @param {{save: Save, moment: Moment, visible: boolean, inSafari: boolean, linkRules?: Rules}} visit
 * @returns {State}
 */
export const firstState = ({ saves, results, helped, settings }, visit) => ({
  ...visit,
  records: noting({ ...NO_RECORDS, saves, helped }, results),
  archive: "coming",
  settings,
  siteRules: STANDARD,
  dailyRules: STANDARD,
  happened: [],
  warnings: [],
  troubles: [],
  spoken: [],
});

/** @param {State} state @param {Message[]} text @param {Dialog} [dialog] that tells more @returns {State} */
const warned = (state, text, dialog) => ({
  ...state,
  warnings: [...state.warnings, { text, dialog }],
});

/** @param {State} state @param {Partial<Settings>} changes @returns {State} */
function withSettings(state, changes) {
  const next = { ...state, settings: { ...state.settings, ...changes } };
  return changes.light || changes.warning ? changeSave(next, { coached: true }) : next;
}

/** Whatever is playing by itself stops, since a dialog hides the table. @param {State} state @param {Dialog} dialog @returns {State} */
const showing = (state, dialog) => ({ ...stopped(state), dialog });

/** Safari clears a site's storage after a week without a visit. A player with a streak is told, once. @param {State} state */
function toldOfSafari(state) {
  if (!state.inSafari || state.settings.told_of_safari) return state;
  const games = gamesPlayed(state.records);
  const days = dailyStreaks(daysPlayed(games), todayOf(state)).streak.length;
  if (Math.max(days, statisticsOf(games, sharedRules(state.save.game.rules)).streak) < 2)
    return state;
  return warned(withSettings(state, { told_of_safari: true }), [message("safari-warning")], {
    name: "carry",
  });
}

/** @type {Handlers} */
const HANDLERS = {
  ...PLAYING,
  ...DEALING,
  ...COACHING,
  ...PRACTISING,

  arrive(state, { left, remark, fault }) {
    const opened = open(state, state.save, { left, remark, as: "load" });
    return fault ? warned(opened, fault) : opened;
  },
  tick: (state) => state,
  spoken: (state, { language }) => ({ ...state, language }),

  setting: (state, { changes }) => withSettings(state, changes),
  "zoom-in": (state) => withSettings(state, { zoom: clampZoom(state.settings.zoom + ZOOM.step) }),
  "zoom-out": (state) => withSettings(state, { zoom: clampZoom(state.settings.zoom - ZOOM.step) }),
  "zoom-to-fit": (state) => withSettings(state, { zoom: 1 }),

  menu: (state, { open }) => ({ ...state, menuOpen: open }),
  "choose-game": (state) => showing(state, { name: "new-game", number: "" }),
  calendar: (state, { day = todayOf(state) }) => showing(state, { name: "calendar", day }),
  puzzles: (state) => showing(state, { name: "puzzles" }),
  statistics: (state) => showing(state, { name: "statistics" }),
  settings: (state) => showing(state, { name: "settings" }),
  help: (state) => showing(state, { name: "help" }),
  /** It counts as help, so it asks first unless that makes no difference. */
  review: (state) =>
    showing(state, { name: "review", accepted: state.save.assisted || state.save.finished }),
  /** The line wins, so it is help even where the note was none. */
  "show-line"(state, { line, reason }) {
    const { position, rules } = state.save.game;
    const game = new Game({ position }, rules).after(...line);
    return showing(helped(state), { name: "line", game, reason });
  },
  show: (state, { dialog }) => showing(state, dialog),
  "in-dialog": (state, { changes }) =>
    state.dialog ? { ...state, dialog: { ...state.dialog, ...changes } } : state,
  close: (state) => ({ ...state, dialog: undefined }),

  "dismiss-note": (state) => ({ ...state, note: undefined, slipped: undefined }),
  warn: (state, { text }) => warned(state, text),
  "dismiss-warning": (state, { warning, dialog = state.dialog }) => ({
    ...state,
    dialog,
    warnings: state.warnings.filter((other) => other !== warning),
  }),
  troubles(state, /** @type {{troubles: Trouble[]}} */ { troubles }) {
    const fresh = troubles.filter((trouble) => !state.troubles.includes(trouble));
    const warnings = fresh.map((trouble) => ({ text: [message(`storage-${trouble}`)] }));
    return {
      ...state,
      troubles: [...state.troubles, ...fresh],
      warnings: [...state.warnings, ...warnings],
    };
  },
};

/** @param {State} state */
const secondsOf = (state) => Math.floor(elapsed(state) / 1000);

/** @param {State} state @param {Event} event with its `moment` @returns {State} */
export function update(state, event) {
  const next = HANDLERS[event.type]({ ...state, moment: event.moment, happened: [] }, event);
  if (event.type === "tick" && secondsOf(next) === secondsOf(state)) return state;
  return next.records.results === state.records.results ? next : toldOfSafari(next);
}
