/** A deal and its rules as the query of a link. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Redeals, Rules } from "../game/rules.js" */
import { dealById, readDeal } from "../game/deals.js";
import { PRESETS, presetOf, STANDARD, SWITCHES, withSwitches } from "../game/rules.js";


/** @param {URLSearchParams} query @returns {Promise<{deal?: Deal, rules?: Rules}>} */
async function linkedDeal(query) {
  const [id, deck, position] = ["deal", "deck", "position"].map((name) => query.get(name));
  if ([id, deck, position].filter((given) => given !== null).length > 1) {
    throw new Error("It may give only one of deal, deck and position.");
  }
  if (id !== null) return dealById(id);
  if (deck !== null) {
    const pieces = deck.match(/.{1,2}/gs) ?? [];
    const cards = pieces.map(([rank, suit = ""]) => rank.toUpperCase() + suit.toLowerCase());
    return { deal: readDeal({ deck: cards }) };
  }
  return position === null ? {} : { deal: readDeal({ position: parsePosition(position) }) };
}

/** @param {string} text */
export function parsePosition(text) {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error("Its position is cut short or mistyped.");
  }
}

/** @param {Redeals} left @param {Redeals} allowed */
export function checkRedeals(left, allowed) {
  if (allowed !== "unlimited" && (left === "unlimited" || left > allowed)) {
    throw new Error(`Its position has ${left} redeals left, but its rules allow ${allowed}.`);
  }
}

/**
 * @param {URLSearchParams} query
 * @returns {Promise<{deal?: Deal, rules: Rules} | null>} null if it asks for nothing
 * @throws {Error} with a sentence for the player
 */
export async function readLink(query) {
  const name = query.get("rules");
  if (name !== null && !Object.hasOwn(PRESETS, name)) {
    throw new Error(`There are no rules called “${name}” (${Object.keys(PRESETS).join(", ")}).`);
  }
  const { deal, rules = STANDARD } = await linkedDeal(query);
  if (!deal && name === null && !SWITCHES.some((key) => query.has(key))) return null;
  const chosen = withSwitches(name === null ? rules : PRESETS[name], query);
  if (deal && "position" in deal) checkRedeals(deal.position.redeals_left, chosen.redeals);
  return { deal, rules: chosen };
}

/** The inverse of `readLink`. @param {{deal: Deal, rules: Rules}} game */
export function queryOf({ deal, rules }) {
  const query = new URLSearchParams();
  if (deal.id) query.set("deal", deal.id);
  else if ("deck" in deal) query.set("deck", deal.deck.join(""));
  else query.set("position", JSON.stringify(deal.position));
  const preset = presetOf(rules) ?? "standard";
  query.set("rules", preset);
  for (const name of SWITCHES) {
    if (rules[name] !== PRESETS[preset][name]) query.set(name, String(rules[name]));
  }
  return `?${query}`;
}

/** @param {{deal: Deal, rules: Rules}} game */
export const linkTo = (game) => new URL(queryOf(game), location.href).href;
