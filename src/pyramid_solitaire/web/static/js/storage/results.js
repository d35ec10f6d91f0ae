/** One result for each game played. Statistics are worked out from these, never stored. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Save } from "./saves.js" */
/** @import { Format, Store } from "./store.js" */
import { readRules, rulesKey } from "../game/rules.js";
import { count, flag, identifier } from "./fields.js";

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {Rules} rules
 * @property {string} deal its ID, or else its 104 characters
 * @property {number} played_at milliseconds since 1970
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {boolean} unwinnable whether the deal is proved so
 * @property {number} milliseconds
 * @property {number} moves
 * @property {number} score
 */

/** @type {Format<Result>} */
export const RESULT = {
  kind: "result",
  version: 1,
  read: (data) => ({
    id: identifier(data.id),
    rules: readRules(data.rules),
    deal: String(data.deal),
    played_at: count(data.played_at),
    won: flag(data.won),
    assisted: flag(data.assisted),
    unwinnable: flag(data.unwinnable ?? false),
    milliseconds: count(data.milliseconds),
    moves: count(data.moves),
    score: count(data.score),
  }),
  write: (result) => result,
};

/**
 * Note how a game stands. It counts from its first move, and its first win is final. A game begun
 * from a position is not a whole game, and does not count.
 * @param {Store} store
 * @param {Save} save
 */
export function recordResult(store, { id, game, assisted, milliseconds, savedAt }) {
  const { deal, rules } = game;
  const earlier = store.load(RESULT, id);
  if (!game.started || !("deck" in deal) || earlier?.won) return;
  store.save(RESULT, id, {
    id,
    rules,
    deal: deal.id ?? deal.deck.join(""),
    played_at: savedAt,
    won: game.won,
    assisted,
    unwinnable: earlier?.unwinnable ?? false,
    milliseconds: Math.round(milliseconds),
    moves: game.cursor,
    score: game.score,
  });
}

/** @param {Store} store @param {string} id */
export function markUnwinnable(store, id) {
  const result = store.load(RESULT, id);
  if (result) store.save(RESULT, id, { ...result, unwinnable: true });
}

/** @param {number[]} values @param {(a: number, b: number) => number} better */
const best = (values, better) => (values.length ? values.reduce((a, b) => better(a, b)) : null);

/** @param {Result[]} results oldest first @param {string} liveId */
function summarise(results, liveId) {
  const assistedWins = results.filter(({ won, assisted }) => won && assisted);
  const contests = results.filter(
    ({ won, assisted, unwinnable }) => !(won ? assisted : unwinnable),
  );
  let streak = 0;
  let longestStreak = 0;
  for (const { id, won } of contests) {
    // The game on the table is not lost yet.
    if (won || id !== liveId) streak = won ? streak + 1 : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  const ownGames = results.filter(({ assisted }) => !assisted);
  const ownWins = ownGames.filter(({ won }) => won);
  /** @param {Result[]} some @param {"milliseconds" | "moves" | "score"} field */
  const column = (some, field) => some.map((result) => result[field]);
  return {
    played: results.length,
    wins: ownWins.length,
    winRate: contests.length > 0 ? ownWins.length / contests.length : null,
    assistedWins: assistedWins.length,
    unwinnable: results.length - contests.length - assistedWins.length,
    streak,
    longestStreak,
    bestTime: best(column(ownWins, "milliseconds"), Math.min),
    fewestMoves: best(column(ownWins, "moves"), Math.min),
    bestScore: best(column(ownGames, "score"), Math.max),
  };
}

/**
 * The statistics of one rule set. Wins with help and unwinnable deals are counted apart, and touch
 * neither the win rate nor a streak. Records are set only by games played without help.
 * @param {Result[]} results
 * @param {Rules} rules
 * @param {string} liveId the game on the table
 */
export function statisticsOf(results, rules, liveId) {
  const matching = results.filter((result) => rulesKey(result.rules) === rulesKey(rules));
  return summarise(
    matching.sort((a, b) => a.played_at - b.played_at),
    liveId,
  );
}
