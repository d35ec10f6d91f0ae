/** Gives the tests English words. A message that is missing, or lacks an argument, fails the test. */

import { readdirSync, readFileSync } from "node:fs";
import { useLanguage } from "../src/words.js";

const LOCALES = new URL("../../locales/", import.meta.url);

export function speak(tag) {
  const names = readdirSync(LOCALES).filter((name) => name.startsWith(`${tag}.`));
  useLanguage(
    tag,
    names.map((name) => readFileSync(new URL(name, LOCALES), "utf8")),
  );
}

console.error = (fault) => {
  throw fault instanceof Error ? fault : new Error(fault);
};
speak("en");
