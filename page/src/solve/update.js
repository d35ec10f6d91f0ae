/** The solver page's one state, what each event does to it, and the work that it calls for. */

/** @import { Task } from "../loop.js" */
/** @import { Message } from "../messages.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Note } from "../views/notices.js" */
/** @import { Reply } from "./answer.js" */
/** @import { Board, World } from "./boards.js" */
/** @import { HandsFree, Pace } from "./hands-free.js" */
/** @import { Picture, Reading } from "./picturing.js" */
/** @import { Form } from "./options.js" */
/** @import { Pasting } from "./pasting.js" */
import { readLink } from "../game/links.js";
import { rulesKey } from "../game/rules.js";
import { pause } from "../loop.js";
import { Fault, faultOf, message } from "../messages.js";
import { answerOf, ask } from "./answer.js";
import {
  aimedAt,
  blankQuestion,
  changed,
  edited,
  followed,
  isWorthKeeping,
  newBoard,
  otherBoards,
  questionOf,
  stamped,
} from "./boards.js";
import { obstacleTo, wordsOf } from "./checks.js";
import { EDITING } from "./editing.js";
import { EnteredGame } from "./entered-game.js";
import { HANDS_FREE, inStepWithScreen } from "./hands-free.js";
import { applied, formOf, OPTIONS } from "./options.js";
import { PASTING } from "./pasting.js";
import { PICTURING } from "./picturing.js";
import { inStepWithAnswer, PLAYING } from "./playing.js";
import { spokenAnswer } from "./summaries.js";

/**
 * @typedef {Pasting | Reading | {id: "picture", fault?: Message} |
 *   {id: "options", form: Form} | {id: "recent", boards: Board[]} |
 *   {id: "share", copied?: boolean} | {id: "check" | "help"}} OpenDialog
 *
 * @typedef {object} State
 * @property {Board} board
 * @property {Board[]} edits boards as they were before each edit
 * @property {Settings} settings
 * @property {"editor" | "answer"} screen
 * @property {OpenDialog} [dialog]
 * @property {Reply} [reply] the engine's latest
 * @property {Message[]} said for a screen reader
 * @property {Message[][]} warnings
 * @property {Note<Event>} [note]
 * @property {{text: Message[], isFault?: boolean}} [told] in place of the usual guidance
 * @property {{run: number[], isOne?: boolean}} [typed] the slots just filled, which Erase takes back exactly
 * @property {boolean} [isPlaying] Auto Play
 * @property {boolean} isInviting whether the ways to give a picture stand in place of the empty board
 * @property {Picture[]} pictures the latest first
 * @property {ImageBitmap} [unread] a picture that could not be read, to copy from
 * @property {HandsFree} [handsFree] another view of the answer's steps
 * @property {Pace} pace
 *
 * @typedef {{type: string, [detail: string]: any}} Event
 * @typedef {Record<string, (state: State, event: any, world: World) => State>} Handlers
 * @typedef {{screen: State["screen"], draft: string}} Place what an entry of the browser's history holds
 */

const AUTO_PLAY_MILLISECONDS = 1100;
/** How long a typed 1 waits to become a 10. */
const TEN_MILLISECONDS = 700;

/**
 * @param {{settings: Settings, edits: Board[], pace: Pace}} stored @param {World} world
 * @param {Place} [place] after a reload. Without it, the player's own latest board opens
 * @returns {State}
 */
export function firstState(stored, world, place) {
  const boards = world.boards();
  const board =
    boards.find(({ id }) => id === place?.draft) ??
    boards.find(({ linked }) => !linked) ??
    newBoard(blankQuestion(stored.settings.rules), world.newId);
  const isInviting = !isWorthKeeping(board) && !board.entry.underWay;
  return { ...stored, board, isInviting, screen: "editor", pictures: [], said: [], warnings: [] };
}

/** @param {State} state @param {string} query @param {World} world @returns {State} */
function arrived(state, query, world) {
  const { board } = state;
  const link = readLink(query);
  const { rules = board.entry.rules, objective, soFar, ignored } = link;
  const warnings =
    ignored.length > 0 ? [[message("solver-link-ignored", { names: { list: ignored } })]] : [];
  if (!link.deal) {
    const changes = {
      ...(objective && aimedAt(board, { objective, soFar }, world)),
      entry: board.entry.with({ rules }),
    };
    return { ...(link.rules || objective ? edited(state, changes) : state), warnings };
  }
  const next = followed(state, questionOf(link), world);
  const hidesOwn =
    next.board.id !== board.id &&
    board.id === world.boards()[0]?.id &&
    !board.linked &&
    !board.entry.isEmpty;
  const back = { label: message("solver-back-to-own"), event: { type: "reopen", id: board.id } };
  const note = hidesOwn ? { text: [message("solver-own-kept")], actions: [back] } : undefined;
  return { ...next, screen: "answer", note, warnings };
}

/** What the player does on either screen. @type {Handlers} */
const ACTS = {
  ...EDITING,
  ...OPTIONS,
  ...PASTING,
  ...PICTURING,
  arrive(state, { query }, world) {
    try {
      return arrived(state, query, world);
    } catch (error) {
      return { ...state, warnings: [[message("fault-link"), faultOf(error)]] };
    }
  },
  show: (state, { screen }) => ({ ...state, screen }),
  /** Back and Forward keep the cards. Only to or from an empty board do they change the board too. */
  travel(state, /** @type {{place?: Place}} */ { place }, world) {
    const other = otherBoards(state, world).find(({ id }) => id === place?.draft);
    const isUntouched = state.board.entry.isEmpty && !state.board.text;
    const board = other && (isUntouched || other.entry.isEmpty) ? other : state.board;
    return {
      ...state,
      board,
      screen: place?.screen ?? "editor",
      dialog: undefined,
    };
  },
  reopen: (state, { id }, world) => ({
    ...state,
    board: world.boards().find((board) => board.id === id) ?? state.board,
    screen: "editor",
    dialog: undefined,
  }),
  open(state, { id }, world) {
    const details = {
      paste: () => ({ text: state.board.text }),
      options: () => ({ form: formOf(state.board) }),
      recent: () => ({ boards: otherBoards(state, world) }),
    }[/** @type {"paste"} */ (id)];
    return { ...state, dialog: { id, ...details?.() } };
  },
  close: (state, _, world) =>
    state.dialog?.id === "options"
      ? applied(state, state.dialog.form, world)
      : { ...state, dialog: undefined },
};

/** What happens beside the player's work on the cards. @type {Handlers} */
const ASIDES = {
  copied: (state, { copied }) =>
    state.dialog?.id === "share" ? { ...state, dialog: { id: "share", copied } } : state,
  pictureProgress: (state, { progress }) =>
    state.dialog?.id === "reading" ? { ...state, dialog: { ...state.dialog, ...progress } } : state,
  warn: (state, { text }) => ({ ...state, warnings: [...state.warnings, text] }),
  dismiss: (state, { text }) => ({
    ...state,
    warnings: state.warnings.filter((other) => other !== text),
  }),
  settings: (state, { settings }) => (settings === state.settings ? state : { ...state, settings }),
  /** Other words have come, so the same state is drawn again. */
  spoken: (state) => ({ ...state }),
  /** The rules on show may now have their owner's name, so the page is always drawn again. */
  siteRules(state, { rules }) {
    const { entry, savedAt } = state.board;
    const isFirstVisit = savedAt === 0 && !state.settings.rules_chosen;
    return isFirstVisit && rulesKey(rules) !== rulesKey(entry.rules)
      ? changed(state, { entry: entry.with({ rules }) })
      : { ...state };
  },
};

/** The editor, with what keeps the cards from an answer, if anything does. @param {State} state @returns {State | undefined} */
function refusal(state) {
  const { entry, cursor } = state.board;
  let obstacle = obstacleTo(entry);
  try {
    if (!obstacle) return void EnteredGame.of(entry);
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const removed = entry.uses("removed") ? entry.slotsOf("removed") : [];
    obstacle = { text: error.said, slots: removed.slice(entry.tokensIn("removed").length) };
  }
  const told = { text: wordsOf(obstacle), isFault: true };
  return {
    ...changed(state, { cursor: obstacle.slots[0] ?? cursor }),
    screen: "editor",
    dialog: undefined,
    told,
  };
}

/** A screen reader hears the move and the final chance, not each figure between. @param {State} state */
function newsOf(state) {
  if (state.screen !== "answer") return "";
  const { key, reply, line } = answerOf(state);
  return [key, reply?.isFinal, line?.kind].join();
}

/** @param {State} before @param {Event} event @param {World} world @returns {State} */
export function update(before, event, world) {
  if (event.type in ASIDES) return stamped(ASIDES[event.type](before, event, world), before, world);
  const handle =
    ACTS[event.type] ??
    (before.screen === "answer" && (PLAYING[event.type] ?? HANDS_FREE[event.type]));
  let state = handle ? handle(before, event, world) : before;
  if (state === before) return state;
  if (event.type !== "reply") {
    // These last until the player's next act, unless it renews them.
    state = {
      ...state,
      note: state.note === before.note ? undefined : state.note,
      told: state.told === before.told ? undefined : state.told,
      typed: state.typed === before.typed ? undefined : state.typed,
      isInviting: state.isInviting && state.board.entry.isEmpty && !(event.type in EDITING),
      isPlaying: state.isPlaying && event.type.startsWith("auto"),
    };
  }
  if (state.screen === "answer") state = refusal(state) ?? inStepWithAnswer(state);
  state = inStepWithScreen(state);
  // A failure or a cancelled search is not the answer when the question is next asked.
  if (state.screen === "editor" && state.reply?.trouble) state = { ...state, reply: undefined };
  if (state.told && state.told !== before.told) state = { ...state, said: state.told.text };
  else if (state.screen === "answer" && newsOf(state) !== newsOf(before))
    state = { ...state, said: spokenAnswer(answerOf(state)) };
  return stamped(state, before, world);
}

/** @param {string} key @param {number} milliseconds @param {Event} event @returns {Task<Event>} */
const later = (key, milliseconds, event) => ({
  key,
  run: () => pause(milliseconds).then(() => event),
});

/** @param {State} state @returns {Task<Event>[]} */
export function tasks(state) {
  if (state.screen !== "answer") return [];
  const shown = answerOf(state);
  const { key, taken, entered } = shown;
  /** @param {Reply} reply */
  const replied = (reply) => ({ type: "reply", reply });
  /** @type {Task<Event>} */
  const question = {
    key,
    run: (signal, send) => ask(shown, signal, (reply) => send(replied(reply))).then(replied),
    failed: (error) => replied({ key, isFinal: true, trouble: faultOf(error) }),
  };
  return [
    shown.isDue && question,
    state.isPlaying && later(`step ${taken}`, AUTO_PLAY_MILLISECONDS, { type: "autoStep" }),
    state.typed?.isOne &&
      later(`ace ${entered.unseen.length}`, TEN_MILLISECONDS, { type: "turnUp", rank: "A" }),
  ].flatMap((task) => task || []);
}
