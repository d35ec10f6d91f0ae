/**
 * Reading pasted text. It only fills the editor, where the player sees and mends the result, so it
 * takes the common forms and tells what it could not use. Python's `notation` reads every form.
 */

/** @import { Token } from "../game/cards.js" */
/** @import { Objective } from "../game/links.js" */
/** @import { Rules } from "../game/rules.js" */
import { cardName, cardsInText, GONE, isCardOrRank, ORDERED_DECK, UNSEEN } from "../game/cards.js";
import { readLink } from "../game/links.js";
import { PLACES, ROWS } from "../game/pyramid.js";
import { reserveShape, stockSize } from "../game/rules.js";
import { counted, reasonOf } from "../words.js";
import { repeatsOf } from "./checks.js";
import { BLANK, DECK_SIZE, Entry, range, reserveRows } from "./entry.js";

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
 *
 * @typedef {object} Piece a line, or the part of one that a label or a slash begins
 * @property {number} line
 * @property {string} section empty if no label says
 * @property {boolean} reversed whether its label says that it is listed from the other end
 * @property {string} text
 * @property {Token[]} tokens blank for each word that is no card
 * @property {string[]} typos
 */

const SECTIONS = {
  pyramid: "pyramid|tableau|board|rows",
  stock: "stock(?: ?pile)?|draw ?pile|draw|talon|stack",
  deck: "deck|cards|hand|pack",
  waste: "waste(?: ?pile)?|discards?",
  reserve: "reserve",
  removed: "removed",
  redeals: "redeals[ _]left",
  rules: "rules",
};
const LABEL = new RegExp(
  String.raw`(?:^|\s)(${Object.values(SECTIONS).join("|")})\s*(\([^)]*\))?\s*[:=]`,
  "i",
);
const FROM_THE_OTHER_END = /top( card)? last|bottom( card| row)? first|bottom to top|base first/i;
const ROW_NUMBER = /^(row\s*\d\s*[:.)]?|\d[.):])\s+/i;
const LINK = /(?<!\S)\S*\b(deal|deck|position)=(?![[(])\S+/i;
const DEAL_ID = /^(?:(?:deal|game)\s*#?\s*)?(\d{1,16})$|^(?:(pysol|muzsor):\s*#?|#)(\w+)$/i;
const CARD_COLUMN = /card|deck|pyramid|stock|row|^[a-z]?_?\d+$/i;
const MOST_DEALS = 50;
const MOST_CHARACTERS = 30_000;
/** No deal or link has a longer word, and matching one takes long. */
const OVERLONG_WORD = /(\S{2000})\S+/g;

/** @param {string} text */
const quoted = (text) => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;

/** @param {string} text @param {number[]} sizes @returns {Token[] | undefined} */
function cardsOrNothing(text, ...sizes) {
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
  const isTable = rows[0]?.split(cell).length === names.length && names.length > 1;
  if (!isTable || !holdsCards.includes(true) || cardsOrNothing(header)) return undefined;
  return rows.map((row) => {
    const cells = row.split(cell);
    const name = names.flatMap((column, at) => (holdsCards[at] ? [] : `${column} ${cells[at]}`));
    const cards = cells.filter((_, at) => holdsCards[at]).join(" ");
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

/** @param {{line: number, text: string}} numbered @returns {Piece[]} */
function piecesOf({ line, text }) {
  /** @param {string} section @param {string} words @param {boolean} reversed @returns {Piece} */
  const piece = (section, words, reversed = false) => {
    const isCards = !["title", "link", "redeals", "rules"].includes(section);
    const cards = isCards ? words.replace(/[(){}]|(?<=\w)-(?=\w)/g, " ").trim() : "";
    return { line, section, reversed, text: cards || words.trim(), ...tokensAndTypos(cards) };
  };
  if (/^[-=_*~ ]*(-{3}|[=_*~])[-=_*~ ]*$/.test(text) || !text) return [];
  const link = text.match(LINK);
  if (link) return [piece("link", link[0])];
  const [content, ...comment] = text.split("#");
  const [first, ...labelled] = content.replace(ROW_NUMBER, "").split(LABEL);
  const [, title = "", cards = first] = first.match(/^([^:]*[a-z][^:]*):(.*)$/i) ?? [];
  const rows = cards.split(/[/|]/).map((row) => piece("", row));
  const tokens = rows.flatMap((row) => row.tokens);
  const typos = rows.flatMap((row) => row.typos);
  const likeness = tokens.filter(Boolean).length + Number(tokens.some((token) => token[1]));
  const isTitle = typos.some((word) => word.length > 3) && typos.length >= likeness;
  const isDate = /^\d+[/.-]\d+[/.-]\d{4}$|^\d{4}-\d\d-\d\d$|^no\.? ?\d+$/i.test(first);
  if (isTitle || isDate || DEAL_ID.test(text.replace(/^\d+$/, ""))) return [piece("title", text)];
  const pieces = [
    ...(title ? [piece("title", title)] : []),
    ...rows.filter((row) => row.tokens.length > 0),
  ];
  for (let at = 0; at < labelled.length; at += 3) {
    const [label, order = "", rest] = labelled.slice(at, at + 3);
    const [section] = Object.entries(SECTIONS).find(([, names]) =>
      label.match(new RegExp(`^(${names})$`, "i")),
    ) ?? [""];
    const parts = rest.split(/[/|]/);
    pieces.push(...parts.map((part) => piece(section, part, FROM_THE_OTHER_END.test(order))));
  }
  return comment.length > 0 ? [...pieces, piece("title", comment.join("#"))] : pieces;
}

/** @param {Piece[]} pieces */
const sizeOf = (pieces) => pieces.reduce((sum, { tokens }) => sum + tokens.length, 0);

/** A deal ends once it has its cards, if enough follow for another. @param {Piece[]} pieces */
function splitDeals(pieces) {
  /** @type {Piece[][]} */
  const deals = [[]];
  let rest = sizeOf(pieces);
  for (const piece of pieces) {
    const deal = deals[deals.length - 1];
    const hasLink = deal.some(({ section }) => section === "link");
    const begins = ["", "pyramid", "deck", "title"].includes(piece.section) && rest >= PLACES;
    const hasEnded =
      sizeOf(deal) >= DECK_SIZE - 1 || deal.some(({ section }) => section === "redeals");
    const isNext =
      piece.section === "link" ? hasLink || sizeOf(deal) > 0 : begins && (hasEnded || hasLink);
    if (isNext) deals.push([piece]);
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
    const wanted = [DECK_SIZE, PLACES].find(
      (size) => cardsOrNothing(pieces[0]?.text ?? "", size)?.length === size,
    );
    const cards = pieces.flatMap((piece, at) => writtenOf(piece, at === 0 ? wanted : undefined));
    return { pyramid: cards.slice(0, PLACES), after: cards.slice(PLACES), isFlat: true };
  }
  const rows = order.map((size, at) => {
    const [row, { line }] = [writtenOf(pieces[at], size), pieces[at]];
    if (row.length !== size) {
      faults.push({
        line,
        message: `Row ${size} has ${counted(row.length, "card")}, not ${size}.`,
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
  const isWhole = !entry.underWay && entry.unseenCount === 0 && missing.length <= 3;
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

/** @param {Piece[]} pieces of one deal @param {Rules} chosen @returns {Reading} */
function readingOfCards(pieces, chosen) {
  /** @type {Record<string, Piece[]>} */
  const sections = Object.fromEntries(
    ["title", ...Object.keys(SECTIONS)].map((name) => [name, []]),
  );
  // Hyphens between all the cards of a whole deck are separators.
  const isWhole = pieces.flatMap(({ tokens }) => tokens).filter(isCardOrRank).length >= DECK_SIZE;
  let open = "pyramid";
  for (const piece of pieces) {
    const hasPyramid = sizeOf(sections.pyramid) >= PLACES;
    const label = piece.section === "deck" ? (hasPyramid ? "stock" : "pyramid") : piece.section;
    const isPyramidDue =
      !hasPyramid && sizeOf(sections[open]) >= (piece.tokens.length > 1 ? 24 : 1);
    const section = label || (isPyramidDue ? "pyramid" : open);
    const tokens = piece.tokens.filter(
      (token) => !isWhole || token !== GONE || section === "reserve",
    );
    sections[section].push({ ...piece, tokens });
    if (!["title", "redeals", "rules"].includes(section)) open = section;
  }
  const faults = pieces.flatMap(({ line, typos }) =>
    typos.map((word) => ({ line, message: `${quoted(word)} is not a card.` })),
  );
  /** @param {Piece | undefined} piece @param {(text: string) => any} read */
  function setting(piece, read) {
    try {
      return piece && read(piece.text);
    } catch (error) {
      faults.push({ line: piece?.line ?? 0, message: reasonOf(error) });
    }
  }
  /** @type {Rules} */
  const rules =
    setting(sections.rules[0], (text) => {
      const words = text
        .split(/[\s,]+/)
        .map((word) => (word.includes("=") ? word : `rules=${word}`));
      return readLink(words.join("&")).rules;
    }) ?? chosen;
  const left = setting(sections.redeals[0], (text) => {
    const { redeals } = readLink(`redeals=${text}`).rules ?? rules;
    if (!(Number(redeals) > Number(rules.redeals))) return redeals;
    throw new Error(`The rules allow ${counted(Number(rules.redeals), "redeal")}, not ${redeals}.`);
  });

  /** @param {string} name */
  function pile(name) {
    const cards = sections[name].flatMap((piece) =>
      writtenOf(piece, name === "stock" ? stockSize(rules) : undefined),
    );
    return sections[name].some(({ reversed }) => reversed) ? cards.reverse() : cards;
  }
  const { pyramid, after, isFlat } = pyramidOf(
    sections.pyramid.filter(({ tokens }) => tokens.length > 0),
    faults,
  );
  const [piles, depth] = reserveShape(rules);
  const listed = sections.reserve.map(({ tokens }) => tokens);
  const reserve = listed.length === 1 ? listed[0].map((token) => [token]) : listed;
  if (
    reserve.length > 0 &&
    (reserve.length !== piles || reserve.some(({ length }) => length > depth))
  ) {
    faults.push({
      line: sections.reserve[0].line,
      message:
        "The rules chosen have no such reserve. Choose them first, or add a line such as “rules: giza”.",
    });
  }
  const rows = reserveRows(reserve, depth).map((token) => ({
    token,
    line: sections.reserve[0].line,
  }));
  const rest = [...rows, ...after, ...pile("stock")];
  const room = DECK_SIZE - PLACES;
  const parts = {
    pyramid,
    stock: rest.slice(0, room),
    waste: pile("waste"),
    removed: pile("removed"),
    extra: rest.slice(room),
  };
  const hasGaps = [...pyramid, ...rest].some(({ token }) => token === GONE);
  const underWay = hasGaps || sections.waste.length + sections.redeals.length > 0;
  const tokens = Object.entries(parts).map(([part, cards]) => [
    part,
    cards.map(({ token }) => token),
  ]);
  let entry = Entry.of(Object.fromEntries(tokens), { rules, underWay });
  if (left !== undefined) entry = entry.withRedealsLeft(left);
  if (faults.length === 0) {
    faults.push(
      ...repeatFaults(entry, (slot) => {
        const area = entry.areaOf(slot);
        if (area === "reserve" || area === "stock") return rest[slot - PLACES].line;
        return parts[area][entry.slotsOf(area).indexOf(slot)].line;
      }),
    );
  }
  if (isFlat && sections.pyramid.some(({ reversed }) => reversed)) entry = entry.withRowsReversed();
  const titles = sections.title.map(({ text }) => text).filter(Boolean);
  return { entry, name: titles[0] ?? "", faults, unused: titles.map(quoted) };
}

/** @param {string} text a link @param {Piece[]} others beside it @param {Rules} [rules] if the link's are not wanted @returns {Reading} */
function readingOfLink(text, others, rules) {
  const link = readLink(text);
  const entry = Entry.ofLink({ ...link, rules: rules ?? link.rules });
  const unused = [...link.ignored, ...others.map((piece) => piece.text)].map(quoted);
  const challenge = link.objective && { objective: link.objective, soFar: link.soFar };
  return {
    entry,
    ...challenge,
    name: link.deal?.id ? `Deal ${link.deal.id}` : "",
    faults: [],
    unused,
  };
}

/** @param {Piece[]} pieces of one deal @param {Rules} rules @returns {Reading} */
function readingOf(pieces, rules) {
  const link = pieces.find(({ section }) => section === "link");
  if (link)
    return readingOfLink(
      link.text,
      pieces.filter((piece) => piece !== link),
    );
  const named = pieces.find(({ text }) => DEAL_ID.test(text));
  if (!named || sizeOf(pieces.filter((piece) => piece !== named)) > 0)
    return readingOfCards(pieces, rules);
  const [, number, game = "pysol", id] = named.text.match(DEAL_ID) ?? [];
  const others = pieces.filter((piece) => piece !== named && piece.section !== "rules");
  const stated =
    pieces.some(({ section }) => section === "rules") && readingOfCards(pieces, rules).entry.rules;
  const brought = stated || (number ? rules : undefined);
  return readingOfLink(`deal=${number ?? `${game}:${id}`}`, others, brought);
}

/**
 * @param {string} text
 * @param {Rules} rules for a deal that brings none
 * @returns {{readings: Reading[], hasMore: boolean}} one for each deal, up to a limit
 * @throws {Error} with a sentence for the player, if nothing in it can go on the board
 */
export function readDeals(text, rules) {
  const pieces = linesOf(text.slice(0, MOST_CHARACTERS).replace(OVERLONG_WORD, "$1")).flatMap(
    piecesOf,
  );
  const cards = pieces.flatMap(({ tokens }) => tokens);
  const isNamed = pieces.some(({ section, text }) => section === "link" || DEAL_ID.test(text));
  if (!isNamed && cards.filter(Boolean).length <= cards.length / 2) {
    throw new Error("There is no deal in this text: no cards, deal number or link.");
  }
  const deals = splitDeals(pieces);
  const readings = deals.slice(0, MOST_DEALS).map((deal) => readingOf(deal, rules));
  return { readings, hasMore: deals.length > MOST_DEALS || text.length > MOST_CHARACTERS };
}
