/** The engine's facts as messages. */

/** @import { Message } from "../messages.js" */
import { message } from "../messages.js";

/** @typedef {Message[]} Text whole sentences, each of which may stand as a paragraph */

/** @param {any[]} facts @returns {Text} */
export const say = (facts) => facts.map(() => message("fault-unexpected"));
