/** Choosing the objective and the rules. They take effect when the dialog closes. */

/** @import { Rules } from "../game/rules.js" */
/** @import { Message } from "../messages.js" */
/** @import { Board, World } from "./boards.js" */
/** @import { Aim } from "./challenge.js" */
/** @import { Handlers, State } from "./update.js" */
import { RANKS, SUITS } from "../game/cards.js";
import { readLink } from "../game/links.js";
import { rulesKey } from "../game/rules.js";
import { faultOf, message } from "../messages.js";
import { aimedAt, edited } from "./boards.js";
import { goalOf, isSameAim, kindOf, USUAL_OBJECTIVE } from "./challenge.js";

/**
 * The fields as they were typed. `isSoFarTyped` is since the dialog opened, and so for the challenge
 * that is being set.
 * @typedef {Record<"kind" | "target" | "rank" | "count" | "so_far", string> &
 *   {and_win: boolean, rules: Rules, isSoFarTyped?: boolean}} Form
 */

/** @param {Board} board @returns {Form} */
export function formOf({ entry, objective, soFar }) {
  const { total, rank } = goalOf(objective) ?? {};
  return {
    kind: kindOf(objective),
    target: String(objective.target ?? ""),
    rank: rank ?? RANKS[0],
    count: String(rank ? total : SUITS.length),
    so_far: String(soFar || ""),
    and_win: objective.and_win ?? false,
    rules: entry.rules,
  };
}

/** People copy a figure with its unit, as in "2400 pts". @param {string} text */
const figureIn = (text) => text.trim().replace(/(?<=\d)\s*\p{L}{2,}\.?$/u, "");

/** @param {Form} form @returns {{aim?: Aim, fault?: Message}} */
export function readForm({ kind, target, rank, count, so_far, and_win }) {
  if (kind === "collect" && !/^[1-9]\d{0,2}$/.test(figureIn(count)))
    return { fault: message("solver-count-fault") };
  const query = new URLSearchParams({
    objective: kind,
    ...(kind === "best-score" && { target: figureIn(target) }),
    ...(kind === "collect" && { collect: `${rank}:${figureIn(count)}` }),
    so_far: figureIn(so_far),
    and_win: String(and_win),
  });
  try {
    const { objective = USUAL_OBJECTIVE, soFar } = readLink(query);
    return { aim: { objective, soFar } };
  } catch (error) {
    return { fault: faultOf(error) };
  }
}

/** Close the dialog, with what can be taken from it. @param {State} state @param {Form} form @param {World} world @returns {State} */
export function applied(state, form, world) {
  const { board, warnings } = state;
  const { aim = board, fault } = readForm(form);
  const closed = {
    ...state,
    dialog: undefined,
    warnings: fault ? [...warnings, [message("solver-objective-unchanged"), fault]] : warnings,
  };
  if (rulesKey(form.rules) === rulesKey(board.entry.rules) && isSameAim(aim, board)) return closed;
  return edited(closed, {
    ...aimedAt(board, aim, world),
    entry: board.entry.with({ rules: form.rules }),
  });
}

/** @type {Handlers} */
export const OPTIONS = {
  field(state, { name, value }) {
    if (state.dialog?.id !== "options") return state;
    const form = { ...state.dialog.form, [name]: value };
    form.isSoFarTyped ||= name === "so_far";
    // What was counted in Aces does not carry over as Queens, or as points.
    if (name === "kind" || (name === "rank" && !form.isSoFarTyped)) form.so_far = "";
    return { ...state, dialog: { id: "options", form } };
  },
  done: (state, _, world) =>
    state.dialog?.id === "options" && readForm(state.dialog.form).aim
      ? applied(state, state.dialog.form, world)
      : state,
};
