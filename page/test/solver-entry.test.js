import assert from "node:assert/strict";
import { test } from "node:test";
import { solve } from "../src/engine/engine.js";
import { Game } from "../src/game/game.js";
import { queryOf } from "../src/game/links.js";
import { reserveShape } from "../src/game/rules.js";
import { remainingOf } from "../src/solve/checks.js";
import { reserveRows } from "../src/solve/entry.js";
import {
  deckOf,
  Page,
  PYRAMID,
  ranksOf,
  rulesOf,
  STOCK,
  STOCK_SLOT,
  WASTE_SLOT,
  words,
} from "./solver-page.js";

const DEAL_12 = ranksOf(deckOf(12));
const UNDER_WAY = "794885j69j5-32---";

test("typing is forgiving, and survives a reload and Clear", () => {
  let page = new Page().type("7d 9C 4 10 0 1 t");
  assert.equal(page.entered("pyramid"), "7d9c4TTAT");
  assert.equal(remainingOf(page.entry).T, 1);
  assert.match(page.type("tt").guidance, /^Too many 10s: a deck has four, not 5\./);
  page = page.do("erase").reload().type("k\n");
  assert.equal(page.entered("pyramid"), "7d9c4TTATTK");
  assert.equal(page.heard, "19 cards to go, from row 4, card 4.");
  assert.equal(page.do("clear").deck, "");
  assert.equal(page.reload().do("undo").deck, "7d9c4TTATTK");
});

test("a 1 and a 0 with a space between are an Ace and a ten", () => {
  assert.equal(new Page().type("1 0").deck, "AT");
});

test("slips are mended without starting again", async () => {
  // The 4 is skipped, a King is entered twice, and the first stock card is wrong.
  const page = new Page().type(
    `${PYRAMID.slice(0, 2)}${PYRAMID.slice(3, 12)}K${PYRAMID.slice(12)}2${STOCK.slice(1)}`,
  );
  page.pick(2).do("insert").type("4").pick(12).do("delete").pick(STOCK_SLOT).type("Q");
  assert.equal(page.deck, PYRAMID + STOCK);
  await page.type("\n").answer();
  assert.equal(page.detail, "The shortest win takes 52 moves and scores 220.");
});

test("a card too many overwrites nothing", () => {
  const page = new Page().type(DEAL_12.slice(0, 35) + DEAL_12.slice(34));
  assert.match(page.guidance, /then Delete/);
  assert.equal(page.reload().pick(35).do("delete").deck, DEAL_12);
});

test("one card doubled and one skipped are not taken for a mistyped card", () => {
  const page = new Page().type(PYRAMID + STOCK.slice(0, 6) + STOCK.slice(5, 12) + STOCK.slice(13));
  assert.match(page.guidance, /^Too many 5s.* Missing: 9\. .*use Delete and then Insert/);
  page
    .pick(STOCK_SLOT + 6)
    .do("delete")
    .pick(STOCK_SLOT + 12)
    .do("insert")
    .type("9");
  assert.equal(page.deck, PYRAMID + STOCK);
});

test("a skipped stock card is never placed in silence", async () => {
  const page = new Page().type(PYRAMID + STOCK.slice(0, 4) + STOCK.slice(5));
  assert.match(page.guidance, /^The Ace was left out, and is taken as last in the stock\./);
  await page.type("\n").do("placeAssumed", { from: 23, to: 4 }).answer();
  assert.match(page.guidance, /taken as stock card 5/);
  assert.match(page.detail, /takes 52 moves/);
});

test("a card left out turns with the stock, and several stay underneath", () => {
  const reversed = [...STOCK.slice(1)].reverse().join("");
  const page = new Page().type(PYRAMID + reversed);
  assert.equal(page.do("reverseStock").entered("stock"), `.${STOCK.slice(1)}`);
  assert.equal(page.do("reverseStock").entered("stock"), reversed);
  const partly = new Page(`?deck=${PYRAMID}Q467${"??".repeat(20)}`).cards().do("reverseStock");
  assert.equal(partly.entered("stock"), `764Q${"??".repeat(20)}`);
});

test("a game under way is kept while its switch is off", async () => {
  let page = new Page().type(`${UNDER_WAY}5a6qqq9a48t27`);
  assert.match(page.guidance, /^Cards leave in pairs, so the piles still lack: Ace and 4\./);
  page.pick(WASTE_SLOT).type("a764").do("redealsLeft", { left: 1 }).do("underWay", { on: false });
  page = await page.reload().do("underWay", { on: true }).type("\n").answer();
  const { stock, waste, redeals_left } = page.shown.start.position;
  assert.deepEqual([ranksOf(stock), ranksOf(waste), redeals_left], ["5A6QQQ9A48T27", "A764", 1]);
  assert.equal(page.headline, (await new Page(page.link).answer()).headline);
});

test("a stock left blank in a game under way is asked about, not taken as empty", async () => {
  const page = new Page().type("K67---\n");
  assert.equal(page.state.screen, "editor");
  assert.match(page.guidance, /^How many cards are in the stock\?/);
  const answer = await page.do("stockSize", { size: 0 }).reload().type("\n").answer();
  assert.equal(answer.headline, "Winnable");
  assert.equal(new Page(answer.link).state.screen, "answer");
});

test("a pyramid that is all gone is already won", () => {
  assert.equal(new Page().type("-\n").headline, "Won!");
});

test("the removed cards are asked for, and may come from different pairs", async () => {
  const page = new Page()
    .type(`${PYRAMID}q`)
    .do("underWay", { on: true })
    .do("stockSize", { size: 20 });
  assert.match(page.type("\n").guidance, /^4 cards have left the table/);
  assert.equal((await page.type("76\n").answer()).headline, "Cannot be won");
});

test("entry goes on at the first unseen card", () => {
  const page = new Page().type(`${PYRAMID}${STOCK[0]}\n`).do("play", { move: "draw" }).type("9");
  assert.equal(page.do("takeBack").cards().type(STOCK.slice(1)).entered("stock"), STOCK);
  page.do("clear").type(PYRAMID).do("underWay", { on: true }).do("stockSize", { size: 5 });
  page.pick(STOCK_SLOT).type(STOCK.slice(0, 3));
  assert.deepEqual(
    [page.entered("stock"), page.entered("waste")],
    [`${STOCK.slice(0, 3)}????`, ""],
  );
});

test("with draw three, the order within a fan is said", () => {
  const page = new Page("?rules=tuts-tomb").type(PYRAMID);
  for (const rank of STOCK.slice(0, 4)) {
    assert.match(page.guidance, /the one underneath comes first/);
    page.type(rank);
  }
});

for (const query of ["?rules=giza", "?rules=tuts-tomb", "?reserve=6"]) {
  test(`a deal and a game under way are entered and stepped through under ${query}`, async () => {
    const rules = rulesOf(query);
    let [game, line] = [];
    for (let number = 1; line?.verdict !== "winnable"; number += 1) {
      game = new Game({ deck: deckOf(number) }, rules);
      line = await solve(game.position, rules, { shortest: true });
    }
    const page = await new Page()
      .choose({ rules: query })
      .type(`${ranksOf(game.deal.deck)}\n`)
      .answer();
    assert.match(page.detail, new RegExp(`takes ${line.moves.length} moves`));
    assert.match(page.step("last").heard, /^Won/);

    const {
      pyramid,
      reserve = [],
      stock,
      waste,
      redeals_left,
    } = game.after(...line.moves.slice(0, 14)).position;
    page.cards().do("clear").do("underWay", { on: true }).do("redealsLeft", { left: redeals_left });
    [...pyramid, ...reserveRows(reserve, reserveShape(rules)[1])].forEach((card, slot) => {
      if (!page.entry.at(slot)) page.type(card?.[0] ?? "-");
    });
    await page
      .type(ranksOf(stock))
      .pick(WASTE_SLOT)
      .type(`${ranksOf(waste)}\n`)
      .answer();
    assert.match(page.detail, new RegExp(`takes ${line.moves.length - 14} moves`));
  });
}

test("the redeals left can be limited and freed under unlimited rules, and hold under others", async () => {
  const page = new Page("?redeals=unlimited").type(PYRAMID + STOCK).do("underWay", { on: true });
  for (const [left, headline] of [
    ["unlimited", "Winnable"],
    [1, "Cannot be won"],
  ]) {
    assert.equal(
      (await page.cards().do("redealsLeft", { left }).type("\n").answer()).headline,
      headline,
    );
  }
  assert.equal((await new Page(page.link).answer()).headline, "Cannot be won");
  assert.equal(
    (await page.reload().choose({ rules: "?rules=microsoft" }).answer()).headline,
    "Cannot be won",
  );
});

test("the game's link opens, and a bad one loses nothing", async () => {
  const { position, rules } = new Game({ deck: deckOf(1) }, rulesOf("?rules=microsoft")).after(
    "Kc",
    "draw",
  );
  const page = await new Page(queryOf({ deal: { position }, rules })).answer();
  assert.match(page.detail, /scores [\d,]+ more\.$/);
  page.cards().do("reverseRows").do("undo");
  for (const query of [
    "?deck=7d9c",
    "?position={",
    "?deal=1&objective=fun",
    `?deck=${"X".repeat(52)}`,
  ]) {
    const { state } = page.visit(query);
    assert.match(words(state.warnings[0]), /^This link cannot be opened\. ./);
    assert.deepEqual(state.board.entry.tokensIn("waste"), ["Qc"]);
  }
});

test("the site's rules are offered only at a first visit", () => {
  const rules = rulesOf("?rules=microsoft");
  assert.deepEqual(new Page().do("siteRules", { rules }).entry.rules, rules);
  assert.equal(new Page().type("7").do("siteRules", { rules }).entry.rules.scoring, "classic");
});
