/** Pasting a deal. What is read goes on the board, to be looked over. */

/** @import { Message } from "../messages.js" */
/** @import { World } from "./boards.js" */
/** @import { Reading } from "./paste/deal-text.js" */
/** @import { Handlers, State } from "./update.js" */
import { isCardOrRank } from "../game/cards.js";
import { rulesKey } from "../game/rules.js";
import { faultOf, message } from "../messages.js";
import { rulesName } from "../names.js";
import { aimedAt, changed, replacedBy } from "./boards.js";
import { objectiveName } from "./challenge.js";
import { obstacleTo } from "./checks.js";
import { guidanceOf } from "./editing.js";
import { readDeals } from "./paste/deal-text.js";
import { some } from "./summaries.js";

/**
 * @typedef {object} Pasting
 * @property {"paste"} id
 * @property {string} text
 * @property {Message} [report]
 * @property {Reading[]} [choices]
 * @property {Reading} [faulty] the reading whose faults are listed
 */

const MOST_UNUSED = 3;
/** A longer text was not typed here, and would fill the storage that saved games need. */
const LONGEST_KEPT = 10_000;

/** @param {string} text */
const keptOf = (text) => (text.length > LONGEST_KEPT ? "" : text);

/** @param {State} state */
const textOf = ({ dialog }) => (dialog?.id === "paste" ? dialog.text : "");

/** @param {State} state @param {Omit<Pasting, "id" | "text">} report @returns {State} */
const reporting = (state, report) => ({
  ...state,
  dialog: { id: "paste", text: textOf(state), ...report },
});

/** What the board cannot show of a reading. @param {Reading} reading @param {State} before */
function remarksOn({ entry, objective, unused }, before) {
  const [card] = entry.stock;
  const bringsRules = rulesKey(entry.rules) !== rulesKey(before.board.entry.rules);
  const items = { list: unused.slice(0, MOST_UNUSED), type: /** @type {const} */ ("unit") };
  return some(
    isCardOrRank(card) && message("solver-pasted-top", { card: { card } }),
    bringsRules && message("solver-pasted-rules", { rules: rulesName(entry.rules) }),
    objective && message("solver-pasted-objective", { objective: objectiveName(objective) }),
    unused.length > 0 &&
      message("solver-pasted-unused", { items, more: Math.max(0, unused.length - MOST_UNUSED) }),
  );
}

/** @param {State} state @param {Reading} reading @param {boolean} keepsText as when it holds more than goes on the board @param {World} world @returns {State} */
function accepted(state, reading, keepsText, world) {
  const { entry, objective, soFar = 0 } = reading;
  const begun = replacedBy(state, entry, world);
  const next = changed(begun, {
    ...(objective && aimedAt(begun.board, { objective, soFar }, world)),
    text: keepsText ? keptOf(textOf(state)) : "",
  });
  const text = [
    ...(obstacleTo(entry) || entry.unseenCount > 0 ? guidanceOf(next.board).text : []),
    ...remarksOn(reading, state),
    ...(objective ? [] : (begun.told?.text ?? [])),
  ];
  return { ...next, dialog: undefined, told: text.length > 0 ? { text } : undefined };
}

/** @type {Handlers} */
export const PASTING = {
  /** The faults stay listed while they are mended, but their reading is no longer the text's. */
  pasteText(state, { text }) {
    const faulty = state.dialog?.id === "paste" ? state.dialog.faulty : undefined;
    return { ...changed(state, { text: keptOf(text) }), dialog: { id: "paste", text, faulty } };
  },
  /** Straight on to the board, from the clipboard. */
  paste(state, { text }, world) {
    if (!text)
      return { ...state, told: { text: [message("solver-paste-only-text")], isFault: true } };
    return PASTING.readText(PASTING.pasteText(state, { text }, world), {}, world);
  },
  readText(state, _, world) {
    if (!textOf(state).trim()) return reporting(state, { report: message("solver-paste-nothing") });
    try {
      const { readings, hasMore } = readDeals(textOf(state), state.board.entry.rules);
      if (readings.length === 1 && !hasMore)
        return PASTING.chooseReading(state, { reading: readings[0] }, world);
      return reporting(state, {
        report: message("solver-paste-choose", { count: readings.length, hasMore }),
        choices: readings,
      });
    } catch (error) {
      return reporting(state, { report: faultOf(error) });
    }
  },
  chooseReading(state, { reading, isOneOfMany = false }, world) {
    const count = reading.faults.length;
    if (count === 0) return accepted(state, reading, isOneOfMany, world);
    return reporting(state, { report: message("solver-paste-faults", { count }), faulty: reading });
  },
  mend: (state, _, world) =>
    state.dialog?.id === "paste" && state.dialog.faulty
      ? accepted(state, state.dialog.faulty, true, world)
      : state,
};
