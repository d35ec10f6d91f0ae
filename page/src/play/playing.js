/** The game on the table: moves, its clock, putting another there, and catching up with other tabs. */

/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Message } from "../messages.js" */
/** @import { Save } from "../records/saves.js" */
/** @import { Handlers, Happening, State } from "./state.js" */
import { rankOf } from "../game/cards.js";
import { message } from "../messages.js";
import { end, leave, noting, recalled, tidy, win, withSave } from "../records/records.js";
import { attemptAt, freshSave, isUnfinished, latestFirst } from "../records/saves.js";
import { narrateGame, narrateMove } from "./narration.js";
import { elapsed, gameName, isUnderWay, todayOf } from "./state.js";

/** All that was about one position, and goes with it. @type {Partial<State>} */
const PASSING = {
  selected: undefined,
  refused: undefined,
  note: undefined,
  asking: undefined,
  thinking: false,
  hinted: undefined,
  toldOfLoss: false,
};

/** @param {State} state @param {Happening[]} happenings @returns {State} */
const telling = (state, ...happenings) => ({
  ...state,
  happened: [...state.happened, ...happenings],
});

/** Put a save on the table as it is, with its clock running if it should be. @param {State} state @param {Save} save @returns {State} */
function showing(state, save) {
  const next = { ...state, save, records: withSave(state.records, save) };
  return { ...next, since: isUnderWay(next) && state.visible ? state.moment.time : undefined };
}

/** @param {State} state @param {Partial<Save>} changes */
export const changeSave = (state, changes) =>
  showing(state, { ...state.save, milliseconds: elapsed(state), ...changes });

/** A time that makes a save the one that a new visit resumes. @param {State} state */
const latestTime = ({ moment, records }) =>
  Math.max(moment.now, (latestFirst(records.saves)[0]?.savedAt ?? 0) + 1);

/** @param {State} state @param {Save} save @returns {State} */
function replaced(state, save) {
  const dialog = state.dialog?.name === "review" ? undefined : state.dialog;
  const forgotten = { wonAgain: false, slip: undefined, slipped: undefined, dialog };
  return showing(
    { ...state, ...PASSING, ...forgotten, spoken: narrateGame(save, todayOf(state)) },
    save,
  );
}

/** @param {State} state @param {Game} game @param {"play" | "undo" | "redo"} kind */
function moved(state, game, kind) {
  const { save: before, moment } = state;
  const spoken = narrateMove(before.game, game, kind);
  let next = changeSave(
    { ...state, ...PASSING, spoken, wonAgain: before.finished },
    { game, savedAt: latestTime(state) },
  );
  next = telling(next, { type: "move", kind, points: game.score - before.game.score });
  if (!before.game.started) next = telling(next, { type: "start" });
  if (game.won && !before.finished) {
    const records = win(next.records, next.save, moment.now);
    next = telling(
      { ...next, records, save: records.saves.get(before.id) ?? next.save },
      { type: "win" },
    );
  }
  if (kind === "undo") return { ...next, slip: undefined, slipped: undefined };
  // A player who has gone on with this game no longer wants the deal that was coming.
  return { ...next, slip: state.slip ?? "owed", wanted: undefined };
}

/** Another tab may have moved since the player chose it. @param {State} state @param {Move} move @returns {State} */
export function play(state, move) {
  const { game } = state.save;
  return game.legalMoves.includes(move) ? moved(state, game.after(move), "play") : state;
}

/** Undo or redo until this many moves are in effect, if there are so many. @param {State} state @param {number} cursor @returns {State} */
export function seek(state, cursor) {
  const { game } = state.save;
  if (cursor === game.cursor || !game.reaches(cursor)) return state;
  return moved(state, game.at(cursor), cursor < game.cursor ? "undo" : "redo");
}

/**
 * The player puts a game on the table.
 * @param {State} state
 * @param {Save} save
 * @param {{left?: Save, remark?: Message, as?: "load" | "restart"}} how the game that it takes the place of
 * @returns {State}
 */
export function open(state, save, { left, remark, as = "restart" }) {
  const { light, warning } = state.settings;
  const coached = save.game.started ? save.coached : light || warning;
  const opened = replaced(state, {
    ...recalled(state.records, save),
    coached,
    savedAt: latestTime(state),
  });
  const { records, dropped } = tidy(
    left ? leave(opened.records, left, state.moment.now) : opened.records,
  );
  const canGoBack = left !== undefined && isUnfinished(left) && !left.game.stuck;
  const text = [
    remark ?? (canGoBack && message("game-put-aside")),
    dropped &&
      !dropped.game.stuck &&
      message("game-dropped", { game: gameName(dropped, todayOf(state)) }),
  ].filter((said) => !!said);
  const actions = canGoBack
    ? [{ label: message("game-go-back"), event: { type: "resume", id: left.id } }]
    : [];
  return telling(
    {
      ...opened,
      records,
      wanted: undefined,
      note: text.length > 0 ? { text, actions } : undefined,
    },
    { type: as },
  );
}

/** The player leaves the game on the table for another. @param {State} state @param {Save} save @param {Message} [remark] */
export function switchTo(state, save, remark) {
  const stopped = changeSave(state, {});
  return open(stopped, save, { left: stopped.save, remark });
}

/** The game that the table should show, now that storage holds these records. @param {State} state @returns {Save} */
function caughtUp({ save, records: { saves }, moment }) {
  const { deal, rules } = save.game;
  const stored = saves.get(save.id) ?? (save.finished ? save : attemptAt(saves, deal, rules));
  // Another tab has finished this attempt, and none has been begun since.
  return stored ?? (save.game.started ? freshSave(moment.id, deal, rules, save.label) : save);
}

/** @param {Save} save */
const progressOf = ({ id, game }) => `${id} ${game.cursor} ${game.moves}`;

/** @param {string[]} cards a covered card, or two that are no pair */
export function refusalOf(cards) {
  if (cards.length === 1) return message("guide-covered");
  const [first, second] = cards.map(rankOf);
  if (first + second === 13) return message("guide-one-covered");
  return message("guide-wrong-sum", { first, second, total: first + second });
}

/** @type {Handlers} */
export const PLAYING = {
  undo: (state) => seek(state, state.save.game.cursor - 1),
  redo: (state) => seek(state, state.save.game.cursor + 1),

  select(state, { card, refused }) {
    const next = { ...state, selected: card, refused };
    if (!refused) return card ? telling(next, { type: "select" }) : next;
    const note = state.note?.actions?.length ? state.note : undefined;
    return { ...next, note, spoken: [refusalOf(refused)] };
  },

  restart(state) {
    const { save, records, moment } = changeSave(state, {});
    const fresh = freshSave(moment.id, save.game.deal, save.game.rules, save.label);
    const ended = { ...state, records: end(records, save, moment.now) };
    return open(ended, { ...fresh, assisted: save.assisted, unwinnable: save.unwinnable }, {});
  },

  resume(state, { id }) {
    const save = state.records.saves.get(id);
    const closed = { ...state, dialog: undefined };
    if (save?.id === state.save.id) return closed;
    return save ? switchTo(closed, save) : { ...closed, note: { text: [message("game-gone")] } };
  },

  /** Bring the game to these moves, by way of those that it shares with them. */
  "play-on"(state, /** @type {{moves: Move[]}} */ { moves }) {
    const parting = moves.findIndex((move, count) => move !== state.save.game.moves[count]);
    const shared = parting < 0 ? moves.length : parting;
    return moves.slice(shared).reduce(play, seek({ ...state, dialog: undefined }, shared));
  },

  /** The clock stands still while the tab is hidden. */
  visible(state, { visible }) {
    if (visible === state.visible) return state;
    const next = { ...state, visible };
    return state.since === undefined ? showing(next, state.save) : changeSave(next, {});
  },

  /** Local storage, as another tab or an import has left it. */
  stored(state, { saves, results, helped, settings }) {
    const next = {
      ...state,
      settings,
      records: noting({ ...state.records, saves, helped }, results),
    };
    const save = caughtUp(next);
    if (progressOf(save) !== progressOf(state.save)) return replaced(next, save);
    const milliseconds = Math.max(save.milliseconds, elapsed(state));
    return showing(next, { ...save, game: state.save.game, milliseconds });
  },

  archived: (state, { results, isWhole }) => ({
    ...state,
    records: noting(state.records, results),
    archive: isWhole ? "whole" : "partial",
  }),
};
