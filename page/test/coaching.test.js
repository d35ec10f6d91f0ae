/** Hints, Auto Play, the light, the warning, the review, and which deal comes next. */

import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { afterEach, test } from "node:test";
import { difficulty, hint, solve } from "../src/engine/engine.js";
import { dealById, startOf } from "../src/game/deals.js";
import { PRESETS } from "../src/game/rules.js";
import { FIRST_DEALS } from "../src/play/dealing.js";
import { linesOf, summaryOf } from "../src/play/findings.js";
import { t } from "../src/words.js";
import { Browser, outlast, winDeals } from "./browser.js";
import { engine } from "./engine-host.js";

/** After these moves of deal 10, Ah+Qd loses and Jd+2d wins. */
const BEFORE_THE_BLUNDER = ["Ks", "draw", "draw", "3d+Tc", "draw", "7d+6s", "draw", "2h+Js"];
const BLUNDER = "Ah+Qd";
const UNWINNABLE = "?deal=9";

const open = (query, settings = {}) =>
  new Browser({ "settings:player": { version: 1, ...settings } }).open(query);
const atTheBrink = async (settings) =>
  (await open("?deal=10", settings)).play(...BEFORE_THE_BLUNDER);
const levelOf = ({ game }) => difficulty(game.positions[0], game.rules);
const dealAs = (tab, kind, number = "") =>
  tab.do(
    "choose-game",
    { type: "in-dialog", changes: { number } },
    { type: "deal-as-chosen", kind },
  );

/** @returns lets the engine answer */
function holdEngine() {
  let release;
  engine.held = new Promise((resolve) => {
    release = resolve;
  });
  return release;
}

afterEach(() => Object.assign(engine, { held: undefined, off: false }));

for (const rules of ["standard", "tuts-tomb", "giza"]) {
  test(`a hard deal of ${rules} is won by hints alone, and reviewed`, async () => {
    const tab = await dealAs(await open(`?rules=${rules}`), "hard");
    while (!tab.game.won) await tab.play((await tab.do("hint")).state.hinted);
    deepEqual(tab.figures("wins", "assistedWins", "streak"), [0, 1, 0]);
    const { review } = (await tab.do("review")).state.dialog;
    equal(t(summaryOf(tab.game, review).headline), `You won in ${tab.game.cursor} moves`);
  });
}

test("a hint names its cards, and a blunder is explained and taken back", async () => {
  const tab = await (await (await atTheBrink()).play(BLUNDER, "draw", "draw")).do("hint");
  match(
    tab.note,
    /^This game is lost\. The Queen of spades \(row 6, card 3\) can never be removed\./,
  );
  await tab.press("Back to the last winnable position");
  equal(tab.game.cursor, BEFORE_THE_BLUNDER.length);
  match((await tab.do("hint")).note, /^Remove Jack of diamonds and 2 of diamonds\. ./);
});

test("the review of a lost game asks first, and offers the line that wins", async () => {
  const tab = await (await (await atTheBrink()).play(BLUNDER, "draw")).do("review");
  deepEqual([tab.state.dialog.review, tab.state.save.assisted], [undefined, false]);
  const { review } = (await tab.do({ type: "in-dialog", changes: { accepted: true } })).state
    .dialog;
  equal(t(summaryOf(tab.game, review).headline), "Move 9 lost the game");
  await tab.do({ type: "play-on", moves: linesOf(tab.game, review)[1].game.moves });
  deepEqual([tab.game.won, tab.statistics.assistedWins], [true, 1]);
});

test("an unwinnable deal is owned up to, played out, and costs no streak", async () => {
  const { browser } = await winDeals(new Browser(), 2);
  const tab = await (await browser.open(UNWINNABLE)).do("draw", "auto-play");
  match(tab.note, /^This deal never could be won\. Auto Play again plays it out\./);
  const best = await solve(tab.game.position, tab.game.rules, { best_score: true });
  equal((await tab.do("auto-play")).note, "No more points can be scored.");
  equal(tab.game.score, best.score);
  await (await tab.do("hint")).press("New deal");
  deepEqual(tab.figures("played", "unwinnable", "winRate", "streak"), [2, 1, 1, 1]);
});

test("a hint without peeking claims no verdict", async () => {
  const tab = await (await atTheBrink({ no_peeking: true })).do("hint");
  equal(tab.state.hinted, (await hint(tab.game.history, { peek: false })).move);
  ok(!tab.note.includes("winnable"));
});

test("a hint for an older position is dropped", async () => {
  const release = holdEngine();
  const tab = await (await open("?deal=1")).do("hint");
  outlast(400);
  equal((await tab.settle()).note, "Thinking…");
  await tab.play("Kc");
  release();
  await tab.settle();
  deepEqual([tab.state.hinted, tab.note, tab.state.save.assisted], [undefined, "", false]);
});

for (const event of [
  "help",
  "settings",
  "statistics",
  "calendar",
  "choose-game",
  "review",
  "undo",
  "auto-play",
]) {
  test(`Auto Play stops at ${event}`, async () => {
    const tab = await (await open("?deal=2")).advance(2);
    const release = holdEngine();
    await tab.do("auto-play", event);
    const { game } = tab;
    release();
    equal((await tab.settle()).game, game);
  });
}

test("without the engine the game plays, and says that help is off", async () => {
  engine.off = true;
  const tab = await open("?deal=1", { light: true, warning: true });
  match(tab.warnings.join(), /help is off/);
  for (const event of ["hint", "auto-play"])
    match((await tab.do("draw", event)).note, /help is off/);
  deepEqual(
    [tab.state.asking, tab.state.outlook.verdict, tab.state.save.assisted],
    [undefined, "undecided", false],
  );
  match((await tab.do("daily")).note, /daily deal cannot be found/);
  match((await tab.do("new-deal")).note, /Help is off, so this is any deal/);
  engine.off = false;
  equal((await tab.press("Go back")).state.outlook.verdict, "winnable");
});

test("the light and the warning are off until asked for, and then count as help", async () => {
  const tab = await atTheBrink();
  deepEqual([tab.state.outlook, tab.state.save.assisted], [undefined, false]);
  await tab.set({ light: true, warning: true });
  deepEqual([tab.state.outlook.verdict, tab.state.save.assisted], ["winnable", true]);
  match((await tab.play(BLUNDER)).note, /^That would lose the game\. It takes the last Ace/);
  equal(tab.game.cursor, BEFORE_THE_BLUNDER.length);
  await tab.press("Play it anyway");
  deepEqual(
    [tab.state.outlook.verdict, tab.note, tab.game.moves.at(-1)],
    ["unwinnable", "", BLUNDER],
  );
});

test("a losing move never waits for its warning, and is told of after", async () => {
  const release = holdEngine();
  const tab = await (await atTheBrink({ warning: true })).play(BLUNDER);
  equal(tab.game.moves.at(-1), BLUNDER);
  release();
  equal((await tab.settle()).note, "That move lost the game.");
  equal((await tab.play("draw")).note, "Move 9 lost the game.");
  await tab.press("Back to the last winnable position");
  deepEqual([tab.game.cursor, tab.state.outlook.verdict], [8, "winnable"]);
});

test("the first deals are easy", async () => {
  for (const [preset, numbers] of Object.entries(FIRST_DEALS)) {
    const rules = PRESETS[preset];
    for (const number of numbers)
      equal(await difficulty(startOf(dealById(String(number)).deal, rules), rules), "easy");
  }
});

test("the table never waits for the engine, and a late deal replaces nothing", async () => {
  const release = holdEngine();
  const tab = await open("");
  equal(tab.state.save.label, "easy");
  await tab.do("draw", "new-deal");
  outlast(1500);
  match((await tab.settle()).note, /this is any deal/);
  await dealAs(await tab.do("new-deal"), undefined, "5");
  release();
  equal((await tab.settle()).name, "Deal 5");
});

test("each level is dealt under any rules, and New deal keeps to the kind", async () => {
  for (const query of ["?redeals=1&overlap=true", "?rules=tuts-tomb"]) {
    const tab = await open(query);
    for (const level of ["easy", "medium", "hard"]) {
      await dealAs(tab, level);
      deepEqual([tab.state.save.label, await levelOf(tab)], [level, level]);
    }
    const { name } = await dealAs(tab, "any");
    await tab.do("new-deal");
    notEqual(tab.name, name);
    equal(tab.state.save.label, undefined);
  }
});

test("a typed number is never ignored, whichever button deals", async () => {
  const tab = await open("");
  for (const [kind, number] of [
    ["easy", "12"],
    ["any", " 14 "],
    [undefined, "muzsor:42"],
  ]) {
    equal((await dealAs(tab, kind, number)).name, `Deal ${number.trim()}`);
  }
  deepEqual([tab.game.rules, tab.state.settings.deals], [PRESETS["waste-only"], "winnable"]);
  match(
    t((await dealAs(tab, "easy", "twelve")).state.dialog.fault),
    /“twelve” is not a deal number/,
  );
});

test("a win that is not proved shortest is not called so", () => {
  const finding = (optimal) =>
    t(
      summaryOf({ won: true, cursor: 3 }, { shortest: { moves: ["Kc", "Kh"], optimal } })
        .findings[0].text[0],
    );
  equal(finding(true), "The shortest win takes 2 moves, 1 fewer.");
  match(finding(false), /not proved shortest/);
});
