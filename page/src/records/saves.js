/** Saved games: the one on the table, and the unfinished ones. */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Format } from "../storage/formats.js" */
/** @import { Exercise, Named } from "./exercises.js" */
import { readDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { readRules, rulesKey } from "../game/rules.js";
import { count, flag, identifier, oneOf } from "../storage/formats.js";
import { LEVELS, nameOf, readExercise } from "./exercises.js";

/**
 * One attempt at a deal. It never changes once made.
 * @typedef {object} Save
 * @property {string} id
 * @property {Game} game
 * @property {number} milliseconds of play
 * @property {number} savedAt milliseconds since 1970
 * @property {Label} [label] only for a deal that is known to be winnable
 * @property {boolean} assisted the player has had help with these cards
 * @property {boolean} coached the player began it with the light or the warning, or has since asked for them
 * @property {boolean} [finished] it has been won, whatever was undone afterwards
 * @property {boolean} [replay] the player had already won the deal, without help
 * @property {boolean} [unwinnable] the deal is proved so
 * @property {Difficulty} [level] of a daily deal
 * @property {Exercise} [exercise]
 * @property {boolean} [slipped] the player has made a losing move in this puzzle
 * @property {Target} [target]
 *
 * @typedef {{moves: number, by: typeof SETTERS[number]}} Target par, or a friend's win, which may have had help
 * @typedef {ReadonlyMap<string, Save>} Saves by ID
 * @typedef {typeof LABELS[number]} Label
 */

const LABELS = /** @type {const} */ ([...LEVELS, "daily"]);
const SETTERS = /** @type {const} */ (["par", "friend", "helped"]);

/** @type {Format<Save>} */
export const SAVE = {
  kind: "game",
  version: 1,
  read(data) {
    const rules = readRules(data.rules);
    const game = new Game(readDeal(data.deal, rules), rules).after(...data.moves).at(data.cursor);
    return {
      id: identifier(data.id),
      game,
      milliseconds: count(data.milliseconds),
      savedAt: count(data.saved_at),
      label: LABELS.find((label) => label === data.label),
      assisted: flag(data.assisted),
      coached: flag(data.coached ?? !game.started),
      finished: flag(data.finished ?? game.won),
      replay: flag(data.replay ?? false),
      unwinnable: flag(data.unwinnable ?? false),
      level: LEVELS.find((level) => level === data.level),
      exercise: data.exercise && readExercise(data.exercise, rules),
      slipped: data.slipped && flag(data.slipped),
      target: data.target && {
        moves: count(data.target.moves),
        by: oneOf(SETTERS, data.target.by),
      },
    };
  },
  write: ({ game: { rules, deal, moves, cursor }, savedAt, ...rest }) => ({
    ...rest,
    rules,
    deal,
    moves,
    cursor,
    saved_at: savedAt,
  }),
};

/** A kind of its own, since an earlier version in another tab would take one for a plain game. @type {Format<Save>} */
export const EXERCISE_SAVE = { ...SAVE, kind: "exercise" };

/** @param {Save} save */
export const formatOf = ({ exercise }) => (exercise ? EXERCISE_SAVE : SAVE);

/** @param {string} id @param {Deal} deal @param {Rules} rules @param {Label} [label] @returns {Save} */
export const freshSave = (id, deal, rules, label) => ({
  id,
  game: new Game(deal, rules),
  label,
  milliseconds: 0,
  savedAt: 0,
  assisted: false,
  coached: false,
});

/** A new attempt at the same thing. @param {string} id @param {Save} save @returns {Save} */
export const anotherTry = (id, { game, label, level, exercise, target }) => ({
  ...freshSave(id, game.deal, game.rules, label),
  level,
  exercise,
  target,
});

/** @param {Save} save */
export const isUnfinished = ({ game, finished }) => game.started && !finished;

/** @param {Saves} saves */
export const latestFirst = (saves) => [...saves.values()].sort((a, b) => b.savedAt - a.savedAt);

/** @param {Save[]} saves @returns {Saves} */
export const byId = (saves) => new Map(saves.map((save) => [save.id, save]));

/** Whether a deal's name means this game: by its number, its cards, or the position that it stands at. @param {Game} game @param {Deal} deal @param {Rules} rules */
function isNamedBy(game, deal, rules) {
  if (rulesKey(game.rules) !== rulesKey(rules)) return false;
  if (deal.id) return game.deal.id === deal.id;
  if ("deck" in deal) return "deck" in game.deal && game.deal.deck.join() === deal.deck.join();
  const wanted = JSON.stringify(deal.position);
  return [game.positions[0], game.position].some((position) => JSON.stringify(position) === wanted);
}

/** An exercise goes by its name, and is never the plain game of its cards. @param {Save} save @param {Deal} deal @param {Rules} rules @param {Named} [exercise] */
export const isAttemptAt = (save, deal, rules, exercise) =>
  save.exercise && exercise
    ? nameOf(save.exercise) === nameOf(exercise)
    : !save.exercise && !exercise && isNamedBy(save.game, deal, rules);

/** The attempt that is still to be played. @param {Saves} saves @param {Deal} deal @param {Rules} rules @param {Named} [exercise] */
export const attemptAt = (saves, deal, rules, exercise) =>
  latestFirst(saves).find((save) => !save.finished && isAttemptAt(save, deal, rules, exercise));
