/** The code and the English catalogue name the same messages. Python's tests hold the other languages to it. */

import { deepEqual } from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

function textOf(folder, wanted) {
  const root = new URL(folder, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => wanted.test(name));
  return names.map((name) => readFileSync(new URL(name, root), "utf8")).join("\n");
}

const code = textOf("../src/", /\.js$/);
const others = textOf("../../src/pyramid_solitaire/", /\.(py|pxd)$|templates.*\.html$/);
const english = readFileSync(new URL("../../locales/en.ftl", import.meta.url), "utf8");
const ids = [...english.matchAll(/^([a-z][\w-]*) *=/gm)].map(([, id]) => id);

test("no message is there twice", () => {
  deepEqual(
    ids.filter((id, index) => ids.indexOf(id) !== index),
    [],
  );
});

test("every message that the code names is in the catalogue", () => {
  const named = [...code.matchAll(/\b(?:t|message|Fault)\(\s*"([\w-]+)"/g)].map(([, id]) => id);
  deepEqual(
    named.filter((id) => !ids.includes(id)),
    [],
  );
});

test("every message is used", () => {
  // Such as `setting-${name}`, or the kind of one of the engine's facts.
  const stems = [...code.matchAll(/`([a-z][\w-]*-)\$\{/g)].map(([, stem]) => stem);
  const quoted = new Set((code + others).match(/(?<=")[a-z][\w-]*(?=")/g));
  const isUsed = (id) =>
    quoted.has(id) || english.includes(`{ ${id} }`) || stems.some((stem) => id.startsWith(stem));
  deepEqual(
    ids.filter((id) => !isUsed(id)),
    [],
  );
});
