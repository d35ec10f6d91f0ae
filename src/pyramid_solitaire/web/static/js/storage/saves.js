/** Saved games: the one on the table, and the unfinished ones that it replaced. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Results } from "./results.js" */
/** @import { Format, Store } from "./store.js" */
import { readDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { queryOf } from "../game/links.js";
import { readRules, rulesKey } from "../game/rules.js";
import { resultIdOf } from "./results.js";
import { count, flag, identifier } from "./store.js";

/**
 * @typedef {object} Save
 * @property {string} id names this attempt at the deal, here and in its result
 * @property {Game} game
 * @property {number} milliseconds of play
 * @property {Label} [label] only for a deal that was dealt as winnable
 * @property {boolean} assisted whether the player has had any help with these cards
 * @property {number} savedAt milliseconds since 1970
 */

/** @typedef {typeof LABELS[number]} Label */
const LABELS = /** @type {const} */ (["easy", "medium", "hard", "daily"]);

/** How many unfinished games are kept. Each sort has its own room, so none crowds out another. */
const ROOM = { stuck: 8, daily: 50, other: 50 };

/** @type {Format<Save>} */
export const SAVE = {
  kind: "game",
  version: 1,
  read(data) {
    const rules = readRules(data.rules);
    const game = new Game(readDeal(data.deal, rules), rules);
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

/** Enough to list a game and to find it again. @param {Save} save */
function outline({ id, game, label, savedAt }) {
  const { deal, rules, position, cursor, started, won, stuck } = game;
  return { id, deal, rules, position, label, moves: cursor, started, won, stuck, savedAt };
}

/** @typedef {ReturnType<typeof outline>} Outline */

/** @type {Format<Outline>} */
const OUTLINE = { ...SAVE, read: (data) => outline(SAVE.read(data)), write: (value) => value };

/** Latest first. @param {Store} store */
export const savedGames = (store) => store.loadAll(OUTLINE).sort((a, b) => b.savedAt - a.savedAt);

/**
 * Latest first. A game that was won is finished, even if its moves were then taken back.
 * @param {Store} store
 * @param {Results} results
 */
export const unfinishedGames = (store, results) =>
  savedGames(store).filter(
    ({ id, started, won }) => started && !won && !results.get(resultIdOf(id))?.won,
  );

/** Under the same rules, too. @param {{deal: Deal, rules: Rules}[]} games */
export const isSameDeal = (...games) =>
  new Set(games.map(({ deal, rules }) => queryOf({ deal, rules }))).size === 1;

/**
 * Whether a link means this game: by its deal, by its cards, or by the position that it stands at.
 * @param {Outline} game
 * @param {Deal} deal
 * @param {Rules} rules
 */
const isNamedBy = (game, deal, rules) =>
  [game.deal, { ...game.deal, id: undefined }, { position: game.position }].some((own) =>
    isSameDeal({ deal: own, rules: game.rules }, { deal, rules }),
  );

/**
 * The latest unfinished game of a deal.
 * @param {Store} store
 * @param {Results} results
 * @param {Deal} deal
 * @param {Rules} rules
 */
export const begunGame = (store, results, deal, rules) =>
  unfinishedGames(store, results).find((game) => isNamedBy(game, deal, rules));

/**
 * The game that a link resumes. The solver page links back by cards, to a game that may have no move in effect.
 * @param {Store} store
 * @param {Results} results
 * @param {Deal} deal
 * @param {Rules} rules
 */
export function linkedGame(store, results, deal, rules) {
  const last = savedGames(store).find((game) => rulesKey(game.rules) === rulesKey(rules));
  const isUnplayed = last && !last.started && !last.won && !results.get(resultIdOf(last.id))?.won;
  if (isUnplayed && !deal.id && isNamedBy(last, deal, rules)) return last;
  return begunGame(store, results, deal, rules);
}

/**
 * Drop the saves that nobody will come back to. The last game under each set of rules stays, won or
 * not, since an address such as `?rules=strict` goes by it.
 * @param {Store} store
 * @param {Results} results
 * @param {string} liveId the game on the table
 * @param {boolean} makeRoom whether one more unfinished game has just been put aside
 * @returns {Outline | undefined} a game that could have gone on but had to go, to tell the player of
 */
export function pruneSaves(store, results, liveId, makeRoom) {
  const all = savedGames(store);
  const last = new Map(all.toReversed().map((game) => [rulesKey(game.rules), game]));
  const spare = new Set(all.filter(({ id }) => id !== liveId));
  for (const game of last.values()) spare.delete(game);

  const counts = { stuck: 0, daily: 0, other: 0 };
  let oldest;
  for (const game of unfinishedGames(store, results).filter(({ id }) => id !== liveId)) {
    const sort = game.stuck ? "stuck" : game.label === "daily" ? "daily" : "other";
    counts[sort] += 1;
    const fits = counts[sort] <= ROOM[sort];
    if (!fits && !game.stuck && makeRoom && spare.has(game)) oldest = game;
    if (fits || !game.stuck) spare.delete(game);
  }
  if (oldest) spare.add(oldest);
  for (const { id } of spare) store.remove(SAVE, id);
  return oldest;
}
