/** Where the table puts things, for every kind of game at every size. */

import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { layOut } from "../src/table/layout.js";

const PLAIN = {
  rows: 7,
  laidOut: 0,
  piles: 0,
  depth: 0,
  hasStock: true,
  fanned: 1,
  readOnly: false,
};
const GAMES = [
  PLAIN,
  { ...PLAIN, fanned: 3 },
  { ...PLAIN, piles: 3, depth: 1 },
  { ...PLAIN, piles: 7, depth: 1, fanned: 3 },
  { ...PLAIN, piles: 8, depth: 3, hasStock: false },
];
const PUZZLE = { ...PLAIN, rows: 5, laidOut: 14 };

const overlap = (a, b) =>
  Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x) > 1 &&
  Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y) > 1;
const isWithin = (a, b) =>
  a.x >= 0 && a.y >= 0 && a.x + a.width <= b.width + 1 && a.y + a.height <= b.height + 1;

function* tables() {
  let count = 0;
  for (let width = 300; width < 2200; width = Math.round(width * 1.17)) {
    for (let height = 190; height < 1500; height = Math.round(height * 1.19)) {
      for (const game of height < 240 ? GAMES : [...GAMES, PUZZLE]) {
        count += 1;
        const text = Math.min(count % 2 ? 16 : 32, Math.max(13, Math.min(width, height) / 17));
        const needs = { ...game, width, height, text, readOnly: height < 240 };
        yield [needs, { zoom: [1, 0.6, 1, 1.1, 1, 2, 1][count % 7], leftHanded: count % 3 === 0 }];
      }
    }
  }
}

test("nothing overlaps or is cut off", () => {
  equal([...tables()].length, 910);
  for (const [needs, options] of tables()) {
    const { places, reserve, tray, aside, window, board, strip } = layOut(needs, options);
    const cards = [...places, ...reserve.flat()];
    const fixed = [...Object.values(tray ?? {}), ...(needs.readOnly ? [] : [aside])];
    if (strip) fixed.push(strip.row);
    const others = (index) => [...fixed.slice(0, index), ...(options.zoom > 1 ? [window] : cards)];
    const stacked = [[places[0], places[1]], ...reserve.filter((pile) => pile.length > 1)];
    const checks = {
      cardsOnTheBoard: cards.every((card) => isWithin(card, board)),
      restOnTheTable: [window, ...fixed].every((part) => isWithin(part, needs)),
      apart: fixed.every((part, index) => !others(index).some((other) => overlap(part, other))),
      reserveClear: !reserve.flat().some((card) => places.some((place) => overlap(card, place))),
      ranksShow: stacked.every(([under, top]) => top.y - under.y >= 0.5 * under.width - 1),
    };
    deepEqual(
      Object.keys(checks).filter((name) => !checks[name]),
      [],
      JSON.stringify([needs, options]),
    );
  }
});

test("zoom enlarges the stock too", () => {
  for (const [width, height] of [
    [390, 560],
    [390, 700],
    [1280, 740],
    [700, 390],
  ]) {
    const needs = { ...PLAIN, width, height, text: 16 };
    const [fitted, zoomed] = [1, 2].map(
      (zoom) => layOut(needs, { zoom, leftHanded: false }).tray.stock.width,
    );
    ok(zoomed >= 1.25 * fitted, `${width} by ${height}: ${fitted} to ${zoomed}`);
  }
});
