/** Gives the tests English words. A message that is missing, or lacks an argument, fails the test. */

import { readFileSync } from "node:fs";
import { useLanguage } from "../src/words.js";

const LOCALES = new URL("../../locales/", import.meta.url);

export function speak(tag) {
  useLanguage(tag, [readFileSync(new URL(`${tag}.ftl`, LOCALES), "utf8")]);
}

console.error = (fault) => {
  throw fault instanceof Error ? fault : new Error(fault);
};
speak("en");
