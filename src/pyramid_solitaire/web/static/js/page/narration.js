/** What a screen reader is told about moves. */

/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Change } from "./session.js" */
import { cardName } from "../game/cards.js";
import { cardsOf, DRAW, REDEAL } from "../game/moves.js";
import { freeCards } from "../game/position.js";
import { counted, gameName, redealsLeftText, rulesName } from "../words.js";

/** @param {string[]} cards */
const listed = (cards) => new Intl.ListFormat("en").format(cards.map(cardName));

/** @param {Move} move */
export function moveText(move) {
  return move === DRAW || move === REDEAL ? move : `remove ${listed(cardsOf(move))}`;
}

/** The cards that the last move drew, in the order that they came. @param {Game} game */
function drawn({ positions, cursor, position }) {
  const count = position.waste.length - positions[cursor - 1].waste.length;
  return position.waste.slice(0, Math.max(0, count)).toReversed();
}

/** @param {Game} game @param {Move} move @param {number} points */
function outcome(game, move, points) {
  const { position, score } = game;
  if (move === REDEAL) return `Redealt. ${redealsLeftText(position.redeals_left)}.`;
  if (move !== DRAW)
    return `Removed ${listed(cardsOf(move))} for ${points} points. Score ${score}.`;
  const cards = drawn(game);
  return `Drew ${listed(cards)}${cards.length > 1 ? " on top" : ""}. ${position.stock.length} in stock.`;
}

/** @param {Game} game */
function newlyFree(game) {
  const { positions, cursor, rules } = game;
  const known = [...freeCards(positions[cursor - 1], rules), ...drawn(game)];
  const freed = freeCards(positions[cursor], rules).filter((card) => !known.includes(card));
  return freed.length > 0 ? `Now free: ${listed(freed)}.` : "";
}

/** @param {Save} save after the change @param {Change} change */
export function narrate({ game, label }, { kind, move, points }) {
  const free = `Free: ${listed(freeCards(game.position, game.rules)) || "none"}.`;
  const parts = [];
  if (!move) parts.push(`${gameName({ deal: game.deal, label })}, ${rulesName(game.rules)}.`, free);
  else if (kind === "undo") parts.push(`Undid ${moveText(move)}. Score ${game.score}.`, free);
  else parts.push(outcome(game, move, points), newlyFree(game));
  if (game.won) parts.push(`You won in ${counted(game.cursor, "move")}!`);
  if (game.stuck) parts.push("No more pairs can be made.");
  return parts.filter(Boolean).join(" ");
}
