/** Joins the game page's state to storage: it writes each change, and catches up with other tabs. */

/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Event, Send, State } from "./state.js" */
import { SAVE } from "../records/saves.js";
import { askToKeepStorage } from "../storage/store.js";

/** These bring what is stored already. */
const FROM_STORAGE = ["stored", "archived"];

/** @param {Keeper} keeper @param {Send} send */
export async function exchangeResults(keeper, send) {
  send({ type: "archived", ...(await keeper.exchange()) });
}

/** @param {Keeper} keeper @param {Send} send */
export function catchUp(keeper, send) {
  send({ type: "stored", ...keeper.read() });
  return exchangeResults(keeper, send);
}

/** Whether another tab has changed the game on the table since this one last looked. @param {Keeper} keeper @param {State} state */
export function isBehind({ store }, { save }) {
  const hasChanged = store.hasChanged(SAVE, save.id);
  store.load(SAVE, save.id);
  return hasChanged;
}

/** @param {Keeper} keeper @param {State} state @param {State} before @param {Event} event @param {Send} send */
export function keepChange(keeper, state, before, event, send) {
  const { records, settings, happened } = state;
  if (settings !== before.settings && settings !== event.settings) keeper.writeSettings(settings);
  if (records !== before.records && !FROM_STORAGE.includes(event.type)) {
    keeper.write(before.records, records);
    if (records.results !== before.records.results) exchangeResults(keeper, send);
  }
  // Firefox puts the question to the player, so it waits until there is something to lose.
  if (
    happened.some(({ type }) => type === "win" || (type === "start" && records.results.size > 0))
  ) {
    askToKeepStorage();
  }
  const { troubles } = keeper.store;
  if (troubles.some((trouble) => !state.troubles.includes(trouble)))
    send({ type: "troubles", troubles });
}
