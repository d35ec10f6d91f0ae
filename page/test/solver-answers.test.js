import assert from "node:assert/strict";
import { test } from "node:test";
import { message } from "../src/messages.js";
import { lineLabel, summaryOf } from "../src/solve/summaries.js";
import { t } from "../src/words.js";
import { speak } from "./language.js";
import {
  answered,
  deckOf,
  Page,
  PYRAMID,
  ranksOf,
  STOCK,
  STOCK_SLOT,
  words,
} from "./solver-page.js";

const TWO_LINES = "?deal=14&collect=A:4";
const SUIT_WORDS = /clubs|diamonds|hearts|spades/;

test("steps go forwards and back along the line, and outlast a reload", async () => {
  let page = await answered("?deal=1");
  const { steps, whole } = page.shown;
  const run = steps.findIndex(({ action }) => /Draw \d+ times/.test(t(action)));
  const [before, times] = [steps[run].from, steps[run].action.args.count];
  page = await page.step(run).step("next").reload().answer();
  assert.deepEqual(page.moves.slice(before), Array(times).fill("draw"));
  assert.notEqual(whole.moves[before + times], "draw");
  assert.equal(page.detail, "The shortest win takes 52 moves and scores 220.");
  assert.equal(page.step("back").moves.length, before);
  assert.equal(page.step("last").heard, "Won, with 220 points.");
  assert.equal((await page.visit("?deal=1").answer()).moves.length, 52);
});

test("Auto Play begins again at the end, and stops there or at any other act", async () => {
  const page = (await answered("?deal=1")).step("last").do("autoPlay");
  assert.deepEqual([page.shown.taken, page.state.isPlaying], [0, true]);
  for (let steps = 0; page.state.isPlaying && steps < 99; steps += 1) page.do("autoStep");
  assert.equal(page.moves.length, 52);
  assert.equal(page.do("autoPlay").do("open", { id: "help" }).state.isPlaying, false);
});

test("a deal in ranks names no suit", async () => {
  const page = await new Page().type(`${PYRAMID}${STOCK}\n`).answer();
  assert.doesNotMatch(words(page.shown.steps.map(({ spoken }) => spoken)), SUIT_WORDS);
});

test("objectives are met, and a link reopens them", async () => {
  const page = new Page().type(`${PYRAMID}${STOCK}\n`);
  await page.choose({ kind: "best-score", rules: "?rules=microsoft", target: "1,000" }).answer();
  assert.match(page.headline, /^1,\d{3} points in \d+ moves$/);
  await page
    .choose({ kind: "collect", count: "5", so_far: "3", rank: "A", rules: "?redeals=1" })
    .answer();
  assert.match(page.headline, /^2 Aces in \d+ moves$/);
  assert.equal(page.detail, "That makes 5 of 5 Aces. The board itself cannot be won.");
  const friend = await answered(page.link);
  assert.deepEqual([friend.headline, friend.deck], [page.headline, PYRAMID + STOCK]);
});

test("a figure may have its unit, and one that cannot be read is never dropped in silence", () => {
  const page = new Page("?deal=12").choose({ kind: "best-score", target: "2400 pts" });
  assert.deepEqual(page.state.board.objective, { target: 2400 });
  page.do("open", { id: "options" }).do("field", { name: "target", value: "a lot" }).do("done");
  assert.equal(page.state.dialog.id, "options");
  assert.match(
    words(page.do("close").state.warnings[0]),
    /^The objective was not changed\. .*whole number/,
  );
  assert.deepEqual(page.state.board.objective, { target: 2400 });
});

test("a lost deal has its reason, even without a stock", async () => {
  const page = await answered("?deal=9");
  const { cards } = page.shown.reply.solution.reason;
  assert.equal(page.headline, "Cannot be won");
  assert.match((await page.choose({ kind: "best-score" }).answer()).detail, /^The best score is/);
  const pyramid = deckOf(9).slice(0, 28);
  for (const deck of [pyramid.join(""), ranksOf(pyramid)]) {
    const { detail, heard, shown } = await answered(`?deck=${deck}`);
    assert.match(detail, /whatever the order of the unseen cards/);
    assert.match(heard, /can never be removed/);
    assert.equal(ranksOf(shown.reply.advice.cards.toSorted()), ranksOf(cards.toSorted()));
    assert.equal(SUIT_WORDS.test(heard), deck.length > 28);
  }
});

test("a line that spoils the board says so, and the line chosen is kept and shared", async () => {
  const page = await answered(TWO_LINES);
  assert.equal(page.headline, "4 Aces in 42 moves");
  assert.match(page.detail, /After it, the board cannot be won\./);
  page.do("chooseLine", { kind: "wins" });
  for (const again of [page.reload(), new Page(page.link)]) {
    assert.equal((await again.answer()).headline, "4 Aces in 57 moves");
    assert.ok(again.step("last").shown.entered.game.won);
  }
});

test("a losing line that was chosen over the winning one is shared too", async () => {
  let page;
  for (let deal = 1; page?.shown.lines.length !== 2; deal += 1) {
    page = await answered(`?deal=${deal}&rules=microsoft&collect=A:12`);
  }
  assert.match(page.detail, /It wins the board\./);
  const friend = await answered(page.do("chooseLine", { kind: "earns" }).link);
  assert.match(friend.detail, /After it, the board cannot be won\./);
});

const CHANGES = {
  "the line that is already chosen": (page) => page.do("chooseLine", { kind: "earns" }),
  "the other line": (page) => page.do("chooseLine", { kind: "wins" }),
  "another scoring": (page) => page.do("useMicrosoftScoring"),
  "another total so far": (page) => page.choose({ so_far: "1" }),
  "another objective": (page) => page.choose({ kind: "best-score" }),
  "a visit to the cards": (page) => page.cards().pick(3).type("\n"),
  "a shared link": (page) => new Page(page.link),
};
for (const [name, change] of Object.entries(CHANGES)) {
  test(`the moves made outlast ${name}`, async () => {
    const before = (await answered(TWO_LINES)).step("next", 12);
    const { moves } = before;
    const page = await change(before).answer();
    assert.equal(moves.length, 17);
    assert.deepEqual(page.moves, moves);
    assert.deepEqual(page.shown.whole.moves.slice(0, 17), moves);
    assert.equal(page.shown.taken, 12);
    assert.ok(page.step("next").moves.length > 17);
  });
}

test("a line that the moves have left claims no figures", async () => {
  const { shown } = (await answered(TWO_LINES)).step("last");
  assert.deepEqual(
    shown.lines.map((line) => t(lineLabel(shown, line).figures)),
    ["4 Aces, 42 moves", "Search again from here"],
  );
});

test("Undo takes back a change and keeps the steps since", async () => {
  const page = await new Page("?deal=1").do("useMicrosoftScoring").answer();
  const { played } = page.step("next", 5).entry;
  page.cards().do("undo");
  assert.deepEqual([page.entry.rules.scoring, page.entry.played], ["classic", played]);
});

test("First step stops where the line begins, and Undo brings back the moves before it", async () => {
  const page = await answered("?deal=1&played=21,22");
  assert.equal(page.step("next", 3).step("first").moves.length, 2);
  assert.match((await page.step("first").answer()).detail, /takes 52 moves/);
  assert.equal(page.do("undo").moves.length, 2);
});

test("a challenge carries on from board to board", async () => {
  let page = await new Page("?deal=12")
    .choose({ kind: "best-score", target: "2,400" })
    .do("useMicrosoftScoring")
    .answer();
  const [{ headline, place }, { score }] = [page, page.shown.whole];
  assert.equal(
    headline,
    `${score.toLocaleString("en")} points here, ${(2400 - score).toLocaleString("en")} to go`,
  );
  page = page.do("nextBoard").do("nextBoard").reload();
  const next = page.place;
  assert.deepEqual([page.state.board.soFar, page.deck], [score, ""]);
  assert.equal((await page.do("travel", { place }).answer()).headline, headline);
  assert.equal(page.do("travel", { place: next }).state.board.soFar, score);
  (await page.do("travel", { place }).answer()).do("nextBoard").type("77").do("clear");
  await page.type(`${PYRAMID}${STOCK}\n`).answer();
  assert.match(page.detail, /^That makes 2,560 of 2,400 points\./);
  assert.deepEqual(
    page.recent.map(({ entry }) => entry.slots.filter(Boolean).length),
    [2, 52],
  );
  assert.equal(page.choose({ kind: "collect", count: "12" }).state.board.soFar, 0);
});

test("a challenge that was met starts again, whichever of its boards is cleared", async () => {
  for (const reopens of [false, true]) {
    let page = (await answered("?deal=12&collect=A:12&so_far=4")).do("nextBoard");
    await page.type(`${ranksOf(deckOf(12))}\n`).answer();
    assert.match(page.detail, /^That makes 12 of 12 Aces\./);
    page = page.cards().reload();
    if (reopens) page.do("reopen", { id: page.recent[0].id });
    assert.match(page.do("clear").guidance, /is finished, so the count starts again/);
    assert.equal(
      (await page.type(`${PYRAMID}${STOCK}\n`).answer()).headline,
      "4 Aces here, 8 to go",
    );
    assert.match(page.detail, /It wins the board\./);
  }
});

test("going on again from an earlier board takes its new total", async () => {
  const page = await answered("?deal=12&rules=microsoft&target=2400");
  const { place } = page;
  page.do("nextBoard").type("7").do("reopen", { id: place.draft });
  await page.type("\n").choose({ rules: "?scoring=classic" }).answer();
  assert.equal(page.do("nextBoard").type("7").do("clear").state.board.soFar, 260);
});

test("Undo belongs to one board", async () => {
  const page = await new Page("?collect=A:12").type(`${PYRAMID}${STOCK}\n`).answer();
  const { id } = page.state.board;
  page.do("nextBoard").do("undo").type("7").do("undo").do("undo");
  assert.deepEqual([page.deck, page.state.board.soFar], ["", 4]);
  assert.equal(page.do("reopen", { id }).do("undo").deck, PYRAMID + STOCK.slice(0, -1));
  assert.equal(page.do("clear").type("7").do("undo").do("undo").deck, "");
});

test("the moves played count towards a challenge", async () => {
  const { played } = (await answered("?deal=12&collect=Q:2")).step("last").entry;
  const page = await answered(`?deal=12&played=${played.join()}&collect=Q:4`);
  assert.match(page.headline, /^2 Queens in \d+ moves$/);
  assert.equal(page.choose({ count: "2" }).headline, "Challenge met!");
  await page.choose({ kind: "best-score" }).answer();
  assert.equal(page.headline, `Best score: ${page.shown.whole.score}`);
  assert.ok(page.shown.whole.score > page.shown.start.score && page.shown.start.score > 0);
  assert.equal(
    page.choose({ kind: "collect", so_far: "1" }).choose({ rank: "Q" }).state.board.soFar,
    0,
  );
});

test("advice gives its move first, and goes on as cards turn up", async () => {
  let page = await new Page("?collect=Q:4").type(`${PYRAMID}\n`).answer();
  const { move, games } = page.shown.reply.advice;
  assert.deepEqual([games, page.headline], [0, "Estimating the chance…"]);
  assert.match((await page.answer(2)).headline, /^You will (probably|almost surely) win$/);
  assert.match(page.detail, /^Advice only plays to win/);
  assert.match(
    words(summaryOf(page.shown).figures),
    /sampled games\. The 95% interval .* \d+–\d+%/,
  );
  assert.equal(page.shown.entered.shown.rules.stock_top, false);
  assert.equal(page.do("play", { move }).headline, "A card has turned up");
  assert.match(page.type("j").heard, /^No Jack is unseen/);
  page = page.type("2").reload().do("takeBack");
  assert.deepEqual([page.headline, page.moves.length], ["A card has turned up", 1]);
  assert.match(
    page.type("q").do("play", { move: "draw" }).heard,
    /Which card is on top of the stock\?/,
  );
  page.type("10").do("play", { move: "draw" }).type("1");
  assert.equal((await page.wait()).entered("stock"), "QTA");
});

test("advice asks for each card of a draw of three", () => {
  const page = new Page(`?deck=${PYRAMID}&rules=tuts-tomb&redeals=2`).do("play", { move: "draw" });
  assert.match(page.heard, /Enter the cards drawn, the one underneath first\./);
  assert.deepEqual(page.type(STOCK.slice(0, 2)).shown.entered.shown.position.waste, []);
  assert.equal(ranksOf(page.type(STOCK[2]).shown.entered.shown.position.waste), "64Q");
});

test("rules that forbid a move played never rewind the game in silence", () => {
  const wasteOnly = { rules: "?rules=waste-only" };
  const page = new Page(`?deck=${PYRAMID}3${"??".repeat(23)}&played=21,23%2B28,22`)
    .type("q")
    .choose(wasteOnly)
    .reload();
  assert.equal(page.headline, "The moves no longer fit");
  assert.match(page.detail, /^You played 3 moves, but move 2 is not possible/);
  assert.equal(page.do("undo").moves.length, 3);
  assert.deepEqual(page.choose(wasteOnly).do("keepMoves").entry.played, ["21"]);
});

test("advice becomes exact once the stock is known, and Take back is then one move", async () => {
  const played = Array(23).fill("draw").join();
  const page = new Page(
    `?deck=${PYRAMID}${STOCK.slice(0, 22)}????&rules=waste-only&objective=best-score&played=${played}`,
  );
  assert.match(page.heard, /Which card did you draw\?/);
  assert.match(
    (await page.type(STOCK[22]).answer()).detail,
    /^The best score is \d+ points in \d+ more moves/,
  );
  const { length } = page.step("next", 9).moves;
  assert.equal(page.do("takeBack").moves.length, length - 1);
  assert.equal(page.step("first").do("takeBack").headline, "A card has turned up");
});

test("Take back erases no card that has moved since it turned up", () => {
  const page = new Page("?rules=waste-only").type(`${PYRAMID}\n`);
  for (const rank of "q6") page.do("play", { move: "draw" }).type(rank);
  page
    .cards()
    .pick(STOCK_SLOT + 1)
    .do("insert")
    .type("4\n")
    .do("takeBack");
  assert.equal(page.entered("stock"), "Q46");
});

test("a search can be cancelled or fail, and be tried again", async () => {
  const page = new Page("?deal=1");
  const { key } = page.shown;
  assert.equal(page.headline, "Searching…");
  assert.equal(page.do("cancel").headline, "Search cancelled");
  page
    .do("retry")
    .do("reply", { reply: { key, isFinal: true, trouble: message("fault-engine-off") } });
  assert.equal(page.headline, "The solver did not load");
  assert.equal((await page.do("retry").answer()).headline, "Winnable");
  assert.equal(page.choose({ kind: "collect", count: "1" }).headline, "Searching…");
  assert.match((await page.answer()).headline, /^1 Ace in \d+ moves$/);
});

test("an answer is in the language of the moment", async (context) => {
  const page = await answered("?deal=12&rules=microsoft&collect=A:12&so_far=3");
  context.after(() => speak("en"));
  speak("de");
  assert.equal(page.headline, "Hier 4 Asse, dann noch 5");
});
