/** Where each card of a position lies, and how it looks there. */

/** @import { Card } from "../game/cards.js" */
/** @import { viewOf } from "../game/position.js" */
/** @import { Message } from "../messages.js" */
/** @import { Box } from "./boxes.js" */
/** @import { Layout, Tray } from "./layout.js" */
import { columnOf, placesCovering, rowOf } from "../game/pyramid.js";
import { message } from "../messages.js";
import { rightOf } from "./boxes.js";
import { FAN_STEP } from "./layout.js";

/**
 * What the table is told. It works out nothing about the rules for itself.
 * @typedef {ReturnType<typeof viewOf>} View
 *
 * @typedef {object} Spot
 * @property {"pyramid" | "reserve" | "stock" | "waste"} area
 * @property {Box} box
 * @property {number} layer higher lies on top
 * @property {"rank" | "back" | "edge" | "nothing"} shows the most that can be seen of it
 * @property {boolean} free
 * @property {boolean} [buried] whether only slivers of its picture would show
 * @property {Message} place
 */

/** How many cards show their edges under those on show. */
const PILE_EDGES = 3;
const EDGE_WIDTH = 0.045;
const TRAY_LAYER = 10;

/** @param {Spot} spot */
export const isOnBoard = ({ area }) => area === "pyramid" || area === "reserve";

/** @param {View} view */
export const fannedIn = (view) => view.rules.draw ?? 1;

/** @param {View} view @param {Layout} layout @returns {Generator<[Card, Omit<Spot, "free">]>} */
function* boardSpots({ position, rules }, layout) {
  for (const [place, card] of position.pyramid.entries()) {
    if (!card) continue;
    const row = rowOf(place) + 1;
    const buried = placesCovering(place).filter((cover) => position.pyramid[cover]).length === 2;
    const spot = { box: layout.places[place], layer: row, buried };
    yield [
      card,
      {
        ...spot,
        area: "pyramid",
        shows: "rank",
        place: message("place-pyramid", { row, column: columnOf(place) + 1 }),
      },
    ];
  }
  for (const [index, pile] of (position.reserve ?? []).entries()) {
    for (const [depth, card] of pile.entries()) {
      const level = pile.length - 1 - depth;
      const inPiles = typeof rules.reserve === "string";
      const place = message(inPiles ? "place-pile" : "place-reserve", { depth, pile: index + 1 });
      const spot = { box: layout.reserve[index][level], layer: level + 1, buried: depth > 0 };
      yield [card, { ...spot, area: "reserve", shows: "rank", place }];
    }
  }
}

/** @param {View} view @param {Tray} tray @returns {Generator<[Card, Omit<Spot, "free">]>} */
function* traySpots(view, tray) {
  const outward = Math.sign(tray.stock.x - tray.waste.x);
  for (const area of /** @type {const} */ (["waste", "stock"])) {
    const pile = view.position[area];
    const inWaste = area === "waste";
    const home = { ...tray.stock, x: rightOf(tray[area]) - tray.stock.width };
    const onShow = inWaste ? fannedIn(view) : 1;
    for (const [depth, card] of pile.entries()) {
      const fanned = Math.min(depth, onShow - 1);
      const under = depth - fanned;
      const edges = Math.min(under, PILE_EDGES) * EDGE_WIDTH * (inWaste ? -0.5 : outward);
      const box = { ...home, x: home.x + Math.round((edges - fanned * FAN_STEP) * home.width) };
      const top = inWaste || view.stockFaceUp ? "rank" : "back";
      const shows = under === 0 ? top : under <= PILE_EDGES ? "edge" : "nothing";
      const place = message(inWaste ? "place-waste" : "place-stock", { depth: fanned });
      yield [card, { area, box, layer: TRAY_LAYER + pile.length - depth, shows, place }];
    }
  }
}

/** @param {View} view @param {Layout} layout @returns {Map<Card, Spot>} */
export function spotsOf(view, layout) {
  const all = [...boardSpots(view, layout), ...(layout.tray ? traySpots(view, layout.tray) : [])];
  return new Map(all.map(([card, spot]) => [card, { ...spot, free: view.free.includes(card) }]));
}
