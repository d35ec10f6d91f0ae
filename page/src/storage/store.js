/**
 * Versioned entries in local storage, which is written at once and so survives a closing tab. Each
 * thing has a key of its own, so two tabs never write over each other and a damaged entry costs only itself.
 */

/** @import { Format } from "./formats.js" */
import { decode, encode, NewerFormatError } from "./formats.js";

/** Each has a message, `storage-TROUBLE`. @typedef {"damaged" | "newer" | "unsaved"} Trouble */

const PREFIX = "pyramid-solitaire:";
const KEPT = "kept";

/** Even naming `localStorage` throws where it is blocked. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}

let hasAsked = false;

/** Ask the browser not to clear this site's storage when the disk runs short. It may refuse. */
export async function askToKeepStorage() {
  if (hasAsked) return;
  hasAsked = true;
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // There is no such call over plain HTTP.
  }
}

/** Call whenever another tab may have stored something. A frozen tab hears no storage events. @param {() => void} catchUp */
export function watchOtherTabs(catchUp) {
  let isDue = false;
  // One act of another tab's writes several entries, which are best read together.
  addEventListener("storage", () => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      catchUp();
    });
  });
  addEventListener("pageshow", ({ persisted }) => persisted && catchUp());
  document.addEventListener("visibilitychange", () => document.hidden || catchUp());
}

/** Never throws: with storage blocked or full, entries last as long as the page. */
export class Store {
  /** What storage refused, by key. @type {Map<string, string>} */
  #unsaved = new Map();
  /** Unreadable entries that could not be moved aside, and so must not be written over. */
  #locked = new Set();
  /** The text last seen under each key, with its value. @type {Map<string, [string, any]>} */
  #decoded = new Map();
  /** @type {Set<Trouble>} */
  #found = new Set();
  #storage;

  /** @param {() => Storage} storage */
  constructor(storage = () => localStorage) {
    this.#storage = storage;
  }

  /** What has gone wrong so far. @returns {Trouble[]} */
  get troubles() {
    return this.#unsaved.size > 0 ? [...this.#found, "unsaved"] : [...this.#found];
  }

  /**
   * An entry that has not changed gives the very same value as before.
   * @template T @param {Format<T>} format @param {string} id @returns {T | undefined}
   */
  load(format, id) {
    const key = `${format.kind}:${id}`;
    const text = this.#text(key);
    const known = this.#decoded.get(key);
    if (known && known[0] === text) return known[1];
    this.#decoded.delete(key);
    if (text === null) return undefined;
    try {
      const value = decode(format, JSON.parse(text));
      this.#decoded.set(key, [text, value]);
      return value;
    } catch (error) {
      if (this.#write(`${KEPT}:${Date.now()}:${key}`, text)) this.remove(format, id);
      else this.#locked.add(key);
      this.#found.add(error instanceof NewerFormatError ? "newer" : "damaged");
      return undefined;
    }
  }

  /** Whether an entry differs from what this page last read or wrote. @param {{kind: string}} format @param {string} id */
  hasChanged({ kind }, id) {
    const key = `${kind}:${id}`;
    return (this.#decoded.get(key)?.[0] ?? null) !== this.#text(key);
  }

  /** @template T @param {Format<T>} format @returns {T[]} */
  loadAll(format) {
    for (const key of this.#decoded.keys()) {
      if (key.startsWith(`${format.kind}:`) && this.#text(key) === null) this.#decoded.delete(key);
    }
    return this.ids(format).flatMap((id) => this.load(format, id) ?? []);
  }

  /** @template T @param {Format<T>} format @param {string} id @param {T} value @returns {boolean} whether storage took it */
  save(format, id, value) {
    const key = `${format.kind}:${id}`;
    // Another tab may have left something here that this page cannot read.
    this.load(format, id);
    const text = JSON.stringify(encode(format, value));
    this.#decoded.set(key, [text, value]);
    this.#unsaved.set(key, text);
    return this.#write(key, text);
  }

  /** Offer storage once more what it refused, after room has been made. */
  retry() {
    for (const [key, text] of this.#unsaved) this.#write(key, text);
  }

  /** @param {{kind: string}} format @param {string} id */
  remove({ kind }, id) {
    this.#decoded.delete(`${kind}:${id}`);
    this.#unsaved.delete(`${kind}:${id}`);
    attempt(() => this.#storage().removeItem(`${PREFIX}${kind}:${id}`));
  }

  /** The text of every entry that was kept aside, by key. */
  keptAside() {
    const keys = [...this.ids({ kind: KEPT }).map((id) => `${KEPT}:${id}`), ...this.#locked];
    return Object.fromEntries(keys.map((key) => [key, this.#read(key)]));
  }

  /** @param {{kind: string}} format */
  ids({ kind }) {
    const stored = (attempt(() => Object.keys(this.#storage())) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(`${kind}:`))
      .map((key) => key.slice(kind.length + 1));
  }

  /** @param {string} key */
  #text(key) {
    return this.#unsaved.get(key) ?? (this.#locked.has(key) ? null : this.#read(key));
  }

  /** @param {string} key */
  #read(key) {
    return attempt(() => this.#storage().getItem(PREFIX + key)) ?? null;
  }

  /** @param {string} key @param {string} text */
  #write(key, text) {
    if (this.#locked.has(key)) return false;
    attempt(() => this.#storage().setItem(PREFIX + key, text));
    const isThere = this.#read(key) === text;
    if (isThere) this.#unsaved.delete(key);
    return isThere;
  }
}
