/** Checks on the fields of a stored entry. Each returns its value or throws. */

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
  if (typeof value === "string" && /^[\w-]{1,40}$/.test(value)) return value;
  throw new Error(`“${value}” is not an identifier.`);
}
