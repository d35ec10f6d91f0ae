/** The questions that a state has for the engine. Each answer comes back as an event. */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Choice } from "./dealing.js" */
/** @import { Event, Send, State } from "./state.js" */
import { dateOfDeal } from "../dates.js";
import * as engine from "../engine/engine.js";
import { rulesKey, STANDARD } from "../game/rules.js";
import { pause } from "../loop.js";
import { faultOf, message } from "../messages.js";
import { goalOf } from "../records/exercises.js";
import { mayPeek } from "./coaching.js";
import { nextOrder, PATIENCE_MILLISECONDS } from "./dealing.js";
import { exerciseTasks, mistakeTasks, QUIETLY } from "./exercise-tasks.js";
import { coachOf, outlookOf } from "./state.js";

/** @typedef {import("../loop.js").Task<Event>} Task */

const MILLISECONDS = { look: 260, rest: 200, thinking: 400 };

/** @param {Rules} rules @param {string} kind @param {AbortSignal} [signal] @returns {Promise<Choice>} */
export async function findDeal(rules, kind, signal) {
  const level = kind === "winnable" ? null : /** @type {Difficulty} */ (kind);
  const { id, difficulty, fallback } = await engine.chooseDeal(rules, level, { signal });
  return { id, label: difficulty, remark: fallback?.[0] };
}

/** @param {string | undefined} id @param {Rules} rules @param {AbortSignal} signal */
async function asDaily(id, rules, signal) {
  const date = dateOfDeal(id);
  const daily = date ? await engine.dailyDeal(date, { rules, signal }) : undefined;
  return daily && daily.id === id && rulesKey(daily.rules) === rulesKey(rules) ? daily : undefined;
}

/** The standard daily deal counts on every site, so a streak outlasts a change of its rules. @param {State} state @param {Rules} rules */
const mayBeDaily = ({ dailyRules }, rules) =>
  [STANDARD, dailyRules].map(rulesKey).includes(rulesKey(rules));

/** @param {State} state @param {AbortSignal} signal */
async function identify(state, signal) {
  const { deal, rules, positions } = state.save.game;
  const daily = mayBeDaily(state, rules) && (await asDaily(deal.id, rules, signal));
  if (daily) return { type: "identified", facts: { label: "daily", level: daily.difficulty } };
  if ((await engine.decide(positions[0], rules, { signal })) !== "unwinnable") return undefined;
  return { type: "identified", facts: { unwinnable: true } };
}

/** Results that were stored before their deal was known as a daily one. @param {State} state @param {AbortSignal} signal */
async function findDailies(state, signal) {
  const results = [];
  for (const result of state.records.results.values()) {
    const isUnsure = !result.daily && dateOfDeal(result.deal) && mayBeDaily(state, result.rules);
    if (isUnsure && (await asDaily(result.deal, result.rules, signal)))
      results.push({ ...result, daily: true });
  }
  return results.length > 0 ? { type: "noted", results } : undefined;
}

/** Hint gives one answer. Auto Play goes on until the game is over or the state stops asking. @param {State} state @param {AbortSignal} signal @param {Send} send */
async function advise(state, signal, send) {
  const { save, asking } = state;
  let { game } = save;
  const options = { peek: mayPeek(state), goal: goalOf(save), signal };
  const ending =
    asking === "play-out" &&
    (await engine.solve(game.position, game.rules, { best_score: true, signal })).moves;
  while (!signal.aborted) {
    const hint = ending ? { move: ending.shift() } : await engine.hint(game.history, options);
    send({ type: "advised", hint });
    if (signal.aborted || !hint.move) return;
    await pause(MILLISECONDS.look);
    send({ type: "auto-move", move: hint.move });
    game = game.after(hint.move);
    await pause(MILLISECONDS.rest);
  }
}

/** @param {State} state @returns {Generator<Task>} */
function* dealingTasks(state) {
  const { wanted, nextDeal, save, records, dailyRules } = state;
  const daily = rulesKey(dailyRules);
  const { rules, kind, key } = nextOrder(state);
  if (wanted && "date" in wanted) {
    yield {
      key: `daily ${wanted.date} ${daily}`,
      run: async (signal) => ({
        type: "daily-found",
        ...(await engine.dailyDeal(wanted.date, { rules: dailyRules, signal })),
      }),
      failed: (error) => ({ type: "daily-failed", fault: faultOf(error) }),
    };
  } else if (wanted && "rules" in wanted) {
    yield {
      key: "patience",
      run: () => pause(PATIENCE_MILLISECONDS).then(() => ({ type: "deal-late" })),
    };
  }
  if (kind !== "any" && nextDeal?.key !== key) {
    yield {
      key: `deal ${key} after ${save.id}`,
      run: async (signal) => ({
        type: "deal-found",
        key,
        choice: await findDeal(rules, kind, signal),
      }),
      failed: () => ({ type: "deal-found", key }),
    };
  }
  if (!save.exercise && (!save.label || (save.label === "daily" && !save.level))) {
    yield {
      key: `identify ${save.id} ${save.game.started} ${daily}`,
      run: (signal) => identify(state, signal),
      failed: QUIETLY,
    };
  }
  yield {
    key: `dailies ${records.results.size} ${daily}`,
    run: (signal) => findDailies(state, signal),
    failed: QUIETLY,
  };
}

/** @param {State} state @returns {Generator<Task>} */
function* coachingTasks(state) {
  const { asking, thinking, slip, dialog, save } = state;
  const { game } = save;
  const goal = goalOf(save);
  const { light, warning } = coachOf(state);
  if (asking) {
    yield {
      key: asking,
      run: (signal, send) => advise(state, signal, send),
      failed: (error) => ({ type: "coach-failed", fault: faultOf(error) }),
    };
  }
  if (thinking)
    yield {
      key: "thinking",
      run: () => pause(MILLISECONDS.thinking).then(() => ({ type: "still-thinking" })),
    };
  if (light || warning) {
    yield {
      key: `outlook ${save.id} ${game.played}`,
      run: async (signal) => ({
        type: "outlook",
        outlook: await (goal
          ? engine.outlook(game.positions[0], game.rules, { goal, moves: game.played, signal })
          : engine.outlook(game.position, game.rules, { signal })),
      }),
      failed: () => ({ type: "outlook" }),
    };
  }
  if (warning && slip === "owed" && outlookOf(state)?.verdict === "unwinnable") {
    yield {
      key: "slip",
      run: async (signal) => ({
        type: "slipped",
        backTo: (await engine.hint(game.history, { goal, signal })).back_to,
      }),
      failed: QUIETLY,
    };
  }
  if (dialog?.name === "review" && dialog.accepted) {
    yield {
      key: "review",
      run: async (signal) => ({
        type: "reviewed",
        review: await engine.review(game.history, { goal, signal }),
      }),
      failed: (error) => ({ type: "in-dialog", changes: { fault: faultOf(error) } }),
    };
  }
}

/** The engine answers in this order. @param {State} state @returns {Task[]} */
export const questionsOf = (state) => [
  ...coachingTasks(state),
  ...exerciseTasks(state),
  ...dealingTasks(state),
  ...mistakeTasks(state),
  {
    key: "engine",
    run: () => engine.loadEngine().then(() => {}),
    failed: () => ({ type: "warn", text: [message("coach-off")] }),
  },
];
