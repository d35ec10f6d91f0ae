/** What a screen reader is told about moves. */

/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Change } from "./session.js" */
import { cardName } from "../game/cards.js";
import { cardsOf, DRAW, REDEAL } from "../game/moves.js";
import { freeCards } from "../game/position.js";
import { counted, dealName, redealsLeftText, rulesName } from "../words.js";

/** @param {string[]} cards */
const listed = (cards) => new Intl.ListFormat("en").format(cards.map(cardName));

/** @param {Move} move */
export function moveText(move) {
  return move === DRAW || move === REDEAL ? move : `remove ${listed(cardsOf(move))}`;
}

/** @param {Game} game @param {Move} move @param {number} points */
function outcome({ position, score }, move, points) {
  if (move === DRAW)
    return `Drew ${cardName(position.waste[0])}. ${position.stock.length} in stock.`;
  if (move === REDEAL) return `Redealt. ${redealsLeftText(position.redeals_left)}.`;
  return `Removed ${listed(cardsOf(move))} for ${points} points. Score ${score}.`;
}

/** @param {Game} game @param {Move} move */
function newlyFree({ positions, cursor, rules }, move) {
  const before = freeCards(positions[cursor - 1], rules);
  const drawn = move === DRAW ? positions[cursor].waste[0] : null;
  const freed = freeCards(positions[cursor], rules).filter(
    (card) => !before.includes(card) && card !== drawn,
  );
  return freed.length > 0 ? `Now free: ${listed(freed)}.` : "";
}

/** @param {Game} game after the change @param {Change} change */
export function narrate(game, { kind, move, points }) {
  const free = `Free: ${listed(freeCards(game.position, game.rules)) || "none"}.`;
  const parts = [];
  if (!move) parts.push(`${dealName(game.deal)}, ${rulesName(game.rules)}.`, free);
  else if (kind === "undo") parts.push(`Undid ${moveText(move)}. Score ${game.score}.`, free);
  else parts.push(outcome(game, move, points), newlyFree(game, move));
  if (game.won) parts.push(`You won in ${counted(game.cursor, "move")}!`);
  if (game.stuck) parts.push("No more pairs can be made.");
  return parts.filter(Boolean).join(" ");
}
