/** In Node the engine needs no worker. */

import { readFileSync } from "node:fs";
import { answer } from "../src/engine/exchange.js";
import { Fault } from "../src/messages.js";

const bytes = readFileSync(new URL("../src/engine/engine.wasm", import.meta.url));
export const { exports } = (await WebAssembly.instantiate(bytes)).instance;

/** For tests to change: while `held` is a promise the answers wait for it, and with `off` they fail. */
export const engine = { held: undefined, off: false };

export async function send(question, signal) {
  await engine.held;
  if (engine.off) throw new Fault("fault-engine-off");
  signal?.throwIfAborted();
  return answer(exports, question);
}
