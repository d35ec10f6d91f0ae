/** Everything the page keeps, as one file to export and import. */

/** @import { Result } from "./results.js" */
/** @import { Save } from "./saves.js" */
/** @import { Settings, Values } from "./settings.js" */
/** @import { Store } from "./store.js" */
import { RESULT } from "./results.js";
import { SAVE } from "./saves.js";
import { SETTINGS } from "./settings.js";
import { decode, encode, NewerFormatError } from "./store.js";

const FORMAT = "pyramid-solitaire";
const VERSION = 1;

/** @param {Store} store @param {Settings} settings */
export function exportBackup(store, settings) {
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: encode(SETTINGS, settings.values),
    games: store.loadAll(SAVE).map((save) => encode(SAVE, save)),
    results: store.loadAll(RESULT).map((result) => encode(RESULT, result)),
    kept_aside: store.keptAside(),
  });
}

/** @param {string} text @returns {{values: Values, saves: Save[], results: Result[]}} */
function readBackup(text) {
  try {
    const data = JSON.parse(text);
    if (data.format !== FORMAT) throw new Error("It is some other file.");
    if (data.version > VERSION) throw new NewerFormatError();
    return {
      values: decode(SETTINGS, data.settings),
      saves: Array.from(data.games, (save) => decode(SAVE, save)),
      results: Array.from(data.results, (result) => decode(RESULT, result)),
    };
  } catch (cause) {
    const reason =
      cause instanceof NewerFormatError
        ? "That file is from a newer version of this game."
        : "That file is damaged, or is not an export of this game.";
    throw new Error(reason, { cause });
  }
}

/**
 * Merge a file into what is here. Importing it twice changes nothing more.
 * @param {string} text
 * @param {Store} store
 * @param {Settings} settings
 * @returns {{results: number, latest: Save | undefined}} the file's latest game, as now stored
 * @throws {Error} before anything is changed, if any part of the file cannot be read
 */
export function importBackup(text, store, settings) {
  const { values, saves, results } = readBackup(text);
  settings.change(values);
  for (const result of results) {
    const own = store.load(RESULT, result.id);
    const later = !own || result.won || result.played_at > own.played_at;
    if (later && !own?.won) store.save(RESULT, result.id, result);
  }
  for (const save of saves) {
    const own = store.load(SAVE, save.id);
    if (!own || save.savedAt > own.savedAt) store.save(SAVE, save.id, save);
  }
  const [latest] = saves.sort((a, b) => b.savedAt - a.savedAt);
  return { results: results.length, latest: latest && store.load(SAVE, latest.id) };
}
