/** The game page: chooses the adviser and the dealer, and joins the parts. */

import { Assistant } from "./advice/assistant.js";
import { coachAdviser } from "./advice/coach-adviser.js";
import { learnVerdicts } from "./advice/deal-verdicts.js";
import { winnableDealer } from "./advice/dealer.js";
import { Lookout } from "./advice/lookout.js";
import { calendarDialog } from "./dialogs/calendar.js";
import { prepareDialog } from "./dialogs/dialog.js";
import { newGameDialog } from "./dialogs/new-game.js";
import { reviewDialog } from "./dialogs/review.js";
import { settingsDialog, toggleFullscreen } from "./dialogs/settings.js";
import { statisticsDialog } from "./dialogs/statistics.js";
import { arrive } from "./page/arrival.js";
import { Coaching } from "./page/coaching.js";
import { listenForCommands } from "./page/commands.js";
import { DealSwitcher } from "./page/deal-switcher.js";
import { reportToParent } from "./page/embedding.js";
import { warn } from "./page/messages.js";
import { showScoreboard } from "./page/scoreboard.js";
import { Session } from "./page/session.js";
import { setStage } from "./page/stage.js";
import { guardTaps } from "./page/taps.js";
import { linkToSolver } from "./page/to-solver.js";
import { Results } from "./storage/results.js";
import { SAVE } from "./storage/saves.js";
import { clampZoom, Settings, ZOOM } from "./storage/settings.js";
import { Store } from "./storage/store.js";

const KEPT_ASIDE = "It has been kept aside, and Export under Statistics includes it.";
const STORAGE_TROUBLES = {
  damaged: `Some saved data is damaged. ${KEPT_ASIDE}`,
  newer: `Some saved data is from a newer version of this game. ${KEPT_ASIDE}`,
  unsaved: "This browser’s storage is blocked or full. You can play, but nothing will be saved.",
};

const store = new Store((trouble) => warn(STORAGE_TROUBLES[trouble]));
const settings = new Settings(store);
const results = new Results(store);
const keeping = { store, settings, results };
if (results.isOverflowing) await results.tidy(store.ids(SAVE));
const dealer = winnableDealer(settings, store);
const arrival = await arrive(keeping, dealer);
const session = new Session(store, results, arrival.save);
const switcher = new DealSwitcher(session, dealer, keeping);
const parts = { ...keeping, session, switcher };
const newDeal = () => switcher.deal();
const table = setStage(parts, (move) => lookout.play(move));
const coaching = new Coaching(table, session, newDeal);
const assistant = new Assistant(session, coachAdviser(settings), coaching);
const lookout = new Lookout(session, settings, coaching);
const openReview = reviewDialog(session);
const helpDialog = prepareDialog("help");

/** @param {number} steps */
const zoomBy = (steps) =>
  settings.change({ zoom: clampZoom(settings.values.zoom + steps * ZOOM.step) });

showScoreboard(session);
switcher.offerOtherKind(table.corner);
linkToSolver(session);
guardTaps();
reportToParent(session);
learnVerdicts(session);
listenForCommands(
  {
    draw: () => table.turnStock(),
    undo: () => session.seek(session.game.cursor - 1),
    redo: () => session.seek(session.game.cursor + 1),
    hint: () => assistant.hint(),
    "auto-play": () => assistant.toggleAutoPlay(),
    restart: () => switcher.restart(),
    "new-deal": newDeal,
    review() {
      assistant.stop();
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
results.refresh();
if (arrival.fault) warn(arrival.fault);
