/** Following a line while playing in another app: one step at a time, read aloud, at the player's pace. */

/** @import { Task } from "../loop.js" */
/** @import { Message } from "../messages.js" */
/** @import { Event, Handlers, State } from "./update.js" */
import { pause } from "../loop.js";
import { message } from "../messages.js";
import { answerOf } from "./answer.js";
import { PLAYING } from "./playing.js";
import { endingOf } from "./summaries.js";

/**
 * @typedef {{seconds: number, speaks: boolean}} Pace
 * @typedef {object} HandsFree
 * @property {boolean} isRunning whether the steps follow by themselves
 * @property {number} [heard] the last step that was read to its end
 * @property {boolean} [hasNoVoice]
 *
 * @typedef {object} Device
 * @property {(said: Message, signal: AbortSignal) => Promise<boolean>} say false if it has no voice
 * @property {(milliseconds: number, signal: AbortSignal) => Promise<void>} watched waits until the page has been in sight for so long
 * @property {(signal: AbortSignal) => void} stayAwake
 */

/** The seconds to choose from, between the end of a step's words and the next step. */
export const PACES = [1, 2, 3, 4, 6, 8, 12, 20];
/** @type {Pace} */
export const USUAL_PACE = { seconds: 4, speaks: true };
const SECONDS_A_FURTHER_DRAW = 0.7;

/** @param {State} state @param {Partial<HandsFree>} changes @returns {State} */
const following = (state, changes) =>
  state.handsFree ? { ...state, handsFree: { ...state.handsFree, ...changes } } : state;

/** @type {Handlers} */
export const HANDS_FREE = {
  handsFree: (state, { on }) => ({ ...state, handsFree: on ? { isRunning: false } : undefined }),
  run: (state) => following(state, { isRunning: !state.handsFree?.isRunning }),
  runOn: (state, _, world) => PLAYING.step(state, { to: "next" }, world),
  heard: (state, { step, hasVoice }) => following(state, { heard: step, hasNoVoice: !hasVoice }),
  speak: (state) => ({ ...state, pace: { ...state.pace, speaks: !state.pace.speaks } }),
  pace(state, { by }) {
    const seconds = PACES[PACES.indexOf(state.pace.seconds) + by];
    return seconds ? { ...state, pace: { ...state.pace, seconds } } : state;
  },
};

/** It lasts while the answer is shown, and stops running at the last step. @param {State} state @returns {State} */
export function inStepWithScreen(state) {
  if (!state.handsFree) return state;
  if (state.screen !== "answer") return { ...state, handsFree: undefined };
  const { taken, steps } = answerOf(state);
  const stops = state.handsFree.isRunning && (taken === steps.length || state.dialog);
  return stops ? following(state, { isRunning: false }) : state;
}

/** @param {State} state @param {Device} device @returns {Task<Event>[]} */
export function handsFreeTasks(state, device) {
  const { handsFree, pace } = state;
  if (!handsFree) return [];
  const shown = answerOf(state);
  const { steps, taken, isDue } = shown;
  const step = steps.at(taken);
  /** @type {Task<Event>} */
  const saying = {
    key: `say ${taken}`,
    run: async (signal) => ({
      type: "heard",
      step: taken,
      hasVoice: await device.say(
        step?.spoken ?? message("solver-say-heading", { heading: endingOf(shown) }),
        signal,
      ),
    }),
  };
  const seconds = pace.seconds + SECONDS_A_FURTHER_DRAW * ((step?.moves ?? 1) - 1);
  const isHeard = pace.speaks && !handsFree.hasNoVoice;
  /** A step that is not heard waits until it has been seen. @type {Task<Event>} */
  const waiting = {
    key: `wait ${taken} ${seconds} ${isHeard}`,
    run: (signal) =>
      (isHeard ? pause : device.watched)(1000 * seconds, signal).then(() => ({ type: "runOn" })),
  };
  return [
    { key: "awake", run: device.stayAwake },
    pace.speaks && !isDue && saying,
    handsFree.isRunning && step && (!pace.speaks || handsFree.heard === taken) && waiting,
  ].flatMap((task) => task || []);
}
