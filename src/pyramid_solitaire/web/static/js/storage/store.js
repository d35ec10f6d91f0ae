/**
 * Versioned entries in the browser's storage. Each game and each result has a key of its own, so
 * two tabs never write over each other and one damaged entry costs only itself.
 */

/**
 * One sort of entry. What version 1 wrote must stay readable for ever: a later format raises
 * `version` and teaches `read` both.
 * @template T
 * @typedef {object} Format
 * @property {string} kind the first part of its keys
 * @property {number} version
 * @property {(data: any) => T} read throws if the entry is damaged
 * @property {(value: T) => object} write
 */

/** @typedef {"damaged" | "newer" | "unsaved"} Trouble */

const PREFIX = "pyramid-solitaire:";
const KEPT = "kept";

export class NewerFormatError extends Error {}

/** @template T @param {Format<T>} format @param {any} data */
export function decode(format, data) {
  if (!Number.isInteger(data?.version) || data.version < 1) throw new Error("It has no version.");
  if (data.version > format.version) throw new NewerFormatError("It is from a newer version.");
  return format.read(data);
}

/** @template T @param {Format<T>} format @param {T} value */
export const encode = (format, value) => ({ version: format.version, ...format.write(value) });

// Checks on the fields of an entry. Each returns its value or throws.

/** @param {unknown} value @returns {number} */
export function count(value) {
  if (typeof value === "number" && Number.isSafeInteger(value) && value >= 0) return value;
  throw new Error(`“${value}” is not a count.`);
}

/** @param {unknown} value @returns {boolean} */
export function flag(value) {
  if (typeof value === "boolean") return value;
  throw new Error(`“${value}” is not true or false.`);
}

/** @param {unknown} value @returns {string} */
export function identifier(value) {
  if (typeof value === "string" && /^[\w-]{1,80}$/.test(value)) return value;
  throw new Error(`“${value}” is not an identifier.`);
}

/** A short name for a text, by 64-bit FNV-1a. Stored entries depend on it. @param {string} text */
export function fingerprint(text) {
  let hash = 0xcbf29ce484222325n;
  for (const character of text) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(character.charCodeAt(0))) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/** Ask the browser not to clear this site's storage when the disk runs short. It may refuse. */
export async function askToKeepStorage() {
  try {
    if (!(await navigator.storage.persisted())) await navigator.storage.persist();
  } catch {
    // There is no such call over plain HTTP.
  }
}

/** Never throws: with storage blocked or full, entries last as long as the page. */
export class Store {
  /** What storage refused. @type {Map<string, string>} */
  #unsaved = new Map();
  /** Unreadable entries that could not be moved aside, and so must not be written over. */
  #locked = new Set();
  /** What this page last stored under each key. @type {Map<string, string>} */
  #written = new Map();
  /** What this page last read or stored under each key. @type {Map<string, string | null>} */
  #known = new Map();
  /** What `loadAll` last found, by format and ID. @type {Map<object, Map<string, [unknown, any]>>} */
  #decoded = new Map();
  #reported = new Set();
  #onTrouble;

  /** @param {(trouble: Trouble) => void} onTrouble told once of each sort */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /** @template T @param {Format<T>} format @param {string} id @returns {T | undefined} */
  load(format, id) {
    const key = `${format.kind}:${id}`;
    const text = this.#text(key);
    this.#known.set(key, text);
    if (text === null) return undefined;
    try {
      return decode(format, JSON.parse(text));
    } catch (error) {
      this.#keepAside(key, text);
      this.#report(error instanceof NewerFormatError ? "newer" : "damaged");
      return undefined;
    }
  }

  /**
   * An entry is decoded again only if it has changed, so the values must be left as they are.
   * @template T
   * @param {Format<T>} format
   * @returns {T[]}
   */
  loadAll(format) {
    const before = this.#decoded.get(format);
    const now = new Map();
    for (const id of this.ids(format)) {
      const text = this.#text(`${format.kind}:${id}`);
      const known = before?.get(id);
      now.set(id, known?.[0] === text ? known : [text, this.load(format, id)]);
    }
    this.#decoded.set(format, now);
    return [...now.values()].flatMap(([, value]) => value ?? []);
  }

  /** @template T @param {Format<T>} format @param {string} id @param {T} value */
  save(format, id, value) {
    const key = `${format.kind}:${id}`;
    // Another tab may have left something here that this page cannot read.
    if (!this.isAsWritten(format, id)) this.load(format, id);
    const text = JSON.stringify(encode(format, value));
    this.#written.set(key, text);
    this.#known.set(key, text);
    if (this.#write(key, text)) {
      this.#unsaved.delete(key);
    } else {
      this.#unsaved.set(key, text);
      this.#report("unsaved");
    }
  }

  /**
   * Whether an entry is just as this page left it, which is far quicker than loading it.
   * @param {{kind: string}} format
   * @param {string} id
   */
  isAsWritten({ kind }, id) {
    return this.#text(`${kind}:${id}`) === this.#written.get(`${kind}:${id}`);
  }

  /** Back can bring a page out of the browser's cache, after later pages have changed its entries. */
  reloadWhenOutdated() {
    addEventListener("pageshow", ({ persisted }) => {
      if (persisted && [...this.#known].some(([key, text]) => this.#text(key) !== text)) {
        location.reload();
      }
    });
  }

  /** @param {{kind: string}} format @param {string} id */
  remove({ kind }, id) {
    this.#known.delete(`${kind}:${id}`);
    this.#unsaved.delete(`${kind}:${id}`);
    attempt(() => localStorage.removeItem(`${PREFIX}${kind}:${id}`));
  }

  /** The text of every entry that was kept aside, by key. */
  keptAside() {
    const keys = [...this.ids({ kind: KEPT }).map((id) => `${KEPT}:${id}`), ...this.#locked];
    return Object.fromEntries(keys.map((key) => [key, storedText(key)]));
  }

  /** @param {{kind: string}} format */
  ids({ kind }) {
    const stored = (attempt(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])]
      .filter((key) => key.startsWith(`${kind}:`))
      .map((key) => key.slice(kind.length + 1));
  }

  /** @param {string} key */
  #text(key) {
    return this.#unsaved.get(key) ?? (this.#locked.has(key) ? null : storedText(key));
  }

  /** @param {string} key @param {string} text */
  #write(key, text) {
    if (this.#locked.has(key)) return false;
    attempt(() => localStorage.setItem(PREFIX + key, text));
    return storedText(key) === text;
  }

  /** @param {string} key @param {string} text */
  #keepAside(key, text) {
    if (this.#write(`${KEPT}:${Date.now()}:${key}`, text)) localStorage.removeItem(PREFIX + key);
    else this.#locked.add(key);
  }

  /** @param {Trouble} trouble */
  #report(trouble) {
    if (!this.#reported.has(trouble)) this.#onTrouble(trouble);
    this.#reported.add(trouble);
  }
}

/** @param {string} key */
const storedText = (key) => attempt(() => localStorage.getItem(PREFIX + key)) ?? null;

/** Even naming `localStorage` throws where it is blocked. @template T @param {() => T} action */
function attempt(action) {
  try {
    return action();
  } catch {
    return undefined;
  }
}
