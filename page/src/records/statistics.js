/** Totals and streaks. They are worked out from the records, and never stored. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Records } from "./records.js" */
/** @import { Result } from "./results.js" */
import { dateOfDeal, dayAfter } from "../dates.js";
import { resultOf } from "./records.js";
import { gameIdOf } from "./results.js";
import { isUnfinished } from "./saves.js";

/** @typedef {Result & {inPlay?: boolean}} Played */

/** @type {WeakMap<Records, Played[]>} */
const lists = new WeakMap();

/** Every game once, oldest first. A win takes the place of having been left. @param {Records} records */
export function gamesPlayed(records) {
  if (lists.has(records)) return lists.get(records) ?? [];
  const results = [...records.results.values()];
  const won = new Set(results.flatMap(({ id, won }) => (won ? id : [])));
  /** @type {Map<string, Played>} */
  const inPlay = new Map();
  for (const save of records.saves.values()) {
    const id = gameIdOf(save);
    if (!isUnfinished(save) || won.has(id) || records.results.has(id)) continue;
    for (const result of resultOf(save, save.savedAt)) inPlay.set(id, { ...result, inPlay: true });
  }
  /** @type {Played[]} */
  const games = [
    ...results.filter((result) => result.won || !won.has(result.id)),
    ...inPlay.values(),
  ];
  lists.set(
    records,
    games.sort((a, b) => a.played_at - b.played_at),
  );
  return games;
}

/**
 * The statistics of one rule set. Games in play, wins with help, replays and unwinnable deals touch
 * neither the win rate nor a streak. Only a game without help, and no replay, sets records.
 * @param {Played[]} played
 * @param {Rules} rules as the results hold them: see `sharedRules`
 */
export function statisticsOf(played, rules) {
  const games = played.filter((result) => result.rules === rules);
  const totals = { wins: 0, losses: 0, assistedWins: 0, replays: 0, unwinnable: 0 };
  const best = { bestTime: Infinity, fewestMoves: Infinity, bestScore: -Infinity };
  let streak = 0;
  let longestStreak = 0;
  for (const { won, inPlay, assisted, replay, unwinnable, milliseconds, moves, score } of games) {
    if (!assisted && !replay) best.bestScore = Math.max(best.bestScore, score);
    if (inPlay) continue;
    if (won && assisted) totals.assistedWins += 1;
    else if (replay) totals.replays += 1;
    else if (won) {
      totals.wins += 1;
      streak += 1;
      longestStreak = Math.max(longestStreak, streak);
      best.bestTime = Math.min(best.bestTime, milliseconds);
      best.fewestMoves = Math.min(best.fewestMoves, moves);
    } else if (unwinnable) totals.unwinnable += 1;
    else {
      totals.losses += 1;
      streak = 0;
    }
  }
  const contests = totals.wins + totals.losses;
  const winRate = contests > 0 ? totals.wins / contests : undefined;
  return { ...totals, ...best, played: games.length, winRate, streak, longestStreak };
}

/** From the least to the best. @typedef {typeof DAY_STATES[number]} DayState */
const DAY_STATES = /** @type {const} */ (["begun", "helped", "won"]);

/** The best that the player has done with each day's deal. @param {Played[]} played */
export function daysPlayed(played) {
  /** @type {Map<string, DayState>} */
  const days = new Map();
  for (const { daily, deal, won, assisted } of played) {
    const date = daily && dateOfDeal(deal);
    if (!date) continue;
    const state = won ? (assisted ? "helped" : "won") : "begun";
    const earlier = DAY_STATES.indexOf(days.get(date) ?? "begun");
    if (DAY_STATES.indexOf(state) >= earlier) days.set(date, state);
  }
  return days;
}

/**
 * Days won in a row, whenever they were played. A win with help neither adds to a streak nor ends
 * it, and today ends none until it is over.
 * @param {Map<string, DayState>} days
 * @param {string} today
 * @returns {{streak: string[], longest: number}} the days that make the present streak
 */
export function dailyStreaks(days, today) {
  const cleared = [...days.keys()].filter((date) => date <= today && days.get(date) !== "begun");
  /** @type {string[]} */
  let run = [];
  let longest = 0;
  let last = "";
  for (const date of cleared.sort()) {
    if (dayAfter(date, -1) !== last) run = [];
    if (days.get(date) === "won") run.push(date);
    longest = Math.max(longest, run.length);
    last = date;
  }
  return { streak: last >= dayAfter(today, -1) ? run : [], longest };
}
