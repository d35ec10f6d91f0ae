/** The parts of a link that only the game reads: a puzzle, a challenge, or a result to beat. */

/** @import { Save, Target } from "../records/saves.js" */
/** @import { Order } from "./state.js" */
import { isDate } from "../dates.js";
import { queryOf } from "../game/links.js";
import { Fault } from "../messages.js";
import { LEVELS } from "../records/exercises.js";

/** The engine's last, which a test holds it to. Importing that would bring the engine into the first script. */
export const MOST_PUZZLES = 999_999_999;

/**
 * @param {string} query
 * @returns {{order?: Extract<Order, {kind: "challenge" | "puzzle"}>, target?: Target}}
 * @throws {Fault}
 */
export function readInvitation(query) {
  const given = new URLSearchParams(query.toLowerCase().replace(/[>).,;"']+$/, ""));
  const [puzzle, challenge, beat] = ["puzzle", "challenge", "beat"].map((name) =>
    given.get(name)?.trim(),
  );
  if (puzzle !== undefined) {
    const number = /^\d+$/.test(puzzle) ? Number(puzzle) : 0;
    if (number >= 1 && number <= MOST_PUZZLES) return { order: { kind: "puzzle", number } };
    throw new Fault("fault-no-such-puzzle", { text: puzzle, last: MOST_PUZZLES });
  }
  // A result that was mangled on its way is no reason to refuse the cards.
  const [, moves, helped] = beat?.match(/^([1-9]\d{0,3})(-helped)?$/) ?? [];
  /** @type {Target | undefined} */
  const target = moves ? { moves: Number(moves), by: helped ? "helped" : "friend" } : undefined;
  if (challenge === undefined) return { target };
  const date = challenge.slice(0, 10);
  const level = LEVELS.find((name) => challenge === `${date}-${name}`);
  if (level && isDate(date)) return { order: { kind: "challenge", date, level }, target };
  throw new Fault("fault-no-such-challenge", { text: challenge });
}

/** The query that invites a friend to a game that is won. @param {Save} save */
export function invitationTo({ game, exercise, assisted }) {
  if (exercise?.kind === "puzzle") return `?puzzle=${exercise.number}`;
  const cards =
    exercise?.kind === "challenge"
      ? `?challenge=${exercise.date}-${exercise.level}`
      : queryOf({ deal: game.deal, rules: game.rules });
  return `${cards}&beat=${game.cursor}${assisted ? "-helped" : ""}`;
}
