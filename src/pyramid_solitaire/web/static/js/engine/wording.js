/** The engine's facts in words, from the templates that Python uses. wording.py explains them. */

/** @import { Card } from "../game/cards.js" */
import { RANKS, rankName } from "../game/cards.js";

/**
 * @typedef {string | {card: Card} | {rank: number, text: string}} Part
 * @typedef {Part[][]} Text paragraphs, in which cards and ranks stay marked
 * @typedef {{numbers: string[], joints: Record<string, string[]>, templates: Record<string, any>}} Sentences
 */

/** @param {Sentences} sentences @param {any} value @param {string} form @returns {Part[]} */
function partsOf(sentences, value, form = "") {
  if (Array.isArray(value)) {
    return value.flatMap((item, index) => [
      index ? sentences.joints[form][Number(index === value.length - 1)] : "",
      ...partsOf(sentences, item),
    ]);
  }
  if (typeof value === "object") {
    const forms = sentences.templates[value.kind];
    /** @type {string} */
    const template =
      typeof forms === "string" ? forms : (forms[form] ?? forms[Number(value.count !== 1)]);
    return template.split(/[{}]/).flatMap((piece, index) => {
      const [name, slotForm] = piece.split(":");
      return index % 2 ? partsOf(sentences, value[name], slotForm) : piece;
    });
  }
  if (form === "card") return [{ card: value }];
  if (form === "rank" || form === "ranks") {
    return [{ rank: value, text: rankName(RANKS[value - 1]) + (form === "ranks" ? "s" : "") }];
  }
  return [String((form === "number" && sentences.numbers[value]) || value)];
}

/** @param {Sentences} sentences @param {object[]} facts that are whole sentences @returns {Text} */
export function say(sentences, facts) {
  /** @type {Text} */
  const text = [];
  for (const fact of facts) {
    text.push([]);
    for (const part of partsOf(sentences, fact)) {
      const [first, ...later] = typeof part === "string" ? part.split("\n") : [part];
      text[text.length - 1].push(first);
      text.push(...later.map((words) => [words]));
    }
  }
  return text.map((paragraph) => paragraph.filter(Boolean));
}

/** @param {Part} part */
const plainPart = (part) =>
  typeof part === "string" ? part : "card" in part ? part.card : part.text;

/** @param {Text} text */
export const plainText = (text) =>
  text.map((paragraph) => paragraph.map(plainPart).join("")).join(" ");

/** @param {Text} text @returns {Card[]} */
export const cardsIn = (text) =>
  text.flat().flatMap((part) => (typeof part !== "string" && "card" in part ? part.card : []));
