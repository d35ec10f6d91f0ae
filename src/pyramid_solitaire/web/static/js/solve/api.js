/** The solver page's requests, with every failure put into a sentence. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */

/**
 * @typedef {"winnable" | "unwinnable" | "undecided"} Verdict
 * @typedef {{deck?: Card[], position?: Position, suits: boolean, unseen: Card[], rules: Rules}} Reading
 * @typedef {{line: number, message: string, ambiguous: boolean}} LineFault
 *
 * @typedef {object} Answer
 * @property {Verdict} verdict
 * @property {Move[]} moves
 * @property {number} score
 * @property {boolean} [optimal]
 * @property {number} [collected]
 * @property {{text: string, cards: Card[]}} [reason]
 *
 * @typedef {object} Advice
 * @property {Verdict} verdict
 * @property {Move} [move]
 * @property {number} chance
 * @property {[number, number]} interval
 * @property {number} games
 * @property {string} [reason]
 */

const PATIENCE_MILLISECONDS = 45_000;
const NOT_ANSWERING =
  "The server is not answering. Your cards are kept: check the connection and try again.";

/** The server will not take this input, so asking again would not help. */
export class Refusal extends Error {
  /** @param {string} detail @param {LineFault[]} faults */
  constructor(detail, faults = []) {
    super(detail);
    this.faults = faults;
  }
}

/** The server's messages are made to follow a colon. @param {string} text */
export const asSentence = (text) => `${text[0].toUpperCase()}${text.slice(1).replace(/\.?$/, ".")}`;

/** @param {Response} response */
function busyText(response) {
  const seconds = Number(response.headers.get("Retry-After"));
  const wait = seconds > 1 ? `${seconds} seconds` : "a moment";
  return `The server is busy with other searches. Your cards are kept: try again in ${wait}.`;
}

/** Not `AbortSignal.any`, which many phones in use lack. @param {AbortSignal} signal */
function withPatience(signal) {
  const either = new AbortController();
  signal.addEventListener("abort", () => either.abort());
  setTimeout(() => either.abort(), PATIENCE_MILLISECONDS);
  return either.signal;
}

/**
 * Once `signal` is aborted this only rejects, so a late answer is never acted on.
 * @param {"read" | "solve" | "advise"} route
 * @param {object} body
 * @param {AbortSignal} signal
 * @returns {Promise<any>}
 */
export async function post(route, body, signal) {
  const response = await fetch(`api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: withPatience(signal),
  }).catch(() => null);
  const data = await response?.json().catch(() => null);
  signal.throwIfAborted();
  if (response?.status === 503) throw new Error(busyText(response));
  if (!response || !data || response.status >= 500) throw new Error(NOT_ANSWERING);
  if (!response.ok) throw new Refusal(asSentence(data.detail || "that was refused"), data.faults);
  return data;
}

/** Lets each request cancel the one before. */
export class LatestOnly {
  #controller = new AbortController();

  cancel() {
    this.#controller.abort();
  }

  next() {
    this.cancel();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
