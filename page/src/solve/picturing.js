/** Cards from a screenshot, a recording or a shared window. They go on the board, to be looked over. */

/** @import { Sighting } from "../../../src/pyramid_solitaire/pictures/recogniser.js" */
/** @import { Message } from "../messages.js" */
/** @import { World } from "./boards.js" */
/** @import { Progress, Seen, Source } from "./pictures/host.js" */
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
 * @typedef {object} Picture It is never stored.
 * @property {ImageBitmap} image
 * @property {Read} [read] without it, the picture is only there to copy from
 *
 * @typedef {object} Read
 * @property {string} board the ID of the board that has its cards
 * @property {Sighting} sighting
 * @property {Seen["crops"]} crops of the stock's cards
 * @property {{stock?: number, waste?: number}} placed which of the cards beside the pyramid lie there
 */

export const WHOLE_STOCK = DECK_SIZE - PLACES;

/** What was read, while its board is the one on show. @param {State} state */
export const readOf = ({ picture, board }) =>
  picture?.read?.board === board.id ? picture.read : undefined;

/** @param {Sighting} sighting @param {Entry} before */
function entryOf({ pyramid, stock }, before) {
  const rules = stock.length > stockSize(before.rules) ? STANDARD : before.rules;
  const tokens = pyramid.map(({ rank }) => rank ?? GONE);
  // A recording that adds the stock does not ask again about cards that the player has settled.
  const settled = before
    .slotsOf("pyramid")
    .map((slot) => (before.doubts.includes(slot) ? BLANK : before.at(slot)));
  const isSameDeal =
    stock.length > 0 &&
    settled.every(
      (token, place) => token && (pyramid[place].doubtful || token[0] === tokens[place][0]),
    );
  const cards = isSameDeal ? settled : tokens;
  const table = Entry.of({ pyramid: cards }, { rules, underWay: cards.includes(GONE) });
  const pictured = table.slotsOf("stock").slice(0, stock.length);
  const doubts = [
    ...table.slotsOf("pyramid").filter((place) => pyramid[place].doubtful && !isSameDeal),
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
function accepted(state, { answer: sighting, image, crops }, world) {
  const entry = entryOf(sighting, state.board.entry);
  const next = replacedBy(state, entry, world);
  const text = some(
    ...remarksOn(entry, sighting),
    rulesKey(entry.rules) !== rulesKey(state.board.entry.rules) &&
      message("solver-pasted-rules", { rules: rulesName(entry.rules) }),
    ...(next.told?.text ?? []),
  );
  const picture = image && { image, read: { board: next.board.id, sighting, crops, placed: {} } };
  return { ...next, screen: "editor", dialog: undefined, picture, told: { text } };
}

/**
 * A picture cannot tell the stock from the waste, so the player may say which card is which, until
 * either pile holds anything else.
 * @param {State} state
 */
export function cardsBeside(state) {
  const [read, { entry }] = [readOf(state), state.board];
  if (!read || stockSize(entry.rules) === 0) return [];
  const { sighting, placed } = read;
  const cards = sighting.beside.filter(({ doubtful }) => !doubtful);
  const held = [...entry.tokensIn("stock"), ...entry.tokensIn("waste")].filter(isCardOrRank);
  const given = Object.values(placed).map((index) => cards[index].rank);
  const isUntouched = `${held.sort()}` === `${given.sort()}` && entry.played.length <= given.length;
  return isUntouched && sighting.stock.length === 0 ? cards : [];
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
      picture: { image },
      told,
    };
  },
  hidePicture: (state) => ({ ...state, picture: undefined }),
  /** In a new deal, a card on the waste is the stock's first, and has been drawn. */
  placeBeside(state, /** @type {{index: number, area: string}} */ { index, area }) {
    const [read, cards, { entry }] = [readOf(state), cardsBeside(state), state.board];
    if (!read || !state.picture || !cards[index]) return state;
    const others = Object.entries(read.placed).filter(([, other]) => other !== index);
    /** @type {Read["placed"]} */
    const placed = Object.fromEntries(area === "none" ? others : [...others, [area, index]]);
    const [stock, waste] = [placed.stock, placed.waste].map((at) =>
      at === undefined ? BLANK : (cards[at].rank ?? BLANK),
    );
    const [top, second] = entry.slotsOf("stock");
    const next = entry.underWay
      ? entry.written(top, stock).written(entry.slotsOf("waste")[0], waste)
      : entry
          .written(top, waste || stock)
          .written(second, waste && stock)
          .with({ played: waste ? [DRAW] : [] });
    return {
      ...edited(state, { entry: next, cursor: next.firstOpenSlot }),
      picture: { ...state.picture, read: { ...read, placed } },
    };
  },
};
