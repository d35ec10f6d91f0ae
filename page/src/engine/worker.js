/** Runs engine.wasm. The first message is the compiled module, and each later one a question. */

import { answer } from "./exchange.js";

/** @type {Promise<any>} */
let engine;

self.onmessage = async ({ data }) => {
  if (typeof data !== "string") {
    engine = WebAssembly.instantiate(/** @type {WebAssembly.Module} */ (data));
    return;
  }
  try {
    self.postMessage(answer((await engine).exports, data));
  } catch (error) {
    self.postMessage({ fault: String(error) });
  }
};
