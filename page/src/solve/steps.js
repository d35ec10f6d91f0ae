/** A line of play as steps to follow at another table: each removal, redeal or run of draws. */

/** @import { Card } from "../game/cards.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
import { element } from "../dom.js";
import { cardsOf, DRAW, REDEAL } from "../game/moves.js";
import { placeName, range } from "./entry.js";
import { chip, tokenName } from "./small-cards.js";

/**
 * @typedef {object} Wording
 * @property {string} action
 * @property {string[]} tokens the cards to show, without any made-up suit
 * @property {string} detail
 * @property {string} spoken
 * @typedef {Wording & {move: Move, from: number}} Step `from` counts the moves before it
 */

/** @param {Position} position @param {Card} card */
function whereIs({ pyramid, waste, reserve = [] }, card) {
  if (pyramid.includes(card)) return placeName(pyramid.indexOf(card));
  const pile = reserve.findIndex((cards) => cards.includes(card));
  if (pile >= 0) return `reserve ${pile + 1}`;
  return waste.includes(card) ? "waste" : "stock";
}

/** @param {Card} card @param {boolean} suits */
const tokenOf = (card, suits) => (suits ? card : card[0]);

/** @param {Position} position @param {Move} move @param {boolean} suits @returns {Wording} */
export function moveWording(position, move, suits) {
  if (move === DRAW) return { action: "Draw", tokens: [], detail: "", spoken: "Draw" };
  if (move === REDEAL) {
    return { action: "Redeal", tokens: [], detail: "turn the waste over", spoken: "Redeal" };
  }
  const tokens = cardsOf(move).map((card) => tokenOf(card, suits));
  const places = cardsOf(move).map((card) => whereIs(position, card));
  const named = tokens.map((token, index) => `the ${tokenName(token)} (${places[index]})`);
  const spoken = `Remove ${named.join(" and ")}`;
  return { action: "Remove", tokens, detail: places.join(" + "), spoken };
}

/** @param {number} times @param {string} token the last card drawn @returns {Wording} */
function drawWording(times, token) {
  const action = `Draw ${{ 1: "once", 2: "twice" }[times] ?? `${times} times`}`;
  const detail = `to put the ${tokenName(token)} on the waste`;
  return { action, tokens: [], detail, spoken: `${action} ${detail}` };
}

/** @param {Game} game @param {number} first how many of its moves have been made already @param {boolean} suits @returns {Step[]} */
export function stepsOf({ moves, positions }, first, suits) {
  const starts = range(first, moves.length).filter(
    (at) => at === first || moves[at] !== DRAW || moves[at - 1] !== DRAW,
  );
  return starts.map((from, index) => {
    const [move, to] = [moves[from], starts[index + 1] ?? moves.length];
    const wording =
      move === DRAW
        ? drawWording(to - from, tokenOf(positions[to].waste[0], suits))
        : moveWording(positions[from], move, suits);
    return { ...wording, move, from };
  });
}

/** @param {Wording} wording */
export const wordingElement = ({ action, tokens, detail }) =>
  element(
    "span",
    { class: "move" },
    element("b", {}, `${action} `, ...tokens.map(chip)),
    element("span", {}, ` ${detail}`),
  );
