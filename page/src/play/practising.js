/** Challenges, puzzles and par: putting them on the table, and what the engine finds out about them. */

/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Exercise } from "../records/exercises.js" */
/** @import { Handlers, State } from "./state.js" */
import { message } from "../messages.js";
import { aboutMove } from "../names.js";
import { noting, resultOf } from "../records/records.js";
import { attemptAt, freshSave } from "../records/saves.js";
import { showMe } from "./coaching.js";
import { changeSave, restart, seek, switchTo } from "./playing.js";

/** @typedef {{deal: Deal, rules: Rules, exercise: Exercise}} SetExercise */

/** One that was begun goes on from where it was left. @param {State["records"]["saves"]} saves @param {string} id @param {SetExercise} set */
export const saveFor = (saves, id, { deal, rules, exercise }) =>
  attemptAt(saves, deal, rules, exercise) ?? { ...freshSave(id, deal, rules), exercise };

/** @type {Handlers} */
export const PRACTISING = {
  exercise: (state, { order }) => ({ ...state, dialog: undefined, wanted: { order } }),

  "exercise-found"(state, { found }) {
    const save = saveFor(state.records.saves, state.moment.id, found);
    return save.id === state.save.id ? { ...state, wanted: undefined } : switchTo(state, save);
  },

  "exercise-failed": (state, { fault }) => ({
    ...state,
    wanted: undefined,
    note: { text: [fault] },
  }),

  "choose-puzzles": (state, { changes }) => ({
    ...state,
    puzzleChoice: { ...state.puzzleChoice, ...changes },
  }),

  /** The move is taken back. That it was made is a fact at once, whether or not the player goes on. */
  "puzzle-lost"(state, { backTo, reason = [], line }) {
    const move = state.save.game.moves[backTo];
    const next = changeSave(seek(state, backTo), { slipped: true });
    const lost = message("puzzle-loses", aboutMove(move));
    const again = { label: message("puzzle-again"), event: { type: "try-again" }, primary: true };
    // With a line, the rest of the reason tells what to do instead, which would spoil the next try.
    const text = [lost, ...(line ? reason.slice(0, 1) : reason)];
    const actions = line ? [again, showMe(line, [lost, ...reason])] : [again];
    return {
      ...next,
      records: next.save.finished
        ? next.records
        : noting(next.records, resultOf(next.save, state.moment.now)),
      note: { text, losing: move, actions, asks: true },
    };
  },

  "try-again": (state) => ({ ...state, note: undefined }),

  "par-found": (state, { par, results }) => ({
    ...state,
    par,
    records: noting(state.records, results),
  }),

  "try-for-par": (state, { moves }) => restart(state, { target: { moves, by: "par" } }),

  shared: (state, { shared }) => ({ ...state, shared }),
};
