/**
 * All that is kept of a player's games, and the acts that change it. A game is in play, left or won,
 * and only the player moves it on: by opening another, by Restart, or by winning.
 */

/** @import { Result, Results } from "./results.js" */
/** @import { Save, Saves } from "./saves.js" */
import { rulesKey } from "../game/rules.js";
import { helpName, withHelp } from "../storage/help.js";
import { dealText, gameIdOf, marksOf, sharedRules, withResults } from "./results.js";
import { byId, isUnfinished, latestFirst } from "./saves.js";

/** @typedef {{saves: Saves, results: Results, helped: string[]}} Records */

export const UNFINISHED_KEPT = 200;

/** @type {Records} */
export const NO_RECORDS = { saves: new Map(), results: new Map(), helped: [] };

/** A game from a position is not a whole game, and has none. @param {Save} save @param {number} now @returns {Result[]} */
export function resultOf(save, now) {
  const { game, label, assisted, milliseconds, replay, unwinnable } = save;
  const deal = dealText(game.deal);
  if (deal === undefined) return [];
  const figures = { won: game.won, assisted, milliseconds, moves: game.cursor, score: game.score };
  const marks = marksOf({ replay, unwinnable, daily: label === "daily" });
  return [
    {
      id: gameIdOf(save),
      rules: sharedRules(game.rules),
      deal,
      played_at: now,
      ...figures,
      ...marks,
    },
  ];
}

/** @param {Records} records @param {Save} save @returns {Records} */
export function withSave(records, save) {
  const { deal } = save.game;
  const names = save.assisted && "deck" in deal ? [helpName(deal.deck)] : [];
  return {
    ...records,
    saves: new Map(records.saves).set(save.id, save),
    helped: withHelp(records.helped, names),
  };
}

/** @param {Records} records @param {(save: Save) => unknown} stays @returns {Records} */
export const keeping = (records, stays) => ({
  ...records,
  saves: byId([...records.saves.values()].filter(stays)),
});

/** @param {Records} records @param {Result[]} notes @returns {Records} */
export const noting = (records, notes) => ({
  ...records,
  results: withResults(records.results, notes),
});

/** A game, with what the player knows of its deal from other games and from the solver page. @param {Records} records @param {Save} save @returns {Save} */
export function recalled({ results, helped }, save) {
  if (save.finished) return save;
  const { deal, rules } = save.game;
  const [name, shared] = [dealText(deal), sharedRules(rules)];
  const others = [...results.values()].filter((result) => result.deal === name);
  const hadHelp =
    ("deck" in deal && helped.includes(helpName(deal.deck))) ||
    others.some(({ assisted }) => assisted);
  const hasWon = others.some(
    (other) =>
      other.won && !other.assisted && other.rules === shared && other.id !== gameIdOf(save),
  );
  return { ...save, assisted: save.assisted || hadHelp, replay: save.replay || hasWon };
}

/** The player opens another game. This one counts as lost until it is won. @param {Records} records @param {Save} save @param {number} now */
export const leave = (records, save, now) =>
  isUnfinished(save) ? noting(records, resultOf(recalled(records, save), now)) : records;

/** The player restarts. This attempt is lost for good. @param {Records} records @param {Save} save @param {number} now */
export function end(records, save, now) {
  const left = isUnfinished(save) ? resultOf(recalled(records, save), now) : [];
  const ended = noting(
    records,
    left.map((result) => ({ ...result, ended: true })),
  );
  return keeping(ended, (other) => gameIdOf(other) !== gameIdOf(save));
}

/** The player wins a game for the first time. @param {Records} records @param {Save} save @param {number} now */
export function win(records, save, now) {
  const known = recalled(records, save);
  const others = keeping(records, (other) => gameIdOf(other) !== gameIdOf(save));
  return withSave(noting(others, resultOf(known, now)), { ...known, finished: true });
}

/**
 * Drop the saves that nobody will come back to, and the oldest unfinished game if there are too many.
 * The last game under each set of rules stays, since an address such as `?rules=strict` goes by it.
 * @param {Records} records
 * @returns {{records: Records, dropped?: Save}}
 */
export function tidy(records) {
  const all = latestFirst(records.saves);
  const last = new Set(
    new Map(all.toReversed().map((save) => [rulesKey(save.game.rules), save])).values(),
  );
  const unfinished = all.filter(isUnfinished);
  const dropped = unfinished.length > UNFINISHED_KEPT ? unfinished.at(-1) : undefined;
  return {
    records: keeping(records, (save) => save !== dropped && (isUnfinished(save) || last.has(save))),
    dropped,
  };
}

/**
 * Versions that kept results in local storage gave a game its result at the first move. That of the
 * game on their table was no loss yet, unless other games had been played since.
 * @param {Result[]} results
 * @param {Save[]} saves latest first
 * @returns {{results: Result[], saves: Save[]}} with only the saves changed that need to be
 */
export function upgrade(results, saves) {
  /** @param {Save} save */
  const resultFor = (save) => results.find(({ id }) => id === gameIdOf(save));
  const last = saves.length > 0 ? resultFor(saves[0]) : undefined;
  const isInPlay =
    last &&
    !last.won &&
    !results.some(({ rules, played_at }) => rules === last.rules && played_at > last.played_at);
  return {
    results: results.filter((result) => !(isInPlay && result === last)),
    saves: saves.map((save) =>
      resultFor(save)?.won && !save.finished ? { ...save, finished: true } : save,
    ),
  };
}
