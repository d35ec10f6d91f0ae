/** The game page: opens a game, and joins the parts. */

import { markDailies } from "./advice/daily.js";
import { Dealer, identifyDeals } from "./advice/dealer.js";
import { Hints } from "./advice/hints.js";
import { Warnings } from "./advice/warnings.js";
import { calendarDialog } from "./dialogs/calendar.js";
import { prepareDialog } from "./dialogs/dialog.js";
import { newGameDialog } from "./dialogs/new-game.js";
import { reviewDialog } from "./dialogs/review.js";
import { settingsDialog, toggleFullscreen } from "./dialogs/settings.js";
import { statisticsDialog } from "./dialogs/statistics.js";
import { engineLoads } from "./engine/engine.js";
import { arrive } from "./page/arrival.js";
import { Coaching, linkToSolver } from "./page/coaching.js";
import { listenForCommands } from "./page/commands.js";
import { DealSwitcher } from "./page/deal-switcher.js";
import { reportToParent } from "./page/embedding.js";
import { warn } from "./page/messages.js";
import { showScoreboard } from "./page/scoreboard.js";
import { Session } from "./page/session.js";
import { setStage } from "./page/stage.js";
import { guardTaps } from "./page/taps.js";
import { Results } from "./storage/results.js";
import { SAVE } from "./storage/saves.js";
import { clampZoom, Settings, ZOOM } from "./storage/settings.js";
import { Store } from "./storage/store.js";

const KEPT_ASIDE = "It has been kept aside, and Export under Statistics includes it.";
const HELP_IS_OFF = "The solver could not be loaded, so help is off. You can still play.";
const STORAGE_TROUBLES = {
  damaged: `Some saved data is damaged. ${KEPT_ASIDE}`,
  newer: `Some saved data is from a newer version of this game. ${KEPT_ASIDE}`,
  unsaved: "This browser’s storage is blocked or full. You can play, but nothing will be saved.",
};

const store = new Store((trouble) => warn(STORAGE_TROUBLES[trouble]));
const settings = new Settings(store);
const results = new Results(store);
const keeping = { store, settings, results };
await results.makeRoom(store.ids(SAVE));
const dealer = new Dealer(settings);
const arrival = await arrive(keeping, dealer);
const session = new Session(store, results, arrival.save);
const switcher = new DealSwitcher(session, dealer, keeping);
const parts = { ...keeping, session, switcher };
const newDeal = () => switcher.deal();
const table = setStage(parts, (move) => warnings.play(move));
const coaching = new Coaching(table, session, newDeal);
const hints = new Hints(session, settings, coaching);
const warnings = new Warnings(session, settings, coaching);
const openReview = reviewDialog(session);
const helpDialog = prepareDialog("help");

/** @param {number} steps */
const zoomBy = (steps) =>
  settings.change({ zoom: clampZoom(settings.values.zoom + steps * ZOOM.step) });

showScoreboard(session);
switcher.offerOtherKind(table.corner);
linkToSolver(session);
guardTaps();
store.reloadWhenOutdated();
reportToParent(session);
identifyDeals(session);
listenForCommands(
  {
    draw: () => table.turnStock(),
    undo: () => session.seek(session.game.cursor - 1),
    redo: () => session.seek(session.game.cursor + 1),
    hint: () => hints.hint(),
    "auto-play": () => hints.toggleAutoPlay(),
    restart: () => switcher.restart(),
    "new-deal": newDeal,
    review() {
      hints.stop();
      openReview();
    },
    "choose-game": newGameDialog(parts),
    calendar: calendarDialog(parts),
    statistics: statisticsDialog(parts),
    settings: settingsDialog(settings),
    help: () => helpDialog.showModal(),
    fullscreen: toggleFullscreen,
    "zoom-in": () => zoomBy(1),
    "zoom-out": () => zoomBy(-1),
    "zoom-to-fit": () => settings.change({ zoom: 1 }),
  },
  settings,
);
switcher.begin(arrival);
results.refresh().then(() => markDailies(results));
if (arrival.fault) warn(arrival.fault);
if (!(await engineLoads())) warn(HELP_IS_OFF);
