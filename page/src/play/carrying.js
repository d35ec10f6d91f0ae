/** Carrying a player's progress to another browser: export and import. */

/** @import { Message } from "../messages.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Send, State } from "./state.js" */
import { Fault, message } from "../messages.js";
import { backupText, readBackup, withBackup } from "../records/backup.js";
import { noting } from "../records/records.js";
import { newResults } from "../records/results.js";
import { archive } from "../storage/keeper.js";
import { askToKeepStorage } from "../storage/store.js";
import { catchUp } from "./keeping.js";
import { changeSave } from "./playing.js";

/** A history of a million games is smaller. */
const MOST_BYTES = 400_000_000;

/** @param {Keeper} keeper @param {State} state */
export const exportText = (keeper, state) =>
  backupText(changeSave(state, {}).records, state.settings, {
    ...keeper.store.keptAside(),
    ...keeper.unreadable,
  });

/**
 * @param {Keeper} keeper
 * @param {State} state once the archive has been read
 * @param {Blob} source
 * @param {Send} send
 * @returns {Promise<{report: Message[], isFault: boolean}>}
 * @throws {Fault} before anything is changed
 */
export async function importFrom(keeper, state, source, send) {
  if (source.size > MOST_BYTES) throw new Fault("import-foreign");
  const backup = readBackup(await source.text());
  const known = noting(state.records, backup.results);
  if (!(await archive(newResults(state.records.results, known.results))))
    throw new Fault("import-no-room");

  const { saves, helped, settings } = keeper.read();
  const own = { ...known, saves, helped };
  const { records, added, finished } = withBackup(own, backup, state.save);
  // What this browser speaks and has been told is its own business.
  const { language, told_of_safari } = settings;
  const taken = [
    keeper.write(own, records),
    keeper.writeSettings({ ...backup.settings, language, told_of_safari }),
  ];
  askToKeepStorage();
  await catchUp(keeper, send);
  if (!taken.every(Boolean))
    return { report: [message("import-partly", { count: backup.total })], isFault: true };
  const report = [message("import-done", { count: backup.total })];
  if (added > 0) report.push(message("import-added", { count: added }));
  if (finished > 0) report.push(message("import-finished", { count: finished }));
  return { report, isFault: false };
}
