/**
 * Keeps the game's records in the browser. Saves, help and settings are in local storage. Results are
 * in IndexedDB, as batches that are only ever added, so two tabs cannot spoil each other's. A closing
 * tab cannot wait for that, so a new result passes through an outbox in local storage.
 */

/** @import { Records } from "../records/records.js" */
/** @import { Result } from "../records/results.js" */
/** @import { Format } from "./formats.js" */
/** @import { Settings } from "./settings.js" */
/** @import { Store } from "./store.js" */
import { upgrade } from "../records/records.js";
import { gameIdOf, keyOf, newResults, RESULT } from "../records/results.js";
import { byId, latestFirst, SAVE } from "../records/saves.js";
import { decode, encode } from "./formats.js";
import { HELP, HELP_ID, storeHelp } from "./help.js";
import { DEFAULTS, SETTINGS, SETTINGS_ID } from "./settings.js";

const DATABASE = "pyramid-solitaire";
const BATCHES = "results";
const BATCH_SIZE = 1000;

/** Earlier versions kept recent results under `RESULT`'s own kind. @type {Format<Result>} */
const OUTBOX = { ...RESULT, kind: "outbox" };

/** @type {Format<Result[]>} */
const BATCH = {
  kind: "batch",
  version: 1,
  read: (data) => data.results.map(RESULT.read),
  write: (results) => ({ results }),
};

/**
 * @param {() => IDBFactory} database
 * @param {IDBTransactionMode} mode
 * @param {(batches: IDBObjectStore) => void} work
 * @returns {Promise<void>} settled once all the work is on the disk, or none of it
 */
function transact(database, mode, work) {
  return new Promise((resolve, reject) => {
    const opening = database().open(DATABASE, 1);
    opening.onupgradeneeded = () =>
      opening.result.createObjectStore(BATCHES, { autoIncrement: true });
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      try {
        const transaction = opening.result.transaction(BATCHES, mode, { durability: "strict" });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        work(transaction.objectStore(BATCHES));
      } catch (error) {
        reject(error);
      }
      opening.result.close();
    };
  });
}

export class Keeper {
  /** Batches that are damaged or from a newer version. They stay where they are. @type {Record<string, string>} */
  unreadable = {};
  #lastBatch = 0;
  /** @type {Promise<unknown>} */
  #turn = Promise.resolve();
  #database;

  /** @param {Store} store @param {() => IDBFactory} database */
  constructor(store, database = () => indexedDB) {
    this.store = store;
    this.#database = database;
  }

  /** What local storage holds now. It never waits. */
  read() {
    const { store } = this;
    this.#upgrade();
    return {
      saves: byId(store.loadAll(SAVE)),
      results: [...store.loadAll(RESULT), ...store.loadAll(OUTBOX)],
      helped: store.load(HELP, HELP_ID) ?? [],
      settings: store.load(SETTINGS, SETTINGS_ID) ?? DEFAULTS,
    };
  }

  /** Store the difference. @param {Records} before @param {Records} after @returns {boolean} whether storage took it all */
  write(before, after) {
    const { store } = this;
    const taken = [
      ...newResults(before.results, after.results).map((result) =>
        store.save(OUTBOX, keyOf(result), result),
      ),
      ...[...after.saves].map(
        ([id, save]) => before.saves.get(id) === save || store.save(SAVE, id, save),
      ),
      before.helped === after.helped || storeHelp(store, after.helped),
    ];
    for (const id of before.saves.keys()) if (!after.saves.has(id)) store.remove(SAVE, id);
    return taken.every(Boolean);
  }

  /** @param {Settings} settings */
  writeSettings(settings) {
    return this.store.save(SETTINGS, SETTINGS_ID, settings);
  }

  /** @param {Result[]} results @returns {Promise<boolean>} whether they are safely in IndexedDB */
  async archive(results) {
    if (results.length === 0) return true;
    const adding = transact(this.#database, "readwrite", (batches) => {
      for (let start = 0; start < results.length; start += BATCH_SIZE) {
        batches.add(encode(BATCH, results.slice(start, start + BATCH_SIZE)));
      }
    });
    return adding.then(
      () => true,
      () => false,
    );
  }

  /** Whether an earlier version may have left local storage too full for a save. */
  get isCrowded() {
    return this.store.ids(RESULT).length > 2 * BATCH_SIZE;
  }

  /**
   * Empty the outbox into IndexedDB, and read what has come there since the last time.
   * @returns {Promise<{results: Result[], isWhole: boolean}>}
   */
  exchange() {
    const done = this.#turn.then(async () => {
      await this.#emptyOutbox();
      return this.#readBatches();
    });
    this.#turn = done;
    return done;
  }

  /** Bring up to date the saved games whose results an earlier version wrote. */
  #upgrade() {
    const { store } = this;
    const saves = latestFirst(byId(store.loadAll(SAVE)));
    const theirs = saves.flatMap((save) => store.load(RESULT, gameIdOf(save)) ?? []);
    if (theirs.length === 0) return;
    const upgraded = upgrade(store.loadAll(RESULT), saves);
    for (const save of upgraded.saves) if (!saves.includes(save)) store.save(SAVE, save.id, save);
    for (const result of theirs) {
      const isKept =
        !upgraded.results.includes(result) || store.save(OUTBOX, keyOf(result), result);
      if (isKept) store.remove(RESULT, result.id);
    }
  }

  async #emptyOutbox() {
    const { store } = this;
    this.#upgrade();
    const entries = [RESULT, OUTBOX].flatMap((format) =>
      store.ids(format).map((id) => ({ format, id, result: store.load(format, id) })),
    );
    if (!(await this.archive(entries.flatMap(({ result }) => result ?? [])))) return;
    // One that has been written again meanwhile is newer than the batch's.
    for (const { format, id, result } of entries) {
      if (result && store.load(format, id) === result) store.remove(format, id);
    }
    store.retry();
  }

  /** Each batch comes in a task of its own, so a long history does not hold up the table. */
  async #readBatches() {
    /** @type {Result[]} */
    const results = [];
    const reading = transact(this.#database, "readonly", (batches) => {
      const request = batches.openCursor(IDBKeyRange.lowerBound(this.#lastBatch, true));
      request.onsuccess = () => {
        const cursor = request.result;
        if (!cursor) return;
        this.#lastBatch = Number(cursor.key);
        try {
          results.push(...decode(BATCH, cursor.value));
        } catch {
          this.unreadable[`batch:${cursor.key}`] = JSON.stringify(cursor.value);
        }
        cursor.continue();
      };
    });
    const isWhole = await reading.then(
      () => Object.keys(this.unreadable).length === 0,
      () => false,
    );
    return { results, isWhole };
  }
}
