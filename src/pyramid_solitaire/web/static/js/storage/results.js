/**
 * One result for each game played. Recent ones are in local storage, which is written at once and
 * so survives a closing tab. Older ones move to the archive. Copies of a result may lie in both, and
 * in any number of exports: they are combined in a way that neither order nor repetition affects.
 */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Save } from "./saves.js" */
/** @import { Format, Store } from "./store.js" */
import { readRules, rulesKey } from "../game/rules.js";
import { addBatches, readBatches } from "./archive.js";
import { count, decode, encode, flag, identifier } from "./store.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {Rules} rules equal rules are one object
 * @property {string} deal its ID, or else its 104 characters
 * @property {number} played_at its first move, or else its win, in milliseconds since 1970
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {boolean} unwinnable whether the deal is proved so
 * @property {boolean} daily whether the deal is known to be a daily one
 * @property {boolean} replay whether the player had already won the deal, without help
 * @property {number} milliseconds
 * @property {number} moves
 * @property {number} score
 */

/** So many results gather in local storage before they are archived. */
const RECENT = 200;
const BATCH_SIZE = 1000;
const PATIENCE_MILLISECONDS = 10_000;
const COPY_MARK = "__";

/** @type {Map<string, Rules>} */
const ruleSets = new Map();

/** The one object that results use for these rules. @param {Rules} rules @returns {Rules} */
export function sharedRules(rules) {
  const key = rulesKey(rules);
  if (!ruleSets.has(key)) ruleSets.set(key, rules);
  return ruleSets.get(key) ?? rules;
}

/** A long history names the same few rules many times over. @type {Map<string, Rules>} */
const alreadyRead = new Map();

/** @param {any} data */
function readSharedRules(data) {
  const text = JSON.stringify(data);
  const rules = alreadyRead.get(text) ?? sharedRules(readRules(data));
  alreadyRead.set(text, rules);
  return rules;
}

/** @type {Format<Result>} */
export const RESULT = {
  kind: "result",
  version: 1,
  read: (data) => ({
    id: identifier(data.id),
    rules: readSharedRules(data.rules),
    deal: String(data.deal),
    played_at: count(data.played_at),
    won: flag(data.won),
    assisted: flag(data.assisted),
    unwinnable: flag(data.unwinnable ?? false),
    daily: flag(data.daily ?? false),
    replay: flag(data.replay ?? false),
    milliseconds: count(data.milliseconds),
    moves: count(data.moves),
    score: count(data.score),
  }),
  write: ({ daily, replay, ...rest }) => ({
    ...rest,
    ...(daily && { daily }),
    ...(replay && { replay }),
  }),
};

/** @type {Format<Result[]>} */
const BATCH = {
  kind: "batch",
  version: 1,
  read: (data) => data.results.map(RESULT.read),
  write: (results) => ({ results: results.map(RESULT.write) }),
};

/** Copies of a game that went on in two browsers have one result. @param {string} saveId */
export const resultIdOf = (saveId) => saveId.split(COPY_MARK)[0];

/** @param {string} id @param {string} suffix what tells this copy from the others */
export const copyId = (id, suffix) => resultIdOf(id) + COPY_MARK + suffix;

/** @param {Deal} deal @returns {string | undefined} nothing for a position, which has no results */
export const dealText = (deal) => deal.id ?? ("deck" in deal ? deal.deck.join("") : undefined);

/** Two notes of one game: a win is final, and otherwise the longer played. @param {Result} a @param {Result} b */
function combine(a, b) {
  const lead = (a.won === b.won ? a.milliseconds > b.milliseconds : a.won) ? a : b;
  const known = { unwinnable: a.unwinnable || b.unwinnable, daily: a.daily || b.daily };
  if (lead.won) return { ...lead, ...known };
  // Going back to a game does not move it from its place among the others.
  const played_at = Math.min(a.played_at, b.played_at);
  const [assisted, replay] = [a.assisted || b.assisted, a.replay || b.replay];
  return { ...lead, ...known, played_at, assisted, replay };
}

/** @param {Result} a @param {Result} b */
const areEqual = (a, b) =>
  /** @type {(keyof Result)[]} */ (Object.keys(a)).every((field) => a[field] === b[field]);

export class Results {
  /** Whether the last `refresh` read the whole archive. */
  isComplete = true;
  /** Batches that are damaged or from a newer version. They stay where they are. @type {Record<string, string>} */
  unreadable = {};
  #store;
  /** @type {Map<string, Result>} */
  #byId = new Map();
  #lastBatch = 0;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** Never waits: the result of a saved game is not archived. @param {string} id */
  get(id) {
    const recent = this.#store.load(RESULT, id);
    if (recent) this.#take(recent);
    return this.#byId.get(id);
  }

  /** The recent results, and the archive as of the last `refresh`. */
  all() {
    for (const result of this.#store.loadAll(RESULT)) this.#take(result);
    return [...this.#byId.values()];
  }

  /** Every game of a deal, under any rules. @param {Deal} deal */
  ofDeal(deal) {
    const name = dealText(deal);
    return this.all().filter((result) => result.deal === name);
  }

  /** Read what has been archived since the last time, by this tab or another. */
  async refresh() {
    // The recent ones first, or one that another tab is moving could be missed in both places.
    this.all();
    try {
      await readBatches(this.#lastBatch, (batch, number) => {
        this.#lastBatch = Math.max(this.#lastBatch, number);
        try {
          for (const result of decode(BATCH, batch)) this.#take(result);
        } catch {
          this.unreadable[`batch:${number}`] = JSON.stringify(batch);
        }
      });
      this.isComplete = Object.keys(this.unreadable).length === 0;
    } catch {
      this.isComplete = false;
    }
  }

  /**
   * Note how a game stands. It counts from its first move, and its first win is final. A game begun
   * from a position is not a whole game, and does not count.
   * @param {Save} save
   * @param {boolean} replay
   */
  record({ id, game, label, assisted, milliseconds, savedAt }, replay) {
    const deal = dealText(game.deal);
    if (!game.started || deal === undefined || this.get(resultIdOf(id))?.won) return;
    this.#keep({
      id: resultIdOf(id),
      rules: sharedRules(game.rules),
      deal,
      played_at: savedAt,
      won: game.won,
      assisted,
      unwinnable: false,
      daily: label === "daily",
      replay,
      milliseconds: Math.round(milliseconds),
      moves: game.cursor,
      score: game.score,
    });
  }

  /** Add what the engine has since found out. @param {string} id @param {"unwinnable" | "daily"} fact */
  mark(id, fact) {
    const result = this.get(id);
    if (result && !result[fact]) this.#keep({ ...result, [fact]: true });
  }

  /**
   * Take in results from another browser.
   * @param {Result[]} incoming
   * @param {string[]} savedIds the games that are saved here, or are about to be
   */
  async merge(incoming, savedIds) {
    await this.refresh();
    const before = new Map(this.#byId);
    for (const result of incoming) this.#take(result);
    const changed = [...this.#byId.values()].filter((result) => before.get(result.id) !== result);
    const archived = changed.length >= RECENT && (await this.#archive(changed));
    const ofSaves = savedIds.flatMap((id) => this.#byId.get(resultIdOf(id)) ?? []);
    for (const result of [...ofSaves, ...(archived ? [] : changed)]) this.#keep(result);
  }

  /** Wait a little for `tidy`, if local storage may be too full for a save. @param {string[]} savedIds */
  async makeRoom(savedIds) {
    if (this.#store.ids(RESULT).length < 10 * RECENT) return;
    const tooLong = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
    await Promise.race([this.tidy(savedIds), tooLong]);
  }

  /** Archive the recent results, if there are enough of them. @param {string[]} savedIds */
  async tidy(savedIds) {
    const staying = new Set(savedIds.map(resultIdOf));
    const leaving = this.#store.loadAll(RESULT).filter(({ id }) => !staying.has(id));
    if (leaving.length < RECENT) return;
    for (const result of leaving) this.#take(result);
    if (!(await this.#archive(leaving))) return;
    // One that has been written again meanwhile is newer than the archive's.
    const unchanged = new Set(this.#store.loadAll(RESULT));
    for (const result of leaving) {
      if (unchanged.has(result)) this.#store.remove(RESULT, result.id);
    }
  }

  /** @param {Result[]} results @returns {Promise<boolean>} whether they are safely there */
  #archive(results) {
    const batches = [];
    for (let start = 0; start < results.length; start += BATCH_SIZE) {
      batches.push(encode(BATCH, results.slice(start, start + BATCH_SIZE)));
    }
    return addBatches(batches).then(
      () => true,
      () => false,
    );
  }

  /** @param {Result} result */
  #keep(result) {
    this.#take(result);
    this.#store.save(RESULT, result.id, this.#byId.get(result.id) ?? result);
  }

  /** Leaves the object in place if the result tells nothing new. @param {Result} result */
  #take(result) {
    const own = this.#byId.get(result.id);
    if (own === result) return;
    if (own?.won && result.won && own.played_at !== result.played_at) {
      // It was won in each of two browsers. Both name the later win alike, and so agree.
      const [first, second] = own.played_at < result.played_at ? [own, result] : [result, own];
      this.#byId.set(first.id, first);
      this.#take({ ...second, id: copyId(second.id, second.played_at.toString(36)) });
      return;
    }
    const combined = own ? combine(own, result) : result;
    if (!own || !areEqual(own, combined)) this.#byId.set(result.id, combined);
  }
}
