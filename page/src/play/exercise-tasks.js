/** The questions that challenges, puzzles and par have for the engine. */

/** @import { Game } from "../game/game.js" */
/** @import { Task } from "../loop.js" */
/** @import { Result, Results } from "../records/results.js" */
/** @import { Save } from "../records/saves.js" */
/** @import { SetExercise } from "./practising.js" */
/** @import { Event, Order, State } from "./state.js" */
import * as engine from "../engine/engine.js";
import * as setter from "../engine/tasks.js";
import { dealById, startOf } from "../game/deals.js";
import { pause } from "../loop.js";
import { Fault, faultOf } from "../messages.js";
import { deadEnd, isPuzzle, LEVELS, nameOf } from "../records/exercises.js";
import { mistakesDue, puzzlesTried } from "../records/practice.js";
import { dealOfText, gameIdOf, sharedRules } from "../records/results.js";
import { isUnfinished, latestFirst } from "../records/saves.js";
import { recentGames } from "../records/statistics.js";
import { fingerprint } from "../storage/formats.js";
import { helpName } from "../storage/help.js";

/** Long enough to see the move that is taken back. */
const GLIMPSE_MILLISECONDS = 280;
/** Of the games that were put aside before their mistakes could be kept, as in another browser. */
const OLD_GAMES_JUDGED = 10;
/** For questions that nobody asked. The engine may be back by the next. */
export const QUIETLY = () => ({ type: "tick" });

/** @param {Results} results */
export const levelSuited = (results) =>
  setter.suitedLevel(
    puzzlesTried(results).flatMap(({ level, clean }) =>
      clean === undefined ? [] : { level, clean },
    ),
  );

/** @param {setter.Puzzle} puzzle @returns {SetExercise} */
const asExercise = ({ position, rules, level, theme, number }) => ({
  deal: { position },
  rules,
  exercise: { kind: "puzzle", level, theme, number },
});

/** One that a link can name. @param {Extract<Order, {kind: "challenge" | "puzzle"}>} order @param {AbortSignal} [signal] @returns {Promise<SetExercise>} */
export async function findExercise(order, signal) {
  if (order.kind === "puzzle") return asExercise(await setter.puzzle(order.number, { signal }));
  const all = await setter.challenges(order.date, { signal });
  const { id, rules, goal } = all[LEVELS.indexOf(order.level)];
  return { deal: dealById(id).deal, rules, exercise: { ...order, goal } };
}

/** @param {State} state @param {Order} order @param {AbortSignal} signal @returns {Promise<SetExercise>} */
async function fill({ records: { results }, save, puzzleChoice = {} }, order, signal) {
  if (order.kind === "mistake") {
    const due = mistakesDue(results).find(({ exercise }) => exercise.key === order.key);
    if (!due) throw new Fault("game-gone");
    return { deal: { position: due.exercise.position }, rules: due.rules, exercise: due.exercise };
  }
  if (order.kind !== "next-puzzle") return findExercise(order, signal);
  const { level = levelSuited(results), theme } = puzzleChoice;
  const seen = [
    ...puzzlesTried(results),
    ...(save.exercise?.kind === "puzzle" ? [save.exercise] : []),
  ];
  const after = seen
    .filter((puzzle) => puzzle.level === level && puzzle.theme === (theme ?? puzzle.theme))
    .reduce((highest, { number }) => Math.max(highest, number), 0);
  return asExercise(await setter.nextPuzzle({ after, level, theme, signal }));
}

/** A quick player may be some moves past the one that lost. @param {Game} game @param {AbortSignal} signal */
async function judge(game, signal) {
  const { position, positions, moves, rules } = game;
  if ((await engine.decide(position, rules, { signal })) !== "unwinnable") return undefined;
  const glimpse = pause(GLIMPSE_MILLISECONDS);
  const backTo = (await engine.hint(game.history, { signal })).back_to;
  if (backTo === undefined) return undefined;
  const { losing } = await engine.outlook(positions[backTo], rules, { signal });
  await glimpse;
  return { ...losing.find(({ move }) => move === moves[backTo]), type: "puzzle-lost", backTo };
}

/** The lost game is noted as the first attempt at its puzzle. @param {Save} save @param {AbortSignal} signal */
async function findMistake({ game, savedAt }, signal) {
  const found = await setter.mistake(game.history, { signal });
  if (!found) return undefined;
  const { position, rules, level, theme } = found;
  const key = fingerprint(JSON.stringify([position, rules]));
  const cards = "deck" in game.deal ? helpName(game.deal.deck) : undefined;
  const exercise = { kind: /** @type {const} */ ("mistake"), level, theme, key, position, cards };
  /** @type {Result} */
  const result = {
    ...{ id: key, rules: sharedRules(rules), deal: nameOf(exercise), exercise, played_at: savedAt },
    ...{ won: false, assisted: false, milliseconds: 0, moves: 0, score: 0 },
  };
  return { type: "noted", results: [result] };
}

/** The games that may hold a mistake. Of the one on the table, the list must not tell more than the player can see. @param {State} state */
function gamesToJudge({ save, leftBehind, dialog, records }) {
  const older = dialog?.name === "puzzles" ? latestFirst(records.saves) : [];
  const others = [leftBehind ?? save, ...older.slice(0, OLD_GAMES_JUDGED)];
  return [...(deadEnd(save) ? [save] : []), ...others.filter(({ id }) => id !== save.id)].filter(
    (game) => isUnfinished(game) && !game.exercise,
  );
}

/** @param {Result} result @param {setter.Par} par @returns {Result} */
const withPar = (result, par) => ({ ...result, par: par.par, stars: starsFor(result.moves, par) });

/** @param {number} moves of a win @param {setter.Par} par */
export const starsFor = (moves, { three_stars, two_stars }) =>
  1 + Number(moves <= two_stars) + Number(moves <= three_stars);

/** @param {State} state @param {AbortSignal} signal */
async function findPar({ save, records }, signal) {
  const par = await setter.par({ ...save.game.history, moves: [] }, { signal });
  if (!par) return undefined;
  const wins = [...records.results.values()].filter(({ id, won }) => won && id === gameIdOf(save));
  const results = wins.map((result) => withPar(result, par));
  return { type: "par-found", par: { ...par, id: save.id }, results };
}

/** For wins from before par, or whose tab was closed at once. @param {Result[]} games @param {AbortSignal} signal */
async function findPars(games, signal) {
  const results = [];
  for (const result of games) {
    const { won, par, deal, rules } = result;
    const cards = won && !par && dealOfText(deal, rules);
    const found =
      cards && (await setter.par({ start: startOf(cards, rules), rules, moves: [] }, { signal }));
    if (found) results.push(withPar(result, found));
  }
  return results.length > 0 ? { type: "noted", results } : undefined;
}

/** @param {string} date @param {import("../game/rules.js").Rules} rules of the daily deal @param {AbortSignal} signal */
async function findDay(date, rules, signal) {
  const { difficulty } = await engine.dailyDeal(date, { rules, signal });
  const challenges = await setter.challenges(date, { signal });
  return { type: "in-dialog", changes: { offers: { date, level: difficulty, challenges } } };
}

/** What the player is waiting for. @param {State} state @returns {Generator<Task<Event>>} */
export function* exerciseTasks(state) {
  const { wanted, save, dialog, archive, records } = state;
  const { game } = save;
  // Which puzzle comes next depends on all the results.
  if (wanted && "order" in wanted && (archive !== "coming" || wanted.order.kind === "challenge")) {
    yield {
      key: `exercise ${JSON.stringify(wanted.order)}`,
      run: async (signal) => ({
        type: "exercise-found",
        found: await fill(state, wanted.order, signal),
      }),
      failed: (error) => ({ type: "exercise-failed", fault: faultOf(error) }),
    };
  }
  if (isPuzzle(save) && game.cursor > 0 && !game.won) {
    const key = `judge ${save.id} ${game.played}`;
    yield { key, run: (signal) => judge(game, signal), failed: QUIETLY };
  }
  if (game.won && !save.exercise)
    yield { key: `par ${save.id}`, run: (signal) => findPar(state, signal), failed: QUIETLY };
  if (dialog?.name === "calendar") {
    const { day } = dialog;
    yield {
      key: `day ${day}`,
      run: (signal) => findDay(day, state.dailyRules, signal),
      failed: QUIETLY,
    };
  }
  if (dialog?.name === "statistics") {
    yield {
      key: `pars ${records.results.size}`,
      run: (signal) => findPars(recentGames(records), signal),
      failed: QUIETLY,
    };
  }
}

/** Nobody is waiting for these. @param {State} state @returns {Task<Event>[]} */
export const mistakeTasks = (state) =>
  gamesToJudge(state).map((save) => ({
    key: `mistake ${save.id} ${save.game.played}`,
    run: (signal) => findMistake(save, signal),
    failed: QUIETLY,
  }));
