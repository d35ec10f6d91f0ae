/** Help at the table: Hint, Auto Play, the light, and the warning before a losing move. */

/** @import { Hint } from "../engine/engine.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Handlers, Note, State } from "./state.js" */
import { isRemoval } from "../game/moves.js";
import { message } from "../messages.js";
import { aboutMove } from "../names.js";
import { changeSave, play, seek } from "./playing.js";
import { coachOf, isUnderWay, outlookOf } from "./state.js";

/** A quick player makes a few more moves before reading of a slip, and each would clear it. */
const REACTION_MILLISECONDS = 2000;

/** @param {State} state */
export const helped = (state) =>
  state.save.assisted ? state : changeSave(state, { assisted: true });

/** @param {State} state @returns {State} */
export const stopped = (state) =>
  state.asking
    ? { ...state, asking: undefined, thinking: false, hinted: undefined, note: undefined }
    : state;

/** @param {number} backTo @param {string} label */
const wayBack = (backTo, label = "coach-go-back") => ({
  label: message(label),
  event: { type: "go-back", backTo },
  primary: true,
});

/** @param {State} state @param {Hint} hint @returns {Note} */
function lossNote({ save: { game }, asking }, { lost_after, back_to, reason }) {
  const verdict =
    lost_after === 0
      ? message("coach-never-winnable", { wholeDeal: "deck" in game.deal })
      : message("coach-lost");
  const newDeal = { label: message("new-deal"), event: { type: "new-deal" }, primary: true };
  return {
    text: asking === "hint" || game.stuck ? [verdict] : [verdict, message("coach-play-out")],
    reason,
    actions: [back_to === undefined ? newDeal : wayBack(back_to)],
    asks: true,
  };
}

/** @param {State} state @param {Hint} hint */
function reasonFor({ settings }, { verdict, reason }) {
  if (verdict === "winnable") return reason ?? [message("coach-keeps-winnable")];
  return settings.no_peeking
    ? (reason ?? [message("coach-fair-guess")])
    : [message("coach-undecided")];
}

/** @param {State} state @returns {State} */
function withSlipNote(state) {
  const { slipped, moment, save } = state;
  if (!slipped || moment.now >= slipped.until) return state;
  const { backTo } = slipped;
  const isLast = backTo === save.game.cursor - 1;
  const text = [
    isLast ? message("coach-slip") : message("coach-earlier-slip", { number: backTo + 1 }),
  ];
  return {
    ...state,
    note: { text, actions: [wayBack(backTo, isLast ? "undo" : undefined)], asks: true },
  };
}

/** The player's move, which waits only if it is already known to lose. @param {State} state @param {Move} move @returns {State} */
function playOrWarn(state, move) {
  const danger =
    coachOf(state).warning && outlookOf(state)?.losing.find((losing) => losing.move === move);
  if (!danger) return withSlipNote(play(state, move));
  const actions = [{ label: message("coach-play-anyway"), event: { type: "play-anyway", move } }];
  const note = { text: [message("coach-would-lose")], reason: danger.reason, actions, asks: true };
  return { ...helped(stopped(state)), selected: undefined, note };
}

/** @type {Handlers} */
export const COACHING = {
  move: (state, { move }) => playOrWarn(state, move),
  "play-anyway": (state, { move }) => play({ ...state, slip: "told" }, move),

  draw(state) {
    const turn = state.save.game.legalMoves.find((move) => !isRemoval(move));
    return turn ? playOrWarn(state, turn) : state;
  },

  hint(state) {
    if (state.save.game.won) return { ...state, note: { text: [message("coach-no-move")] } };
    return { ...stopped(state), asking: "hint", thinking: true };
  },

  "auto-play"(state) {
    if (state.save.game.won || (state.asking && state.asking !== "hint")) return stopped(state);
    return {
      ...state,
      asking: state.toldOfLoss ? "play-out" : "auto-play",
      thinking: true,
      hinted: undefined,
    };
  },

  "still-thinking": (state) => ({ ...state, note: { text: [message("coach-thinking")] } }),

  advised(state, /** @type {{hint: Hint}} */ { hint }) {
    const { move, verdict } = hint;
    const answered = {
      ...state,
      asking: undefined,
      thinking: false,
      selected: undefined,
      hinted: move,
    };
    if (verdict === "unwinnable") {
      return {
        ...helped(answered),
        hinted: undefined,
        toldOfLoss: true,
        note: lossNote(state, hint),
      };
    }
    if (!move) {
      return {
        ...answered,
        note: {
          text: [message(state.asking === "play-out" ? "coach-played-out" : "coach-no-move")],
        },
      };
    }
    // Auto Play is too quick for words.
    if (state.asking !== "hint")
      return { ...helped(answered), asking: state.asking, note: undefined };
    // The cards are named, since one may be out of sight.
    return {
      ...helped(answered),
      note: { text: [message("coach-hint", aboutMove(move)), ...reasonFor(state, hint)] },
    };
  },

  "auto-move"(state, { move }) {
    const next = play(state, move);
    return next.save.game.won
      ? next
      : { ...next, asking: state.asking, toldOfLoss: state.toldOfLoss };
  },

  "coach-failed": (state, { fault }) => ({ ...stopped(state), note: { text: [fault] } }),

  "go-back": (state, { backTo }) => ({
    ...seek(state, backTo),
    note: { text: [message("coach-back", { number: backTo + 1 })] },
  }),

  /** Without an outlook, the engine is off. */
  outlook(state, { outlook }) {
    const { position } = state.save.game;
    const next = { ...state, outlook: { position, verdict: "undecided", losing: [], ...outlook } };
    if (!outlook) return next;
    // A game that was already lost when the player came to it needs no warning.
    const slip = outlook.verdict === "unwinnable" ? (state.slip ?? "told") : undefined;
    return { ...(isUnderWay(state) ? helped(next) : next), slip };
  },

  slipped(state, { backTo }) {
    const slipped =
      backTo === undefined
        ? undefined
        : { backTo, until: state.moment.now + REACTION_MILLISECONDS };
    return withSlipNote({ ...state, slip: "told", slipped });
  },

  reviewed(state, { review }) {
    // Even after a win, since a restart could use what the review shows.
    return { ...helped(state), dialog: { name: "review", accepted: true, review } };
  },

  /** A game under way is solved from where it stands. */
  "to-solver": helped,
};
