/** Which language the page speaks, and fetching its words. */

import { download, keepForOffline } from "./download.js";
import { useLanguage } from "./words.js";

const { lang: SITE_LANGUAGE, dataset } = document.documentElement;

/** The tags of the languages that this site has. */
export const LANGUAGES = (dataset.languages ?? SITE_LANGUAGE).split(" ");

/** @param {string} tag */
const baseOf = (tag) => tag.toLowerCase().split(/[-_]/)[0];

/** The first of these that the site has, in any region's form. @param {readonly string[]} wishes */
const firstOffered = (wishes) =>
  wishes.flatMap(
    (wish) =>
      LANGUAGES.find((tag) => tag.toLowerCase() === wish.toLowerCase()) ??
      LANGUAGES.find((tag) => baseOf(tag) === baseOf(wish)) ??
      [],
  )[0];

/** The language that the address asks for, if the site has it. */
export const linkedLanguage = () =>
  firstOffered(
    [...new URLSearchParams(location.search)].flatMap(([name, value]) =>
      name.toLowerCase() === "lang" ? value : [],
    ),
  );

/** @param {string} setting the player's choice; empty to follow the browser */
export const languageFor = (setting) =>
  linkedLanguage() ?? firstOffered([setting, ...navigator.languages]) ?? SITE_LANGUAGE;

/** An address within the site that keeps the language which this one asks for. @param {string} address */
export function inLanguage(address) {
  const tag = linkedLanguage();
  return tag ? `${address}${address.includes("?") ? "&" : "?"}lang=${tag}` : address;
}

/** @type {Map<string, string>} */
const fetched = new Map();

/** @param {string} tag @param {string} part */
async function catalogue(tag, part) {
  const name = `words/${tag}.${part}.ftl`;
  const text = fetched.get(name) ?? (await (await download(name)).text());
  fetched.set(name, text);
  return text;
}

/** Have the page, and all its words in this language, offline. @param {string} tag */
export const keepLanguage = (tag) => void keepForOffline(`words/${tag}`);

/** Offline, only the languages that the player has used are there. @param {string} wish @param {string[]} parts */
async function firstToHand(wish, parts) {
  let failure;
  for (const tag of new Set([wish, document.documentElement.lang, ...LANGUAGES])) {
    try {
      return { tag, catalogues: await Promise.all(parts.map((part) => catalogue(tag, part))) };
    } catch (error) {
      failure ??= error;
    }
  }
  throw failure;
}

/**
 * Speak a language from now on. If it cannot be fetched, the present one or any other will do.
 * @param {string} wish
 * @param {("table" | "game" | "solver")[]} parts of the catalogue
 * @param {AbortSignal} [signal]
 * @returns {Promise<string>} the language spoken
 */
export async function speak(wish, parts, signal) {
  const { tag, catalogues } = await firstToHand(wish, parts);
  signal?.throwIfAborted();
  // The browser's own region, such as en-GB, decides how dates are written.
  const regional = navigator.languages.find(
    (wish) => /^[a-z]+-[A-Z]{2}$/.test(wish) && baseOf(wish) === tag,
  );
  useLanguage(regional ?? tag, catalogues);
  document.documentElement.lang = tag;
  return tag;
}
