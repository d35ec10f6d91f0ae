/** The events that the page posts to a site that has it in an iframe. */

/** @import { Session } from "./session.js" */
import { isUnfinished } from "../storage/saves.js";
import { Clock } from "./clock.js";
import { config } from "./server.js";

const MINUTE = 60_000;

/** @param {"load" | "start" | "win" | "restart" | "60s"} event */
async function post(event) {
  const allowed = new Set([location.origin, ...(await config).embed_origins]);
  // Posting to the wrong origin is safe, but the browser logs it as an error.
  const actual = location.ancestorOrigins?.[0];
  for (const origin of allowed) {
    if (!actual || actual === "null" || actual === origin) {
      parent.postMessage({ source: "pyramid-solitaire", event }, origin);
    }
  }
}

/** @param {Session} session */
export function reportToParent(session) {
  if (parent === window) return;
  const played = new Clock();
  let loaded = false;
  session.watch(({ kind, first }) => {
    if (kind === "open") post(loaded ? "restart" : "load");
    loaded = true;
    played.run(kind !== "open" && isUnfinished(session.save));
    if (first) post("start");
    if (kind === "play" && session.game.won) post("win");
  });
  const timer = setInterval(() => {
    if (played.milliseconds < MINUTE) return;
    clearInterval(timer);
    post("60s");
  }, 500);
}
