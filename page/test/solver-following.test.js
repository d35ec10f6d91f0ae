/** Following the steps while playing in another app. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { handsFreeTasks } from "../src/solve/hands-free.js";
import { summaryOf } from "../src/solve/summaries.js";
import { t } from "../src/words.js";
import { answered, Page, PYRAMID, words } from "./solver-page.js";

/** It notes what it is asked to do, and takes no time over it. */
function deviceWith(hasVoice) {
  const log = [];
  return {
    log,
    say: async (said) => log.push(t(said)) && hasVoice,
    watched: async (milliseconds) => void log.push(milliseconds),
    stayAwake() {},
  };
}

const jobsOf = (page) =>
  handsFreeTasks(page.state, deviceWith(true)).map(({ key }) => key.split(" ")[0]);

async function finishLast(page, device) {
  const { type, ...details } = await handsFreeTasks(page.state, device).at(-1).run();
  return page.do(type, details);
}

const following = async () => (await answered("?deal=1")).do("handsFree", { on: true });

test("a place counts only the cards that are there, from the nearer end", async () => {
  const { steps } = (await answered("?deal=1")).shown;
  assert.deepEqual(
    steps.slice(0, 3).map(({ detail }) => t(detail)),
    ["row 7, far left", "row 7, far left", "row 6, far left + row 7, far right"],
  );
  assert.match(t(steps.at(-1).detail), /^row 1( \+|$)/);
});

test("a chance is in words that hold for its whole interval", () => {
  const page = new Page(`?deck=${PYRAMID}`);
  function summary(interval) {
    const advice = { verdict: "undecided", chance: 0.5, interval, games: 100 };
    return summaryOf(page.do("reply", { reply: { key: page.shown.key, advice } }).shown);
  }
  for (const [interval, headline] of [
    [[0.95, 1], "You will almost surely win"],
    [[0.6, 1], "You will probably win"],
    [[0.2, 1], "Too early to tell"],
    [[0.4, 0.6], "It could go either way"],
    [[0, 0.4], "You will probably lose"],
    [[0, 0.05], "A win is very unlikely"],
  ])
    assert.equal(t(summary(interval).headline), headline);
  assert.match(words(summary([0.4, 0.6]).figures), /about 50%\..* 50 of 100 .* 40–60%\.$/);
});

test("a step is read to its end before the wait for the next begins", async (context) => {
  context.mock.method(globalThis, "setTimeout", (done) => done());
  const [page, device] = [await following(), deviceWith(true)];
  assert.deepEqual(jobsOf(page.do("run")), ["awake", "say"]);
  assert.deepEqual(jobsOf(await finishLast(page, device)), ["awake", "say", "wait"]);
  assert.equal((await finishLast(page, device)).shown.taken, 1);
  assert.deepEqual(device.log, ["Remove the King of clubs (row 7, far left)."]);
  assert.deepEqual(jobsOf(page.do("handsFree", { on: false })), []);
});

test("a step that is not heard waits until it has been seen, longer for several draws", async () => {
  const [page, device] = [(await following()).do("run"), deviceWith(false)];
  await finishLast(await finishLast(page, device), device);
  const to = page.shown.steps.findIndex(({ moves }) => moves === 3);
  await finishLast(page.do("speak").do("pace", { by: -1 }).step(to), device);
  assert.deepEqual(device.log.slice(1), [4000, 4400]);
  assert.deepEqual(page.reload().state.pace, { seconds: 3, speaks: false });
});

test("the steps stop by themselves at the end, and behind a dialog", async () => {
  const page = await following();
  assert.equal(page.do("run").step("next").state.handsFree.isRunning, true);
  assert.equal(page.step("last").step("back").state.handsFree.isRunning, false);
  page.do("run").do("readPicture", { source: new Blob() }).do("close");
  assert.equal(page.state.handsFree.isRunning, false);
  assert.equal(page.cards().state.handsFree, undefined);
});
