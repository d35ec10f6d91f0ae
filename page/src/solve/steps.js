/** A line of play as steps to follow at another table: each removal, redeal or run of draws. */

/** @import { Card, Token } from "../game/cards.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Message } from "../messages.js" */
/** @import { EnteredGame } from "./entered-game.js" */
import { cardName } from "../game/cards.js";
import { cardsOf, DRAW, REDEAL } from "../game/moves.js";
import { columnOf, firstPlaceOf, rowOf } from "../game/pyramid.js";
import { message } from "../messages.js";
import { range } from "./entry.js";

/**
 * @typedef {{action: Message, detail?: Message, spoken: Message, cards: {token: Token, place?: Message}[]}} Wording
 * @typedef {Wording & {move: Move, from: number, moves: number}} Step `from` counts the moves before it
 */

/** As the player sees it: from the row's nearer end, counting only the cards that are there. @param {Position["pyramid"]} pyramid @param {number} place */
function placeInRow(pyramid, place) {
  const row = rowOf(place) + 1;
  const cards = pyramid.slice(place - columnOf(place), firstPlaceOf(row)).filter(Boolean);
  const left = cards.indexOf(pyramid[place]) + 1;
  const right = cards.length + 1 - left;
  const [side, end] = left <= right ? ["left", "leftmost"] : ["right", "rightmost"];
  const number = Math.min(left, right);
  const which = cards.length === 1 ? "only" : number === 1 ? end : side;
  return message("solver-place-in-row", { row, which, number });
}

/** @param {Position} position @param {Card} card */
function whereIs({ pyramid, waste, reserve = [] }, card) {
  if (pyramid.includes(card)) return placeInRow(pyramid, pyramid.indexOf(card));
  const pile = reserve.findIndex((cards) => cards.includes(card)) + 1;
  const area = pile ? "reserve" : waste.includes(card) ? "waste" : "stock";
  return message("solver-place", { area, pile });
}

/** @param {EnteredGame} entered @param {Move} move @returns {Wording} */
export function moveWording(entered, move, position = entered.game.position) {
  if (move === DRAW)
    return { action: message("table-draw"), spoken: message("solver-say-draw"), cards: [] };
  if (move === REDEAL) {
    const [action, detail] = [message("table-redeal"), message("solver-redeal-detail")];
    return { action, detail, spoken: message("solver-say-redeal"), cards: [] };
  }
  const [first, second] = cardsOf(move).map((card) => ({ card: entered.tokenOf(card) }));
  const [firstPlace, secondPlace] = cardsOf(move).map((card) => whereIs(position, card));
  const args = { pair: second !== undefined, first, second, firstPlace, secondPlace };
  return {
    action: message("solver-remove", args),
    detail: message("solver-remove-detail", args),
    spoken: message("solver-say-remove", args),
    cards: cardsOf(move).map((card) => ({
      token: entered.tokenOf(card),
      place: whereIs(position, card),
    })),
  };
}

/** @param {number} count @param {string} token the last card drawn @returns {Wording} */
const drawWording = (count, token) => ({
  action: message("solver-draws", { count }),
  detail: message("solver-draws-detail", { card: cardName(token) }),
  spoken: message("solver-say-draws", { count, card: cardName(token) }),
  cards: [{ token }],
});

/**
 * @param {EnteredGame} entered
 * @param {Game} game the moves played, and then the line's
 * @param {number} askedAt where the line begins
 * @returns {Step[]}
 */
export function stepsOf(entered, { moves, positions }, askedAt) {
  const stops = [askedAt, entered.game.cursor];
  const starts = range(0, moves.length).filter(
    (at) => stops.includes(at) || moves[at] !== DRAW || moves[at - 1] !== DRAW,
  );
  return starts.map((from, index) => {
    const [move, to] = [moves[from], starts[index + 1] ?? moves.length];
    const wording =
      move === DRAW
        ? drawWording(to - from, entered.tokenOf(positions[to].waste[0]))
        : moveWording(entered, move, positions[from]);
    return { ...wording, move, from, moves: to - from };
  });
}
