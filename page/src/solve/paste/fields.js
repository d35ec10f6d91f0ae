/** Pasted text, JSON or a table as fields, which each hold one row, one pile or one setting. */

/** @import { Token } from "../../game/cards.js" */
import VOCABULARY from "../../../../src/pyramid_solitaire/notation/vocabulary.json" with {
  type: "json",
};
import { cardsInText, GONE, UNSEEN } from "../../game/cards.js";
import { PLACES, ROWS } from "../../game/pyramid.js";
import { SWITCH_VALUES, SWITCHES } from "../../game/rules.js";
import { BLANK, DECK_SIZE, range } from "../entry.js";

/**
 * @typedef {object} Field a line, or the part of one that a label or a separator sets off
 * @property {number} line 0 in a text that is all JSON
 * @property {string} name one of LABELS, `link`, `title`, `id` (a record's own name for its deal),
 *   `deal` (a record's deal number), or `row` for cards with no label
 * @property {string} text
 * @property {Token[]} tokens blank for each word that is no card
 * @property {string[]} typos
 * @property {boolean} [backwards] whether it is listed from the other end, if its label says
 * @property {boolean} [isFirst] of a record: a table's row or a JSON object, which is one deal
 */

/** The editor shows what was read, so it can risk a label that Python leaves to users' own columns. */
export const LABELS = { ...VOCABULARY.labels, pyramid: `${VOCABULARY.labels.pyramid}|rows` };
export const SETTINGS = ["rules", "redeals_left", "stock_order", "pyramid_order"];
export const DEAL_ID =
  /^(?:(?:deal|game)\s*#?\s*)?(\d{1,16})$|^(?:(pysol|pysol-giza|muzsor):\s*#?|#)(\w+)$/i;
export const MOST_DEALS = 50;

const MOST_CHARACTERS = 30_000;
const LONGEST_JSON = 10_000_000;

/** @param {string} pattern */
const whole = (pattern) => new RegExp(`^(?:${pattern})$`, "i");
const NAMES = Object.entries(LABELS).map(([name, pattern]) => ({ name, pattern: whole(pattern) }));
const LABEL = new RegExp(
  String.raw`(?:^|[\s,{"'])(${Object.values(LABELS).join("|")})\s*(\([^)]*\))?["']?\s*[:=]`,
  "i",
);
const FORWARDS = new RegExp(VOCABULARY.forwards, "i");
const BACKWARDS = new RegExp(VOCABULARY.backwards, "i");
const NOTHING = whole(String.raw`\W*(?:${VOCABULARY.empty_pile})\W*`);
const DEAL_LIST = whole(VOCABULARY.deal_lists);
const ID_COLUMN = whole(VOCABULARY.id_columns.join("|"));
const RULES_OF_AN_ANSWER = new RegExp(`^${VOCABULARY.rules_of_an_answer}`);
const SENTENCE = /^$|^(?![#{]|id:|.*\b(deal|deck|position)=).*([a-z]{3}|\.$)/;
const ROW_NUMBER = /^(row\s*\d\s*[:.)]?|\d[.):])\s+/i;
const LINK = /(?<!\S)\S*\b(deal|deck|position)=(?![[(])\S+/i;
const NUMBERED = /^([^#]*#\d+)[:,;|\s](.{52,})$/;
const CARD_COLUMN = /card|deck|pyramid|stock|row|^[a-z]?_?\d+$/i;
const COUNT_OR_NOTHING = /^$|^\(\d+( cards)?\)$/i;
const RULER = /^[-=_*~ ]*(-{3}|[=*~]|_{3})[-=_*~ ]*$/;
const CLEARED_ROW = /^(--){2,7}$/;
const DATE_OR_NUMBER = /^\d+[/.-]\d+[/.-]\d{4}$|^\d{4}-\d\d-\d\d$|^no\.? ?\d+$|^none$|^null$/i;
const SUITED = whole(
  "(?:(?:1?[0-9]|[ajqktx])[cdhs♠-♧]\\ufe0f?)+|(?:[cdhs♠-♧]\\ufe0f?(?:1?[0-9]|[ajqktx]))+",
);
const ROW_SEPARATORS = [/[\])}]/, ";", ",", "\t", "  ", " "];
/** No deal or link has a longer word, and matching one takes long. */
const OVERLONG_WORD = /(\S{2000})\S+/g;

/** Our own name for a label, a key or a column, or nothing. @param {string} label */
const nameOf = (label) =>
  NAMES.find(({ pattern }) => pattern.test(label.replace(/\s*\(.*\)$/, "")))?.name ?? "";

/** @param {string} key */
const switchNamed = (key) => SWITCHES.find((name) => name === key.toLowerCase());

/** Undefined if the words name neither end. @param {string} words */
export function saysBackwards(words) {
  if (BACKWARDS.test(words)) return true;
  return FORWARDS.test(words) ? false : undefined;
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

/** @param {Field[]} fields */
export const sizeOf = (fields) => fields.reduce((sum, { tokens }) => sum + tokens.length, 0);

/** The lengths that the first seven rows should have, if most of them do. @param {Field[]} rows */
export function triangleOf(rows) {
  const sizes = range(1, ROWS + 1);
  /** @param {number[]} lengths */
  const fit = (lengths) => lengths.filter((size, at) => rows[at].tokens.length === size).length;
  if (rows.length < ROWS) return undefined;
  return [sizes, sizes.toReversed()].find((lengths) => fit(lengths) >= ROWS - 2);
}

/** A word that is no card keeps its place, so that one slip makes one fault. @param {string} text */
function tokensAndTypos(text) {
  const all = cardsOrNothing(text);
  if (all) return { tokens: all, typos: [] };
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

/** With our own marks for a ten and for a card that is gone. @param {string} text */
const respelt = (text) =>
  text
    .replace(/[(){}]|(?<=\w)-(?=\w)/g, " ")
    .replace(/[^\s,;"'[\]]+/g, (word) => {
      if (VOCABULARY.gone.includes(word)) return GONE;
      return SUITED.test(word) ? word.replace(/x/gi, "T") : word;
    })
    .trim();

/** @param {string} name @param {string} text @param {number} line @returns {Field[]} */
const wordsIn = (name, text, line) =>
  text.trim() ? [{ line, name, text: text.trim(), tokens: [], typos: [] }] : [];

/**
 * What follows a label. Slashes set rows or piles apart, as does any separator that makes a triangle.
 * @param {string} name @param {string} text @param {number} line @param {boolean} [backwards]
 * @returns {Field[]}
 */
function labelled(name, text, line, backwards) {
  if (SETTINGS.includes(name)) return wordsIn(name, text, line);
  /** @param {string} part */
  const fieldOf = (part) => {
    const cards = NOTHING.test(part) ? "" : respelt(part);
    return { line, name, backwards, text: cards, ...tokensAndTypos(cards) };
  };
  return text.split(/[/|\n]/).flatMap((part) => {
    const field = fieldOf(part);
    for (const separator of field.tokens.length >= PLACES - ROWS ? ROW_SEPARATORS : []) {
      const rows = part.split(separator).map(fieldOf);
      const filled = rows.filter(({ tokens }) => tokens.length > 0);
      if (triangleOf(filled)) return filled.map((row, at) => (at ? { ...row, name: "row" } : row));
    }
    return field;
  });
}

/** Whether a line is more words than cards. @param {Field[]} rows */
function isProse(rows) {
  const cards = rows.flatMap(({ tokens }) => tokens).filter(Boolean);
  const typos = rows.flatMap((row) => row.typos);
  const likeness = cards.length + Number(cards.some((token) => token[1]));
  return typos.some((word) => word.length > 3) && typos.length >= likeness;
}

/** @param {string} text @param {number} line @returns {Field[]} */
function typedFields(text, line) {
  if (RULER.test(text)) return [];
  const [link] = text.match(LINK) ?? [];
  if (link) return wordsIn("link", link, line);
  if (DATE_OR_NUMBER.test(text) || (DEAL_ID.test(text) && /\D/.test(text))) {
    return wordsIn("title", text, line);
  }
  const [, id, deck] = text.match(NUMBERED) ?? [];
  if (deck && cardsOrNothing(deck))
    return record(
      [
        ["id", id],
        ["deck", deck],
      ],
      line,
    );
  const [content, ...comment] = text.split("#");
  // The rules go first, since some of their switches are also labels.
  const [table, rules = ""] = content.split(/(?:^|\s)rules\s*[:=]/i);
  const [first, ...rest] = table.replace(ROW_NUMBER, "").split(LABEL);
  const [, title = "", unlabelled = first] = first.match(/^([^:]*[a-z][^:]*):(.*)$/i) ?? [];
  const rows = labelled("row", unlabelled, line).filter(({ tokens }) => tokens.length > 0);
  const fields = isProse(rows)
    ? wordsIn("title", first, line)
    : [...wordsIn("title", title, line), ...rows];
  for (let at = 0; at < rest.length; at += 3) {
    const [label, remark = "", cards] = rest.slice(at, at + 3);
    const backwards = saysBackwards(remark);
    if (backwards === undefined && !COUNT_OR_NOTHING.test(remark)) {
      fields.push(...wordsIn("title", remark, line));
    }
    fields.push(...labelled(nameOf(label), cards, line, backwards));
  }
  return [
    ...fields,
    ...wordsIn("rules", rules, line),
    ...wordsIn("title", comment.join("#"), line),
  ];
}

/** One deal, from its keys or columns and their texts. @param {string[][]} pairs @param {number} line */
function record(pairs, line) {
  const fields = pairs.flatMap(([key, text]) => {
    const rule = switchNamed(key);
    if (rule && SWITCH_VALUES[rule].map(String).includes(text.toLowerCase())) {
      return wordsIn("rules", `${key}=${text}`, line);
    }
    const name = nameOf(key);
    return name ? labelled(name, text, line, saysBackwards(key)) : wordsIn(key, text, line);
  });
  return fields.map((field, at) => ({ ...field, isFirst: at === 0 }));
}

/** A card, or lists of them, as they would be typed. @param {any} value @returns {string} */
function textOf(value) {
  if (!Array.isArray(value))
    return value?.suit ? `${value.rank}${value.suit[0]}` : `${value ?? GONE}`;
  const hasRows =
    value.some(Array.isArray) ||
    (value.length <= ROWS + 1 && value.some((row) => row?.length >= ROWS));
  return hasRows
    ? value.map((row) => textOf(row) || GONE).join(" / ")
    : value.map(textOf).join(" ");
}

/** @param {any} data @param {number} line @param {object} shared by a list of deals @returns {Field[]} */
function jsonFields(data, line, shared = {}) {
  if (Array.isArray(data)) {
    /** @param {any} item */
    const isDeal = (item) =>
      item?.length >= DECK_SIZE || (item?.constructor === Object && !item.suit);
    if (!data.some(isDeal)) return jsonFields({ deck: data }, line, shared);
    return data.slice(0, MOST_DEALS + 1).flatMap((item) => jsonFields(item, line, shared));
  }
  if (!(data instanceof Object)) return jsonFields({ deck: data }, line, shared);
  const { deal, id, suits, unseen = [], position, rules, ...rest } = { ...shared, ...data };
  const others = Object.entries({ ...position, ...rest });
  // People have keys of their own, such as "board": 2 beside a deck.
  /** @param {[string, any]} entry */
  const isOurs = ([key, value]) =>
    SETTINGS.includes(nameOf(key)) ||
    switchNamed(key) ||
    (nameOf(key) &&
      (Array.isArray(value) ||
        (typeof value === "string" && !isProse(labelled("row", value, line)))));
  const list = others.find(([key, value]) => DEAL_LIST.test(key) && Array.isArray(value));
  if (list && !others.some(isOurs)) return jsonFields(list[1], line, { rules });
  /** @param {unknown} value */
  const asSeen = (value) =>
    textOf(value).replace(/\b([2-9TJQKA])[cdhs]\b/g, (card, rank) => {
      if (textOf(unseen).includes(card)) return UNSEEN;
      return suits === false ? rank : card;
    });
  const switches = Object.entries(rules ?? {}).map((pair) => pair.join("="));
  const pairs = [
    ["id", `${id ?? ""}`],
    ["deal", `${deal ?? ""}`],
    ["rules", rules instanceof Object ? ["standard", ...switches].join(" ") : `${rules ?? ""}`],
    ...others.map(([key, value]) => (isOurs([key, value]) ? [key, asSeen(value)] : ["title", key])),
  ];
  return record(pairs, line);
}

/** @param {string} text @param {number} line @returns {Field[] | undefined} */
function fieldsIfJson(text, line) {
  try {
    return /^\s*[[{]/.test(text) ? jsonFields(JSON.parse(text), line) : undefined;
  } catch {
    return undefined;
  }
}

/** A reader of the rows below this line, if it is a table's header. @param {string} header @param {string} below */
function tableUnder(header, below = "") {
  const delimiter = header.includes("\t") ? /\t/ : /[,;](?=(?:[^"]*"[^"]*")*[^"]*$)/;
  /** @param {string} row */
  const cellsOf = (row) => row.split(delimiter).map((cell) => cell.replaceAll('"', "").trim());
  const columns = cellsOf(header);
  /** @param {string} column */
  const holdsCards = (column) => CARD_COLUMN.test(column) && !ID_COLUMN.test(column);
  const namesCards =
    new Set(columns.filter(holdsCards)).size >= PLACES ||
    columns.some(
      (column) => !ID_COLUMN.test(column) && /^\S*(card|deck|pyramid|row)/i.test(column),
    );
  const isInShape = columns.length > 1 && cellsOf(below).length === columns.length;
  if (!isInShape || !namesCards || header.includes(":") || cardsOrNothing(header)) return undefined;
  /** Numbered columns may stand in any order, and the stock's follow the pyramid's. @param {string} column */
  const placeOf = (column) => Number(column.replace(/\D/g, "")) + (/^s/i.test(column) ? 1000 : 0);
  /** @param {string} row @param {number} line */
  return (row, line) => {
    const cells = cellsOf(row);
    if (cells.length < columns.length) return undefined;
    const pairs = columns.map((column, at) => [column, cells[at]]);
    const named = pairs.filter(([key]) => !["", "row"].includes(nameOf(key)) || switchNamed(key));
    const rest = pairs.filter((pair) => !named.includes(pair));
    const numbered = rest
      .filter(([key]) => holdsCards(key))
      .sort(([a], [b]) => placeOf(a) - placeOf(b));
    const cards = numbered.map(([, text]) => text).join(" ");
    const id = rest.flatMap((pair) => (holdsCards(pair[0]) ? [] : pair.join(" "))).join(", ");
    return record([["id", id], ...(cards ? [["deck", cards]] : []), ...named], line);
  };
}

/** @param {string} text @returns {{fields: Field[], isCut: boolean}} */
export function fieldsOf(text) {
  /** @param {number} length */
  const plain = (length) =>
    text
      .slice(0, length)
      // biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour codes
      .replace(/\x1b\[[\d;]*m|```\w*/g, "")
      .normalize("NFKC");
  const json = fieldsIfJson(plain(LONGEST_JSON), 0);
  if (json) return { fields: json, isCut: false };
  const lines = plain(MOST_CHARACTERS)
    .replace(OVERLONG_WORD, "$1")
    .split(/\r\n?|\n/)
    .map((line) => line.trim());
  /** @type {ReturnType<typeof tableUnder>} */
  let rowFields;
  let isInAnswer = false;
  // Dashes alone are a ruler, unless gaps are run together elsewhere too.
  const hasRunOfGaps = /^.*[^-\s](--)+$|^--(--)*[^-\s]|^--(--)+\n+--(--)+$/m.test(lines.join("\n"));
  const fields = lines.flatMap((line, at) => {
    // Of an answer that `pyramid solve` printed, the sentences and steps after the rules are left out.
    const [rules] = line.match(RULES_OF_AN_ANSWER) ?? [];
    isInAnswer =
      Boolean(rules) || (isInAnswer && SENTENCE.test(line) && !cardsOrNothing(line)?.length);
    if (isInAnswer) return rules ? typedFields(rules, at + 1) : [];
    const row = rowFields?.(line, at + 1);
    if (row) return row;
    const table = tableUnder(line, lines[at + 1]);
    rowFields = table ?? rowFields;
    if (table) return [];
    if (hasRunOfGaps && CLEARED_ROW.test(line)) return labelled("row", line, at + 1);
    return fieldsIfJson(line, at + 1) ?? typedFields(line, at + 1);
  });
  return { fields, isCut: text.length > MOST_CHARACTERS };
}
