/** The engine's facts in words. tests/test_wording.py holds Python to the same cases. */

import assert from "node:assert/strict";
import { test } from "node:test";
import CASES from "../../tests/data/reasons.json" with { type: "json" };
import { say } from "../src/engine/wording.js";
import { partsOf, t } from "../src/words.js";
import { speak } from "./language.js";

const written = (fact) =>
  partsOf(say([fact])[0])
    .map((part) => part.card ?? part)
    .join("");

test("every fact reads as it does in Python", () => {
  speak("en");
  for (const { fact, english } of CASES) {
    // Lists follow the reader's region, and some put a comma before "and".
    assert.equal(written(fact).replace(/, and (?=\w[cdhs] )/, " and "), english);
  }
});

test("every fact has German words of its own", () => {
  speak("de");
  for (const { fact } of CASES) assert.doesNotMatch(written(fact), /\b(the|and|is)\b|[{}\n]| {2}/i);
});

test("a series has the language's commas and nothing else", () => {
  const series = (tag) => {
    speak(tag);
    return t("rules-summary", { switches: { list: [1, 2, 3], type: "unit" } });
  };
  assert.deepEqual(["en", "de", "zh-Hans"].map(series), ["1, 2, 3", "1, 2, 3", "1、2、3"]);
});

test("German declines its ranks", () => {
  speak("de");
  const takes = (partner) => {
    const ranks = { partner: { rank: partner }, rank: { rank: 13 - partner } };
    return t(
      say([{ kind: "takes-last-partner", subject: "move", ...ranks, row: 3, twin: false }])[0],
    );
  };
  assert.deepEqual([11, 2, 1].map(takes), [
    "Der Zug verbraucht den letzten Buben, der für die 2 in Reihe 3 infrage kommt.",
    "Der Zug verbraucht die letzte 2, die für den Buben in Reihe 3 infrage kommt.",
    "Der Zug verbraucht das letzte Ass, das für die Dame in Reihe 3 infrage kommt.",
  ]);
});
