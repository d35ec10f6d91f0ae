/** Stored things carry a version, and are checked as they are read. */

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
