/** How to play, told for the rules on the table. */

/** @import { Rules } from "../game/rules.js" */
import { byId, element } from "../dom.js";
import { reserveShape, stockSize } from "../game/rules.js";
import { counted, rulesName } from "../words.js";

/** @param {Rules} rules */
function freeCardsText(rules) {
  const [piles, depth] = reserveShape(rules);
  const places = [
    "pyramid cards with nothing on them",
    piles > 0 &&
      (depth > 1 ? "the top card of each of the eight piles" : "the reserve below the pyramid"),
    stockSize(rules) > 0 && "the top of the waste",
    stockSize(rules) > 0 && rules.stock_top && "the top of the stock",
  ].filter((place) => typeof place === "string");
  return `Only the white cards are free to pair: ${new Intl.ListFormat("en").format(places)}.`;
}

/** @param {Rules} rules */
function stockTexts(rules) {
  if (stockSize(rules) === 0)
    return ["There is no stock. Every card is face up, so a win can be planned from the start."];
  const { redeals, draw } = rules;
  const times =
    redeals === "unlimited" ? "as often as you like" : `up to ${counted(redeals, "time")}`;
  return [
    draw === 3
      ? "Draw moves three cards from the stock to the waste. You see all three, and can use the top one."
      : "Draw moves the top card of the stock to the waste.",
    redeals === 0
      ? "There is no redeal: you go through the stock once."
      : `When the stock is empty, Redeal turns the waste back over in the same order, ${times}.`,
  ];
}

/** @param {Rules} rules */
const rulesInForce = (rules) =>
  [
    freeCardsText(rules),
    rules.overlap &&
      "A free pyramid card can also pair with a card beneath it, if nothing else covers that card.",
    ...stockTexts(rules),
    rules.goal === "all"
      ? "Clearing the pyramid is not enough: every card must go."
      : "Cards outside the pyramid may be left over.",
    rules.scoring === "classic"
      ? "A pair scores 10, and a King 5."
      : "A pair or a King scores 5. Clearing each row, from the bottom, adds 25, 50, 75, 100, 150, 250 and 500.",
  ].filter((sentence) => typeof sentence === "string");

/** @param {Rules} rules */
export function explainRules(rules) {
  const goal = rules.goal === "all" ? "all 52 cards" : "the pyramid";
  byId("help-goal").textContent =
    `Clear ${goal} by removing pairs of free cards that add up to 13.`;
  byId("help-rules-title").textContent = `This game: ${rulesName(rules)}`;
  byId("help-rules").replaceChildren(...rulesInForce(rules).map((text) => element("li", {}, text)));
}
