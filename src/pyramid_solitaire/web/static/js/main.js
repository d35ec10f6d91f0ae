/** The game page: chooses the adviser and the dealer, and joins the parts. */

import { Assistant } from "./advice/assistant.js";
import { randomDealer } from "./advice/dealer.js";
import { simpleAdviser } from "./advice/simple-adviser.js";
import { prepareDialog } from "./dialogs/dialog.js";
import { newGameDialog } from "./dialogs/new-game.js";
import { settingsDialog, toggleFullscreen } from "./dialogs/settings.js";
import { statisticsDialog } from "./dialogs/statistics.js";
import { byId } from "./dom.js";
import { arrive } from "./page/arrival.js";
import { listenForCommands } from "./page/commands.js";
import { DealSwitcher } from "./page/deal-switcher.js";
import { reportToParent } from "./page/embedding.js";
import { warn } from "./page/messages.js";
import { showScoreboard } from "./page/scoreboard.js";
import { Session } from "./page/session.js";
import { setStage, showAdvice } from "./page/stage.js";
import { clampZoom, Settings, ZOOM } from "./storage/settings.js";
import { Store } from "./storage/store.js";

const adviser = simpleAdviser;
const dealer = randomDealer;

const KEPT_ASIDE = "It has been kept aside, and Export under Statistics includes it.";
const STORAGE_TROUBLES = {
  damaged: `Some saved data is damaged. ${KEPT_ASIDE}`,
  newer: `Some saved data is from a newer version of this game. ${KEPT_ASIDE}`,
  unsaved: "This browser’s storage is blocked or full. You can play, but nothing will be saved.",
};

const store = new Store((trouble) => warn(STORAGE_TROUBLES[trouble]));
const settings = new Settings(store);
const { save, displaced, fault } = await arrive(store, dealer, settings.values.rules);
const session = new Session(store, save);
const switcher = new DealSwitcher(session, dealer);
const table = setStage(session, settings, store);
const assistant = new Assistant(session, adviser, {
  onHint: (advice) => showAdvice(table, advice),
  onAutoPlay(running) {
    byId("auto-play").ariaPressed = String(running);
    table.highlight(null);
  },
});
const helpDialog = prepareDialog("help");

/** @param {number} steps */
const zoomBy = (steps) =>
  settings.change({ zoom: clampZoom(settings.values.zoom + steps * ZOOM.step) });

showScoreboard(session);
reportToParent(session);
listenForCommands(
  {
    draw: () => table.turnStock(),
    undo: () => session.seek(session.game.cursor - 1),
    redo: () => session.seek(session.game.cursor + 1),
    hint: () => assistant.hint(),
    "auto-play": () => assistant.toggleAutoPlay(),
    restart: () => switcher.restart(),
    "new-deal": () => switcher.deal(switcher.nextRules),
    "choose-game": newGameDialog({ session, switcher, settings, store }),
    statistics: statisticsDialog({ session, switcher, settings, store }),
    settings: settingsDialog(settings),
    help: () => helpDialog.showModal(),
    fullscreen: toggleFullscreen,
    "zoom-in": () => zoomBy(1),
    "zoom-out": () => zoomBy(-1),
    "zoom-to-fit": () => settings.change({ zoom: 1 }),
  },
  settings,
);
switcher.begin(save, displaced);
if (fault) warn(fault);
