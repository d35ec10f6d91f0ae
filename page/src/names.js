/** What the pages call rules, deals and moves. */

/** @import { Move } from "./game/moves.js" */
/** @import { Redeals, Rules } from "./game/rules.js" */
import { cardsOf, isRemoval } from "./game/moves.js";
import { presetOf, reserveShape, rulesKey, STANDARD, stockSize } from "./game/rules.js";
import { cardList, message, verbatim } from "./messages.js";

/** The site's own rules, and what its owner calls them, if anything. */
export let house = { rules: STANDARD, name: "" };

/** @param {Rules} rules @param {string} name */
export function useHouseRules(rules, name) {
  house = { rules, name };
}

/** @param {Rules} rules */
export const rulesName = (rules) =>
  house.name && rulesKey(rules) === rulesKey(house.rules)
    ? verbatim(house.name)
    : message("rules-name", { preset: presetOf(rules) ?? "custom" });

/** Every switch, as a list of short phrases. @param {Rules} rules */
export function rulesSummary(rules) {
  const [piles, depth] = reserveShape(rules);
  const stock = [
    message("rules-redeals", { count: rules.redeals }),
    rules.draw === 3 && message("rules-draw-three"),
    message("rules-stock-top", { up: rules.stock_top }),
  ];
  const list = [
    ...(stockSize(rules) > 0 ? stock : [message("rules-no-stock")]),
    piles > 0 && message(depth > 1 ? "rules-piles" : "rules-reserve", { count: piles }),
    rules.overlap && message("rules-overlap"),
    message("rules-goal", { goal: rules.goal }),
    message("rules-scoring", { scoring: rules.scoring }),
  ].filter((phrase) => phrase !== false);
  return message("rules-summary", { switches: { list, type: "unit" } });
}

/** @param {Redeals} count */
export const redealsLeft = (count) => message("table-redeals-left", { count });

/** @param {{id?: string}} deal */
export const dealName = ({ id }) => (id ? message("deal-name", { id }) : message("deal-custom"));

/** The arguments of any message about a move: `$move` is draw, redeal, king or pair. @param {Move} move */
export const aboutMove = (move) => ({
  move: isRemoval(move) ? (cardsOf(move).length > 1 ? "pair" : "king") : move,
  cards: cardList(cardsOf(move)),
});
