/** Totals and streaks. They are worked out from the results, and never stored. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Result } from "./results.js" */
import { dateOfDeal, dayAfter } from "../dates.js";

/**
 * The statistics of one rule set. Wins with help, replays and unwinnable deals are counted apart,
 * and touch neither the win rate nor a streak. Only a game without help, and no replay, sets records.
 * @param {Result[]} results
 * @param {Rules} rules as the results hold them: see `sharedRules`
 * @param {string} [liveId] the result of the game on the table
 */
export function statisticsOf(results, rules, liveId) {
  const games = results.filter((result) => result.rules === rules);
  games.sort((a, b) => a.played_at - b.played_at);
  const totals = { wins: 0, losses: 0, assistedWins: 0, replays: 0, unwinnable: 0 };
  const records = { bestTime: Infinity, fewestMoves: Infinity, bestScore: -Infinity };
  let streak = 0;
  let longestStreak = 0;
  let streakBeforeLive = 0;
  for (const { id, won, assisted, replay, unwinnable, milliseconds, moves, score } of games) {
    if (!assisted && !replay) records.bestScore = Math.max(records.bestScore, score);
    if (won && assisted) totals.assistedWins += 1;
    else if (replay) totals.replays += 1;
    else if (won) {
      totals.wins += 1;
      streak += 1;
      streakBeforeLive = 0;
      longestStreak = Math.max(longestStreak, streak);
      records.bestTime = Math.min(records.bestTime, milliseconds);
      records.fewestMoves = Math.min(records.fewestMoves, moves);
    } else if (unwinnable) totals.unwinnable += 1;
    else {
      totals.losses += 1;
      // The game on the table is not lost yet, unless the player has already left it for another.
      streakBeforeLive = id === liveId ? streak : 0;
      streak = 0;
    }
  }
  const contests = totals.wins + totals.losses;
  return {
    ...totals,
    ...records,
    played: games.length,
    winRate: contests > 0 ? totals.wins / contests : null,
    streak: streak + streakBeforeLive,
    longestStreak,
  };
}

/** From the least to the best. @typedef {typeof DAY_STATES[number]} DayState */
const DAY_STATES = /** @type {const} */ (["begun", "helped", "won"]);

/** The best that the player has done with each day's deal. @param {Result[]} results */
export function daysPlayed(results) {
  /** @type {Map<string, DayState>} */
  const days = new Map();
  for (const { daily, deal, won, assisted } of results) {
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
 */
export function dailyStreaks(days, today) {
  const cleared = [...days.keys()].filter((date) => date <= today && days.get(date) !== "begun");
  let run = 0;
  let longest = 0;
  let last = "";
  for (const date of cleared.sort()) {
    if (dayAfter(date, -1) !== last) run = 0;
    if (days.get(date) === "won") run += 1;
    longest = Math.max(longest, run);
    last = date;
  }
  return { streak: last >= dayAfter(today, -1) ? run : 0, longest };
}
