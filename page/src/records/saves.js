/** Saved games: the one on the table, and the unfinished ones. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Format } from "../storage/formats.js" */
import { readDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { readRules, rulesKey } from "../game/rules.js";
import { count, flag, identifier } from "../storage/formats.js";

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
 *
 * @typedef {ReadonlyMap<string, Save>} Saves by ID
 * @typedef {typeof LABELS[number]} Label
 */

const LABELS = /** @type {const} */ (["easy", "medium", "hard", "daily"]);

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

/** @param {Save} save */
export const isUnfinished = ({ game, finished }) => game.started && !finished;

/** @param {Saves} saves */
export const latestFirst = (saves) => [...saves.values()].sort((a, b) => b.savedAt - a.savedAt);

/** @param {Save[]} saves @returns {Saves} */
export const byId = (saves) => new Map(saves.map((save) => [save.id, save]));

/** Whether a deal's name means this game: by its number, its cards, or the position that it stands at. @param {Game} game @param {Deal} deal @param {Rules} rules */
export function isNamedBy(game, deal, rules) {
  if (rulesKey(game.rules) !== rulesKey(rules)) return false;
  if (deal.id) return game.deal.id === deal.id;
  if ("deck" in deal) return "deck" in game.deal && game.deal.deck.join() === deal.deck.join();
  const wanted = JSON.stringify(deal.position);
  return [game.positions[0], game.position].some((position) => JSON.stringify(position) === wanted);
}

/** The attempt at a deal that is still to be played. @param {Saves} saves @param {Deal} deal @param {Rules} rules */
export const attemptAt = (saves, deal, rules) =>
  latestFirst(saves).find(({ game, finished }) => !finished && isNamedBy(game, deal, rules));
