/** Saved games: the one on the table, and a few unfinished ones that it replaced. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Format, Store } from "./store.js" */
import { readDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { readRules } from "../game/rules.js";
import { count, flag, identifier } from "./fields.js";

/**
 * @typedef {object} Save
 * @property {string} id names this attempt at the deal, here and in its result
 * @property {Game} game
 * @property {number} milliseconds of play
 * @property {Label} [label] only for a deal that was dealt as winnable
 * @property {boolean} assisted whether a hint, or any other help of the coach, was used
 * @property {number} savedAt milliseconds since 1970
 */

/** @typedef {typeof LABELS[number]} Label */
const LABELS = /** @type {const} */ (["easy", "medium", "hard", "daily"]);
const UNFINISHED_GAMES_KEPT = 8;

/** @type {Format<Save>} */
export const SAVE = {
  kind: "game",
  version: 1,
  read(data) {
    const game = new Game(readDeal(data.deal), readRules(data.rules));
    for (const move of data.moves) game.play(move);
    game.seek(data.cursor);
    return {
      id: identifier(data.id),
      game,
      label: LABELS.find((label) => label === data.label),
      milliseconds: count(data.milliseconds),
      assisted: flag(data.assisted),
      savedAt: count(data.saved_at),
    };
  },
  write: ({
    id,
    game: { rules, deal, moves, cursor },
    label,
    milliseconds,
    assisted,
    savedAt,
  }) => ({
    id,
    rules,
    deal,
    label,
    moves,
    cursor,
    milliseconds: Math.round(milliseconds),
    assisted,
    saved_at: savedAt,
  }),
};

export const freshId = () =>
  [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");

/** @param {Deal} deal @param {Rules} rules @param {Label} [label] @returns {Save} */
export function freshSave(deal, rules, label) {
  return {
    id: freshId(),
    game: new Game(deal, rules),
    label,
    milliseconds: 0,
    assisted: false,
    savedAt: 0,
  };
}

/** @param {Save} save */
export const isUnfinished = ({ game }) => game.started && !game.won;

/** Latest first. @param {Store} store */
export const loadSaves = (store) => store.loadAll(SAVE).sort((a, b) => b.savedAt - a.savedAt);

/** Drop the saves that nobody will come back to. @param {Store} store @param {string} liveId */
export function pruneSaves(store, liveId) {
  const others = loadSaves(store).filter(({ id }) => id !== liveId);
  const kept = others.filter(isUnfinished).slice(0, UNFINISHED_GAMES_KEPT);
  for (const save of others) {
    if (!kept.includes(save)) store.remove(SAVE, save.id);
  }
}
