/** Cards from a screenshot, a recording or a shared window. They go on the board, to be looked over. */

/** @import { Sighting } from "../../../src/pyramid_solitaire/pictures/recogniser.js" */
/** @import { Message } from "../messages.js" */
/** @import { World } from "./boards.js" */
/** @import { Progress, Seen, Source } from "./pictures/host.js" */
/** @import { Box } from "./pictures/measures.js" */
/** @import { Handlers, State } from "./update.js" */
import { GONE, isCardOrRank } from "../game/cards.js";
import { DRAW } from "../game/moves.js";
import { PLACES } from "../game/pyramid.js";
import { rulesKey, STANDARD, stockSize } from "../game/rules.js";
import { message } from "../messages.js";
import { rulesName } from "../names.js";
import { edited, replacedBy } from "./boards.js";
import { doubtOf } from "./checks.js";
import { BLANK, DECK_SIZE, Entry } from "./entry.js";
import { some } from "./summaries.js";

/**
 * @typedef {{id: "reading", source: Source, isLive: boolean} & Progress} Reading the dialog. Closing it cancels
 *
 * @typedef {object} Picture one that was read. It is never stored
 * @property {string} board the ID of the board that has its cards
 * @property {ImageBitmap} image
 * @property {Sighting} sighting
 * @property {Seen["crops"]} crops of the stock's cards
 * @property {boolean} [isStockUp]
 */

export const WHOLE_STOCK = DECK_SIZE - PLACES;

/** Enough for Undo after a second picture. Each holds several megabytes. */
const PICTURES_KEPT = 2;
/** Two shuffles hardly ever agree in this share of so many places. */
const SAME_DEAL = { share: 0.75, places: 6 };

/** The picture that the board on show was read from, unless another lies in front. @param {State} state */
export const pictureOf = ({ pictures, board, unread }) =>
  unread ? undefined : pictures.find((each) => each.board === board.id);

/**
 * The pyramid's cards that a recording does not ask about again, as the player has settled them.
 * @param {Sighting} sighting @param {Entry} before
 */
function settledIn({ pyramid, stock }, before) {
  const settled = pyramid.map(({ rank }, place) =>
    rank && isCardOrRank(before.at(place)) && !before.doubts.includes(place)
      ? before.at(place)
      : BLANK,
  );
  const { length } = settled.filter(Boolean);
  const agreeing = settled.filter((token, place) => token[0] === pyramid[place].rank).length;
  const isSameDeal = length >= SAME_DEAL.places && agreeing >= SAME_DEAL.share * length;
  return isSameDeal && stock.length > 0 ? settled : [];
}

/** @param {Sighting} sighting @param {Entry} before */
function entryOf(sighting, before) {
  const { pyramid, stock } = sighting;
  const rules = stock.length > stockSize(before.rules) ? STANDARD : before.rules;
  const settled = settledIn(sighting, before);
  const cards = pyramid.map(({ rank }, place) => settled[place] || (rank ?? GONE));
  const table = Entry.of({ pyramid: cards }, { rules, underWay: cards.includes(GONE) });
  const pictured = table.slotsOf("stock").slice(0, stock.length);
  /** @param {number} place */
  function isInDoubt(place) {
    const { rank, doubtful } = pyramid[place];
    return settled[place] ? !doubtful && settled[place][0] !== rank : doubtful;
  }
  const doubts = [
    ...table.slotsOf("pyramid").filter(isInDoubt),
    ...pictured.filter((_, index) => stock[index].doubtful),
  ];
  return pictured
    .reduce((entry, slot, index) => entry.written(slot, stock[index].rank ?? BLANK), table)
    .with({ doubts, pictured });
}

/** @param {Entry} entry @param {Sighting} sighting @returns {Message[]} */
function remarksOn(entry, { stock, complete }) {
  const doubt = doubtOf(entry);
  const look = doubt ? some(doubt.text, doubt.remedy) : [message("solver-picture-compare")];
  if (entry.underWay) return [...(doubt ? look : []), message("solver-picture-under-way")];
  if (complete) return doubt ? look : [...look, message("solver-picture-restart")];
  if (stock.length === 0) return look;
  return [
    message("solver-picture-incomplete", { count: stock.length, total: stockSize(entry.rules) }),
  ];
}

/** @param {State} state @param {Seen & {answer: Sighting}} seen @param {World} world @returns {State} */
function accepted(state, { answer: sighting, image, crops, isStockUp }, world) {
  const entry = entryOf(sighting, state.board.entry);
  const next = replacedBy(state, entry, world);
  const text = some(
    ...remarksOn(entry, sighting),
    rulesKey(entry.rules) !== rulesKey(state.board.entry.rules) &&
      message("solver-pasted-rules", { rules: rulesName(entry.rules) }),
    ...(next.told?.text ?? []),
  );
  const picture = image ? [{ board: next.board.id, image, sighting, crops, isStockUp }] : [];
  return {
    ...next,
    screen: "editor",
    dialog: undefined,
    pictures: [...picture, ...state.pictures].slice(0, PICTURES_KEPT),
    unread: undefined,
    told: { text },
  };
}

/**
 * In a new deal, a card on the waste is the stock's first, and has been drawn.
 * @param {Entry} entry @param {{stock?: string, waste?: string}} ranks
 */
function withTops(entry, { stock = BLANK, waste = BLANK }) {
  const [top, second] = entry.slotsOf("stock");
  return entry
    .written(top, waste || stock)
    .written(second, waste && stock)
    .with({ played: waste ? [DRAW] : [], turnedUp: [] });
}

/**
 * A screenshot cannot tell the stock from the waste. In a new deal the player may say which card is
 * which, until the stock holds anything else. A game under way needs its whole piles.
 * @param {State} state
 * @returns {{rank: string, box: Box, area: string, areas: string[]}[]}
 */
export function cardsBeside(state) {
  const [picture, { entry }] = [pictureOf(state), state.board];
  if (!picture || picture.sighting.stock.length > 0 || stockSize(entry.rules) === 0) return [];
  const cards = picture.sighting.beside.flatMap(({ rank, box, doubtful }) =>
    rank && !doubtful ? { rank, box, area: "none" } : [],
  );
  if (entry.underWay) return cards.map((card) => ({ ...card, areas: [] }));
  const isDrawn = `${entry.played}` === DRAW;
  if (!isDrawn && entry.played.length > 0) return [];
  const tops = isDrawn ? ["waste", "stock"] : ["stock"];
  for (const [index, token] of entry.tokensIn("stock").entries()) {
    const card = cards.find(({ rank, area }) => rank === token && area === "none");
    if (!card || !tops[index]) return [];
    card.area = tops[index];
  }
  const areas = entry.rules.draw === 3 ? ["none", "stock"] : ["none", "stock", "waste"];
  return cards.map((card) => ({ ...card, areas }));
}

/** Many apps keep the stock face down, and there the steps that pair its top card cannot be played. @param {State} state */
export function looksFaceDown(state) {
  const [picture, { rules, underWay }] = [pictureOf(state), state.board.entry];
  if (!picture || !rules.stock_top || stockSize(rules) === 0 || underWay) return false;
  const onWaste = cardsBeside(state).filter(({ area }) => area === "waste");
  return !(picture.isStockUp ?? picture.sighting.beside.length > onWaste.length);
}

/** @type {Handlers} */
export const PICTURING = {
  typeInstead: (state) => ({ ...state, isInviting: false }),
  readPicture: (state, { source, isLive = false }) => ({
    ...state,
    dialog: { id: "reading", source, isLive },
  }),
  pictureFailed: (state, { fault }) => ({ ...state, dialog: { id: "picture", fault } }),
  pictureSeen(state, /** @type {{seen: Seen}} */ { seen }, world) {
    const { answer, image } = seen;
    if (!("refusal" in answer)) return accepted(state, { ...seen, answer }, world);
    const fault = message("solver-picture-fault", { fault: answer.refusal });
    if (!image) return PICTURING.pictureFailed(state, { fault }, world);
    const text = some(fault, answer.refusal === "no-pyramid" && message("solver-picture-copy"));
    const told = { text, isFault: true };
    return {
      ...state,
      screen: "editor",
      dialog: undefined,
      isInviting: false,
      unread: image,
      told,
    };
  },
  hidePicture: (state) =>
    state.unread
      ? { ...state, unread: undefined }
      : { ...state, pictures: state.pictures.filter((each) => each !== pictureOf(state)) },
  placeBeside(state, /** @type {{index: number, area: string}} */ { index, area }) {
    const cards = cardsBeside(state);
    if (!cards[index]?.areas.includes(area)) return state;
    const placed = [...cards.toSpliced(index, 1), { ...cards[index], area }];
    const ranks = Object.fromEntries(placed.map(({ area, rank }) => [area, rank]));
    const entry = withTops(state.board.entry, ranks);
    return edited(state, { entry, cursor: entry.firstOpenSlot });
  },
};
