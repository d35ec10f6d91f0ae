/** A win as a few lines to send to a friend. They give no card away. */

/** @import { Message } from "../messages.js" */
/** @import { State } from "./state.js" */
import { presetOf } from "../game/rules.js";
import { message } from "../messages.js";
import { rulesName } from "../names.js";
import { goalOf, isPuzzle } from "../records/exercises.js";
import { starsFor } from "./exercise-tasks.js";
import { gameName, goalText, todayOf } from "./state.js";

/** Par and the stars of the win on the table, once par is proved. @param {State} state */
export const ratingOf = ({ par, save }) =>
  par?.id === save.id ? { par: par.par, stars: starsFor(save.game.cursor, par) } : undefined;

/** @param {State} state @param {string} site its name @param {string} [time] on the clock, if the player shows it @returns {Message[]} */
export function shareLines(state, site, time) {
  const { save } = state;
  const { cursor: count, rules } = save.game;
  const game = gameName(save, todayOf(state));
  const [goal, rating] = [goalOf(save), ratingOf(state)];
  const stars = rating && "★".repeat(rating.stars).padEnd(3, "☆");
  let result = message(rating ? "share-rated" : "share-won", { count, par: rating?.par, stars });
  if (goal) result = message("share-met", { goal: goalText(goal), count });
  if (isPuzzle(save)) result = message("share-solved", { clean: !save.slipped && !save.assisted });
  const isStandard = save.exercise || presetOf(rules) === "standard";
  return [
    message(isStandard ? "share-head" : "share-head-rules", {
      site,
      game,
      rules: rulesName(rules),
    }),
    result,
    ...(time && !isPuzzle(save) ? [message("share-time", { time })] : []),
    ...(save.assisted ? [message("share-helped")] : []),
  ];
}
