import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { presetOf } from "../src/game/rules.js";
import { t } from "../src/words.js";
import { answered, deckOf, Page, PYRAMID, ranksOf, STOCK, WASTE_SLOT } from "./solver-page.js";

const textOf = (name) =>
  readFileSync(new URL(`../../tests/data/inputs/${name}`, import.meta.url), "utf8");
const rows = [0, 1, 2, 3, 4, 5, 6].map((row) =>
  deckOf(1).slice((row * (row + 1)) / 2, ((row + 1) * (row + 2)) / 2),
);
const TRIANGLE = `${rows.map((row) => row.join(" ")).join("\n")}\nstock: ${deckOf(1).slice(28).join(" ")}`;

test("faults are mended in the text or on the board", () => {
  let page = new Page().paste(TRIANGLE.replace("9c", "9x").replace("8d", ""));
  assert.equal(t(page.state.dialog.report), "This text has 2 faults.");
  page = page.do("pasteText", { text: TRIANGLE.replace("9c", "9x") }).reload();
  page.do("open", { id: "paste" }).do("readText").do("mend").type("9c");
  assert.equal(page.deck, deckOf(1).join(""));
});

test("a paste keeps the rules unless it brings some, and tells what it left", () => {
  const page = new Page("?rules=strict").paste(`My game\n${PYRAMID}\nstock: Q 4`);
  assert.match(page.guidance, /^22 stock cards unseen.*Not used: “My game”\.$/);
  const { link } = page.type("\n").do("play", { move: "draw" });
  const { objective, soFar } = page.cards().paste(textOf("link-with-score-goal.txt")).state.board;
  assert.deepEqual(
    [objective, soFar, presetOf(page.entry.rules)],
    [{ target: 900 }, 400, "microsoft"],
  );
  page.paste(`https://example.com/solve.html${link}`);
  assert.deepEqual(
    [page.state.board.objective, presetOf(page.entry.rules), page.entry.played],
    [{ shortest: true }, "strict", ["draw"]],
  );
  const reading = page.paste(textOf("decks-with-ids.csv")).state.dialog.choices[2];
  assert.equal(page.do("chooseReading", { reading, isOneOfMany: true }).deck, deckOf(28).join(""));
  assert.equal(page.do("undo").entry.played.length, 1);
});

test("a pasted link that says nothing of rules leaves a score challenge as it is", async () => {
  const page = (await answered("?deal=1&rules=microsoft&target=2400")).do("nextBoard");
  const { objective, soFar } = page.state.board;
  const { board } = page.paste("https://example.com/?deal=12").state;
  assert.deepEqual(
    [board.entry.rules.scoring, board.objective, board.soFar],
    ["microsoft", objective, soFar],
  );
  assert.equal(page.recent.length, 1);
});

test("a game under way is entered or pasted alike", () => {
  const text =
    "7\n9 4\n8 8 5\nJ 6 9 J\n5 -- 3 2 --\n-- -- -- -- -- --\n-- -- -- -- -- -- --\nstock: 5 A 6 Q Q Q 9 A 4 8 10 2 7\nwaste: A 7 6 4\nredeals left: 1";
  const typed = new Page().type("794885j69j5-32---5a6qqq9a48t27").pick(WASTE_SLOT).type("a764");
  assert.equal(new Page().paste(text).link, typed.do("redealsLeft", { left: 1 }).link);
});

test("an order that text cannot show is stated, and can be reversed", async () => {
  const page = new Page().paste(textOf("stock-top-last.txt"));
  assert.match(page.guidance, /The Jack of clubs is taken as the stock/);
  assert.match((await page.type("\n").do("reverseStock").answer()).detail, /takes 46 moves/);
  const { deck } = page.cards().paste(textOf("flat-bottom-row-first.txt"));
  assert.equal(page.do("reverseRows").deck, ranksOf(deckOf(11)));
  assert.equal(page.reload().do("reverseRows").deck, deck);
});

test("pasted redeals hold under rules that have no limit, for that deal alone", async () => {
  const page = new Page("?redeals=unlimited").paste(`${TRIANGLE}\nredeals left: 0`).reload();
  assert.equal((await page.type("\n").answer()).headline, "Cannot be won");
  assert.equal((await page.cards().paste("Deal 1").type("\n").answer()).headline, "Winnable");
});

test("an empty clipboard, or text with no deal, changes no card", () => {
  const page = new Page().type(STOCK);
  assert.match(page.paste("").guidance, /^There is no text or picture/);
  assert.match(t(page.paste("Lorem ipsum dolor").state.dialog.report), /no deal/);
  assert.equal(page.deck, STOCK);
});
