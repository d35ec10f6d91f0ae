/**
 * A question as the query of a link. It is the game's link, which `pyramid solve` reads too, except
 * that cards may be ranks or `??`, and that it adds `removed`, `played` and the objective.
 */

/** @import { Rules } from "../game/rules.js" */
/** @import { Question } from "./draft.js" */
import { PLACES } from "../game/pyramid.js";
import { STANDARD, SWITCH_VALUES } from "../game/rules.js";
import { checkRedeals, parsePosition, queryOf, readLink } from "../page/links.js";
import {
  GONE,
  makeEntry,
  redealsLeft,
  redealsUsedBy,
  STOCK_SIZE,
  stockOf,
  tokensIn,
} from "./entry.js";
import { objectiveQuery, readObjective } from "./objective.js";

/** @param {string | null} text */
const tokensOf = (text) =>
  (text?.match(/\?\?|.[cdhs]?/gis) ?? []).map(
    ([rank, suit = ""]) => rank.toUpperCase() + suit.toLowerCase(),
  );

/** @param {string[]} deck @param {string[]} played */
function entryOfDeck(deck, played) {
  if (deck.length !== PLACES && deck.length !== PLACES + STOCK_SIZE) {
    throw new Error(`Its deck has ${deck.length} cards, not 52 or the pyramid’s 28.`);
  }
  return makeEntry({ pyramid: deck.slice(0, PLACES), stock: deck.slice(PLACES) }, { played });
}

/** @param {any} position @param {string[]} removed @param {Rules} rules @param {string[]} played */
function entryOfPosition(position, removed, rules, played) {
  const { pyramid, stock, waste, redeals_left: left = rules.redeals } = position ?? {};
  if (!Array.isArray(pyramid) || !SWITCH_VALUES.redeals.includes(left)) {
    throw new Error("Its position needs a pyramid, and 0 to 9 or unlimited redeals left.");
  }
  checkRedeals(left, rules.redeals);
  return makeEntry(
    { pyramid: pyramid.map((card) => card ?? GONE), stock, waste, removed },
    { underWay: true, redealsUsed: redealsUsedBy(left, rules), played },
  );
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<Partial<Question>>} the parts that the link gives
 * @throws {Error} with a sentence for the player
 */
export async function readQuestion(query) {
  const [deck, position, removed] = ["deck", "position", "removed"].map((name) => query.get(name));
  if (["deal", "deck", "position"].filter((name) => query.has(name)).length > 1) {
    throw new Error("It may give only one of deal, deck and position.");
  }
  const others = [...query].filter(([name]) => name !== "deck" && name !== "position");
  const link = await readLink(new URLSearchParams(others));
  const rules = link?.rules ?? STANDARD;
  const played = query.get("played")?.split(",") ?? [];
  const objective = readObjective(query);

  let entry;
  if (link?.deal && "deck" in link.deal) entry = entryOfDeck(link.deal.deck, played);
  else if (deck !== null) entry = entryOfDeck(tokensOf(deck), played);
  else if (position !== null) {
    entry = entryOfPosition(parsePosition(position), tokensOf(removed), rules, played);
  }
  return {
    ...(entry && { entry }),
    ...((entry || link) && { rules }),
    ...(objective && { objective }),
  };
}

/** The inverse of `readQuestion`. @param {Question} question has no gaps */
export function questionQuery({ entry, rules, objective }) {
  const [pyramid, stock] = [tokensIn(entry, "pyramid"), stockOf(entry)];
  const position = {
    pyramid: pyramid.map((token) => (token === GONE ? null : token)),
    stock,
    waste: tokensIn(entry, "waste"),
    redeals_left: redealsLeft(entry, rules),
  };
  const deal = entry.underWay ? { position } : { deck: [...pyramid, ...stock] };
  const query = new URLSearchParams(queryOf({ deal, rules }));
  const extras = { removed: tokensIn(entry, "removed").join(""), played: entry.played.join() };
  for (const [name, value] of [...Object.entries(extras), ...objectiveQuery(objective)]) {
    if (value) query.set(name, value);
  }
  return `?${query}`;
}
