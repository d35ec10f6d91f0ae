import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { freeCards } from "../src/game/position.js";
import { deckOf, memory, Page, PYRAMID, ranksOf, STOCK, STOCK_SLOT } from "./solver-page.js";

const DEAL_12 = ranksOf(deckOf(12));
const asText = (entries) =>
  Object.fromEntries(Object.entries(entries).map(([key, data]) => [key, JSON.stringify(data)]));
/** What the page of release 86c75ff left in Chromium's local storage. Never change it. */
const VERSION_1 = asText(
  JSON.parse(readFileSync(new URL("solver-drafts-v1.json", import.meta.url))),
);

test("Back and Forward change the screen and keep the cards", () => {
  let page = new Page(`?deck=${PYRAMID}${STOCK}`);
  const [answer, editor] = [page.place, page.cards().place];
  const { deck } = page.pick(STOCK_SLOT).type(STOCK[1] + STOCK[0]);
  assert.ok(page.do("travel", { place: answer }).link.includes(deck));
  page = page.do("travel", { place: editor }).do("clear").type(DEAL_12.slice(0, 40)).reload();
  assert.equal(page.do("travel", { place: answer }).state.screen, "answer");
  assert.equal(page.do("travel", { place: editor }).deck, DEAL_12.slice(0, 40));
});

test("Back keeps the text in the box for pasting", () => {
  const page = new Page("?deal=1");
  const { place } = page;
  page.cards().do("clear").do("pasteText", { text: PYRAMID }).do("travel", { place });
  assert.equal(page.do("open", { id: "paste" }).state.dialog.text, PYRAMID);
});

test("entered cards outlast links and other tabs", () => {
  const cards = DEAL_12.slice(0, 20);
  const linked = new Page().type(cards).visit("?deal=1");
  const { type, ...details } = linked.state.note.actions[0].event;
  assert.equal(linked.do(type, details).deck, cards);
  const page = linked.visit("?deal=2").cards().reload();
  page.do("reopen", { id: page.recent[0].id });
  const other = page.visit().type("KK");
  page.type("3");
  assert.deepEqual([page.reload().deck, other.reload().deck], [`${cards}3`, `${cards}KK`]);
  assert.equal(page.do("undo").deck, cards);
});

test("any number of links pushes out no deal that was entered", () => {
  let page = new Page().type("7");
  for (let deal = 1; deal <= 120; deal += 1) page = page.visit(`?deal=${deal}`);
  assert.deepEqual(
    page.recent.map(({ entry }) => entry.slots.join("").length),
    [...Array(10).fill(104), 1],
  );
});

test("a visit without a link never offers the last link's cards", () => {
  const page = new Page("?deal=9&rules=giza").visit();
  assert.deepEqual([page.deck, page.entry.rules.reserve], ["", undefined]);
  const linked = page.type("794").visit("?deal=2").cards().reload();
  assert.equal(linked.deck, deckOf(2).join(""));
  assert.equal(linked.visit().deck, "794");
});

test("version 1 opens at its half-entered deal, with its challenge, text and Undo", () => {
  const page = new Page("", memory(VERSION_1));
  const { objective, soFar, text } = page.state.board;
  assert.deepEqual([objective, soFar, text], [{ collect: "A:12" }, 7, "8 8 5"]);
  assert.equal(page.reload().type("8").do("undo").do("undo").deck, "7d94");
  assert.equal(
    new Page("", memory(VERSION_1)).do("undo").do("undo").do("undo").do("undo").do("undo").deck,
    "",
  );
  assert.deepEqual(page.store.troubles, []);
});

test("version 1 keeps every recent deal, at the step and on the line that it had reached", async () => {
  const page = new Page("", memory(VERSION_1));
  const [aces, underWay, advised, typed, linked, ...others] = page.recent;
  assert.deepEqual([aces.soFar, underWay.entry.redealsLeft, others], [3, 1, []]);
  assert.deepEqual(underWay.entry.tokensIn("waste"), [..."A764"]);
  assert.equal(page.do("reopen", { id: advised.id }).type("\n").entered("stock"), "Q4");
  assert.equal(page.do("takeBack").entered("stock"), "Q");

  const reached = ({ shown: { entered, taken } }) => [
    taken,
    entered.game.cursor,
    freeCards(entered.game.position, entered.game.rules).sort().join(),
  ];
  await page.do("reopen", { id: typed.id }).reload().type("\n").answer();
  assert.deepEqual(reached(await page.visit().type("\n").answer()), [9, 17, "3h,6d,9h,Js,Tc,Td"]);
  const again = await page.visit("?deal=14&collect=A:4").answer();
  assert.deepEqual([again.state.board.id, again.headline], [linked.id, "4 Aces in 57 moves"]);
  assert.deepEqual(reached(again), [12, 17, "2d,4c,7h,Js"]);
});

test("the very first drafts open, and a damaged one is kept aside", () => {
  const rules = {
    redeals: 3,
    stock_top: true,
    overlap: false,
    goal: "pyramid",
    scoring: "classic",
  };
  const objective = { objective: "collect", collect: "Q:3" };
  const cards = { pyramid: ["7", "", "4d"], waste: ["K"] };
  const draft = {
    version: 1,
    cards,
    under_way: true,
    redeals_used: 1,
    played: [],
    cursor: 1,
    step: 0,
    text: "",
    rules,
    objective,
  };
  const opened = (data) => new Page("", memory(asText({ "pyramid-solitaire:solver:draft": data })));
  const page = opened(draft);
  assert.deepEqual(
    [page.entered("waste"), page.entry.redealsLeft, page.state.board.objective],
    ["K", 2, { collect: "Q:3" }],
  );
  assert.equal(page.type("9").reload().entered("pyramid"), "794d");
  const { store } = opened({ ...draft, cards: { stock: ["X"] } });
  assert.deepEqual([store.troubles, Object.keys(store.keptAside()).length], [["damaged"], 1]);
});
