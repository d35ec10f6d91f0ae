/** The reader of pasted text, held to the same table as Python's. */

import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import "./language.js";
import { dealById, startOf } from "../src/game/deals.js";
import { Game } from "../src/game/game.js";
import { PRESETS, STANDARD } from "../src/game/rules.js";
import { faultOf } from "../src/messages.js";
import { readDeals } from "../src/solve/paste/deal-text.js";
import { t } from "../src/words.js";

const data = (name) => readFileSync(new URL(`../../tests/data/${name}`, import.meta.url), "utf8");
const { texts, causes, cases } = JSON.parse(data("texts.json"));
const only = (text, rules = STANDARD) => readDeals(text, rules).readings[0];

function readingsOf(text) {
  try {
    return readDeals(text, STANDARD).readings;
  } catch (error) {
    return [{ faults: [{ line: 0, message: faultOf(error) }] }];
  }
}

function check({ entry, faults, notes, objective, soFar }, expected) {
  const said = faults.map(({ message }) => t(message));
  if (expected.fault) {
    ok(
      said.length > 0 && said.every((words) => words.includes(causes[expected.fault][1])),
      `${said}`,
    );
    return equal(faults[0].line, expected.line ?? faults[0].line);
  }
  deepEqual(said, []);
  const rules = PRESETS[expected.rules ?? "standard"];
  const game = new Game(dealById(expected.deal ?? "1").deal, rules);
  const { position } = game.after(...(expected.after?.split(" ") ?? []));
  const left = expected.redeals_left ?? position.redeals_left;
  const json = JSON.stringify({ ...position, redeals_left: left });
  const wanted = JSON.parse(expected.ranks ? json.replace(/"(.)[cdhs]"/g, '"$1"') : json);
  deepEqual([startOf(entry.link.deal, entry.rules), entry.rules], [wanted, rules]);
  deepEqual(objective && { target: objective.target - soFar }, expected.objective);
  equal(notes.length, expected.note ? 1 : 0);
  ok(notes.every((note) => t(note).includes(causes[expected.note][1])));
}

for (const [name, { text, file, replace = ["", ""], deals }] of Object.entries(cases)) {
  test(name, () => {
    const given = file ? data(`inputs/${file}`) : text.replace(/\$(\w+)/g, (_, key) => texts[key]);
    const readings = readingsOf(given.replaceAll(...replace));
    equal(readings.length, deals.length);
    for (const [index, reading] of readings.entries()) check(reading, deals[index]);
  });
}

test("only the rules that a text states replace the player's", () => {
  const { microsoft, pysol, strict } = PRESETS;
  for (const [text, rules] of [
    ["https://example.com/?deal=12", microsoft],
    ["Deal 12", microsoft],
    [texts.line, microsoft],
    ["?deal=12&overlap=true", { ...microsoft, overlap: true }],
    [`${texts.line}\nrules: overlap=true`, { ...microsoft, overlap: true }],
    ["?deal=12&rules=strict", strict],
    ["?deal=pysol:12", pysol],
    [JSON.stringify({ deck: texts.line, rules: STANDARD }), STANDARD],
  ]) {
    const { entry, objective } = only(text, microsoft);
    deepEqual([entry.rules, objective], [rules, undefined], text);
  }
});

test("a stock is empty only if the text says so", () => {
  const stocks = ["stock:", "stock: none", ""];
  const readings = stocks.map((stock) => only(`${texts.played_rows}\n${stock}\nwaste: 4s Qc`));
  deepEqual(
    readings.map(({ entry }) => entry.stockIsEmpty),
    [true, true, false],
  );
});

test("lines that are really diagonals get a note on their order", () => {
  deepEqual(only(data("inputs/diagonals.txt")).notes, [{ id: "paste-base-first" }]);
});

test("JSON of many decks offers the first of them, whatever its lines", () => {
  for (const indent of [0, 2]) {
    const text = JSON.stringify({ decks: Array(400).fill(texts.line.split(" ")) }, null, indent);
    const { readings, hasMore } = readDeals(text, STANDARD);
    deepEqual([readings.length, hasMore], [50, true]);
    check(readings[49], {});
  }
});

test("the form that a refusal shows is one that works", () => {
  for (const text of [
    "Lorem ipsum a dolor 7 sit amet\n".repeat(3000),
    "x".repeat(200_000),
    data("inputs/after-words.txt"),
    "[[".repeat(9000),
  ]) {
    throws(
      () => only(text),
      ({ said }) => {
        check(only(said.args.example), { ranks: true });
        return said.id === "paste-no-deal";
      },
    );
  }
});

test("other games' numbers give the decks of the table", () => {
  for (const row of data("numbered.tsv").trim().split("\n").slice(1)) {
    const [id, deck] = row.split("\t");
    equal(dealById(id).deal.deck.join(" "), deck, id);
  }
});
