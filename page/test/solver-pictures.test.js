/** What the solver page does with a reading. The browser tests read real files. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { message } from "../src/messages.js";
import {
  Changes,
  showsTwoPiles,
  statedPixels,
  worthSeeing,
} from "../src/solve/pictures/measures.js";
import { cardsBeside, looksFaceDown, pictureOf } from "../src/solve/picturing.js";
import { t } from "../src/words.js";
import { answered, deckOf, Page, PYRAMID, ranksOf, STOCK, STOCK_SLOT } from "./solver-page.js";

const OTHER = ranksOf(deckOf(2).slice(0, 28));
const UNDER_WAY = "794885J69J5-32-".padEnd(28, "-");

/** A ? after a rank puts it in doubt. */
const cardsIn = (text) =>
  (text.match(/[^?]\??/g) ?? []).map(([rank, mark]) => ({
    rank: rank === "-" ? null : rank,
    doubtful: mark === "?",
    box: [0, 0, 1, 1],
  }));

function sighting(pyramid, stock = "", beside = "") {
  const seen = { pyramid: cardsIn(pyramid), stock: cardsIn(stock), beside: cardsIn(beside) };
  return { ...seen, complete: seen.stock.length === 24 };
}

const withAt = (ranks, place, text) => ranks.slice(0, place) + text + ranks.slice(place + 1);
const inDoubt = (ranks) => ranks.replace(/./g, "$&?");
const placesBeside = (page) => cardsBeside(page.state).map(({ rank, area }) => `${rank} ${area}`);

test("the first sight invites a picture, until the player begins another way", () => {
  const page = new Page();
  assert.equal(page.do("open", { id: "help" }).do("close").state.isInviting, true);
  assert.equal(page.type("7").state.isInviting, false);
  assert.equal(page.reload().state.isInviting, false);
});

test("a screenshot gives advice, and a recording the way to win", async () => {
  const page = new Page().see(sighting(PYRAMID));
  assert.match(page.guidance, /^Do the ranks match your picture\?/);
  assert.equal((await page.type("\n").answer()).shown.reply.advice.move[0], "K");
  page.see(sighting(PYRAMID, STOCK));
  assert.deepEqual([page.state.screen, page.deck], ["editor", PYRAMID + STOCK]);
  assert.match((await page.type("\n").answer()).detail, /takes 52 moves/);
});

const WAYS_TO_AN_ANSWER = {
  Solve: (page) => page.type("\n"),
  "a reload": (page) => page.reload().type("\n"),
  Forward: (page) => page.do("travel", { place: { ...page.place, screen: "answer" } }),
  "Clear and Undo": (page) => page.do("clear").do("undo").type("\n"),
  "confirming and Undo": (page) => page.do("confirm").do("undo").type("\n"),
  "Insert and Delete": (page) => page.pick(0).do("insert").do("delete").type("\n"),
  "other rules": (page) => page.choose({ rules: "?rules=microsoft" }).type("\n"),
  "a link and Recent": (page) =>
    page.visit("?deal=2").do("reopen", { id: page.state.board.id }).type("\n"),
};
for (const [name, go] of Object.entries(WAYS_TO_AN_ANSWER)) {
  test(`a card in doubt gets no answer by ${name}`, () => {
    const page = go(new Page().see(sighting(withAt(PYRAMID, 4, "8?"), STOCK)));
    assert.deepEqual([page.state.screen, page.state.board.cursor], ["editor", 4]);
    assert.match(page.guidance, /^1 card was hard to read/);
  });
}

test("each card in doubt is confirmed or mended in turn", () => {
  const page = new Page().see(sighting(withAt(withAt(PYRAMID, 9, "3?"), 4, "8?"), STOCK));
  assert.equal(page.do("confirm").state.board.cursor, 9);
  assert.equal(page.type("j").deck, PYRAMID + STOCK);
  assert.equal(page.type("\n").state.screen, "answer");
});

test("a link to the same cards does not take on their doubts, nor settle them", () => {
  const page = new Page().see(sighting(withAt(PYRAMID, 4, "8?"), STOCK));
  const linked = page.visit(`?deck=${PYRAMID}${STOCK}`);
  assert.equal(linked.state.screen, "answer");
  assert.deepEqual(linked.recent[0].entry.slotsInDoubt, [4]);
});

test("a stock in doubt is confirmed whole, and its doubts and pictures follow its cards", () => {
  const page = new Page().see(sighting(PYRAMID, inDoubt(withAt(STOCK, 2, ""))));
  assert.match(page.guidance, /^Stock cards seen: 23 of 24\./);
  assert.match(page.type("\n").guidance, /^The stock may have a card missing/);
  page
    .pick(STOCK_SLOT + 2)
    .do("insert")
    .type(STOCK[2]);
  assert.deepEqual([page.entry.pictured[2], page.entry.slotsInDoubt.length], [STOCK_SLOT + 3, 23]);
  assert.deepEqual(
    [page.do("confirm").type("\n").state.screen, page.deck],
    ["answer", PYRAMID + STOCK],
  );
});

test("a recording keeps what the player mended, and asks only where it clearly disagrees", () => {
  const mended = () =>
    new Page()
      .see(sighting(withAt(PYRAMID, 4, "3")))
      .pick(4)
      .type("8");
  for (const [read, doubts] of [
    ["8?", []],
    ["3?", []],
    ["3", [4]],
  ]) {
    const page = mended().see(sighting(withAt(PYRAMID, 4, read), STOCK));
    assert.deepEqual([page.deck, page.entry.slotsInDoubt], [PYRAMID + STOCK, doubts]);
  }
});

test("a recording takes nothing from another deal, nor the gaps of a game that was restarted", () => {
  const blurred = new Page().type(OTHER).see(sighting(inDoubt(PYRAMID), STOCK));
  assert.deepEqual([blurred.deck, blurred.entry.slotsInDoubt.length], [PYRAMID + STOCK, 28]);
  const { deck, entry } = new Page()
    .see(sighting(UNDER_WAY))
    .see(sighting(withAt(PYRAMID, 27, "8?"), STOCK));
  assert.deepEqual([deck, entry.underWay, entry.slotsInDoubt], [PYRAMID + STOCK, false, [27]]);
});

test("Undo brings back the cards and the picture from before a picture", () => {
  const [first, second] = [{}, {}];
  const page = new Page().type("KQ").see(sighting(PYRAMID), first).see(sighting(OTHER), second);
  assert.equal(pictureOf(page.state).image, second);
  assert.equal(pictureOf(page.do("undo").state).image, first);
  assert.deepEqual([page.do("undo").deck, pictureOf(page.state)], ["KQ", undefined]);
});

test("a picture is never shown with other cards than its own", () => {
  const read = () => new Page().see(sighting(PYRAMID));
  assert.equal(pictureOf(read().do("clear").state), undefined);
  assert.equal(pictureOf(read().paste("Deal 2").state), undefined);
});

test("a failure, a refusal, Cancel and Back change no card", () => {
  const page = new Page().see(sighting(PYRAMID)).type("Q");
  const { board } = page.state;
  const reading = () => page.do("readPicture", { source: new Blob() });
  assert.equal(reading().do("close").state.dialog, undefined);
  assert.equal(reading().do("travel", { place: page.place }).state.dialog, undefined);
  reading().do("pictureFailed", { fault: message("solver-picture-fault", { fault: "damaged" }) });
  assert.match(t(page.state.dialog.fault), /^This file is damaged/);
  assert.match(page.see({ refusal: "face-down" }).guidance, /has cards face down/);
  assert.equal(page.state.board, board);
});

test("a picture that was not read stays to copy from, and vouches for no card", async () => {
  const [read, refused] = [{}, {}];
  const page = new Page().see(sighting(PYRAMID), read).see({ refusal: "no-pyramid" }, refused);
  assert.match(page.guidance, /You can copy the cards from the picture\.$/);
  assert.equal(pictureOf(page.state), undefined);
  assert.equal(page.do("clear").type("7").state.unread, refused);
  page.do("hidePicture").do("reopen", { id: page.recent[0].id });
  assert.equal(pictureOf(page.state).image, read);
  const challenge = (await answered("?deal=12&collect=A:12")).see({ refusal: "no-pyramid" });
  assert.equal((await challenge.type("\n").answer()).do("nextBoard").state.unread, undefined);
});

test("a picture keeps the rules and the challenge, unless the rules cannot hold its stock", async () => {
  const page = (await answered("?deal=1&rules=microsoft&target=2400")).do("nextBoard");
  const { soFar } = page.state.board;
  const { board } = page.see(sighting(OTHER)).state;
  assert.deepEqual([board.soFar, board.entry.rules.scoring], [soFar, "microsoft"]);
  const giza = new Page("?rules=giza").see(sighting(PYRAMID, STOCK));
  assert.match(giza.guidance, /Rules: Standard\.$/);
  assert.equal(giza.entered("stock"), STOCK);
});

test("the cards beside a new pyramid are placed by the player, and Undo takes that back", () => {
  const page = new Page().see(sighting(PYRAMID, "", "4Q9?"));
  const place = (index, area) => page.do("placeBeside", { index, area });
  assert.equal(place(0, "stock").entered("stock"), "4");
  assert.deepEqual([place(1, "waste").entered("stock"), page.entry.played], ["Q4", ["draw"]]);
  assert.deepEqual(placesBeside(page), ["4 stock", "Q waste"]);
  assert.deepEqual(placesBeside(page.do("undo")), ["4 stock", "Q none"]);
  assert.deepEqual(placesBeside(place(1, "stock")), ["4 none", "Q stock"]);
  assert.deepEqual(placesBeside(page.type("6")), []);
  assert.equal(place(0, "stock").entered("stock"), "Q6");
});

test("a game under way gets no answer from the tops of its piles", () => {
  const page = new Page().see(sighting(UNDER_WAY, "", "5A"));
  assert.match(page.guidance, /^This game is under way\./);
  assert.deepEqual(placesBeside(page), ["5 none", "A none"]);
  page.do("placeBeside", { index: 0, area: "stock" });
  assert.match(page.type("\n").guidance, /^How many cards are in the stock\?/);
});

test("a stock that looks face down is asked about, and the rules change only at the player's word", async () => {
  const asks = (...seen) => looksFaceDown(new Page().see(...seen).state);
  assert.deepEqual(
    [
      asks(sighting(PYRAMID)),
      asks(sighting(PYRAMID, "", "Q")),
      asks(sighting(PYRAMID, STOCK, "Q"), {}, false),
      asks(sighting(PYRAMID, STOCK, "Q"), {}, true),
    ],
    [true, false, true, false],
  );
  const drawn = new Page()
    .see(sighting(PYRAMID, "", "Q"))
    .do("placeBeside", { index: 0, area: "waste" });
  assert.equal(looksFaceDown(drawn.state), true);
  const page = new Page().see(sighting(PYRAMID, STOCK)).type("\n");
  const places = async () =>
    (await page.answer()).shown.steps.map(({ detail }) => t(detail)).join();
  assert.match(await places(), /stock/);
  assert.equal(looksFaceDown(page.do("turnStockDown").state), false);
  assert.doesNotMatch(await places(), /stock/);
});

test("a fanned waste or a counter is not taken for a face-up stock", () => {
  const trip = { ...sighting(PYRAMID, STOCK), pitch: 100 };
  const shows = (rank, x) => showsTwoPiles(trip, 4, [{ rank, box: [x, 0, 1, 1] }]);
  assert.deepEqual([shows("7", 110), shows("7", 40), shows("2", 300)], [true, false, false]);
  assert.equal(showsTwoPiles(trip, 0, [{ rank: STOCK[1], box: [0, 140, 1, 1] }]), true);
});

test("frames are thinned to thirty a second, but the last of a movement is kept", () => {
  const milliseconds = (...times) => times.map((time) => 1000 * time);
  assert.deepEqual(
    worthSeeing(milliseconds(0, 17, 33, 50, 67, 83, 900, 933)),
    milliseconds(0, 33, 67, 83, 900, 933),
  );
});

test("noise is no change, but a slow fade and a small mark are", () => {
  const frame = (level) => new Uint8Array(1000).fill(level);
  const changes = new Changes();
  assert.deepEqual(
    [frame(0), frame(8), frame(16), frame(16), frame(16).fill(60, 501, 506)].map((bytes) =>
      changes.areIn(bytes),
    ),
    [true, false, true, false, true],
  );
});

test("a picture's size is known before it is decoded", () => {
  const pixels = (hex) =>
    statedPixels(new DataView(Uint8Array.from(Buffer.from(hex, "hex")).buffer));
  assert.equal(pixels("89504e470d0a1a0a0000000d4948445200004e2000002710"), 20_000 * 10_000);
  // The thumbnail inside the first segment has a size too.
  assert.equal(pixels("ffd8ffe1000bffc000110800100010ffc200110827104e20030000"), 20_000 * 10_000);
  assert.deepEqual(["", "ffd8", `ffd8${"00".repeat(40)}`].map(pixels), [0, 0, 0]);
});
