/**
 * What the page has to say, as plain data. Models deal in messages, and only drawing turns them into
 * words, so a change of language shows at once.
 */

/**
 * @typedef {{id: string, args?: Args}} Message an entry of the catalogue, with its arguments
 * @typedef {Record<string, Arg | undefined>} Args
 * @typedef {string | number | boolean | Date | Message | {card: string} | List} Arg
 *   a card may be a rank alone, and a flag selects `[yes]` or `[no]`
 * @typedef {{list: Arg[], type?: Intl.ListFormatType}} List a `unit` list has commas alone
 */

/** @param {string} id @param {Args} [args] @returns {Message} */
export const message = (id, args) => (args ? { id, args } : { id });

/** Words that are not ours to translate, such as an owner's name for their rules. @param {string} text */
export const verbatim = (text) => ({ id: "verbatim", args: { text } });

/** @param {string[]} cards @returns {List} */
export const cardList = (cards) => ({ list: cards.map((card) => ({ card })) });

/** Something that the player can be told of. Its `message` is its code. */
export class Fault extends Error {
  /** @param {string} id @param {Args} [args] */
  constructor(id, args) {
    super(id);
    this.said = message(id, args);
  }
}

/** @param {unknown} error @returns {Message} */
export function faultOf(error) {
  if (error instanceof Fault) return error.said;
  console.error(error);
  return message("fault-unexpected");
}
