/** What the win on the table means for the player's figures. */

/** @import { State } from "./state.js" */
import { dateOfDeal } from "../dates.js";
import { message } from "../messages.js";
import { gameIdOf } from "../records/results.js";
import { dailyStreaks, daysPlayed, gamesPlayed, statisticsOf } from "../records/statistics.js";
import { todayOf } from "./state.js";

/** @param {State} state */
export function praiseFor(state) {
  const games = gamesPlayed(state.records);
  const result = games.findLast(({ id, won }) => won && id === gameIdOf(state.save));
  if (!result || state.archive === "coming") return undefined;
  if (state.wonAgain) return message("praise-again");
  if (result.assisted) return message("praise-helped");
  if (result.replay) return message("praise-replay");
  const { streak } = dailyStreaks(daysPlayed(games), todayOf(state));
  if (streak.length > 1 && result.daily && streak.includes(dateOfDeal(result.deal) ?? "")) {
    return message("praise-daily-streak", { count: streak.length });
  }
  const now = statisticsOf(games, result.rules);
  const before = statisticsOf(
    games.filter((game) => game !== result),
    result.rules,
  );
  if (now.wins === 1) return message("praise-first");
  if (now.bestTime < before.bestTime) return message("praise-time");
  if (now.fewestMoves < before.fewestMoves) return message("praise-moves");
  return now.streak > 1
    ? message("praise-streak", { count: now.streak })
    : message("praise-wins", { count: now.wins });
}
