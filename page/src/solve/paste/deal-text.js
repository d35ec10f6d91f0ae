/**
 * Reading pasted text. It only fills the editor, where the player sees and mends the result, so it
 * takes the common forms and tells what it could not use. Python's `notation` reads every form.
 */

/** @import { Token } from "../../game/cards.js" */
/** @import { Objective } from "../../game/links.js" */
/** @import { Rules } from "../../game/rules.js" */
/** @import { Piece } from "./text-pieces.js" */
import { cardName, GONE, isCardOrRank, ORDERED_DECK } from "../../game/cards.js";
import { readLink } from "../../game/links.js";
import { PLACES, ROWS } from "../../game/pyramid.js";
import { reserveShape, stockSize } from "../../game/rules.js";
import { faultOf as reasonOf } from "../../messages.js";
import { repeatsOf } from "../checks.js";
import { BLANK, DECK_SIZE, Entry, range, reserveRows } from "../entry.js";
import {
  cardsOrNothing,
  DEAL_ID,
  piecesOf,
  SECTIONS,
  SETTINGS,
  saysReversed,
} from "./text-pieces.js";

/**
 * @typedef {{line: number, message: string}} Fault line 0 is the text as a whole
 * @typedef {{token: Token, line: number}} Written
 *
 * @typedef {object} Reading
 * @property {Entry} entry
 * @property {Objective} [objective]
 * @property {number} [soFar]
 * @property {string} name
 * @property {Fault[]} faults
 * @property {string[]} unused what had no effect
 */

const STOCK_ROOM = DECK_SIZE - PLACES;
const MOST_DEALS = 50;
const MOST_CHARACTERS = 30_000;

/** @param {string} text */
const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, { tokens }) => sum + tokens.length, 0);

/** @param {Piece} piece */
const isSetting = ({ section }) => SETTINGS.includes(section);

/** @param {Piece} piece */
const isDealId = (piece) => ["", "title"].includes(piece.section) && DEAL_ID.test(piece.text);

/**
 * Where the settings begin that end one deal's lines but head the next: after a gap, or at a repeat.
 * @param {Piece[]} deal @param {Piece} next
 */
function startOfHeading(deal, next) {
  const first = deal.findLastIndex((piece) => !isSetting(piece)) + 1;
  const touchesNext = next.line <= deal[deal.length - 1].line + 1;
  const start = range(Math.max(1, first), deal.length).find(
    (at) =>
      (touchesNext && deal[at].line > deal[at - 1].line + 1) ||
      deal.slice(0, at).some(({ section }) => section === deal[at].section),
  );
  return start ?? deal.length;
}

/** A deal ends once it has its cards, if enough follow for another. @param {Piece[]} pieces */
function splitDeals(pieces) {
  /** @type {Piece[][]} */
  const deals = [[]];
  let rest = sizeOf(pieces);
  for (const piece of pieces) {
    const deal = deals[deals.length - 1];
    const hasLink = deal.some(({ section }) => section === "link");
    const begins = ["", "pyramid", "deck", "title"].includes(piece.section) && rest >= PLACES;
    const isUnderWay = deal.some(({ section }) => section === "redeals");
    const hasEnded = sizeOf(deal) >= (isUnderWay ? PLACES : DECK_SIZE - 1);
    const isNext =
      piece.section === "link" ? hasLink || sizeOf(deal) > 0 : begins && (hasEnded || hasLink);
    if (isNext) deals.push([...deal.splice(startOfHeading(deal, piece)), piece]);
    else deal.push(piece);
    rest -= piece.tokens.length;
    if (deals.length > MOST_DEALS) break;
  }
  return deals;
}

/** @param {Piece} piece @param {number} size that its place calls for @returns {Written[]} */
function writtenOf({ text, tokens, line }, size = tokens.length) {
  // "12" is a Queen, but in a row of two an Ace and a 2.
  const apart = cardsOrNothing(text.replace(/\b(\d)(\d)\b/, "$1 $2"));
  const fitted = [tokens, cardsOrNothing(text, size), apart].find((way) => way?.length === size);
  return (fitted ?? tokens).map((token) => ({ token, line }));
}

/**
 * The pyramid's cards from its apex, and those that follow it.
 * @param {Piece[]} pieces @param {Fault[]} faults is added to
 */
function pyramidOf(pieces, faults) {
  const sizes = range(1, ROWS + 1);
  const order = [sizes, sizes.toReversed()].find(
    (rows) => rows.filter((size, at) => pieces[at]?.tokens.length === size).length >= ROWS - 2,
  );
  if (!order || pieces.length < ROWS) {
    const cards = pieces.flatMap((piece) =>
      writtenOf(piece, pieces.length === 1 ? DECK_SIZE : PLACES),
    );
    const widths = pieces.map(({ tokens }) => tokens.length);
    const endsWithALine = pieces.some((_, at) => sizeOf(pieces.slice(0, at + 1)) === PLACES);
    const isWrapped = pieces.length !== 2 && new Set(widths.slice(0, -1)).size <= 1;
    if (cards.length > PLACES && cards.length !== DECK_SIZE && !endsWithALine && !isWrapped) {
      const message = `The lines hold ${widths.join(", ")} cards, so no pyramid of 28 begins them.`;
      faults.push({ line: pieces[0].line, message });
    }
    return { pyramid: cards.slice(0, PLACES), after: cards.slice(PLACES), isFlat: true };
  }
  const rows = order.map((size, at) => {
    const [row, { line }] = [writtenOf(pieces[at], size), pieces[at]];
    if (row.length !== size) {
      faults.push({
        line,
        message: `Row ${size} has ${row.length}, not ${size}.`,
      });
    }
    return range(0, size).map((index) => row[index] ?? { token: BLANK, line });
  });
  const after = pieces.slice(ROWS).flatMap((piece) => writtenOf(piece, DECK_SIZE - PLACES));
  return { pyramid: (order === sizes ? rows : rows.reverse()).flat(), after, isFlat: false };
}

/** Each repeat once, with all its lines, since any of them may be the wrong one. @param {Entry} entry @param {(slot: number) => number} lineOf */
function repeatFaults(entry, lineOf) {
  const missing = ORDERED_DECK.filter((card) => !entry.slots.includes(card));
  const isWhole =
    !entry.underWay &&
    entry.unseenCount === 0 &&
    missing.length <= 3 &&
    !entry.slots.slice(0, PLACES).includes(BLANK);
  const lacks =
    isWhole && missing.length > 0
      ? ` The deck lacks the ${missing.map(cardName).join(" and the ")}.`
      : "";
  return repeatsOf(entry).map(({ text, slots }) => {
    const lines = [...new Set(slots.map(lineOf))];
    const where = lines.length > 1 ? ` See lines ${lines.sort((a, b) => a - b).join(", ")}.` : "";
    return { line: lines.length > 1 ? 0 : lines[0], message: text + where + lacks };
  });
}

/** Unlabelled cards go on with the section before them. @param {Piece[]} pieces of one deal */
function sectionsOf(pieces) {
  /** @type {Record<string, Piece[]>} */
  const sections = Object.fromEntries(
    ["title", ...Object.keys(SECTIONS)].map((name) => [name, []]),
  );
  // No card of a whole deck is gone, so any hyphens are separators.
  const onTheTable = pieces.flatMap(({ section, tokens }) => (section === "removed" ? [] : tokens));
  const isWhole = onTheTable.filter(isCardOrRank).length >= DECK_SIZE;
  let open = "pyramid";
  for (const piece of pieces) {
    const hasPyramid = sizeOf(sections.pyramid) >= PLACES;
    const label = piece.section === "deck" ? (hasPyramid ? "stock" : "pyramid") : piece.section;
    // Below a stock, the pyramid begins with its apex, or once the stock is full.
    const hasEnded = piece.tokens.length === 1 || sizeOf(sections[open]) >= STOCK_ROOM;
    const section = label || (!hasPyramid && hasEnded ? "pyramid" : open);
    const tokens = piece.tokens.filter((token) => !isWhole || token !== GONE);
    sections[section].push({ ...piece, tokens });
    if (section !== "title" && !isSetting(piece)) open = section;
  }
  return sections;
}

/**
 * The rules and the redeals left, which are spelt as in a link.
 * @param {Record<string, Piece[]>} sections @param {Rules} chosen @param {Fault[]} faults is added to
 */
function settingsOf(sections, chosen, faults) {
  let [rules, left] = [chosen, chosen.redeals];
  for (const { section, text, line } of [...sections.rules, ...sections.redeals]) {
    const words = text
      .split(/[\s,]+/)
      .map((word) => (word.includes("=") ? word : `${section}=${word}`));
    try {
      const { rules: read = rules, ignored } = readLink(words.join("&"));
      if (ignored.length > 0) throw new Error(`There is no rule called ${quoted(ignored[0])}.`);
      if (section === "rules") rules = read;
      const [most, given] = [rules.redeals, read.redeals];
      if (most !== "unlimited" && (given === "unlimited" || given > most)) {
        throw new Error(`The rules allow ${most}, not ${text}.`);
      }
      left = read.redeals;
    } catch (error) {
      faults.push({ line, message: reasonOf(error) });
    }
  }
  return { rules, left };
}

/** In the order that it was dealt. @param {Piece[]} pieces @param {Rules} rules @param {Fault[]} faults is added to @returns {Written[]} */
function reserveOf(pieces, rules, faults) {
  if (pieces.length === 0) return [];
  const [[count, depth], [{ line, tokens }]] = [reserveShape(rules), pieces];
  const piles =
    pieces.length === 1 ? tokens.map((token) => [token]) : pieces.map((piece) => piece.tokens);
  if (piles.length !== count || piles.some(({ length }) => length > depth)) {
    const message =
      "The rules have no such reserve. Choose them first, or add a line such as “rules: giza”.";
    faults.push({ line, message });
  }
  return reserveRows(piles, depth).map((token) => ({ token, line }));
}

/** Whether lines such as `stock order: top-last` turn a list round. @param {Piece[]} pieces @param {Fault[]} faults is added to */
function orderOf(pieces, faults) {
  for (const { text, line } of pieces.filter(({ text }) => saysReversed(text) === undefined)) {
    faults.push({
      line,
      message: `${quoted(text)} is not an order, such as top-last or base-first.`,
    });
  }
  return pieces.some(({ text }) => saysReversed(text));
}

/** Their own label outranks the order that is stated for all. @param {Piece[]} pieces @param {boolean} stated */
const isReversed = (pieces, stated) =>
  pieces.find(({ reversed }) => reversed !== undefined)?.reversed ?? stated;

/** From its top card. @param {Piece[]} pieces @param {boolean} topLast @param {number} [size] if it is known */
function pileOf(pieces, topLast, size) {
  const cards = pieces.flatMap((piece) => writtenOf(piece, size));
  return isReversed(pieces, topLast) ? cards.reverse() : cards;
}

/** Cards under a label that we do not know must not join the pile above. @param {Piece[]} pieces @param {Record<string, Piece[]>} sections */
function strayLabelFaults(pieces, { pyramid, stock, waste }) {
  /** @param {Piece[]} section @param {number} line */
  const beginsAbove = (section, line) => section[0]?.line < line;
  return pieces.flatMap(({ section, text, line }, at) => {
    const next = pieces[at + 1];
    const isLabel =
      section === "title" && next?.line === line && ["", "deck"].includes(next.section);
    const isLate =
      beginsAbove(pyramid, line) && [stock, waste].some((pile) => beginsAbove(pile, line));
    const message = `The cards after ${quoted(text)} belong to no pile that is known.`;
    return isLabel && isLate ? { line, message } : [];
  });
}

/** @param {Piece[]} pieces of one deal @param {Rules} chosen @returns {Reading} */
function readingOfCards(pieces, chosen) {
  const sections = sectionsOf(pieces);
  const faults = pieces.flatMap(({ line, typos }) =>
    typos.map((word) => ({ line, message: `${quoted(word)} is not a card.` })),
  );
  const { rules, left } = settingsOf(sections, chosen, faults);
  const rows = sections.pyramid.filter(({ tokens }) => tokens.length > 0);
  const { pyramid, after, isFlat } = pyramidOf(rows, faults);
  const topLast = orderOf(sections.stockOrder, faults);
  const baseFirst = isReversed(sections.pyramid, orderOf(sections.pyramidOrder, faults));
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
    hasGaps || [sections.waste, sections.redeals, sections.removed].flat().length > 0;
  if (underWay && rules.reserve && sections.reserve.length === 0) {
    faults.push({ line: 0, message: "These rules have a reserve. Give it on a “reserve:” line." });
  }
  const tokens = Object.entries(parts).map(([part, cards]) => [
    part,
    cards.map(({ token }) => token),
  ]);
  const entry = Entry.of(Object.fromEntries(tokens), { rules, underWay }).withRedealsLeft(left);
  /** @param {number} slot */
  function lineOf(slot) {
    const area = entry.areaOf(slot);
    if (area === "reserve" || area === "stock") return rest[slot - PLACES].line;
    return parts[area][entry.slotsOf(area).indexOf(slot)].line;
  }
  const titles = sections.title.map(({ text }) => text);
  return {
    entry: isFlat && baseFirst ? entry.withRowsReversed() : entry,
    name: titles[0] ?? "",
    faults: [...faults, ...strayLabelFaults(pieces, sections), ...repeatFaults(entry, lineOf)],
    unused: titles.map(quoted),
  };
}

/** @param {string} text a link @param {Piece[]} others beside it @param {Rules} [rules] if the link's are not wanted @returns {Reading} */
function readingOfLink(text, others, rules) {
  const link = readLink(text);
  if (!link.deal) throw new Error("This link has no cards in it.");
  const entry = Entry.ofLink({ ...link, rules: rules ?? link.rules });
  const unused = [
    ...link.ignored,
    ...others.filter((piece) => !isSetting(piece)).map((piece) => piece.text),
  ].map(quoted);
  const message = "This line needs the cards written out, not a link or a deal number.";
  const challenge = link.objective && { objective: link.objective, soFar: link.soFar };
  return {
    entry,
    ...challenge,
    name: link.deal?.id ? `Deal ${link.deal.id}` : "",
    faults: others.filter(isSetting).map(({ line }) => ({ line, message })),
    unused,
  };
}

/** @param {Piece[]} pieces of one deal @param {Rules} rules @returns {Reading} */
function readingOf(pieces, rules) {
  const link = pieces.find(({ section }) => section === "link");
  const named = link ?? pieces.find(isDealId);
  const others = pieces.filter((piece) => piece !== named);
  if (link) return readingOfLink(link.text, others);
  if (!named || sizeOf(others) > 0) return readingOfCards(pieces, rules);
  const [, number, game = "pysol", id] = named.text.match(DEAL_ID) ?? [];
  // Another game's ID brings that game's rules.
  return number
    ? readingOfLink(`deal=${number}`, others, rules)
    : readingOfLink(`deal=${game}:${id}`, others);
}

/**
 * @param {string} text
 * @param {Rules} rules for a deal that brings none
 * @returns {{readings: Reading[], hasMore: boolean}} one for each deal, up to a limit
 * @throws {Error} with a sentence for the player, if nothing in it can go on the board
 */
export function readDeals(text, rules) {
  const pieces = piecesOf(text.slice(0, MOST_CHARACTERS));
  const cards = pieces.flatMap(({ tokens }) => tokens);
  const isNamed = pieces.some((piece) => piece.section === "link" || isDealId(piece));
  if (!isNamed && cards.filter(Boolean).length <= cards.length / 2) {
    throw new Error("There is no deal in this text: no cards, deal number or link.");
  }
  const deals = splitDeals(pieces);
  const readings = deals.slice(0, MOST_DEALS).map((deal) => readingOf(deal, rules));
  return { readings, hasMore: deals.length > MOST_DEALS || text.length > MOST_CHARACTERS };
}
