/** How the player has done with puzzles, their own mistakes and challenges. It is worked out from the results. */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Exercise, OwnMistake, Puzzle } from "./exercises.js" */
/** @import { Result, Results } from "./results.js" */
/** @import { DayState } from "./statistics.js" */
import { LEVELS, nameOf } from "./exercises.js";

/** Wins without help in a month, of its daily deals and challenges. */
export const BADGES = /** @type {const} */ ([
  ["bronze", 4],
  ["silver", 20],
  ["gold", 50],
]);

/** @type {WeakMap<Results, Map<string, Result[]>>} */
const groupings = new WeakMap();

/** The attempts at each exercise by its name, all oldest first. @param {Results} results */
function attemptsIn(results) {
  let attempts = groupings.get(results);
  if (attempts) return attempts;
  attempts = new Map();
  const all = [...results.values()].filter(({ exercise }) => exercise);
  for (const result of all.sort((a, b) => a.played_at - b.played_at))
    attempts.set(result.deal, [...(attempts.get(result.deal) ?? []), result]);
  groupings.set(results, attempts);
  return attempts;
}

/** @param {Results} results @param {Exercise["kind"]} kind */
const attemptsAt = (results, kind) =>
  [...attemptsIn(results).values()].filter(([first]) => first.exercise?.kind === kind);

/** @param {Result} result */
const isClean = ({ won, assisted, slipped }) => won && !assisted && !slipped;

/** A puzzle that was only put aside says nothing of the player. @param {Result} result */
const isTelling = ({ won, assisted, slipped }) => won || assisted || slipped;

/** Each numbered puzzle that was tried. It is `clean` if the first try solved it. @param {Results} results */
export const puzzlesTried = (results) =>
  attemptsAt(results, "puzzle").map((attempts) => {
    const first = attempts.find(isTelling);
    return {
      .../** @type {Puzzle} */ (attempts[0].exercise),
      solved: attempts.some(({ won }) => won),
      clean: first && isClean(first),
    };
  });

/**
 * The mistakes that have not yet been solved without a slip or help. The new ones come first, latest
 * first, and then those that were failed, the longest ago first.
 * @param {Results} results
 */
export function mistakesDue(results) {
  const due = attemptsAt(results, "mistake")
    .filter((attempts) => !attempts.some(isClean))
    .map((attempts) => ({
      exercise: /** @type {OwnMistake} */ (attempts[0].exercise),
      rules: attempts[0].rules,
      madeAt: attempts[0].played_at,
      failedAt: attempts.findLast(isTelling)?.played_at ?? 0,
    }));
  return due.sort((a, b) => a.failedAt - b.failedAt || b.madeAt - a.madeAt);
}

/** @param {Results} results */
export const mistakesPutRight = (results) =>
  attemptsAt(results, "mistake").filter((attempts) => attempts.some(isClean)).length;

/** @param {Results} results @param {string} date @param {Difficulty} level @returns {DayState | undefined} */
export function challengeState(results, date, level) {
  const attempts = attemptsIn(results).get(nameOf({ kind: "challenge", date, level }));
  if (!attempts) return undefined;
  if (attempts.some(isClean)) return "won";
  return attempts.some(({ won }) => won) ? "helped" : "begun";
}

/** @param {Results} results */
export const challengesMet = (results) =>
  attemptsAt(results, "challenge").filter((attempts) => attempts.some(({ won }) => won)).length;

/** @param {Results} results @param {Map<string, DayState>} days @param {string} month such as 2027-01 */
export function monthBadge(results, days, month) {
  const dates = Array.from({ length: 31 }, (_, day) => `${month}-${`${day + 1}`.padStart(2, "0")}`);
  const wins = dates
    .flatMap((date) => [
      days.get(date),
      ...LEVELS.map((level) => challengeState(results, date, level)),
    ])
    .filter((state) => state === "won").length;
  const [badge] = BADGES.findLast(([, least]) => wins >= least) ?? ["none"];
  return { wins, badge, next: BADGES.find(([, least]) => wins < least) };
}
