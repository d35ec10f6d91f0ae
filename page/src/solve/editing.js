/** Entering cards at a cursor, whether the keys are on the screen or on a keyboard. */

/** @import { Token } from "../game/cards.js" */
/** @import { Redeals } from "../game/rules.js" */
/** @import { Message } from "../messages.js" */
/** @import { Board } from "./boards.js" */
/** @import { Handlers, State } from "./update.js" */
import { cardName, GONE, isCardOrRank, readRank, UNSEEN } from "../game/cards.js";
import { message } from "../messages.js";
import { changed, edited, replacedBy, undone } from "./boards.js";
import { assumedCard, doubtOf, doubtsAt, flawsOf, gapsOf, obstacleTo, wordsOf } from "./checks.js";
import { BLANK, Entry } from "./entry.js";

/** The saved slot, or the nearest before it that is still in use. @param {Board} board */
export const cursorOf = ({ entry, cursor }) =>
  Math.max(...entry.slotsInUse.filter((slot) => slot <= cursor));

/** What stands for no card at the cursor. @param {Board} board */
export const noCardAt = (board) =>
  [GONE, UNSEEN].find((token) => board.entry.fits(token, cursorOf(board)));

/** @type {Record<Token, string>} */
export const MARKS = { [BLANK]: "blank", [GONE]: "gone", [UNSEEN]: "unseen" };

/** @param {Token} token */
export const tokenName = (token) =>
  token in MARKS ? message("solver-mark", { mark: MARKS[token] }) : cardName(token);

/** What the player would confirm at the cursor, if anything there is in doubt. @param {Board} board */
export function confirmation(board) {
  const { length } = doubtsAt(board.entry, cursorOf(board));
  const card = board.entry.at(cursorOf(board));
  if (length === 0) return undefined;
  if (length > 1) return message("solver-confirm", { what: "stock" });
  return message(
    "solver-confirm",
    card === GONE ? { what: "gone" } : { what: "card", card: { card } },
  );
}

/** What to do next. @param {Board} board @returns {{text: Message[], isFault?: boolean}} */
export function guidanceOf(board) {
  const { entry } = board;
  const [[flaw], gaps, assumed] = [flawsOf(entry), gapsOf(entry).length, assumedCard(entry)];
  const area = entry.areaOf(cursorOf(board));
  const isEmpty = entry.tokensIn(area).length === 0;
  /** @param {string} id @param {number} [count] */
  const say = (id, count) => ({ text: [message(id, { count })] });
  if (flaw) return { text: wordsOf(flaw), isFault: true };
  const doubt = doubtOf(entry);
  if (doubt) return { text: wordsOf(doubt) };
  if (area === "pyramid" && isEmpty) return say("solver-guide-pyramid");
  if (area === "reserve" && isEmpty) return say("solver-guide-reserve");
  if (gaps > 0) return say("solver-guide-gaps", gaps);
  if (area === "removed") return say("solver-guide-removed");
  if (assumed) return { text: [assumed.text, message("solver-guide-insert")] };
  const goesOn = area === "stock" && !isCardOrRank(entry.at(cursorOf(board)));
  if (goesOn && entry.rules.draw === 3) return say("solver-guide-threes");
  if (goesOn && isEmpty && !entry.underWay) return say("solver-guide-stock");
  if (entry.unseenCount > 1) return say("solver-guide-unseen", entry.unseenCount);
  const obstacle = obstacleTo(entry);
  return obstacle ? { text: wordsOf(obstacle) } : say("solver-guide-ready");
}

/** An edit, and what a screen reader hears of it. @param {State} state @param {Entry} entry @param {number} cursor @param {Message} done @returns {State} */
function spokenEdit(state, entry, cursor, done) {
  const [flaw] = flawsOf(entry);
  const next = flaw ? wordsOf(flaw) : [message("solver-say-at", { place: entry.nameOf(cursor) })];
  return { ...edited(state, { entry, cursor }), said: [done, ...next] };
}

/** @param {State} state @param {Token | undefined} token @param {number[]} run @returns {State} */
function written(state, token, run) {
  const slot = cursorOf(state.board);
  if (!token || !state.board.entry.fits(token, slot)) return state;
  const entry = state.board.entry.written(slot, token);
  const done = message("solver-say-heading", { heading: tokenName(token) });
  return {
    ...spokenEdit(state, entry, entry.slotAfter(slot), done),
    typed: { run: [...run, slot] },
  };
}

/** @param {(entry: Entry, event: any) => Entry} change @param {string} [done] @returns {Handlers[string]} */
const ofEntry = (change, done) => (state, event) => ({
  ...edited(state, { entry: change(state.board.entry, event) }),
  ...(done && { said: [message(done)] }),
});

/** @type {Handlers} */
export const EDITING = {
  pick: (state, { slot }) =>
    slot === state.board.cursor ? state : changed(state, { cursor: slot }),
  move(state, { by }) {
    const [slots, slot] = [state.board.entry.slotsInUse, cursorOf(state.board)];
    return changed(state, { cursor: slots[slots.indexOf(slot) + by] ?? slot });
  },
  write: (state, { token }) => written(state, token, state.typed?.run ?? []),
  /** That the card at the cursor was read rightly. */
  confirm(state) {
    const [{ entry }, slot] = [state.board, cursorOf(state.board)];
    const slots = doubtsAt(entry, slot);
    if (slots.length === 0) return state;
    const sure = entry.sureOf(slots);
    const done = message("solver-say-heading", { heading: confirmation(state.board) });
    return spokenEdit(state, sure, sure.slotAfter(slots[slots.length - 1]), done);
  },
  /** A 1 is an Ace, until a 0 makes it a ten. */
  typeRank(state, { key }, world) {
    const { run = [], isOne = false } = state.typed ?? {};
    if (key === "0" && isOne) return written(undone(state, world), "T", run.slice(0, -1));
    const next = written(state, readRank(key), run);
    return { ...next, typed: next.typed && { ...next.typed, isOne: key === "1" } };
  },
  typeSpace: (state) => ({ ...state, typed: state.typed && { run: state.typed.run } }),
  /** For the card just entered. */
  typeSuit(state, { suit }) {
    const run = state.typed?.run ?? [];
    const slot = run.at(-1) ?? cursorOf(state.board);
    const token = state.board.entry.at(slot);
    if (!isCardOrRank(token)) return state;
    const entry = state.board.entry.written(slot, token[0] + suit);
    const next = run.length > 0 ? changed(state, { entry }) : edited(state, { entry });
    return { ...next, typed: { run }, said: [cardName(token[0] + suit)] };
  },
  erase(state, _, world) {
    const { board, typed } = state;
    if (typed?.run.length) {
      const back = undone(state, world);
      const place = back.board.entry.nameOf(cursorOf(back.board));
      return {
        ...back,
        typed: { run: typed.run.slice(0, -1) },
        said: [message("solver-say-took-back", { place })],
      };
    }
    const isBlank = board.entry.at(cursorOf(board)) === BLANK;
    const slot = cursorOf((isBlank ? EDITING.move(state, { by: -1 }, world) : state).board);
    return spokenEdit(state, board.entry.written(slot, BLANK), slot, message("solver-say-erased"));
  },
  insert(state) {
    const slot = cursorOf(state.board);
    return spokenEdit(
      state,
      state.board.entry.withGapAt(slot),
      slot,
      message("solver-say-inserted"),
    );
  },
  delete(state) {
    const slot = cursorOf(state.board);
    return spokenEdit(
      state,
      state.board.entry.closedUpAt(slot),
      slot,
      message("solver-say-deleted"),
    );
  },
  undo: (state, _, world) => undone(state, world),
  clear(state, _, world) {
    const next = replacedBy(state, new Entry().with({ rules: state.board.entry.rules }), world);
    const undoing = next.board.replaced ? [message("solver-cleared")] : [];
    const text = [...undoing, ...(next.told?.text ?? [])];
    return { ...next, told: text.length > 0 ? { text } : undefined };
  },
  reverseRows: ofEntry((entry) => entry.withRowsReversed(), "solver-say-rows-reversed"),
  reverseStock: ofEntry((entry) => entry.withStockReversed(), "solver-say-stock-reversed"),
  forgetMoves: ofEntry((entry) => entry.with({ played: [], turnedUp: [] })),
  underWay: ofEntry((entry, { on }) => entry.with({ underWay: on })),
  stockSize: ofEntry((entry, { size }) => entry.withStockOf(size)),
  redealsLeft: ofEntry((entry, /** @type {{left: Redeals}} */ { left }) =>
    entry.withRedealsLeft(left),
  ),
  useMicrosoftScoring: ofEntry((entry) =>
    entry.with({ rules: { ...entry.rules, scoring: "microsoft" } }),
  ),
  turnStockDown: ofEntry((entry) => entry.with({ rules: { ...entry.rules, stock_top: false } })),
  /** Moves the blank of the card that was left out. */
  placeAssumed: ofEntry((entry, { from, to }) =>
    entry.closedUpAt(entry.slotsOf("stock")[from]).withGapAt(entry.slotsOf("stock")[to]),
  ),
};
