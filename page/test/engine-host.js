/** In Node the engine needs no worker. */

import { readFileSync } from "node:fs";
import { answer } from "../src/engine/exchange.js";

const bytes = readFileSync(new URL("../src/engine/engine.wasm", import.meta.url));
export const { exports } = (await WebAssembly.instantiate(bytes)).instance;

export async function send(question, signal) {
  signal?.throwIfAborted();
  return answer(exports, question);
}
