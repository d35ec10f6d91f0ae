/**
 * A deal, its rules and an objective as the query of a link, for both pages. docs/links.md gives the
 * form, and one table of cases holds this module and Python's `notation/links.py` to it.
 */

/** @import { Card, Token } from "./cards.js" */
/** @import { Deal } from "./deals.js" */
/** @import { Position } from "./position.js" */
/** @import { Rules } from "./rules.js" */
import { Fault } from "../messages.js";
import { cardsInText, GONE, isCardOrRank, ORDERED_DECK, readRank, UNSEEN } from "./cards.js";
import { completeDeal, dealById, shapedDeal } from "./deals.js";
import { openingPosition } from "./position.js";
import { PLACES } from "./pyramid.js";
import {
  notAChoice,
  PRESETS,
  presetNamed,
  reserveShape,
  STANDARD,
  SWITCHES,
  stockSize,
  switchOf,
  withSwitches,
} from "./rules.js";

/**
 * What to look for, in the engine's keywords. With none of them it is any win.
 * @typedef {object} Objective
 * @property {boolean} [shortest]
 * @property {boolean} [best_score]
 * @property {number} [target]
 * @property {string} [collect] a rank and a count, such as `Q:3`
 * @property {boolean} [and_win]
 *
 * @typedef {object} Link
 * @property {Deal} [deal] as written: of the right shape, but its cards are tokens and may be wrong
 * @property {Rules} [rules] whenever it gives a deal or says anything of rules
 * @property {Objective} [objective] the whole challenge, `soFar` included
 * @property {number} soFar points or cards of the challenge that earlier boards earned
 * @property {boolean} [mayLose] `and_win=false` said outright: follow the line that earns most
 * @property {Token[]} removed
 * @property {string[]} played moves made since, which name slots and not cards
 * @property {string[]} ignored the parameters that had no effect
 */

const DECK_SIZE = ORDERED_DECK.length;
const POSITION_PARTS = ["pyramid", "stock", "waste", "redeals_left", "reserve"];
const PARAMETERS = [
  ...["deal", "deck", "position", "removed", "played", "rules", ...SWITCHES],
  ...["objective", "target", "collect", "and_win", "so_far"],
];
/** As solvers of Microsoft's score challenges name them. */
const MICROSOFT_NAMES = new Map([
  ["goalscore", "target"],
  ["currentscore", "so_far"],
]);
/** Nobody needs telling that these have no effect on the cards. */
const UNREMARKED = /^(lang|utm_.*|.*clid)$/;
const MOST_POINTS = 999_999;

/** The parameters that we know, by their own names, and the names of the others. @param {string} text */
function parametersOf(text) {
  const query = text
    .trim()
    .replaceAll("&amp;", "&")
    .replace(/^[^=]*[?#]/, "")
    .replace(/[>).,;"']+$/, "");
  const pairs = new URLSearchParams(query.replace(query.includes("??") ? /#/g : /[?#]/g, "&"));
  const given = new URLSearchParams();
  const ignored = [];
  let isMicrosoft = false;
  for (const [written, value] of pairs) {
    const lower = written.toLowerCase();
    const name = MICROSOFT_NAMES.get(lower) ?? lower;
    if (PARAMETERS.includes(name)) {
      if ((given.get(name) ?? value) !== value) throw new Fault("fault-link-twice", { name });
      given.set(name, value);
      isMicrosoft ||= name !== lower;
    } else if (value && !UNREMARKED.test(name)) ignored.push(written);
  }
  if (isMicrosoft && !given.has("scoring")) given.set("scoring", "microsoft");
  return { given, ignored };
}

/** @param {Token[]} tokens */
const withGaps = (tokens) => tokens.map((token) => (token === GONE ? null : token));

/** @param {string} text @param {Rules} rules */
function dealOfDeck(text, rules) {
  const faceUp = DECK_SIZE - stockSize(rules);
  const deck = cardsInText(text, DECK_SIZE, faceUp);
  if (deck.slice(0, PLACES).includes(GONE) && deck.length > PLACES && !rules.reserve) {
    const position = openingPosition(deck, rules);
    return { position: { ...position, pyramid: withGaps(position.pyramid.map(String)) } };
  }
  return {
    deck: deck.length === faceUp ? [...deck, ...Array(stockSize(rules)).fill(UNSEEN)] : deck,
  };
}

/** A list of cards, or their text. @param {unknown} pile @param {number[]} sizes @returns {any} */
function pileOf(pile, ...sizes) {
  if (typeof pile === "string") return withGaps(cardsInText(pile, ...sizes));
  if (!Array.isArray(pile)) return pile;
  return pile.map((card) => {
    const tokens = typeof card === "string" ? withGaps(cardsInText(card)) : [];
    return tokens.length === 1 ? tokens[0] : card;
  });
}

/** @param {string} text @param {Rules} rules @param {string[]} ignored is added to */
function dealOfPosition(text, rules, ignored) {
  let parts;
  try {
    parts = Object(JSON.parse(text));
  } catch {
    throw new Fault("fault-link-position");
  }
  ignored.push(...Object.keys(parts).filter((name) => !POSITION_PARTS.includes(name)));
  const { pyramid, stock = [], waste = [], reserve, redeals_left } = parts;
  const position = {
    pyramid: pileOf(pyramid, PLACES),
    stock: pileOf(stock),
    waste: pileOf(waste),
    redeals_left: redeals_left ?? rules.redeals,
    reserve: Array.isArray(reserve) ? reserve.map((pile) => pileOf(pile)) : reserve,
  };
  return { position };
}

/** @param {URLSearchParams} given @param {string[]} ignored @returns {Pick<Link, "deal" | "rules">} */
function dealAndRules(given, ignored) {
  const [id, deck, position, preset] = ["deal", "deck", "position", "rules"].map((name) =>
    given.get(name),
  );
  const numbered = id === null ? undefined : dealById(id);
  const base = preset === null ? (numbered?.rules ?? STANDARD) : presetNamed(preset);
  const rules = withSwitches(base, given);
  if (position !== null) {
    if (numbered || deck !== null) throw new Fault("fault-link-two-deals");
    return { deal: shapedDeal(dealOfPosition(position, rules, ignored), rules), rules };
  }
  if (numbered) {
    if (deck === null || cardsInText(deck).join() === numbered.deal.deck.join()) {
      return { deal: numbered.deal, rules };
    }
    throw new Fault("fault-link-other-deck", { id: numbered.deal.id });
  }
  if (deck !== null) return { deal: shapedDeal(dealOfDeck(deck, rules), rules), rules };
  return ["rules", ...SWITCHES].some((name) => given.has(name)) ? { rules } : {};
}

/** "1,000" is a number. @param {string} text @param {string} fault @param {number} least */
function wholeNumber(text, fault, least) {
  const isNumber = /^(\d+|\d{1,3}([,.\s]\d{3})+)$/.test(text);
  const number = Number(text.replace(/\D/g, ""));
  if (isNumber && number >= least && number <= MOST_POINTS) return number;
  throw new Fault(fault, { least, most: MOST_POINTS });
}

/** @param {string} text */
function rankAndCount(text) {
  const [, name = "", count = "4"] = text.match(/^(\w+)(?::([1-9]\d{0,2}))?$/) ?? [];
  const rank = readRank(name);
  if (!rank) throw new Fault("fault-collect");
  return `${rank}:${count}`;
}

/**
 * @param {URLSearchParams | FormData} fields
 * @returns {Objective | undefined} undefined if they name none
 * @throws {Fault}
 */
export function readObjective(fields) {
  const [named, target, collect, andWin] = ["objective", "target", "collect", "and_win"].map(
    (name) => String(fields.get(name) ?? "").trim(),
  );
  if (!named && target && collect) throw new Fault("fault-link-two-objectives");
  if (!/^(true|false|)$/i.test(andWin)) {
    throw notAChoice("and_win", andWin, [true, false]);
  }
  const winning = andWin.toLowerCase() === "true" && { and_win: true };
  switch (named.toLowerCase() || (target && "best-score") || (collect && "collect")) {
    case "":
      return undefined;
    case "win":
      return {};
    case "shortest":
      return { shortest: true };
    case "best-score":
      if (!target) return { best_score: true, ...winning };
      return { target: wholeNumber(target, "fault-target", 1), ...winning };
    case "collect":
      return { collect: rankAndCount(collect), ...winning };
    default:
      throw new Fault("fault-no-such-objective", { text: named });
  }
}

/** The inverse of `readObjective`. @param {Objective} objective */
export function objectiveQuery({ shortest, best_score, target, collect, and_win }) {
  const kind = (collect && "collect") || ((target || best_score) && "best-score");
  const fields = { objective: kind || (shortest ? "shortest" : "win"), target, collect, and_win };
  const given = Object.entries(fields).filter(([, value]) => value);
  return new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
}

/** @param {URLSearchParams} given @param {string[]} ignored @returns {Pick<Link, "objective" | "soFar">} */
function challengeOf(given, ignored) {
  const objective = readObjective(given);
  const goal = objective?.target ?? Number(objective?.collect?.split(":")[1] ?? 0);
  const used = { target: objective?.target, collect: objective?.collect, so_far: goal };
  for (const [name, value] of Object.entries(used)) {
    if (given.get(name) && !value) ignored.push(name);
  }
  if (!goal) return { objective, soFar: 0 };
  const soFar = wholeNumber(given.get("so_far")?.trim() || "0", "fault-so-far", 0);
  if (soFar >= goal) throw new Fault("fault-challenge-met", { soFar, goal });
  return { objective, soFar };
}

/** @param {string} text */
function removedCards(text) {
  const removed = cardsInText(text);
  const stray = removed.find((token) => !isCardOrRank(token));
  if (stray) throw new Fault("fault-not-removed", { text: stray });
  return removed;
}

/** @param {string} text */
function playedMoves(text) {
  // A plus sign that nobody escaped arrives as a space.
  const played = text.toLowerCase().replaceAll(" ", "+").split(",").filter(Boolean);
  const stray = played.find((move) => !/^(draw|redeal|\d\d?(\+\d\d?)?)$/.test(move));
  if (stray) throw new Fault("fault-not-played", { text: stray });
  return played;
}

/**
 * @param {string | URLSearchParams} text a query, or a whole address
 * @returns {Link}
 * @throws {Fault}
 */
export function readLink(text) {
  const { given, ignored } = parametersOf(String(text));
  return {
    ...dealAndRules(given, ignored),
    ...challengeOf(given, ignored),
    ...(given.get("and_win")?.toLowerCase() === "false" && { mayLose: true }),
    removed: removedCards(given.get("removed") ?? ""),
    played: playedMoves(given.get("played") ?? ""),
    ignored,
  };
}

/**
 * The card in each of the slots that `played` names.
 * @param {Position} start
 * @param {Rules} rules
 * @returns {(Card | null)[]}
 */
export function cardsBySlot({ pyramid, stock, waste, reserve = [] }, rules) {
  /** @param {Card[]} pile @param {number} length */
  const padded = (pile, length) => Array.from({ length }, (_, index) => pile[index] ?? null);
  return [
    ...pyramid,
    ...[stock, waste].flatMap((pile) => padded(pile, DECK_SIZE - PLACES)),
    ...reserve.flatMap((pile) => padded(pile, reserveShape(rules)[1])),
  ];
}

/**
 * The link's deal, checked, with suits made up where it gives only ranks.
 * @param {Link} link has a deal
 * @throws {Fault}
 */
export function playableDeal({ deal, rules = STANDARD, removed }) {
  const complete = completeDeal(deal, rules, removed);
  if (complete.unseen.length > 1) {
    throw new Fault("fault-link-unseen");
  }
  return complete.deal;
}

/** The nearest preset, and the switches that differ from it. @param {Rules} rules */
function rulesFields(rules) {
  const spellings = Object.entries(PRESETS).map(([preset, base]) => {
    const changed = SWITCHES.filter((name) => switchOf(rules, name) !== switchOf(base, name));
    return [["rules", preset], ...changed.map((name) => [name, String(switchOf(rules, name))])];
  });
  return spellings.reduce((best, fields) => (fields.length < best.length ? fields : best));
}

/** The inverse of `readLink`. @param {Partial<Link>} link */
export function queryOf({ deal, rules, objective, soFar, mayLose, removed = [], played = [] }) {
  const query = new URLSearchParams();
  if (deal?.id) query.set("deal", deal.id);
  else if (deal && "deck" in deal) query.set("deck", deal.deck.join(""));
  else if (deal) query.set("position", JSON.stringify(deal.position));
  const fields = [
    ...(rules ? rulesFields(rules) : []),
    ["removed", removed.join("")],
    ["played", played.join()],
    ...(objective ? objectiveQuery(objective) : []),
    ["and_win", mayLose ? "false" : ""],
    ["so_far", String(soFar || "")],
  ];
  for (const [name, value] of fields) {
    if (value) query.set(name, value);
  }
  return `?${query}`;
}

/** The address of this page that opens it. @param {Partial<Link>} link */
export const linkTo = (link) => new URL(queryOf(link), location.href).href;
