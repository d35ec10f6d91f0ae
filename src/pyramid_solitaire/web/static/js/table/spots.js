/** Where each card of a position lies, and how it looks there. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Box, Layout } from "./layout.js" */
import { columnOf, placesCovering, rowOf } from "../game/pyramid.js";

/**
 * What the table is told. It works out nothing about the rules for itself.
 * @typedef {object} View
 * @property {Position} position
 * @property {Move[]} moves the legal moves
 * @property {Card[]} free
 * @property {boolean} stockFaceUp
 *
 * @typedef {object} Spot
 * @property {"pyramid" | "stock" | "waste"} area
 * @property {Box} box
 * @property {number} layer higher lies on top
 * @property {number} depth how many cards of its pile lie on it, counted until it is out of sight
 * @property {boolean} faceUp
 * @property {boolean} free
 * @property {boolean} [twiceCovered] whether two cards overlap it
 * @property {string} place in words
 */

/** How many cards below the top one show their edges. */
export const PILE_EDGES = 3;
const PILE_LAYER = 10;

/** @param {View} view @param {Layout} layout @returns {Map<Card, Spot>} */
export function spotsOf({ position, free, stockFaceUp }, layout) {
  /** @type {Map<Card, Spot>} */
  const spots = new Map();
  position.pyramid.forEach((card, place) => {
    if (!card) return;
    spots.set(card, {
      area: "pyramid",
      box: layout.places[place],
      layer: rowOf(place) + 1,
      depth: 0,
      faceUp: true,
      free: free.includes(card),
      twiceCovered: placesCovering(place).filter((cover) => position.pyramid[cover]).length === 2,
      place: `row ${rowOf(place) + 1}, card ${columnOf(place) + 1}`,
    });
  });
  for (const area of /** @type {const} */ (["waste", "stock"])) {
    const home = layout[area];
    const outward = Math.sign(layout.stock.x - layout.waste.x) * (area === "stock" ? 1 : -0.5);
    position[area].forEach((card, depth, pile) => {
      const shift = Math.round(Math.min(depth, PILE_EDGES) * 0.045 * home.width * outward);
      spots.set(card, {
        area,
        box: { ...home, x: home.x + shift },
        layer: PILE_LAYER + pile.length - depth,
        depth: Math.min(depth, PILE_EDGES + 1),
        faceUp: area === "waste" || (depth === 0 && stockFaceUp),
        free: free.includes(card),
        place: `top of the ${area}`,
      });
    });
  }
  return spots;
}

/** Whether the player can see which card this is. @param {Spot} spot */
export const isExposed = (spot) => spot.faceUp && spot.depth === 0;
