/** The events that the page posts to a site that has it in an iframe. */

/** @import { State } from "./state.js" */
import { config } from "../config.js";
import { dealText } from "../records/results.js";
import { elapsed } from "./state.js";

const POSTED = ["load", "start", "win", "restart"];
const MINUTE = 60_000;

/** Milliseconds of play since the first move of this visit. @type {number | undefined} */
let played;

/** @param {string} event @param {State} state */
async function post(event, state) {
  const { game } = state.save;
  const message = {
    source: "pyramid-solitaire",
    event,
    deal: dealText(game.deal) ?? null,
    rules: game.rules,
    score: game.score,
    moves: game.cursor,
    seconds: Math.floor(elapsed(state) / 1000),
  };
  const allowed = new Set([location.origin, ...(await config).embedOrigins]);
  // Posting to the wrong origin is safe, but the browser logs it as an error.
  const actual = location.ancestorOrigins?.[0];
  for (const origin of allowed) {
    if (!actual || actual === "null" || actual === origin) parent.postMessage(message, origin);
  }
}

/** @param {State} state @param {State} before */
export function reportToParent(state, before) {
  if (parent === window) return;
  for (const { type } of state.happened) if (POSTED.includes(type)) post(type, state);
  if (played !== undefined && played < MINUTE && before.since !== undefined) {
    played += state.moment.time - before.moment.time;
    if (played >= MINUTE) post("60s", state);
  }
  if (state.happened.some(({ type }) => type === "move")) played ??= 0;
}
