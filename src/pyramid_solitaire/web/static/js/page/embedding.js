/** The events that the page posts to a site that has it in an iframe. */

/** @import { Session } from "./session.js" */
import { dealText } from "../storage/results.js";
import { config } from "./config.js";
import { Clock } from "./session.js";

const MINUTE = 60_000;

/** @param {"load" | "start" | "win" | "restart" | "60s"} event @param {Session} session */
async function post(event, { game, clock }) {
  const message = {
    source: "pyramid-solitaire",
    event,
    deal: dealText(game.deal) ?? null,
    rules: game.rules,
    score: game.score,
    moves: game.cursor,
    seconds: Math.floor(clock.milliseconds / 1000),
  };
  const allowed = new Set([location.origin, ...(await config).embedOrigins]);
  // Posting to the wrong origin is safe, but the browser logs it as an error.
  const actual = location.ancestorOrigins?.[0];
  for (const origin of allowed) {
    if (!actual || actual === "null" || actual === origin) parent.postMessage(message, origin);
  }
}

/** @param {Session} session */
export function reportToParent(session) {
  if (parent === window) return;
  const played = new Clock();
  let loaded = false;
  session.watch(({ kind, first }) => {
    if (kind === "open") post(loaded ? "restart" : "load", session);
    loaded = true;
    played.run(kind !== "open" && session.isUnderWay);
    if (first) post("start", session);
    if (kind === "play" && session.game.won) post("win", session);
  });
  const timer = setInterval(() => {
    if (played.milliseconds < MINUTE) return;
    clearInterval(timer);
    post("60s", session);
  }, 500);
}
