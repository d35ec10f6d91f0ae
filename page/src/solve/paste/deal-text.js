/**
 * Reading pasted text. It only fills the editor, where the player sees and mends the result, so it
 * takes the common forms and tells what it could not use. Python's `notation` reads every form.
 */

/** @import { Token } from "../../game/cards.js" */
/** @import { Objective } from "../../game/links.js" */
/** @import { Rules } from "../../game/rules.js" */
/** @import { Message } from "../../messages.js" */
/** @import { Field } from "./fields.js" */
import { cardName, GONE, isCardOrRank, ORDERED_DECK } from "../../game/cards.js";
import { readLink } from "../../game/links.js";
import { PLACES, ROWS } from "../../game/pyramid.js";
import { reserveShape, stockSize } from "../../game/rules.js";
import { Fault, faultOf, message } from "../../messages.js";
import { repeatsOf } from "../checks.js";
import { BLANK, DECK_SIZE, Entry, range, reserveRows } from "../entry.js";
import {
  cardsOrNothing,
  DEAL_ID,
  fieldsOf,
  LABELS,
  MOST_DEALS,
  saysBackwards,
  sizeOf,
  triangleOf,
} from "./fields.js";
import { isSetting, splitDeals } from "./splitting.js";

/**
 * @typedef {{line: number, message: Message}} Slip line 0 is the text as a whole
 * @typedef {{token: Token, line: number}} Written
 *
 * @typedef {object} Reading
 * @property {Entry} entry under the player's rules, with only those that the text states laid over them
 * @property {Objective} [objective] only if the text states one
 * @property {number} [soFar]
 * @property {string} name
 * @property {Slip[]} faults
 * @property {Message[]} notes on what was assumed
 * @property {Message[]} unused what had no effect
 */

const STOCK_ROOM = DECK_SIZE - PLACES;
const LONGEST_QUOTE = 24;
const EXAMPLE = "7 94 885 J69J 5K32J 5742A6 KKTTJT8 Q467A5AK6QQQ933A428T3297";
const SIDE_NOTE = /^\S{1,3}(?: {1,2}\S{1,3})*(?: {3}|\t)\s*(\p{L}{4}.*)/u;

/** @param {string} text */
const shortened = (text) =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** @param {string} text */
const quoted = (text) => message("paste-quoted", { text: shortened(text) });

/** @param {Field} field */
const isDealId = ({ name, text }) => ["row", "title", "deal"].includes(name) && DEAL_ID.test(text);

/** @param {Field} field @param {number} size that its place calls for @returns {Written[]} */
function writtenOf({ text, tokens, line }, size = tokens.length) {
  // "12" is a Queen, but in a row of two an Ace and a 2.
  const apart = cardsOrNothing(text.replace(/\b(\d)(\d)\b/, "$1 $2"));
  const fitted = [tokens, cardsOrNothing(text, size), apart].find((way) => way?.length === size);
  return (fitted ?? tokens).map((token) => ({ token, line }));
}

/**
 * The pyramid's cards from its apex, and those that follow it.
 * @param {Field[]} fields @param {Slip[]} faults is added to
 */
function pyramidOf(fields, faults) {
  const order = triangleOf(fields);
  if (!order) {
    const cards = fields.flatMap((field) =>
      writtenOf(field, fields.length === 1 ? DECK_SIZE : PLACES),
    );
    const widths = fields.map(({ tokens }) => tokens.length);
    const endsWithALine = fields.some((_, at) => sizeOf(fields.slice(0, at + 1)) === PLACES);
    const isWrapped = fields.length !== 2 && new Set(widths.slice(0, -1)).size <= 1;
    if (cards.length > PLACES && cards.length !== DECK_SIZE && !endsWithALine && !isWrapped) {
      const counts = { list: widths, type: /** @type {const} */ ("unit") };
      faults.push({ line: fields[0].line, message: message("paste-no-pyramid", { counts }) });
    }
    return { pyramid: cards.slice(0, PLACES), after: cards.slice(PLACES), isFlat: true };
  }
  const mayHaveGaps = fields[order.indexOf(ROWS)].tokens.length < ROWS;
  const rows = order.map((size, at) => {
    const [row, { line }] = [writtenOf(fields[at], size), fields[at]];
    if (row.length !== size) {
      const about = { row: size, count: row.length, mayHaveGaps: mayHaveGaps && row.length < size };
      faults.push({ line, message: message("paste-row-length", about) });
    }
    return range(0, size).map((index) => row[index] ?? { token: BLANK, line });
  });
  const after = fields.slice(ROWS).flatMap((field) => writtenOf(field, DECK_SIZE - PLACES));
  const isBaseFirst = order[0] === ROWS;
  return { pyramid: (isBaseFirst ? rows.reverse() : rows).flat(), after, isBaseFirst };
}

/** Each repeat once, with all its lines, since any of them may be the wrong one. @param {Entry} entry @param {(slot: number) => number} lineOf */
function repeatFaults(entry, lineOf) {
  const missing = ORDERED_DECK.filter((card) => !entry.slots.includes(card));
  const isWhole =
    !entry.underWay &&
    entry.unseenCount === 0 &&
    missing.length <= 3 &&
    !entry.slots.slice(0, PLACES).includes(BLANK);
  const cards = { list: missing.map(cardName) };
  return repeatsOf(entry).map(({ text, slots }) => {
    const lines = [...new Set(slots.map(lineOf))].sort((a, b) => a - b);
    const [hasLines, lacks] = [lines.length > 1, isWhole && missing.length > 0];
    const about = { fault: text, hasLines, lines: { list: lines }, lacks, cards };
    return { line: hasLines ? 0 : lines[0], message: message("paste-repeat", about) };
  });
}

/** Unlabelled cards go on with the section before them. @param {Field[]} fields of one deal */
function sectionsOf(fields) {
  /** @type {Record<string, Field[]>} */
  const sections = Object.fromEntries(
    ["title", "id", "deal", ...Object.keys(LABELS)].map((name) => [name, []]),
  );
  // No card of a whole deck is gone, so any hyphens are separators.
  const onTheTable = fields.flatMap(({ name, tokens }) => (name === "removed" ? [] : tokens));
  const isWhole = onTheTable.filter(isCardOrRank).length >= DECK_SIZE;
  const namesPyramid = fields.some(({ name, tokens }) => name === "pyramid" && tokens.length > 0);
  let open = "pyramid";
  for (const field of fields) {
    const hasPyramid = sizeOf(sections.pyramid) >= PLACES;
    const label =
      { deck: hasPyramid || namesPyramid ? "stock" : "pyramid", row: "" }[field.name] ?? field.name;
    // Below a stock, the pyramid begins with its apex, or once the stock is full.
    const hasEnded = field.tokens.length === 1 || sizeOf(sections[open]) >= STOCK_ROOM;
    const section = label || (!hasPyramid && hasEnded ? "pyramid" : open);
    const tokens = field.tokens.filter((token) => !isWhole || token !== GONE);
    sections[section].push({ ...field, tokens });
    if (section in LABELS && !isSetting(field)) open = section;
  }
  return sections;
}

/**
 * The rules and the redeals left, which are spelt as in a link.
 * @param {Record<string, Field[]>} sections @param {Rules} chosen @param {Slip[]} faults is added to
 */
function settingsOf(sections, chosen, faults) {
  let [rules, left] = [chosen, chosen.redeals];
  for (const { name, text, line } of [
    ...sections.deal,
    ...sections.rules,
    ...sections.redeals_left,
  ]) {
    const key = name === "redeals_left" ? "redeals" : name;
    const words = text
      .split(/[\s,]+/)
      .map((word) => (word.includes("=") ? word : `${key}=${word}`));
    try {
      const { rules: read = rules, ignored } = readLink(words.join("&"), rules);
      if (ignored.length > 0)
        throw new Fault("paste-no-such-rule", { text: shortened(ignored[0]) });
      if (name !== "redeals_left") rules = read;
      const [most, given] = [rules.redeals, read.redeals];
      if (most !== "unlimited" && (given === "unlimited" || given > most)) {
        throw new Fault("paste-too-many-redeals", { most, text: shortened(text) });
      }
      left = read.redeals;
    } catch (error) {
      // Beside its cards, a deal may have any name.
      if (name !== "deal") faults.push({ line, message: faultOf(error) });
    }
  }
  return { rules, left };
}

/** In the order that it was dealt. @param {Field[]} fields @param {Rules} rules @param {Slip[]} faults is added to @returns {Written[]} */
function reserveOf(fields, rules, faults) {
  if (fields.length === 0) return [];
  const [[count, depth], [{ line, tokens }]] = [reserveShape(rules), fields];
  const piles =
    fields.length === 1 ? tokens.map((token) => [token]) : fields.map((field) => field.tokens);
  if (piles.length !== count || piles.some(({ length }) => length > depth)) {
    faults.push({ line, message: message("paste-no-such-reserve") });
  }
  return reserveRows(piles, depth).map((token) => ({ token, line }));
}

/** Whether lines such as `stock order: top-last` turn a list round. @param {Field[]} fields @param {Slip[]} faults is added to */
function orderOf(fields, faults) {
  for (const { text, line } of fields.filter(({ text }) => saysBackwards(text) === undefined)) {
    faults.push({ line, message: message("paste-not-an-order", { text: shortened(text) }) });
  }
  return fields.some(({ text }) => saysBackwards(text));
}

/** Their own label outranks the order that is stated for all. @param {Field[]} fields @param {boolean} stated */
const isBackwards = (fields, stated) =>
  fields.find(({ backwards }) => backwards !== undefined)?.backwards ?? stated;

/** From its top card. @param {Field[]} fields @param {boolean} topLast @param {number} [size] if it is known */
function pileOf(fields, topLast, size) {
  const cards = fields.flatMap((field) => writtenOf(field, size));
  return isBackwards(fields, topLast) ? cards.reverse() : cards;
}

/** Cards under a label that we do not know must not join the pile above. @param {Field[]} fields @param {Record<string, Field[]>} sections */
function strayLabelFaults(fields, { pyramid, stock, waste }) {
  /** @param {Field[]} section @param {number} line */
  const beginsAbove = (section, line) => section[0]?.line < line;
  return fields.flatMap(({ name, text, line }, at) => {
    const next = fields[at + 1];
    const isLabel =
      name === "title" &&
      next?.line === line &&
      ["row", "deck"].includes(next.name) &&
      next.isFirst === undefined;
    const isLate =
      beginsAbove(pyramid, line) && [stock, waste].some((pile) => beginsAbove(pile, line));
    return isLabel && isLate
      ? { line, message: message("paste-unknown-pile", { text: shortened(text) }) }
      : [];
  });
}

/** @param {Field[]} fields of one deal @param {Rules} chosen @returns {Reading} */
function readingOfCards(fields, chosen) {
  const sections = sectionsOf(fields);
  const faults = fields.flatMap(({ line, typos }) =>
    typos.map((word) => ({
      line,
      message: message("fault-not-a-card", { text: shortened(word) }),
    })),
  );
  const { rules, left } = settingsOf(sections, chosen, faults);
  const rows = sections.pyramid.filter(({ tokens }) => tokens.length > 0);
  const { pyramid, after, isFlat, isBaseFirst } = pyramidOf(rows, faults);
  const topLast = orderOf(sections.stock_order, faults);
  const baseFirst = isBackwards(sections.pyramid, orderOf(sections.pyramid_order, faults));
  const rest = [
    ...reserveOf(sections.reserve, rules, faults),
    ...(topLast ? after.toReversed() : after),
    ...pileOf(sections.stock, topLast, stockSize(rules)),
  ];
  const parts = {
    pyramid,
    stock: rest.slice(0, STOCK_ROOM),
    extra: rest.slice(STOCK_ROOM),
    waste: pileOf(sections.waste, topLast),
    removed: pileOf(sections.removed, false),
  };
  const hasGaps = [...pyramid, ...rest].some(({ token }) => token === GONE);
  const underWay =
    hasGaps || [sections.waste, sections.redeals_left, sections.removed].flat().length > 0;
  if (underWay && rules.reserve && sections.reserve.length === 0) {
    faults.push({ line: 0, message: message("paste-reserve-needed") });
  }
  const tokens = Object.entries(parts).map(([part, cards]) => [
    part,
    cards.map(({ token }) => token),
  ]);
  const stockIsEmpty = sections.stock.length > 0 && sizeOf(sections.stock) === 0;
  const entry = Entry.of(Object.fromEntries(tokens), {
    rules,
    underWay,
    stockIsEmpty,
  }).withRedealsLeft(left);
  /** @param {number} slot */
  function lineOf(slot) {
    const area = entry.areaOf(slot);
    if (area === "reserve" || area === "stock") return rest[slot - PLACES].line;
    return parts[area][entry.slotsOf(area).indexOf(slot)].line;
  }
  const titles = sections.title.map(({ text }) => text);
  return {
    entry: isFlat && baseFirst ? entry.withRowsReversed() : entry,
    name: [...sections.id, ...sections.deal, ...sections.title][0]?.text ?? "",
    notes: isBaseFirst && !baseFirst ? [message("paste-base-first")] : [],
    faults: [...faults, ...strayLabelFaults(fields, sections), ...repeatFaults(entry, lineOf)],
    unused: titles.map(quoted),
  };
}

/** @param {string} text a link @param {Field[]} others beside it @param {Rules} chosen @returns {Reading} */
function readingOfLink(text, others, chosen) {
  const link = readLink(text, chosen);
  if (!link.deal) throw new Fault("paste-link-without-cards");
  const sections = sectionsOf(others);
  const faults = others
    .filter((field) => isSetting(field) && field.name !== "rules")
    .map(({ line }) => ({ line, message: message("paste-cards-needed") }));
  const { rules } = settingsOf({ ...sections, redeals_left: [] }, link.rules ?? chosen, faults);
  const { id = "" } = link.deal;
  const isNotGiza = id.startsWith("pysol:") && rules.reserve === "8x3";
  const unused = others.filter((field) => !isSetting(field) && field.name !== "id");
  return {
    entry: Entry.ofLink({ ...link, rules }),
    ...(link.objective && { objective: link.objective, soFar: link.soFar }),
    name: sections.id[0]?.text ?? id,
    notes: isNotGiza ? [message("paste-pysol-giza", { id: id.replace(":", "-giza:") })] : [],
    faults,
    unused: [...link.ignored, ...unused.map((field) => field.text)].map(quoted),
  };
}

/** @param {Field[]} fields of one deal @param {Rules} rules @returns {Reading} */
function readingOf(fields, rules) {
  const link = fields.find(({ name }) => name === "link");
  const named = link ?? fields.find(isDealId);
  const others = fields.filter((field) => field !== named);
  if (link) return readingOfLink(link.text, others, rules);
  if (!named || sizeOf(others) > 0) return readingOfCards(fields, rules);
  const [, number, game = "pysol", id] = named.text.match(DEAL_ID) ?? [];
  return readingOfLink(`deal=${number ?? `${game}:${id}`}`, others, rules);
}

/** Gives the one cause of what would be many faults. @param {Field[]} fields @throws {Fault} */
function refuseForeignForms(fields) {
  const tokens = fields.flatMap((field) => field.tokens);
  const isNamed = fields.some((field) => field.name === "link" || isDealId(field));
  if (!isNamed && tokens.filter(Boolean).length <= tokens.length / 2) {
    throw new Fault("paste-no-deal", { example: EXAMPLE });
  }
  const words = new Set(
    fields.flatMap(({ text, tokens }) => (tokens.length > 0 ? text.split(/\W+/) : [])),
  );
  if (range(0, DECK_SIZE + 1).filter((number) => words.has(`${number}`)).length >= PLACES) {
    throw new Fault("paste-card-numbers", { example: EXAMPLE });
  }
  const rows = fields.filter(({ name }) => name === "row" || name === "title");
  const notes = rows.flatMap(
    ({ text }) => (cardsOrNothing(text.split(/\s/)[0]) && text.match(SIDE_NOTE)?.[1]) || [],
  );
  if (notes.length > 1)
    throw new Fault("paste-side-notes", { text: shortened(notes[0]), example: EXAMPLE });
}

/**
 * @param {string} text
 * @param {Rules} rules the player's
 * @returns {{readings: Reading[], hasMore: boolean}} one for each deal, up to a limit
 * @throws {Fault} if nothing in it can go on the board
 */
export function readDeals(text, rules) {
  const { fields, isCut } = fieldsOf(text);
  refuseForeignForms(fields);
  const deals = splitDeals(fields);
  const readings = deals.slice(0, MOST_DEALS).map((deal) => readingOf(deal, rules));
  return { readings, hasMore: isCut || deals.length > MOST_DEALS };
}
