/** Everything the page keeps, as one file to export and import. */

/** @import { Move } from "../game/moves.js" */
/** @import { Results } from "./results.js" */
/** @import { Save } from "./saves.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Format, Store } from "./store.js" */
import { addHelpedDeals, HELP, helpedDeals, noteHelp } from "./help.js";
import { copyId, RESULT, resultIdOf } from "./results.js";
import { freshId, SAVE, unfinishedGames } from "./saves.js";
import { SETTINGS } from "./settings.js";
import { decode, encode, fingerprint, NewerFormatError } from "./store.js";

/** @typedef {{store: Store, results: Results, settings: Settings}} Keeping */

const FORMAT = "pyramid-solitaire";
const VERSION = 1;

/** @param {Keeping} keeping */
export async function exportBackup({ store, results, settings }) {
  await results.refresh();
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: encode(SETTINGS, settings.values),
    games: store.loadAll(SAVE).map((save) => encode(SAVE, save)),
    results: results.all().map((result) => encode(RESULT, result)),
    help: encode(HELP, helpedDeals(store)),
    kept_aside: { ...store.keptAside(), ...results.unreadable },
  });
}

const NEWER = "That file is from a newer version of this game.";

/** @template T @param {Format<T>} format @param {unknown} data @param {string} place */
function readPart(format, data, place) {
  try {
    return decode(format, data);
  } catch (cause) {
    const reason = cause instanceof NewerFormatError ? NEWER : `That file is damaged, at ${place}.`;
    throw new Error(reason, { cause });
  }
}

/** @template T @param {Format<T>} format @param {unknown} list */
function readParts(format, list) {
  if (!Array.isArray(list)) throw new Error(`That file is damaged: it lists no ${format.kind}s.`);
  return list.map((data, index) => readPart(format, data, `${format.kind} ${index + 1}`));
}

/** @param {string} text */
function readBackup(text) {
  let data;
  try {
    data = JSON.parse(text);
  } catch (cause) {
    throw new Error("That file is damaged, or is not an export of this game.", { cause });
  }
  if (data?.format !== FORMAT) throw new Error("That file is not an export of this game.");
  if (data.version > VERSION) throw new Error(NEWER);
  return {
    values: readPart(SETTINGS, data.settings, "its settings"),
    saves: readParts(SAVE, data.games).sort((a, b) => b.savedAt - a.savedAt),
    results: readParts(RESULT, data.results),
    help: data.help === undefined ? [] : readPart(HELP, data.help, "its list of help"),
  };
}

/** @param {Move[]} moves @param {Move[]} start */
const beginsWith = (moves, start) => start.every((move, index) => move === moves[index]);

/**
 * Store an unfinished game, unless a copy here has come as far. If the two have parted, both stay.
 * @param {Store} store
 * @param {Save} save
 * @returns {string | undefined} its ID here, if it was stored
 */
function mergeSave(store, save) {
  const { moves } = save.game;
  const copies = store.loadAll(SAVE).filter(({ id }) => resultIdOf(id) === resultIdOf(save.id));
  /** @param {Save} own */
  const hasComeAsFar = ({ game, milliseconds }) =>
    beginsWith(game.moves, moves) &&
    (game.moves.length > moves.length || milliseconds >= save.milliseconds);
  if (copies.some(hasComeAsFar)) return undefined;
  const behind = copies.find(({ game }) => beginsWith(moves, game.moves));
  const isTaken = copies.some(({ id }) => id === save.id);
  const id = behind?.id ?? (isTaken ? copyId(save.id, fingerprint(moves.join())) : save.id);
  // The other browser's clock may be ahead.
  store.save(SAVE, id, { ...save, id, savedAt: Math.min(save.savedAt, Date.now() - 1) });
  return id;
}

/**
 * Merge a file into what is here. Importing it again changes nothing more.
 * @param {string} text
 * @param {Keeping} keeping
 * @returns {Promise<{total: number, stored: string[], finished: number, onTable?: Save}>} how many
 *   results it holds, the games stored, how many games here turn out to have been won there, and the
 *   game on that browser's table if it is still to be played
 * @throws {Error} before anything is changed, if any part of the file cannot be read
 */
export async function importBackup(text, { store, results, settings }) {
  const backup = readBackup(text);
  const unfinished = unfinishedGames(store, results);
  const begun = backup.saves.filter(({ game }) => game.started && !game.won);
  await results.merge(backup.results, [...store.ids(SAVE), ...begun.map(({ id }) => id)]);
  settings.change(backup.values);
  addHelpedDeals(store, backup.help);
  for (const { assisted, game } of backup.saves) {
    if (assisted && "deck" in game.deal) noteHelp(store, game.deal.deck);
  }

  /** @param {{id: string}} game */
  const isWon = ({ id }) => results.get(resultIdOf(id))?.won;
  const stored = begun.flatMap((save) => (isWon(save) ? [] : (mergeSave(store, save) ?? [])));
  const [latest] = backup.saves;
  let onTable;
  if (latest?.game.started) {
    onTable = isWon(latest) || latest.game.won ? undefined : store.load(SAVE, latest.id);
  } else if (latest && results.ofDeal(latest.game.deal).length === 0) {
    // A deal that was never begun is not yet a game, and each browser would make its own of it.
    onTable = { ...latest, id: freshId() };
  }
  return {
    total: backup.results.length,
    stored,
    finished: unfinished.filter(isWon).length,
    onTable,
  };
}
