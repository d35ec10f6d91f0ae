/** The game page in a browser. */

/** @import { Task } from "../loop.js" */
/** @import { Event, State } from "./state.js" */
/** @import { Visit } from "./visit.js" */
import { config } from "../config.js";
import { assetAt } from "../download.js";
import { inLanguage, keepLanguage, languageFor, speak } from "../language.js";
import { message } from "../messages.js";
import { isAttemptAt } from "../records/saves.js";
import { Keeper } from "../storage/keeper.js";
import { SETTINGS, SETTINGS_ID } from "../storage/settings.js";
import { Store, watchOtherTabs } from "../storage/store.js";
import { guardTaps } from "../views/taps.js";
import { reportToParent } from "./embedding.js";
import { listenForKeys } from "./views/controls.js";
import { drawGame } from "./views/page.js";
import { beginVisit } from "./visit.js";

const TICK_MILLISECONDS = 200;

/** All that the first card does not need. @type {typeof import("./later.js") | undefined} */
let later;

const momentNow = () => ({
  now: Date.now(),
  time: performance.now(),
  random: Math.random(),
  id: [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join(""),
});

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
  keepLanguage(language);
  return { type: "spoken", language };
}

/** @param {State} state @param {Visit} visit @returns {Task<Event>[]} */
function tasks(state, visit) {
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
    ...(later?.tasksOf(state, visit) ?? []),
  ];
}

/** The address must not go on naming a deal that has left the table, or rules or a language that no longer hold. @param {State} state @param {State} before @param {Event} event */
function keepAddress({ save, linkRules }, before, event) {
  const { game, exercise } = before.save;
  const isSameDeal = isAttemptAt(save, game.deal, game.rules, exercise);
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

const store = new Store();
// An iPad calls itself a Mac, but only Apple's touch screens have `standalone` and many fingers.
const isApple =
  /iPhone|iPad/.test(navigator.userAgent) ||
  ("standalone" in navigator && navigator.maxTouchPoints > 1);

const visit = await beginVisit({
  keeper: new Keeper(store),
  query: location.search,
  ownId: history.state?.game,
  visible: !document.hidden,
  inSafari: isApple && !matchMedia("(display-mode: standalone)").matches,
  config,
  words: speak(languageFor(store.load(SETTINGS, SETTINGS_ID)?.language ?? ""), ["table"]),
  moment: momentNow,
  findDeal: async (rules, kind) => (await import("./later.js")).findDeal(rules, kind),
  findExercise: async (order) => (await import("./later.js")).findExercise(order),
  tasks,
  draw: (state, visit) => drawGame(state, visit.send, later?.viewsOf(state, visit)),
  react(state, before, event) {
    keepAddress(state, before, event);
    reportToParent(state, before);
    later?.soundOut(state);
  },
});

const { send, catchUp } = visit;
const tellVisibility = () => send({ type: "visible", visible: !document.hidden });
guardTaps();
listenForKeys(() => visit.state, send);
watchOtherTabs(catchUp);
document.addEventListener("visibilitychange", tellVisibility);
addEventListener("pageshow", tellVisibility);
addEventListener("pagehide", () => send({ type: "visible", visible: false }));
// The page going fullscreen would otherwise lie on top of an open dialog.
document.addEventListener("fullscreenchange", () => send({ type: "close" }));
tellVisibility();
