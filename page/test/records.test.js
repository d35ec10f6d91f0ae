/** Which games are kept and resumed, under which rules, and how each one counts. */

import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { dailyDeal } from "../src/engine/engine.js";
import { dealById } from "../src/game/deals.js";
import { queryOf } from "../src/game/links.js";
import { presetOf, STANDARD } from "../src/game/rules.js";
import { elapsed } from "../src/play/state.js";
import { UNFINISHED_KEPT } from "../src/records/records.js";
import { Browser, DAY, winDeals } from "./browser.js";

const open = (query) => new Browser().open(query);
const deckOf = (id) => dealById(String(id)).deal.deck;
const openDaily = async (browser = new Browser(), date = undefined) =>
  (await browser.open()).do({ type: "daily", date });

test("a reload or a new visit resumes the game, with its undo history", async () => {
  const tab = await (await open("?deal=1")).play("Kc", "draw", "Kh");
  await tab.do("undo");
  deepEqual((await tab.reload()).game.played, ["Kc", "draw"]);
  const later = await (await tab.browser.open()).do("redo");
  deepEqual(later.game.played, ["Kc", "draw", "Kh"]);
  await later.do("new-deal");
  equal((await later.reload()).game.deal.id, later.game.deal.id);
});

test("a game in play is no loss until the player leaves it", async () => {
  const browser = new Browser();
  await winDeals(browser, 1, 5);
  const tab = await (await browser.open("?deal=2")).advance(1);
  deepEqual((await tab.reload()).figures("played", "winRate", "streak"), [3, 1, 2]);
  await tab.do("new-deal");
  deepEqual(tab.figures("played", "losses", "streak"), [3, 1, 0]);
});

test("a game that was left keeps its place in the streak until it is won", async () => {
  const browser = new Browser();
  await winDeals(browser, 1, 5);
  await (await browser.open("?deal=2")).advance(1);
  await winDeals(browser, 6);
  const tab = await (await browser.open("?deal=2")).advance(1);
  await tab.do("new-deal");
  await tab.press("Go back");
  deepEqual(tab.figures("streak", "longestStreak"), [1, 2]);
  deepEqual((await tab.win()).figures("streak", "played"), [4, 4]);
});

test("Restart ends an attempt for good, so the daily played again is a fresh deal", async () => {
  const browser = new Browser();
  await winDeals(browser, 1, 5);
  const tab = await (await openDaily(browser)).lose();
  await (await tab.do("restart")).win();
  await tab.do("daily");
  deepEqual([tab.game.moves, tab.unfinished, tab.statistics.winRate], [[], [], 0.75]);
  equal((await tab.win()).statistics.winRate, 0.75);
});

test("neither dead ends nor restarts push out a game", async () => {
  const browser = new Browser();
  const daily = await (await openDaily(browser)).lose();
  await (await browser.open("?deal=2")).advance(25);
  for (let deal = 11; deal <= 20; deal += 1)
    await (await browser.open(`?deal=${deal}&redeals=0`)).lose();
  const tab = await browser.open("?deal=1");
  for (let count = 0; count < 60; count += 1) await (await tab.play("Kc")).do("restart");
  equal(tab.unfinished.length, 12);
  deepEqual((await tab.do("daily")).game.moves, daily.game.moves);
  equal((await browser.open("?deal=2")).game.cursor, 25);
});

test("past the limit the oldest game goes, and the player is told", async () => {
  const saves = Array.from({ length: UNFINISHED_KEPT - 1 }, (_, index) => {
    const deal = dealById(String(100 + index)).deal;
    const save = { version: 1, id: `s${index}`, rules: STANDARD, deal, moves: ["draw"], cursor: 1 };
    return [`game:s${index}`, { ...save, milliseconds: 1, assisted: false, saved_at: index }];
  });
  const browser = new Browser(Object.fromEntries(saves));
  await (await browser.open("?deal=1")).play("Kc");
  const tab = await (await browser.open("?deal=2")).play("draw");
  equal(tab.unfinished.length, UNFINISHED_KEPT);
  match((await tab.do("new-deal")).note, /the oldest is gone: Deal 100\./);
  equal(tab.unfinished.length, UNFINISHED_KEPT);
});

test("a tab catches up with another, and a move there adds no loss", async () => {
  const browser = new Browser();
  const first = await (await openDaily(browser)).advance(8);
  const second = await (await browser.open()).advance(17);
  equal((await first.show()).game.cursor, 25);
  await second.advance(2);
  // Even before it has heard, it acts on the game as it stands.
  equal((await first.do("undo")).game.cursor, 26);
  await first.win();
  deepEqual((await second.show()).figures("played", "wins", "losses"), [1, 1, 0]);
  ok(second.game.won && !second.events.includes("win"));
});

test("a tab whose attempt was restarted or won elsewhere cannot go on with it", async () => {
  const browser = new Browser();
  const first = await (await browser.open("?deal=2")).advance(8);
  const second = await (await (await browser.open()).do("restart")).advance(3);
  equal((await first.show()).game.cursor, 3);
  await (await second.win()).do("new-deal");
  await first.show();
  deepEqual([first.game.deal.id, first.game.moves], ["2", []]);
  deepEqual(first.figures("played", "wins", "losses"), [2, 1, 1]);
});

test("two tabs keep their own games, their settings and both results", async () => {
  const browser = new Browser();
  const first = await (await browser.open("?deal=2")).advance(3);
  const second = await (await browser.open("?deal=5")).advance(1);
  await second.set({ sounds: false });
  await (await first.show()).set({ timer: false });
  deepEqual([(await first.reload()).game.cursor, (await second.reload()).game.cursor], [3, 1]);
  await (await first.show()).win();
  await (await second.show()).win();
  deepEqual(second.figures("played", "wins"), [2, 2]);
  deepEqual([second.state.settings.sounds, second.state.settings.timer], [false, false]);
});

test("a hint in another tab counts as help", async () => {
  const browser = new Browser();
  const first = await (await browser.open("?deal=2")).advance(1);
  await (await browser.open()).do("hint");
  deepEqual((await first.win()).figures("wins", "assistedWins"), [0, 1]);
});

test("help stays with the cards, however they are dealt again", async () => {
  const browser = new Browser();
  await (await browser.open("?deal=2")).do("hint");
  await browser.open("?deal=3");
  equal(
    (await (await browser.open(`?deck=${deckOf(2).join("")}`)).win()).praise,
    "With a little help",
  );
  const tab = await winDeals(browser, 2);
  deepEqual(tab.figures("wins", "assistedWins", "streak", "bestTime"), [0, 2, 0, Infinity]);
});

test("a win is final and is posted once, and a replay adds nothing", async () => {
  const tab = await (await open("?deal=2")).win();
  equal(tab.praise, "Your first win under these rules");
  const before = tab.statistics;
  const last = tab.game.moves.at(-1);
  await (await tab.do("undo", "redo", "undo")).play(last);
  equal(tab.praise, "This game was already won");
  equal(tab.events.filter((type) => type === "win").length, 1);
  const again = await (await (await tab.do("undo", "undo")).reload()).do("restart");
  deepEqual([again.note, again.unfinished], ["", []]);
  match((await again.win()).praise, /A replay/);
  await again.do("restart", "draw", "restart");
  deepEqual(again.statistics, { ...before, played: 3, replays: 2 });
});

test("playing on from the review of a win leaves no unfinished game", async () => {
  const tab = await (await open("?deal=2")).win();
  await tab.do("review", { type: "play-on", moves: tab.game.moves.slice(0, 1) });
  equal(tab.game.cursor, 1);
  const next = await tab.browser.open("?deal=1");
  deepEqual([next.unfinished, next.figures("played", "wins")], [[], [1, 1]]);
});

test("a win is praised for the daily streak only if it is part of it", async () => {
  const browser = new Browser();
  await (await openDaily(browser, "2027-01-30")).win();
  equal((await (await openDaily(browser, "2027-01-31")).win()).praise, "A daily streak of 2");
  const lone = await (await openDaily(browser, "2027-01-20")).win();
  ok(!lone.praise.includes("streak"), lone.praise);
  equal((await (await openDaily(browser, "2027-01-29")).win()).praise, "A daily streak of 3");
});

test("a daily is known and resumed however it was opened, and its clock goes on", async () => {
  const { id } = await dailyDeal("2027-01-31");
  const browser = new Browser();
  equal((await browser.open(`?deck=${deckOf(id).join("")}`)).name, "Daily deal, Jan 31");
  await browser.open("?deal=1");
  const tab = await (await browser.open(`?deal=${id}`)).advance(3);
  Browser.now += 300_000;
  equal((await tab.do("daily")).note, "That deal is on the table.");
  await tab.do({ type: "visible", visible: false });
  Browser.now += DAY / 24;
  await tab.do({ type: "visible", visible: true });
  equal(Math.floor(elapsed(tab.state) / 60_000), 5);
  equal((await (await browser.open("?deal=1")).do("daily")).game.cursor, 3);
  for (const query of [`?deal=${Number(id) + 1}`, `?deal=${id}&rules=strict`]) {
    match((await browser.open(query)).name, /^Deal 2027/);
  }
});

test("a daily won with help cannot be won again without", async () => {
  const tab = await (await (await openDaily()).advance(-1)).do("auto-play");
  ok(tab.game.won);
  await (await tab.do("daily")).win();
  deepEqual([tab.figures("wins", "assistedWins"), tab.days], [[0, 2], { "2027-01-31": "helped" }]);
});

test("a link keeps the game that it replaces, and a bad link replaces nothing", async () => {
  const browser = new Browser();
  await (await browser.open("?deal=1")).play("Kc");
  const refused = await browser.open("?deal=%3Cimg+src%3Dx%3E");
  match(refused.warnings[0], /“<img src=x>” is not a deal number/);
  deepEqual([refused.game.played, refused.statistics.losses], [["Kc"], 0]);
  deepEqual((await (await browser.open("?deal=2")).press("Go back")).game.played, ["Kc"]);
});

test("a link names a game by its number, its cards or the position it stands at", async () => {
  const browser = new Browser();
  const { game, state } = await (await browser.open("?deal=1")).play("Kc");
  for (const deal of [{ id: "1" }, { deck: deckOf(1) }, { position: game.position }]) {
    await browser.open("?deal=3");
    equal((await browser.open(queryOf({ deal, rules: STANDARD }))).state.save.id, state.save.id);
  }
  notEqual((await browser.open("?deal=1&redeals=1")).state.save.id, state.save.id);
});

test("an address with rules resumes only the last game under them", async () => {
  const browser = new Browser();
  await (await browser.open("?deal=1")).play("Kc");
  deepEqual((await browser.open("?rules=standard")).game.played, ["Kc"]);
  await winDeals(browser, 2);
  await (await browser.open("?deal=7&rules=strict")).play("draw");
  deepEqual((await browser.open("?rules=standard")).game.moves, []);
  const tab = await browser.open("?rules=strict");
  deepEqual([tab.game.deal.id, tab.game.played], ["7", ["draw"]]);
  equal(presetOf((await (await tab.reload()).do("new-deal")).game.rules), "strict");
});

test("new deals follow the owner's rules until the player chooses, and never a friend's link", async () => {
  const browser = new Browser();
  const nextPreset = async (query) =>
    presetOf((await (await browser.open(query)).do("new-deal")).game.rules);
  browser.config = { rules: "microsoft" };
  equal(presetOf((await browser.open()).game.rules), "microsoft");
  equal(await nextPreset("?deal=7&rules=strict"), "microsoft");
  const tab = await (await browser.open("?rules=waste-only")).do({
    type: "choose-rules",
    rules: STANDARD,
  });
  equal(presetOf((await tab.do("restart")).game.rules), "waste-only");
  equal(presetOf((await tab.do("new-deal")).game.rules), "standard");
  equal(await nextPreset("?deal=7&rules=strict"), "standard");
});

test("a player in Safari who has a streak is told once that it may be lost", async () => {
  const browser = new Browser();
  browser.inSafari = true;
  deepEqual((await winDeals(browser, 1)).warnings, []);
  match((await winDeals(browser, 2)).warnings.join(), /Safari deletes/);
  deepEqual((await winDeals(browser, 5)).warnings, []);
  deepEqual((await winDeals(new Browser(), 1, 2)).warnings, []);
});
