/** Everything that the game keeps, as one text to export and import. */

/** @import { Move } from "../game/moves.js" */
/** @import { Format } from "../storage/formats.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Records } from "./records.js" */
/** @import { Save } from "./saves.js" */
import { Fault } from "../messages.js";
import { decode, encode, fingerprint, NewerFormatError } from "../storage/formats.js";
import { HELP, withHelp } from "../storage/help.js";
import { SETTINGS } from "../storage/settings.js";
import { keeping, noting, upgrade, withSave } from "./records.js";
import { copyId, finishedIds, gameIdOf, RESULT } from "./results.js";
import { byId, isUnfinished, latestFirst, SAVE } from "./saves.js";

const FORMAT = "pyramid-solitaire";
/** In version 1 the game on the table has a result before it is left. */
const VERSION = 2;

/** @param {Records} records @param {Settings} settings @param {Record<string, unknown>} keptAside */
export const backupText = ({ saves, results, helped }, settings, keptAside) =>
  JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: encode(SETTINGS, settings),
    games: [...saves.values()].map((save) => encode(SAVE, save)),
    results: [...results.values()].map((result) => encode(RESULT, result)),
    help: encode(HELP, helped),
    kept_aside: keptAside,
  });

/** @template T @param {Format<T>} format @param {unknown} data @param {number} [number] */
function readPart(format, data, number = 1) {
  try {
    return decode(format, data);
  } catch (cause) {
    if (cause instanceof NewerFormatError) throw new Fault("import-newer");
    throw new Fault("import-damaged-part", { part: format.kind, number });
  }
}

/** @template T @param {Format<T>} format @param {unknown} list */
const readParts = (format, list) =>
  (Array.isArray(list) ? list : [undefined]).map((data, index) =>
    readPart(format, data, index + 1),
  );

/** @param {string} text @throws {Fault} if any part cannot be read */
export function readBackup(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new Fault("import-damaged");
  }
  if (data?.format !== FORMAT) throw new Fault("import-foreign");
  if (data.version > VERSION) throw new Fault("import-newer");
  const settings = readPart(SETTINGS, data.settings);
  const saves = latestFirst(byId(readParts(SAVE, data.games)));
  const results = readParts(RESULT, data.results);
  return {
    ...(data.version === VERSION ? { saves, results } : upgrade(results, saves)),
    settings,
    helped: data.help === undefined ? [] : readPart(HELP, data.help),
    total: results.length,
  };
}

/** @param {Move[]} moves @param {Move[]} start */
const beginsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/**
 * The ID to store a game under, unless a copy here has come as far. It replaces a copy that it has
 * overtaken, but never the one on the table.
 * @param {Records} records
 * @param {Save} save
 * @param {Save} table
 */
function placeFor({ saves }, save, table) {
  const { moves } = save.game;
  const copies = [...saves.values()].filter((own) => gameIdOf(own) === gameIdOf(save));
  if (copies.some(({ game }) => beginsWith(game.moves, moves))) return undefined;
  const behind = copies.find(({ id, game }) => id !== table.id && beginsWith(moves, game.moves));
  return behind?.id ?? (saves.has(save.id) ? copyId(save, fingerprint(moves.join())) : save.id);
}

/**
 * Add a backup's facts to the records. The game on the table stays as it is, and adding them again
 * changes nothing more.
 * @param {Records} records
 * @param {ReturnType<typeof readBackup>} backup
 * @param {Save} table
 * @returns {{records: Records, added: number, finished: number}} with how many unfinished games came,
 *   and how many here turn out to have been finished there
 */
export function withBackup(records, backup, table) {
  const known = noting(
    { ...records, helped: withHelp(records.helped, backup.helped) },
    backup.results,
  );
  const over = finishedIds(known.results);
  let merged = keeping(
    known,
    (save) => save.id === table.id || !isUnfinished(save) || !over.has(gameIdOf(save)),
  );
  const finished = known.saves.size - merged.saves.size;
  let added = 0;
  for (const [order, save] of backup.saves.entries()) {
    const id = isUnfinished(save) && !over.has(gameIdOf(save)) && placeFor(merged, save, table);
    // The other browser's clock may be ahead, and a new visit opens the latest game.
    const savedAt = Math.max(0, Math.min(save.savedAt, table.savedAt - 1 - order));
    const withIt = withSave(merged, { ...save, id: id || save.id, savedAt });
    merged = id ? withIt : { ...merged, helped: withIt.helped };
    if (id) added += 1;
  }
  return { records: merged, added, finished };
}
