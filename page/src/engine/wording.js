/** The engine's facts as messages. Python's wording.py makes the same arguments of them. */

/** @import { Arg, Message } from "../messages.js" */
import { message } from "../messages.js";

/** @typedef {Message[]} Text sentences, each of which may stand as a paragraph */

/** @param {string} name @param {any} value @returns {[string, Arg][]} */
function argumentsFor(name, value) {
  if (Array.isArray(value)) {
    return [
      [name, { list: value.map(worded) }],
      [`${name}-count`, value.length],
    ];
  }
  if (value.kind || !value.rank) return [[name, worded(value)]];
  return [
    [name, value.rank],
    [`${name}-name`, message("rank-name", value)],
    [`${name}-plural`, message("rank-plural", value)],
  ];
}

/** @param {any} fact @returns {Message} */
function messageOf({ kind, ...fields }) {
  const args = Object.entries(fields).flatMap(([name, value]) => argumentsFor(name, value));
  return message(`engine-${kind}`, Object.fromEntries(args));
}

/** Whatever is not a fact is an argument as it stands. @param {any} value @returns {Arg} */
const worded = (value) => (value.kind ? messageOf(value) : value);

/** @param {any[]} facts @returns {Text} */
export const say = (facts) => facts.map(messageOf);
