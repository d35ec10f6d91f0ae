/** Pasted text, JSON or a table, cut into pieces that each hold one row, one pile or one setting. */

/** @import { Token } from "../../game/cards.js" */
import { cardsInText, GONE, UNSEEN } from "../../game/cards.js";
import { BLANK } from "../entry.js";

/**
 * @typedef {object} Piece a line, or the part of one that a label or a slash begins
 * @property {number} line
 * @property {string} section a key of SECTIONS, `title`, `link`, or empty if nothing says
 * @property {boolean} [reversed] whether it is listed from the other end, if its label says
 * @property {string} text
 * @property {Token[]} tokens blank for each word that is no card
 * @property {string[]} typos
 */

export const SECTIONS = {
  pyramid: "pyramid|tableau|board|rows",
  stock: "stock(?: ?pile)?|draw ?pile|draw|talon|stack",
  deck: "deck|cards|hand|pack",
  waste: "(?:waste|discards?)(?:[ _-]?(?:pile|cards))?",
  reserve: "reserve",
  removed: "removed(?: cards)?",
  redeals: "re-?deals[ _-]?(?:left|remaining)",
  rules: "rules",
  stockOrder: "stock[ _-]?order",
  pyramidOrder: "pyramid[ _-]?order",
};
/** The sections that hold words and no cards. */
export const SETTINGS = ["rules", "redeals", "stockOrder", "pyramidOrder"];
const LABEL = new RegExp(
  String.raw`(?:^|\s)(${Object.values(SECTIONS).join("|")})\s*(\([^)]*\))?\s*[:=]`,
  "i",
);
const FROM_THE_OTHER_END = /top( card)?[ -]last|(bottom|base)( card| row)?[ -]first|bottom to top/i;
const FROM_THE_TOP = /(top|apex)( card| row)?[ -]first|top to bottom/i;
const ROW_NUMBER = /^(row\s*\d\s*[:.)]?|\d[.):])\s+/i;
const LINK = /(?<!\S)\S*\b(deal|deck|position)=(?![[(])\S+/i;
export const DEAL_ID = /^(?:(?:deal|game)\s*#?\s*)?(\d{1,16})$|^(?:(pysol|muzsor):\s*#?|#)(\w+)$/i;
const CARD_COLUMN = /card|deck|pyramid|stock|row|^[a-z]?_?\d+$/i;
const COUNT_OR_NOTHING = /^$|^\(\d+( cards)?\)$/i;
const RULER = /^[-=_*~ ]*(-{3}|[=_*~])[-=_*~ ]*$/;
const DATE_OR_NUMBER = /^\d+[/.-]\d+[/.-]\d{4}$|^\d{4}-\d\d-\d\d$|^no\.? ?\d+$/i;
/** No deal or link has a longer word, and matching one takes long. */
const OVERLONG_WORD = /(\S{2000})\S+/g;

/** Undefined if the words name neither end. @param {string} words */
export function saysReversed(words) {
  if (FROM_THE_OTHER_END.test(words)) return true;
  return FROM_THE_TOP.test(words) ? false : undefined;
}

/** @param {string} text @param {number[]} sizes @returns {Token[] | undefined} */
export function cardsOrNothing(text, ...sizes) {
  // Prose is turned away here, far sooner than by an error for each word.
  if (/[be-gil-pru-z]/i.test(text)) return undefined;
  try {
    return cardsInText(text, ...sizes);
  } catch {
    return undefined;
  }
}

/** A word that is no card keeps its place, so that one slip makes one fault. @param {string} text */
function tokensAndTypos(text) {
  const whole = cardsOrNothing(text);
  if (whole) return { tokens: whole, typos: [] };
  const words = text.split(/[\s,;]+/).flatMap((word) => {
    if (cardsOrNothing(word)) return [word];
    // Cards run together are split, if that leaves a single slip.
    const splits = [word.match(/10.|../g) ?? [], word.match(/10|./g) ?? []];
    const slips = splits.map((parts) => parts.filter((part) => cardsOrNothing(part)?.length !== 1));
    const fits = splits.find((parts, way) => slips[way].length === 1 && parts.length > 3);
    return fits ?? [word];
  });
  const typos = words.filter((word) => !cardsOrNothing(word));
  return { tokens: words.flatMap((word) => cardsOrNothing(word) ?? BLANK), typos };
}

/** JSON as labelled lines. @param {any} data @returns {string[]} */
function linesOfJson(data) {
  /** @param {any} value @returns {string} */
  const textOf = (value) =>
    Array.isArray(value) ? value.map(textOf).join(" ") : `${value ?? GONE}`;
  if (Array.isArray(data)) {
    return data.some((item) => item instanceof Object) ? data.flatMap(linesOfJson) : [textOf(data)];
  }
  const { deal, id, suits, unseen = [], position, rules, ...others } = data;
  /** @param {string} text */
  const asSeen = (text) =>
    text.replace(/\b([2-9TJQKA])[cdhs]\b/g, (card, rank) => {
      if (textOf(unseen).includes(card)) return UNSEEN;
      return suits === false ? rank : card;
    });
  const lines = Object.entries({ ...position, ...others }).map(([name, value]) => {
    if (!LABEL.test(`${name}:`)) return `# ${name}`;
    const hasRows = Array.isArray(value) && value.some(Array.isArray);
    const rows = hasRows ? value.map((row) => textOf(row) || GONE).join(" / ") : textOf(value);
    return `${name}: ${asSeen(rows)}`;
  });
  const switches = rules instanceof Object && Object.entries(rules).map((pair) => pair.join("="));
  const title = (deal ?? id) ? [`Deal ${deal ?? id}`] : [];
  return [...title, ...lines, ...(rules ? [`rules: ${textOf(switches || rules)}`] : [])];
}

/** A table's rows without the columns that are not cards, each after its name. @param {string[]} lines */
function linesOfTable([header, ...rows]) {
  const cell = header.includes("\t") ? /\t/ : /[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/;
  const names = header.split(cell).map((name) => name.replaceAll('"', "").trim());
  const holdsCards = names.map((name) => CARD_COLUMN.test(name) && !/(^|[ _])id$/i.test(name));
  const isTable =
    rows[0]?.split(cell).length === names.length && names.length > 1 && !header.includes(":");
  if (!isTable || !holdsCards.includes(true) || cardsOrNothing(header)) return undefined;
  return rows.map((row) => {
    const cells = row.split(cell);
    const name = names.flatMap((column, at) => (holdsCards[at] ? [] : `${column} ${cells[at]}`));
    const labels = names.map((column) => (LABEL.test(`${column}:`) ? `${column}: ` : ""));
    const cards = cells.flatMap((cell, at) => (holdsCards[at] ? labels[at] + cell : [])).join(" ");
    return row && name.length > 0 ? `${name.join(", ").replaceAll(":", " ")}: ${cards}` : cards;
  });
}

/** The text as plain lines, each with its number, which is 0 where JSON was rewritten. @param {string} text */
function linesOf(text) {
  // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes
  const plain = text.replace(/\x1b\[[\d;]*m|```\w*/g, "").normalize("NFKC");
  /** @param {string} json */
  function rewritten(json) {
    try {
      return /^\s*[[{]/.test(json) ? linesOfJson(JSON.parse(json)) : undefined;
    } catch {
      return undefined;
    }
  }
  const whole = rewritten(plain);
  if (whole) return whole.map((text) => ({ line: 0, text }));
  const lines = plain.split(/\r\n?|\n/).map((line) => line.trim());
  const rows = linesOfTable(lines);
  return (rows ? ["", ...rows] : lines).flatMap((text, index) =>
    (rewritten(text) ?? [text]).map((part) => ({ line: index + 1, text: part })),
  );
}

/** @param {string} label */
const sectionOf = (label) =>
  Object.entries(SECTIONS).find(([, names]) => new RegExp(`^(${names})$`, "i").test(label))?.[0] ??
  "";

/** Whether a line is more words than cards. @param {Piece[]} rows */
function isProse(rows) {
  const cards = rows.flatMap(({ tokens }) => tokens).filter(Boolean);
  const typos = rows.flatMap((row) => row.typos);
  const likeness = cards.length + Number(cards.some((token) => token[1]));
  return typos.some((word) => word.length > 3) && typos.length >= likeness;
}

/** @param {{line: number, text: string}} numbered @returns {Piece[]} */
function piecesOfLine({ line, text }) {
  /** @param {string} section @param {string} words @returns {Piece[]} */
  const wordsIn = (section, words) =>
    words.trim() ? [{ line, section, text: words.trim(), tokens: [], typos: [] }] : [];
  /** @param {string} section @param {string} words @param {boolean} [reversed] @returns {Piece[]} */
  const cardsIn = (section, words, reversed) =>
    words.split(/[/|]/).map((row) => {
      const cards = row.replace(/[(){}]|(?<=\w)-(?=\w)/g, " ").trim();
      return { line, section, reversed, text: cards, ...tokensAndTypos(cards) };
    });

  if (RULER.test(text)) return [];
  const [link] = text.match(LINK) ?? [];
  if (link) return wordsIn("link", link);
  if (DATE_OR_NUMBER.test(text) || (DEAL_ID.test(text) && /\D/.test(text)))
    return wordsIn("title", text);
  const [content, ...comment] = text.split("#");
  // The rules go first, since one of their switches is called reserve.
  const [table, rules = ""] = content.split(/(?:^|\s)rules\s*[:=]/i);
  const [first, ...labelled] = table.replace(ROW_NUMBER, "").split(LABEL);
  const [, title = "", unlabelled = first] = first.match(/^([^:]*[a-z][^:]*):(.*)$/i) ?? [];
  const rows = cardsIn("", unlabelled).filter(({ tokens }) => tokens.length > 0);
  const pieces = isProse(rows) ? wordsIn("title", first) : [...wordsIn("title", title), ...rows];
  for (let at = 0; at < labelled.length; at += 3) {
    const [label, order = "", rest] = labelled.slice(at, at + 3);
    const [section, reversed] = [sectionOf(label), saysReversed(order)];
    if (reversed === undefined && !COUNT_OR_NOTHING.test(order))
      pieces.push(...wordsIn("title", order));
    pieces.push(
      ...(SETTINGS.includes(section) ? wordsIn(section, rest) : cardsIn(section, rest, reversed)),
    );
  }
  return [...pieces, ...wordsIn("rules", rules), ...wordsIn("title", comment.join("#"))];
}

/** @param {string} text */
export const piecesOf = (text) => linesOf(text.replace(OVERLONG_WORD, "$1")).flatMap(piecesOfLine);
