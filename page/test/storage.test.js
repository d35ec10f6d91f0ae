/** What released versions stored, export and import, and storage that is damaged, blocked or full. */

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { dailyDeal } from "../src/engine/engine.js";
import { queryOf } from "../src/game/links.js";
import { STANDARD } from "../src/game/rules.js";
import { Browser, frozen, PREFIX, winDeals } from "./browser.js";

const EXPORT = frozen("export-v1");
const PLAYED = frozen("played-v1");

const open = (query) => new Browser().open(query);
const everything = ({ state }) => [state.records.results, [...state.records.saves.keys()].sort()];

/** Three wins and a loss, over and over. */
const history = (length) =>
  Array.from({ length }, (_, n) => ({
    ...EXPORT.results[0],
    rules: STANDARD,
    id: `r${n}`,
    deal: String(100 + n),
    played_at: n,
    won: n % 4 > 0,
  }));
const asEntries = (results) =>
  Object.fromEntries(results.map((result) => [`result:${result.id}`, result]));

/** As the second release wrote them. */
function addBatches(database, batches) {
  const opening = database.open("pyramid-solitaire", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("results", { autoIncrement: true });
    for (const batch of batches) store.add(batch);
  };
  return new Promise((resolve) => opening.addEventListener("success", resolve));
}

function assertFirstRelease(tab) {
  deepEqual(
    [tab.game.played, tab.game.moves.length, tab.state.settings.table_colour],
    [["Kc", "draw"], 3, "nile"],
  );
  const names = [
    "played",
    "wins",
    "assistedWins",
    "streak",
    "longestStreak",
    "bestTime",
    "fewestMoves",
    "bestScore",
  ];
  deepEqual(tab.figures(...names), [5, 2, 1, 1, 1, 95_000, 52, 250]);
}

test("the first release's storage is read, and its results move to IndexedDB", async () => {
  const browser = new Browser(frozen("storage-v1"));
  assertFirstRelease(await browser.open());
  deepEqual([...browser.keys("result"), ...browser.keys("outbox")], []);
  assertFirstRelease(await browser.open());
});

test("the first release's export is imported, and exported again", async () => {
  const [first, second] = [await open(), await open()];
  match(
    await first.import(EXPORT),
    /^Imported the settings and 5 results\. Added 1 unfinished game/,
  );
  equal(await first.import(EXPORT), "Imported the settings and 5 results.");
  await second.import(first.export());
  for (const { browser } of [first, second])
    assertFirstRelease(await browser.open("?deal=1&redeals=unlimited"));
});

for (const way of ["storage", "export"]) {
  test(`real play in the first release opens whole from its ${way}`, async () => {
    let tab = await new Browser(way === "storage" ? PLAYED.storage : {}).open();
    if (way === "export") {
      await tab.import(PLAYED.export);
      tab = await tab.do({ type: "daily", date: "2026-11-30" });
    }
    deepEqual(
      [tab.name, tab.game.cursor, tab.state.settings.table_colour],
      ["Daily deal, Nov 30, 2026", 24, "ruby"],
    );
    const figures = {
      played: "Played",
      wins: "Wins",
      assistedWins: "Wins with help",
      unwinnable: "Unwinnable deals",
      streak: "Streak",
      longestStreak: "Longest streak",
      fewestMoves: "Fewest moves",
      bestScore: "Best score",
    };
    for (const [name, term] of Object.entries(figures))
      equal(String(tab.statistics[name]), PLAYED.figures[term], term);
    deepEqual(tab.unfinished, ["Custom deal", "Deal pysol:617", "Deal 9"]);
    deepEqual(tab.days, {
      "2026-11-27": "won",
      "2026-11-28": "won",
      "2026-11-29": "helped",
      "2026-11-30": "begun",
    });
  });
}

for (const way of ["storage", "export"]) {
  test(`hundreds of results of the second release, some in IndexedDB, open whole from its ${way}`, async () => {
    const played = JSON.parse(
      gunzipSync(readFileSync(new URL("./frozen/played-86c75ff.json.gz", import.meta.url))),
    );
    const browser = new Browser(way === "storage" ? played.storage : {});
    if (way === "storage") await addBatches(browser.database, played.batches);
    else await (await browser.open()).import(played.export);
    const tab = await (await browser.open()).do({ type: "daily", date: "2026-12-25" });
    const shown = ["Played", "Wins", "Streak", "Fewest moves", "Best score"].map((term) =>
      Number(played.figures[term]),
    );
    deepEqual(tab.figures("played", "wins", "streak", "fewestMoves", "bestScore"), shown);
    deepEqual([tab.game.score, tab.game.cursor], played.table[1]);
    equal(tab.unfinished.length, played.unfinished.length);
    deepEqual(Object.values(tab.days), ["won", "won", "won", "begun"]);
    ok((await browser.open("?deal=10")).state.save.assisted);
  });
}

test("old results that do not say so are found to be of daily deals", async () => {
  const { id } = await dailyDeal("2027-01-30");
  const [, won, other] = history(3);
  const browser = new Browser(
    asEntries([
      { ...won, deal: id },
      { ...other, deal: String(Number(id) - 1000 + 500) },
    ]),
  );
  deepEqual((await browser.open()).days, { "2027-01-30": "won" });
});

test("an import counts a streak right while a game is in play", async () => {
  const [home, away] = [new Browser(), new Browser()];
  await winDeals(home, 1, 2);
  const tab = await (await away.open("?deal=10")).advance(1);
  await tab.import((await winDeals(home, 5, 6, 12, 14)).export());
  deepEqual(tab.figures("streak", "wins", "losses"), [6, 6, 0]);
});

for (const moves of [0, 3]) {
  test(`imported warnings do not make a daily at move ${moves} a game with help`, async () => {
    const file = (await (await open()).set({ warning: true, light: true })).export();
    const tab = await (await (await open()).do("daily")).advance(moves);
    await tab.import(file);
    const later = await (await tab.advance(1)).reload();
    deepEqual(
      [(await later.win()).days, later.state.settings.warning],
      [{ "2027-01-31": "won" }, true],
    );
    ok((await (await later.do("new-deal")).advance(1)).state.save.assisted);
  });
}

test("an import leaves the table alone, even from a browser whose clock is ahead", async () => {
  const games = [0, 1, 2].map((n) => ({
    ...EXPORT.games[0],
    id: `copy${n}`,
    saved_at: 2 ** 42 + n,
  }));
  for (const moves of [0, 5]) {
    const tab = await (await open("?deal=2")).advance(moves);
    const { game } = tab;
    match(await tab.import({ ...EXPORT, games }), /Added 3 unfinished games/);
    ok(!(await tab.import({ ...EXPORT, games })).includes("Added"));
    equal(tab.game, game);
    const later = await tab.browser.open();
    deepEqual([later.game.deal.id, later.game.cursor, later.unfinished.length], ["2", moves, 3]);
  }
});

test("a game carried between browsers counts once, and no line of it is lost", async () => {
  const home = await (await open("?deal=2")).advance(3);
  const early = home.export();
  const away = await open();
  await away.import(early);
  await (await away.do({ type: "resume", id: home.state.save.id })).advance(2);
  await home.do("new-deal");
  await home.import(away.export());
  await home.import(early);
  await home.do({ type: "resume", id: away.state.save.id });
  deepEqual([home.game.cursor, home.unfinished], [5, []]);

  await home.play("draw");
  const parted = (await away.advance(1)).export();
  for (const _ of [1, 2]) await home.import(parted);
  deepEqual(
    [home.game.moves.at(-1), home.unfinished, home.statistics.played],
    ["draw", ["Deal 2"], 1],
  );

  match(await home.import((await away.win()).export()), /had been won or restarted there/);
  await home.import(parted);
  deepEqual([home.unfinished, home.figures("played", "wins", "losses")], [[], [1, 1, 0]]);
});

test("an attempt that Restart ended does not come back from an older export", async () => {
  const tab = await (await open("?deal=2")).advance(3);
  const file = tab.export();
  await (await tab.do("restart")).import(file);
  deepEqual([tab.unfinished, tab.statistics.losses], [[], 1]);
});

test("exports merge alike in any order, and wins that share an ID are both kept", async () => {
  const [, won] = history(2);
  const files = [2000, 1000].map((time) => ({
    ...EXPORT,
    games: [],
    results: [
      { ...won, played_at: time },
      { ...won, id: "left", won: false, played_at: time, milliseconds: time },
    ],
  }));
  const [first, second] = [await open("?deal=1"), await open("?deal=1")];
  for (const file of [...files, ...files]) await first.import(file);
  for (const file of files.toReversed()) await second.import(file);
  await first.import(first.export());
  deepEqual(everything(await first.reload())[0], everything(second)[0]);
  deepEqual(first.figures("played", "wins"), [3, 2]);
});

test("variants and positions are saved, exported and counted each on its own", async () => {
  const home = new Browser();
  await (await home.open("?deal=1000&rules=tuts-tomb")).play("draw", "draw");
  const { position, rules } = (await (await open("?deal=1566&rules=giza")).advance(1)).game;
  const midway = queryOf({ deal: { position }, rules });
  await (await home.open(midway)).advance(1);
  const away = await open();
  await away.import((await (await home.open("?deal=1566&rules=giza")).win()).export());
  equal((await away.browser.open("?rules=tuts-tomb")).game.cursor, 2);
  const resumed = await away.browser.open(midway);
  deepEqual([resumed.game.cursor, resumed.figures("played", "wins")], [1, [1, 1]]);
  equal((await away.browser.open("?deal=1")).statistics.played, 0);
});

test("a faulty import changes nothing", async () => {
  const tab = await open("?deal=1");
  const [good, before] = [JSON.stringify(EXPORT), everything(tab)];
  const faults = [
    ["\xff not JSON", /damaged/],
    ["null", /not an export/],
    [good.replace('"Kh"', '"7d"'), /damaged, at game 1\. Nothing was changed/],
    [good.replace('"score":90', '"score":-1'), /damaged, at result 3/],
    [good.replace('"version":1', '"version":3'), /newer version/],
  ];
  for (const [text, reason] of faults) match(await tab.import(text), reason);
  deepEqual(everything(await tab.reload()), before);
});

test("an import into full storage does not claim success", async () => {
  const tab = await open("?deal=1");
  tab.browser.refuses = () => true;
  match(
    await tab.import(EXPORT),
    /^This browser’s storage is blocked or full, so the unfinished games/,
  );
  const other = await open("?deal=1");
  other.browser.database = undefined;
  match(await other.import(EXPORT), /could not be saved\. Nothing was changed/);
  deepEqual([other.unfinished, other.state.settings.table_colour], [[], "emerald"]);
});

test("the totals are right at 100,000 results", async () => {
  const tab = await (await open("?deal=2")).win();
  await tab.import({ ...EXPORT, games: [], results: history(100_000) });
  deepEqual(
    (await tab.reload()).figures("played", "wins", "streak", "longestStreak"),
    [100_001, 75_001, 4, 4],
  );
  ok(Object.keys(tab.browser.storage).length < 5);
});

test("storage that an old version filled with results is freed before the first save", async () => {
  const browser = new Browser(asEntries(history(2500)));
  browser.refuses = () => Object.keys(browser.storage).length >= 2500;
  const tab = await (await browser.open("?deal=1")).play("Kc");
  deepEqual([tab.warnings, browser.keys("result"), tab.statistics.played], [[], [], 2501]);
  deepEqual((await browser.open()).game.played, ["Kc"]);
});

test("results wait in local storage while IndexedDB is blocked", async () => {
  const browser = new Browser(asEntries(history(8)));
  const { database } = browser;
  browser.database = undefined;
  await winDeals(browser, 2);
  equal((await browser.open()).statistics.played, 9);
  browser.database = database;
  await browser.open();
  deepEqual(
    [(await browser.open()).statistics.played, browser.keys("result"), browser.keys("outbox")],
    [9, [], []],
  );
});

for (const [old, spoilt, reason] of [
  ['"moves":["Kc"]', '"moves":["7d"]', /damaged/],
  ["{", "", /damaged/],
  ['"version":1', '"version":2', /newer version/],
]) {
  test(`a save with ${spoilt} for ${old} is kept aside`, async () => {
    const { browser } = await (await open("?deal=1")).play("Kc");
    const [key] = browser.keys("game");
    const text = browser.storage[key].replace(old, spoilt);
    browser.storage[key] = text;
    match((await browser.open()).warnings.join(), reason);
    const later = await browser.open();
    deepEqual([later.warnings, Object.values(JSON.parse(later.export()).kept_aside)], [[], [text]]);
  });
}

test("newer settings are not written over when there is no room to move them", async () => {
  const browser = new Browser({ "settings:player": '{"version": 9}' });
  browser.refuses = (key) => key.includes(":kept:");
  await (await browser.open()).do("zoom-in");
  equal(browser.storage[`${PREFIX}settings:player`], '{"version": 9}');
});

test("the game plays without storage, and says so", async () => {
  const browser = new Browser();
  browser.refuses = () => true;
  browser.database = undefined;
  const tab = await (await browser.open("?deal=2")).advance(3);
  match(tab.warnings.join(), /nothing will be saved/);
  deepEqual((await (await tab.show()).win()).figures("played", "wins"), [1, 1]);
});
