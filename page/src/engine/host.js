/** Loads the engine, and puts questions to its worker one at a time. */

import { assetAt, download } from "../download.js";
import { Fault } from "../messages.js";

/** @typedef {{question: string, resolve: (answer: any) => void, reject: (error: unknown) => void}} Job */

/** An abandoned search has this long to end by itself, which is cheaper than starting another worker. */
const GRACE_MILLISECONDS = 40;

/** Not compileStreaming, which needs the host to know the type of .wasm files. */
const downloadEngine = async () =>
  WebAssembly.compile(await (await download("engine.wasm")).arrayBuffer());

/** @type {ReturnType<typeof downloadEngine> | undefined} */
let loading;
/** @type {Worker | undefined} */
let worker;
/** @type {Job | undefined} */
let running;
/** @type {Job[]} */
let waiting = [];

/** After a failure the next question tries again, as the network may be back. */
function load() {
  loading ??= downloadEngine().catch((cause) => {
    loading = undefined;
    throw cause;
  });
  return loading;
}

function stopWorker() {
  worker?.terminate();
  worker = undefined;
}

/** @param {(job: Job) => void} settle */
function finish(settle) {
  if (running) settle(running);
  running = undefined;
  runNext();
}

/** @param {unknown} cause */
function fail(cause) {
  stopWorker();
  finish((job) => job.reject(Object.assign(new Fault("fault-engine-off"), { cause })));
}

/** @param {WebAssembly.Module} module */
function startWorker(module) {
  const started = new Worker(assetAt("engine-worker.js"));
  // A worker that was stopped may still have a message on its way.
  started.onmessage = ({ data }) => {
    if (worker === started && data.fault) fail(data.fault);
    else if (worker === started) finish((job) => job.resolve(data));
  };
  started.onerror = (event) => {
    event.preventDefault();
    if (worker === started) fail(event.message);
  };
  started.postMessage(module);
  return started;
}

async function runNext() {
  if (running || waiting.length === 0) return;
  const job = waiting.shift();
  running = job;
  try {
    const module = await load();
    if (running !== job) return;
    worker ??= startWorker(module);
    worker.postMessage(job?.question);
  } catch (cause) {
    if (running === job) fail(cause);
  }
}

/** @param {Job} job */
function abandon(job) {
  waiting = waiting.filter((other) => other !== job);
  setTimeout(() => {
    if (running !== job) return;
    stopWorker();
    finish(() => {});
  }, GRACE_MILLISECONDS);
}

/**
 * @param {string} question as engine/questions.pxd reads it
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export function send(question, signal) {
  let abort = () => {};
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const job = { question, resolve, reject };
    abort = () => {
      reject(signal?.reason);
      abandon(job);
    };
    signal?.addEventListener("abort", abort);
    waiting.push(job);
    runNext();
  }).finally(() => signal?.removeEventListener("abort", abort));
}
