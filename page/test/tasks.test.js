import "./language.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { hint, outlook, review } from "../src/engine/engine.js";
import * as tasks from "../src/engine/tasks.js";
import { dealById } from "../src/game/deals.js";
import { Game } from "../src/game/game.js";
import { STANDARD } from "../src/game/rules.js";
import { t } from "../src/words.js";

const gameOf = ({ position, rules }) => new Game({ position }, rules);

async function byHints(start, goal) {
  const { move } = await hint(start.history, { goal });
  return move ? byHints(start.after(move), goal) : start;
}

test("a puzzle is won by hints, and its trap is answered with a reason", async () => {
  for (let number = 1; number <= 15; number++) {
    const puzzle = await tasks.puzzle(number);
    assert.ok((await byHints(gameOf(puzzle))).won);
    const { losing } = await outlook(puzzle.position, puzzle.rules);
    const { reason } = losing.find(({ move }) => move === puzzle.trap);
    for (const sentence of reason) assert.match(t(sentence), /^[A-Z][^{}]+\.$/);
  }
});

test("the next puzzle is the first with the level and theme", async () => {
  for (const level of tasks.LEVELS) {
    for (const theme of tasks.THEMES) {
      const next = await tasks.nextPuzzle({ after: 100, level, theme });
      assert.deepEqual([next.level, next.theme], [level, theme]);
      assert.ok(next.number > 100 && next.number <= 115);
      assert.deepEqual(await tasks.puzzle(next.number), next);
    }
  }
  assert.equal((await tasks.nextPuzzle({ after: tasks.LAST_PUZZLE })).number, 1);
  for (const number of [0, 1.5, Number.NaN, tasks.LAST_PUZZLE + 1]) {
    await assert.rejects(tasks.puzzle(number), RangeError);
  }
});

test("the level follows the player", () => {
  const after = (level, ...cleans) => tasks.suitedLevel(cleans.map((clean) => ({ level, clean })));
  assert.equal(tasks.suitedLevel([]), "easy");
  assert.equal(after("easy", false, true, true), "easy");
  assert.equal(after("easy", true, true, true), "medium");
  assert.equal(after("hard", true, true, true), "hard");
  assert.equal(after("hard", true, false), "hard");
  assert.equal(after("hard", false, false), "medium");
  assert.equal(after("easy", false, false), "easy");
});

test("a lost game has a mistake, and a review that says if it could be foreseen", async () => {
  const { number, ...puzzle } = await tasks.puzzle(3);
  const lost = gameOf(puzzle).after(puzzle.trap);
  assert.deepEqual(await tasks.mistake(lost.history), { ...puzzle, kept: 0 });
  assert.equal(await tasks.mistake(gameOf(puzzle).history), null);
  const { foresight, line, instead } = await review(lost.history);
  assert.equal(foresight.kind, "seen");
  assert.match(t(foresight.text[0]), /could have been foreseen/);
  assert.deepEqual(line, instead.slice(0, line.length));
});

test("hints meet each kind of challenge", async () => {
  const days = await Promise.all(["2027-01-02", "2027-01-03"].map((day) => tasks.challenges(day)));
  assert.equal(new Set(days.flat().map(({ goal }) => goal.kind)).size, 4);
  for (const { id, rules, goal } of days.flat()) {
    const start = new Game(dealById(id).deal, rules);
    const done = Number(goal.kind === "passes");
    assert.deepEqual(await tasks.progress(start.history, goal), {
      done,
      met: false,
      failed: false,
    });
    assert.ok((await tasks.progress((await byHints(start, goal)).history, goal)).met);
  }
});

test("a challenge of moves fails when they are used up", async () => {
  const game = new Game(dealById("1").deal, STANDARD).after("draw", "draw");
  const goal = { kind: "moves", amount: 2 };
  assert.deepEqual(await tasks.progress(game.history, goal), { done: 2, met: false, failed: true });
  const { start, rules, moves } = game.history;
  assert.equal((await outlook(start, rules, { goal, moves })).verdict, "unwinnable");
});

test("a win in par has three stars, and a lost deal has no par", async () => {
  const game = new Game(dealById("1").deal, STANDARD);
  const { par, line, stars } = await tasks.par(game.history);
  assert.deepEqual([line.length, stars], [par, undefined]);
  assert.equal((await tasks.par(game.after(...line).history)).stars, 3);
  assert.equal(await tasks.par(new Game(dealById("4").deal, STANDARD).history), null);
});
