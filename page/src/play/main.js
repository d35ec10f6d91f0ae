/** The game page: reads what is stored, opens a game, and joins its state to the browser. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Task } from "../loop.js" */
/** @import { Event, Send, State } from "./state.js" */
import { config } from "../config.js";
import { localDate } from "../dates.js";
import { assetAt, keepForOffline } from "../download.js";
import { dealById } from "../game/deals.js";
import { inLanguage, languageFor, speak } from "../language.js";
import { pause, runPage } from "../loop.js";
import { message } from "../messages.js";
import { freshSave, isNamedBy } from "../records/saves.js";
import { Keeper } from "../storage/keeper.js";
import { Store, watchOtherTabs } from "../storage/store.js";
import { guardTaps } from "../views/taps.js";
import { anyDeal, arrival, PATIENCE_MILLISECONDS, readyDeal } from "./dealing.js";
import { reportToParent } from "./embedding.js";
import { catchUp, exchangeResults, isBehind, keepChange } from "./keeping.js";
import { firstState, update } from "./update.js";
import { listenForKeys } from "./views/controls.js";
import { drawGame } from "./views/page.js";

const TICK_MILLISECONDS = 200;
const CROWDED_MILLISECONDS = 10_000;

/** All that the first card does not need. @type {typeof import("./later.js") | undefined} */
let later;

const momentNow = () => ({
  now: Date.now(),
  time: performance.now(),
  random: Math.random(),
  id: [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join(""),
});

/** Never fails, and never takes long. @param {Rules} rules @param {string} kind @param {boolean} isFirst */
function firstDeal(rules, kind, isFirst) {
  const ready = readyDeal(rules, kind, isFirst, Math.random());
  if (ready) return ready;
  const found = import("./later.js").then(({ findDeal }) => findDeal(rules, kind));
  return Promise.race([
    found.catch(() => anyDeal(Math.random(), message("deal-help-off"))),
    pause(PATIENCE_MILLISECONDS).then(() => anyDeal(Math.random(), message("deal-late"))),
  ]);
}

/** The owner's styles stay last. @type {Promise<unknown> | undefined} */
let laterStyles;

/** @param {string} tag @param {AbortSignal} signal */
async function loadLater(tag, signal) {
  laterStyles ??= new Promise((onload, onerror) => {
    const link = Object.assign(document.createElement("link"), {
      rel: "stylesheet",
      href: assetAt("dialogs.css"),
      onload,
      onerror,
    });
    document.querySelector("link[rel=stylesheet]")?.after(link);
  });
  const [module, language] = await Promise.all([
    import("./later.js"),
    speak(tag, ["table", "game"], signal),
    laterStyles,
  ]);
  later = module;
  keepForOffline();
  return { type: "spoken", language };
}

/** @param {State} state @returns {Task<Event>[]} */
function tasks(state) {
  const tag = languageFor(state.settings.language);
  /** @type {Task<Event>} */
  const ticking = {
    key: "clock",
    run(signal, tell) {
      const timer = setInterval(() => tell({ type: "tick" }), TICK_MILLISECONDS);
      signal.addEventListener("abort", () => clearInterval(timer));
    },
  };
  return [
    {
      key: `language ${tag}`,
      run: (signal) => loadLater(tag, signal),
      failed: () => ({ type: "warn", text: [message("page-incomplete")] }),
    },
    ...(state.since === undefined ? [] : [ticking]),
    ...(later?.tasksOf(state, keeper, dispatch) ?? []),
  ];
}

/** The address must not go on naming a deal that has left the table, or rules or a language that no longer hold. @param {State} state @param {State} before @param {Event} event */
function keepAddress({ save, linkRules }, before, event) {
  const isSameDeal = isNamedBy(save.game, before.save.game.deal, before.save.game.rules);
  const address = new URL(
    linkRules || (isSameDeal && !before.linkRules) ? location.href : inLanguage(location.pathname),
    location.href,
  );
  if (event.type === "setting" && "language" in event.changes) address.searchParams.delete("lang");
  if (history.state?.game === save.id && address.href === location.href) return;
  try {
    // This ties the tab to its game, so a reload resumes it whatever other tabs save.
    history.replaceState({ game: save.id }, "", address);
  } catch {
    // Some browsers ration this call. A reload then resumes the latest save instead.
  }
}

const keeper = new Keeper(new Store());
const early = keeper.isCrowded ? keeper.exchange() : undefined;
if (early) await Promise.race([early, pause(CROWDED_MILLISECONDS)]);
const stored = keeper.read();
const speaking = speak(languageFor(stored.settings.language), ["table"]);
const { now, id } = momentNow();
const visit = { query: location.search, ownId: history.state?.game, today: localDate(now), id };
let { save, linkRules, ...arriving } = arrival(stored.saves, visit);
let remark;
if (!save) {
  const rules = linkRules ?? (stored.settings.rules_chosen ? stored.settings : await config).rules;
  const choice = await firstDeal(rules, stored.settings.deals, stored.saves.size === 0);
  save = freshSave(id, dealById(choice.id).deal, rules, choice.label);
  remark = choice.remark;
}
await speaking;

// An iPad calls itself a Mac, but only Apple's touch screens have `standalone` and many fingers.
const isApple =
  /iPhone|iPad/.test(navigator.userAgent) ||
  ("standalone" in navigator && navigator.maxTouchPoints > 1);
const inSafari = isApple && !matchMedia("(display-mode: standalone)").matches;
let current = firstState(stored, {
  save,
  linkRules,
  moment: momentNow(),
  visible: !document.hidden,
  inSafari,
});

/** @type {Send} */
const dispatch = runPage({
  state: current,
  update: (state, /** @type {Event} */ event) => update(state, { ...event, moment: momentNow() }),
  tasks,
  draw: (state) => drawGame(state, send, later?.viewsOf(state, send, keeper)),
  react(state, before, event, tell) {
    current = state;
    keepChange(keeper, state, before, event, tell);
    keepAddress(state, before, event);
    reportToParent(state, before);
    later?.soundOut(state);
  },
});

/** The player never acts on a game that another tab has since changed. @type {Send} */
function send(event) {
  if (isBehind(keeper, current)) catchUp(keeper, dispatch);
  dispatch(event);
}

guardTaps();
listenForKeys(() => current, send);
dispatch({ type: "arrive", ...arriving, remark });
early?.then((archived) => dispatch({ type: "archived", ...archived }));
exchangeResults(keeper, dispatch);
config.then(({ rules }) => dispatch({ type: "configured", rules }));
document.addEventListener("visibilitychange", () =>
  send({ type: "visible", visible: !document.hidden }),
);
addEventListener("pagehide", () => send({ type: "visible", visible: false }));
addEventListener("pageshow", () => send({ type: "visible", visible: !document.hidden }));
watchOtherTabs(() => catchUp(keeper, dispatch));
// The page going fullscreen would otherwise lie on top of an open dialog.
document.addEventListener("fullscreenchange", () => send({ type: "close" }));
