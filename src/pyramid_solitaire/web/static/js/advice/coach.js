/** The line to the coach on the server, which may be absent, busy or gone. */

import { config, fetchJson } from "../page/server.js";

/** After a silence the server is left alone for a while, so that each hint does not wait for it. */
const REST_MILLISECONDS = 15_000;

let restUntil = 0;
let present = false;
/** @type {((present: boolean) => void)[]} */
const listeners = [];

/** @param {boolean} now */
function setPresent(now) {
  if (present === now) return;
  present = now;
  for (const listener of listeners) listener(present);
}

const hasServer = config.then(({ api }) => {
  setPresent(api);
  return api;
});

export const coachIsPresent = () => present;

/** Called now, and when the coach comes or goes. @param {(present: boolean) => void} listener */
export function watchCoach(listener) {
  listeners.push(listener);
  listener(present);
}

/**
 * @param {string} route
 * @param {object} [body]
 * @returns {Promise<any>} the answer, or null if there is none
 */
export async function askCoach(route, body) {
  if (!(await hasServer) || Date.now() < restUntil) return null;
  try {
    const answer = await fetchJson(`api/v1/${route}`, body);
    setPresent(true);
    return answer;
  } catch {
    restUntil = Date.now() + REST_MILLISECONDS;
    setPresent(false);
    return null;
  }
}
