/**
 * What became of each game: it was left, or it was won. A result is a fact, and is never taken back.
 * Notes of one fact, from any number of tabs and exports, combine alike in any order.
 */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Format } from "../storage/formats.js" */
import { readRules, rulesKey } from "../game/rules.js";
import { count, flag, identifier } from "../storage/formats.js";

/**
 * @typedef {object} Result
 * @property {string} id of its game
 * @property {Rules} rules equal rules are one object
 * @property {string} deal its ID, or else its 104 characters
 * @property {number} played_at when it was won or first left, in milliseconds since 1970
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {number} milliseconds
 * @property {number} moves
 * @property {number} score
 * @property {boolean} [ended] by Restart, so that no copy of it goes on
 * @property {boolean} [unwinnable] the deal is proved so
 * @property {boolean} [daily] the deal is known to be a daily one
 * @property {boolean} [replay] the player had already won the deal, without help
 *
 * @typedef {ReadonlyMap<string, Result>} Results by `keyOf`
 */

/** Each is stored only where it is true. */
const MARKS = /** @type {const} */ (["ended", "unwinnable", "daily", "replay"]);
const COPY_MARK = "__";

/** A long history names the same few rules many times over. @type {Map<string, Rules>} */
const ruleSets = new Map();

/** The one object that results use for these rules. @param {any} data @returns {Rules} */
export function sharedRules(data) {
  const text = JSON.stringify(data);
  let shared = ruleSets.get(text);
  if (!shared) {
    const rules = readRules(data);
    shared = ruleSets.get(rulesKey(rules)) ?? rules;
    ruleSets.set(text, shared).set(rulesKey(rules), shared);
  }
  return shared;
}

/** The marks that any of these has. @param {Partial<Result>[]} notes @returns {Partial<Result>} */
export const marksOf = (...notes) =>
  Object.fromEntries(
    MARKS.filter((mark) => notes.some((note) => flag(note[mark] ?? false))).map((mark) => [
      mark,
      true,
    ]),
  );

/** Copies of a game that went different ways in two browsers are one game. @param {{id: string}} copy */
export const gameIdOf = ({ id }) => id.split(COPY_MARK)[0];

/** @param {{id: string}} game @param {string} suffix what tells this copy from the others */
export const copyId = (game, suffix) => gameIdOf(game) + COPY_MARK + suffix;

/** @type {Format<Result>} */
export const RESULT = {
  kind: "result",
  version: 1,
  read: (data) => ({
    id: gameIdOf({ id: identifier(data.id) }),
    rules: sharedRules(data.rules),
    deal: String(data.deal),
    played_at: count(data.played_at),
    won: flag(data.won),
    assisted: flag(data.assisted),
    milliseconds: count(data.milliseconds),
    moves: count(data.moves),
    score: count(data.score),
    ...marksOf(data),
  }),
  write: (result) => result,
};

/** @param {Deal} deal @returns {string | undefined} nothing for a position, which has no results */
export const dealText = (deal) => deal.id ?? ("deck" in deal ? deal.deck.join("") : undefined);

/** A game is left once, but may be won in each of two browsers. @param {Result} result */
export const keyOf = ({ id, won, played_at }) => (won ? `${id} ${played_at}` : id);

/** Going back to a game does not move it from its place among the others. @param {Result} a @param {Result} b */
const combine = (a, b) => ({
  ...((a.milliseconds - b.milliseconds || a.moves - b.moves || a.score - b.score) > 0 ? a : b),
  ...marksOf(a, b),
  played_at: Math.min(a.played_at, b.played_at),
  assisted: a.assisted || b.assisted,
});

/** @param {any} a @param {any} b */
const areEqual = (a, b) => Object.keys(a).every((field) => a[field] === b[field]);

/** The same map, with the same objects, where the notes tell nothing new. @param {Results} results @param {Result[]} notes @returns {Results} */
export function withResults(results, notes) {
  /** @type {Map<string, Result> | undefined} */
  let changed;
  for (const note of notes) {
    const own = (changed ?? results).get(keyOf(note));
    const combined = own ? combine(own, note) : note;
    if (own && areEqual(combined, own)) continue;
    changed ??= new Map(results);
    changed.set(keyOf(note), combined);
  }
  return changed ?? results;
}

/** @param {Results} before @param {Results} after */
export const newResults = (before, after) =>
  before === after
    ? []
    : [...after].flatMap(([key, result]) => (before.get(key) === result ? [] : result));

/** The games that nobody can go on with. @param {Results} results */
export const finishedIds = (results) =>
  new Set([...results.values()].flatMap(({ id, won, ended }) => (won || ended ? id : [])));
