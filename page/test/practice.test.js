/** Par, challenges, puzzles and the player's own mistakes, played through the game's real state. */

import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { hint, solve } from "../src/engine/engine.js";
import { challenges, LAST_PUZZLE, par, progress, puzzle } from "../src/engine/tasks.js";
import { summaryOf } from "../src/play/findings.js";
import { invitationTo, MOST_PUZZLES } from "../src/play/invitations.js";
import { verdictOnTarget } from "../src/play/praise.js";
import { ratingOf, shareLines } from "../src/play/sharing.js";
import { deadEnd, goalOf, progressTo, standsWon } from "../src/records/exercises.js";
import { challengeState, mistakesDue, monthBadge, puzzlesTried } from "../src/records/practice.js";
import { daysPlayed, gamesPlayed, recentGames } from "../src/records/statistics.js";
import { t } from "../src/words.js";
import { Browser, winDeals } from "./browser.js";

const TODAY = "2027-01-31";
const NEXT_PUZZLE = { type: "exercise", order: { kind: "next-puzzle" } };
// Deal 10 is lost by the last of these.
const BLUNDER = ["Ks", "draw", "draw", "3d+Tc", "draw", "7d+6s", "draw", "2h+Js", "Ah+Qd"];

const challenge = (level, date = TODAY) => ({
  type: "exercise",
  order: { kind: "challenge", date, level },
});
const results = (tab) => tab.state.records.results;
const shared = (tab) => shareLines(tab.state, "Pyramid").map((line) => t(line));
const slip = async (tab) => tab.play((await puzzle(tab.state.save.exercise.number)).trap);

/** As a player who needs no help would. */
async function meet(tab) {
  while (!standsWon(tab.state.save))
    await tab.play((await hint(tab.game.history, { goal: goalOf(tab.state.save) })).move);
  return tab;
}

test("a win has par and stars, and trying for par is a replay", async () => {
  const tab = await winDeals(new Browser(), 2);
  const best = await par(tab.game.history);
  deepEqual(ratingOf(tab.state), { par: 40, stars: best.stars });
  ok(best.stars < 3);
  await tab.do({ type: "try-for-par", moves: 40 });
  const again = await tab.reload();
  deepEqual([again.game.cursor, again.state.save.target], [0, { moves: 40, by: "par" }]);
  await again.play(...best.line);
  deepEqual(shared(again), ["Pyramid · Deal 2", "★★★ 40 moves, par 40"]);
  deepEqual(again.figures("wins", "replays"), [1, 1]);
  const kept = recentGames((await again.reload()).state.records);
  deepEqual(
    kept.map(({ stars }) => stars),
    [best.stars, 3],
  );
});

test("a friend sees the result to beat, and whether it had help", async () => {
  const tab = await (await (await new Browser().open("?deal=2")).do("hint")).win();
  equal(shared(tab).at(-1), "With help");
  const friend = await new Browser().open(invitationTo(tab.state.save));
  deepEqual(friend.state.save.target, { moves: tab.game.cursor, by: "helped" });
  await friend.play(...(await par(friend.game.history)).line);
  match(t(verdictOnTarget(friend.state.save)), /You beat/);
  equal(friend.statistics.wins, 1);
});

test("wins from before par get theirs when Statistics opens", async () => {
  const tab = await winDeals(new Browser(), 2);
  const file = JSON.parse(tab.export());
  file.results = file.results.map(({ par, stars, ...result }) => result);
  const other = await new Browser().open("?deal=1");
  await other.import(file);
  await other.do("statistics");
  equal(recentGames(other.state.records)[0].par, 40);
});

test("the page counts towards every kind of goal as the engine does", async () => {
  const kinds = new Set();
  for (const date of ["2027-01-02", "2027-01-03", TODAY]) {
    for (const { level, goal } of await challenges(date)) {
      const tab = await (await new Browser().open("?deal=1")).do(challenge(level, date));
      kinds.add(goal.kind);
      const { save } = (await meet(tab)).state;
      let lost = save.game.at(0);
      while (!deadEnd({ ...save, game: lost }) && !standsWon({ ...save, game: lost }))
        lost = lost.after(lost.legalMoves.at(-1));
      for (const game of [save.game, save.game.at(save.game.cursor - 1), lost]) {
        const [met, failed] = [standsWon({ ...save, game }), !!deadEnd({ ...save, game })];
        deepEqual(
          { done: progressTo(game, goal), met, failed },
          await progress(game.history, goal),
        );
      }
    }
  }
  equal(kinds.size, 4);
});

test("challenges earn the badge, and touch no other figure", async () => {
  const browser = new Browser();
  const tab = await winDeals(browser, 2);
  await (await tab.do("daily")).win();
  equal(tab.state.save.level.length > 0, true);
  const before = [tab.statistics, tab.days];
  await tab.do(challenge("hard"), "draw", "restart", "draw", challenge("easy"));
  equal(challengeState(results(tab), TODAY, "hard"), "begun");
  await meet(tab);
  const { cursor } = tab.game;
  equal((await tab.do("draw")).game.cursor, cursor);
  await meet(await tab.do(challenge("medium")));
  equal((await tab.do(challenge("hard"))).game.cursor, 1);
  await meet(await tab.do("restart"));
  const again = await tab.reload();
  deepEqual([again.statistics, again.days], before);
  const days = daysPlayed(gamesPlayed(again.state.records));
  deepEqual(monthBadge(results(again), days, "2027-01"), {
    wins: 4,
    badge: "bronze",
    next: ["silver", 20],
  });
  const friend = await new Browser().open(invitationTo(again.state.save));
  deepEqual(
    [friend.name, friend.state.save.target.moves],
    ["Hard challenge, Jan 31", again.game.cursor],
  );
  const plain = await browser.open(`?deal=${again.game.deal.id}`);
  equal(plain.state.save.exercise, undefined);
});

test("Hint, the light, Review and Auto Play follow a challenge's goal", async () => {
  const date = "2026-12-25";
  const { level } = (await challenges(date)).find(({ goal }) => goal.kind === "moves");
  const tab = await (await new Browser().open("?deal=1")).set({ light: true });
  await tab.do(challenge(level, date));
  while (tab.state.outlook.verdict === "winnable") await tab.do("draw");
  equal((await solve(tab.game.position, tab.game.rules)).verdict, "winnable");
  await tab.do("review");
  match(
    t(summaryOf(tab.state.save, tab.state.dialog.review).headline),
    /put the goal out of reach/,
  );
  await tab.do("close", "hint");
  match(tab.note, /The goal is out of reach/);
  await tab.press("Back to where it was possible");
  await tab.do("auto-play");
  equal(challengeState(results(tab), date, level), "helped");
});

test("a puzzle takes back a losing move with its reason, however quick the player", async () => {
  const tab = await new Browser().open("?puzzle=3");
  const { position, trap } = await puzzle(3);
  await tab.play(trap, "draw", "draw");
  deepEqual([tab.game.position, tab.state.note.losing], [position, trap]);
  match(tab.note, /^Removing .* loses\. \w.*\.$/);
  const again = await (await tab.reload()).do("restart");
  equal((await again.win()).praise, "After another try");
  equal(again.statistics.played, 0);
});

test("Show me steps through a line that can still be won, and is help", async () => {
  const tab = await slip(await new Browser().open("?puzzle=3"));
  equal(tab.state.save.assisted, false);
  const { game } = (await tab.press("Show me")).state.dialog;
  ok(tab.state.save.assisted && game.cursor > 0);
  equal((await solve(game.position, game.rules)).verdict, "winnable");
});

test("the next puzzle suits the player, and is never a repeat", async () => {
  const tab = await (await new Browser().open("?deal=1")).set({ light: true, warning: true });
  for (const fails of [false, false, false, true, true, false]) {
    await tab.do(NEXT_PUZZLE);
    if (fails) await slip(tab);
    await tab.win();
  }
  const levels = puzzlesTried(results(tab)).map(({ level }) => level);
  deepEqual(levels, ["easy", "easy", "easy", "medium", "medium", "easy"]);
  await tab.do({ type: "choose-puzzles", changes: { level: "hard", theme: "wait" } }, NEXT_PUZZLE);
  const { number, level, theme } = tab.state.save.exercise;
  deepEqual([level, theme], ["hard", "wait"]);
  notEqual((await tab.do(NEXT_PUZZLE)).state.save.exercise.number, number);
});

test("a lost game becomes a puzzle, which comes back until it is solved alone", async () => {
  const browser = new Browser();
  const tab = await (await browser.open("?deal=10")).play(...BLUNDER);
  const position = tab.game.positions.at(-2);
  deepEqual(mistakesDue(results(await tab.do("puzzles", "close"))), []);
  await (await tab.do("restart")).play(...BLUNDER);
  await tab.do("new-deal");
  const [{ exercise }, ...others] = mistakesDue(results(tab));
  deepEqual([exercise.position, others], [position, []]);
  const open = { type: "exercise", order: { kind: "mistake", key: exercise.key } };
  await (await (await tab.do(open)).play(BLUNDER.at(-1))).win();
  const again = await tab.reload();
  ok(mistakesDue(results(again))[0].failedAt > 0);
  equal((await (await again.do(open)).win()).praise, "That mistake is put right");
  deepEqual(mistakesDue(results(again)), []);
  ok((await browser.open("?deal=10")).state.save.assisted);
});

test("it is all exported, and kept where earlier versions do not look", async () => {
  const browser = new Browser();
  const tab = await (await browser.open("?deal=10")).play(...BLUNDER);
  await meet(await tab.do(challenge("easy")));
  await (await tab.do(NEXT_PUZZLE)).win();
  await tab.do(challenge("hard"), "draw");
  equal(browser.keys("game").length, 1);
  const batches = await new Promise((resolve) => {
    browser.database.open("pyramid-solitaire").onsuccess = ({ target }) => {
      const request = target.result.transaction("results").objectStore("results").getAll();
      request.onsuccess = () => resolve(request.result);
    };
  });
  deepEqual(
    batches.flatMap(({ results }) => results.map(({ deal }) => deal)),
    ["10"],
  );

  const other = await new Browser().open("?deal=1");
  match(await other.import(tab.export()), /1 result\. Puzzles and challenges in it: 3\./);
  const facts = (tab) => JSON.parse(JSON.stringify(Object.fromEntries(results(tab))));
  deepEqual(facts(await other.reload()), facts(tab));
  deepEqual(other.unfinished, ["Hard challenge, Jan 31", "Deal 10"]);
  const known = results(other);
  await other.import(tab.export());
  equal(results(other), known);
});

test("a link to no puzzle or challenge says so, and opens the player's own game", async () => {
  equal(MOST_PUZZLES, LAST_PUZZLE);
  const browser = new Browser();
  await (await browser.open("?deal=2")).do("draw");
  for (const query of [
    "puzzle=0",
    "puzzle=1e3",
    "puzzle=1000000000",
    "challenge=2027-02-30-easy",
  ]) {
    const tab = await browser.open(`?${query}`);
    match(tab.warnings[0], /There is no (puzzle|challenge) “/);
    equal(tab.name, "Deal 2");
  }
  equal((await browser.open("?deal=2&beat=many")).state.save.target, undefined);
});
