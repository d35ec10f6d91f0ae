/** Carrying a player's progress to another browser: export and import. */

/** @import { Message } from "../messages.js" */
/** @import { Keeper } from "../storage/keeper.js" */
/** @import { Event, State } from "./state.js" */
/** @import { Visit } from "./visit.js" */
import { idOf } from "../loop.js";
import { Fault, faultOf, message } from "../messages.js";
import { backupText, readBackup, withBackup } from "../records/backup.js";
import { noting } from "../records/records.js";
import { newResults } from "../records/results.js";
import { askToKeepStorage } from "../storage/store.js";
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
 * @param {Visit} visit once it has read the archive
 * @param {Blob} source
 * @returns {Promise<{report: Message[], isFault: boolean}>}
 * @throws {Fault} before anything is changed
 */
async function importFrom(visit, source) {
  const { keeper, state } = visit;
  if (source.size > MOST_BYTES) throw new Fault("import-foreign");
  const backup = readBackup(await source.text());
  const known = noting(state.records, backup.results);
  if (!(await keeper.archive(newResults(state.records.results, known.results))))
    throw new Fault("import-no-room");

  const { saves, helped, settings } = keeper.read();
  const own = { ...known, saves, helped };
  const { records, added, finished } = withBackup(own, backup, visit.state.save);
  // What this browser speaks and has been told is its own business.
  const { language, told_of_safari } = settings;
  const taken = [
    keeper.write(own, records),
    keeper.writeSettings({ ...backup.settings, language, told_of_safari }),
  ];
  askToKeepStorage();
  await visit.catchUp();
  if (!taken.every(Boolean)) return { report: [message("import-partly")], isFault: true };
  const report = [message("import-done", { count: backup.total })];
  if (added > 0) report.push(message("import-added", { count: added }));
  if (finished > 0) report.push(message("import-finished", { count: finished }));
  return { report, isFault: false };
}

/** What an import has stored shows even if its dialog is closed meanwhile. @param {State} state @param {Visit} visit @returns {import("../loop.js").Task<Event>[]} */
export function importTasks({ dialog, archive }, visit) {
  const source = dialog && "source" in dialog && archive !== "coming" ? dialog.source : undefined;
  if (!source) return [];
  /** @param {object} outcome */
  const done = (outcome) => ({ type: "in-dialog", changes: { ...outcome, source: undefined } });
  /** @param {unknown} error */
  const failed = (error) =>
    done({ report: [faultOf(error), message("import-nothing-changed")], isFault: true });
  return [
    { key: `import ${idOf(source)}`, run: () => importFrom(visit, source).then(done), failed },
  ];
}
