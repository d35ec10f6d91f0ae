/** The engine's worker, with Node's threads standing in for the browser's. */

import { equal, rejects, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { Worker as Thread } from "node:worker_threads";
import { send } from "../src/engine/host.js";
import { exports } from "./engine-host.js";

const ENGINE = new URL("../src/engine/", import.meta.url);
const START = `const { parentPort } = require("node:worker_threads");
  globalThis.self = { postMessage: (answer) => parentPort.postMessage(answer) };
  import("${ENGINE}worker.js").then(() => parentPort.on("message", (data) => self.onmessage({ data })));`;
const threads = [];

globalThis.fetch = async () => new Response(readFileSync(new URL("engine.wasm", ENGINE)));
globalThis.Worker = class extends Thread {
  constructor() {
    super(START, { eval: true });
    this.on("message", (data) => this.onmessage({ data }));
    threads.push(this);
  }
};
after(() => Promise.all(threads.map((thread) => thread.terminate())));

test("an endless search is cancelled, and the next question answered", async () => {
  await send("ask=daily&date=20261224");
  // With one pass, no stock top and draw three, it would look at every deal for an easy one.
  const endless = `ask=deal&all_cards=1&draw=3&first=1&last=${2 ** 53 - 1}&level=1`;
  const stop = new AbortController();
  const asked = send(endless, stop.signal);
  setTimeout(() => stop.abort(), 20);
  await rejects(asked, { name: "AbortError" });
  equal((await send("ask=daily&date=20261225")).number, 20261225001);
  equal(threads.length, 2);
});

test("the engine cannot grow past 64 MB", () => {
  const { memory } = exports;
  throws(() => memory.grow(1025 - memory.buffer.byteLength / 65536), RangeError);
});
