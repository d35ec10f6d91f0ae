/** The solver page's edges: storage, the address bar, the keyboard and the language. */

/** @import { Event, State } from "./update.js" */
import { config } from "../config.js";
import { loadEngine } from "../engine/engine.js";
import { inLanguage, keepLanguage, languageFor, speak } from "../language.js";
import { idOf, runPage } from "../loop.js";
import { faultOf, message } from "../messages.js";
import { helpName, storeHelp } from "../storage/help.js";
import { DEFAULTS, SETTINGS, SETTINGS_ID } from "../storage/settings.js";
import { Store, watchOtherTabs } from "../storage/store.js";
import { guardTaps } from "../views/taps.js";
import { queryFor } from "./boards.js";
import * as device from "./device.js";
import { EnteredGame } from "./entered-game.js";
import { handsFreeTasks } from "./hands-free.js";
import { readSource, takeSharedFile } from "./pictures/host.js";
import { keep, storedBoards, storedEdits, storedPace } from "./storage.js";
import { firstState, tasks, update } from "./update.js";
import { listenToKeys } from "./views/keys.js";
import { draw } from "./views/page.js";
import { listenForDrops } from "./views/picture.js";

/** After these, the browser's Back button returns to the screen before. */
const JOURNEYS = ["show", "nextBoard", "reopen"];

const store = new Store();
const storedSettings = () => store.load(SETTINGS, SETTINGS_ID) ?? DEFAULTS;
const world = () => ({
  now: Date.now(),
  newId: crypto.getRandomValues(new Uint32Array(2)).join("-"),
  boards: () => storedBoards(store),
});

/** @param {string} setting @param {AbortSignal} [signal] */
const fetchWords = (setting, signal) => speak(languageFor(setting), ["table", "solver"], signal);

/** @param {State} state @param {State} before @param {Event} event */
function tellAddressBar({ screen, board }, before, event) {
  // An entry that was for an answer stays so, even while the cards cannot have one.
  const place = {
    screen: event.type === "travel" ? (event.place?.screen ?? screen) : screen,
    draft: board.id,
  };
  const address = inLanguage(location.pathname + (screen === "answer" ? queryFor(board) : ""));
  const isNew = JOURNEYS.includes(event.type) && screen !== before.screen;
  if (
    JSON.stringify(place) === JSON.stringify(history.state) &&
    address === location.pathname + location.search
  )
    return;
  try {
    history[isNew ? "pushState" : "replaceState"](place, "", address);
  } catch {
    // Some browsers ration these calls. The board is saved all the same.
  }
}

/** @type {Set<string>} */
const warnedOf = new Set();

/** @param {State} state @param {State} before @param {Event} event @param {(event: Event) => void} send */
function react(state, before, event, send) {
  keep(store, state, before);
  tellAddressBar(state, before, event);
  if (event.reply?.solution) {
    const { deal } = EnteredGame.of(state.board.entry).game;
    if ("deck" in deal) storeHelp(store, [helpName(deal.deck)]);
  }
  for (const trouble of store.troubles.filter((trouble) => !warnedOf.has(trouble))) {
    warnedOf.add(trouble);
    send({ type: "warn", text: [message("solver-storage", { trouble })] });
  }
}

/** @type {import("./views/controls.js").ChangeSettings} */
function changeSettings(changes) {
  // The player's choice of language overrides the address's.
  const address = new URL(location.href);
  for (const name of [...address.searchParams.keys()]) {
    if ("language" in changes && name.toLowerCase() === "lang") address.searchParams.delete(name);
  }
  history.replaceState(history.state, "", address);
  store.save(SETTINGS, SETTINGS_ID, { ...storedSettings(), ...changes });
  send({ type: "settings", settings: storedSettings() });
}

/** @param {State} state @returns {import("../loop.js").Task<Event>} */
const speaking = ({ settings }) => {
  const tag = languageFor(settings.language);
  return {
    key: `words ${tag}`,
    run: (signal) =>
      fetchWords(tag, signal)
        .then(keepLanguage)
        .then(() => ({ type: "spoken" })),
  };
};

/** @param {State} state @returns {import("../loop.js").Task<Event>[]} */
function reading({ dialog }) {
  if (dialog?.id !== "reading") return [];
  return [
    {
      key: `picture ${idOf(dialog.source)}`,
      run: async (signal, send) => ({
        type: "pictureSeen",
        seen: await readSource(dialog.source, signal, (progress) =>
          send({ type: "pictureProgress", progress }),
        ),
      }),
      failed: (error) => ({ type: "pictureFailed", fault: faultOf(error) }),
    },
  ];
}

// The page has what it needs of a failure when it first asks a question.
loadEngine().catch(() => {});
await fetchWords(storedSettings().language);
const isShared = location.hash === "#shared";
const stored = { settings: storedSettings(), edits: storedEdits(store), pace: storedPace(store) };
let shown = firstState(stored, world(), history.state ?? undefined);
/** @type {(event: Event) => void} */
const send = runPage({
  state: shown,
  update: (state, event) => update(state, event, world()),
  draw(state, send) {
    shown = state;
    draw(state, send, changeSettings);
  },
  tasks: (state) => [
    ...tasks(state),
    speaking(state),
    ...reading(state),
    ...handsFreeTasks(state, device),
  ],
  react,
});
guardTaps();
listenForDrops(send);
listenToKeys(() => shown, send);
addEventListener("popstate", ({ state }) => send({ type: "travel", place: state ?? undefined }));
watchOtherTabs(() => send({ type: "settings", settings: storedSettings() }));
send({ type: "arrive", query: location.search });
config.then(({ rules }) => send({ type: "siteRules", rules }));
if (isShared) takeSharedFile().then((source) => source && send({ type: "readPicture", source }));
