/** The game page's one state, and what can be read from it. */

/** @import { Difficulty, Outlook, Review } from "../engine/engine.js" */
/** @import { Challenge, Par, Theme } from "../engine/tasks.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Named } from "../records/exercises.js" */
/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Message } from "../messages.js" */
/** @import { Records } from "../records/records.js" */
/** @import { Save } from "../records/saves.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Trouble } from "../storage/store.js" */
/** @import { Choice } from "./dealing.js" */
import { dateOfDeal, localDate } from "../dates.js";
import { message } from "../messages.js";
import { dealName } from "../names.js";
import { goalOf, isPuzzle, standsWon } from "../records/exercises.js";

/**
 * @typedef {{type: string, [detail: string]: any}} Event `update.js` lists them
 * @typedef {(event: Event) => void} Send
 * @typedef {Record<string, (state: State, event: any) => State>} Handlers by the type of event
 * @typedef {import("../views/notices.js").Note<Event> & {reason?: Message[], line?: Move[], losing?: Move}} Note
 *   a reason that is too long for the table waits behind a button, as does the `line` that shows it
 * @typedef {Named | {kind: "next-puzzle"}} Order
 *
 * @typedef {object} Moment what the world tells with each event, so that `update` need not ask
 * @property {number} now milliseconds since 1970
 * @property {number} time milliseconds on a clock that nobody can set
 * @property {number} random from 0 up to 1
 * @property {string} id one that no game has
 *
 * @typedef {{type: "load" | "restart" | "start" | "win" | "select"}
 *   | {type: "move", kind: "play" | "undo" | "redo", points: number}} Happening
 *
 * @typedef {{name: "new-game", number: string, fault?: Message, rulesTouched?: boolean, showAll?: boolean, copied?: boolean}
 *   | {name: "calendar", day: string, byKey?: boolean, offers?: {date: string, level?: Difficulty, challenges: Challenge[]}}
 *   | {name: "statistics" | "carry", report?: Message[], isFault?: boolean, source?: Blob, showAll?: boolean}
 *   | {name: "review", accepted?: boolean, review?: Review, fault?: Message, better?: boolean, count?: number}
 *   | {name: "why", reason: Message[]}
 *   | {name: "line", game: Game, reason: Message[], count?: number}
 *   | {name: "puzzles", showAll?: boolean}
 *   | {name: "settings" | "help"}} Dialog
 *
 * @typedef {object} State
 * @property {Moment} moment of the last event
 * @property {Happening[]} happened at the last event: for sounds, and for a site that embeds the game
 * @property {boolean} visible
 * @property {boolean} inSafari in a tab on an iPhone or iPad, where storage does not last
 * @property {string} [language] once all its words and the dialogs have come
 *
 * @property {Records} records
 * @property {"coming" | "whole" | "partial"} archive how much of the older results has been read
 * @property {Settings} settings
 * @property {Save} save the game on the table
 * @property {number} [since] when its clock last started
 * @property {boolean} [wonAgain] its win is a repeat, after moves of a won game were taken back
 * @property {Par & {id: string}} [par] of the game with that ID
 * @property {{copied: boolean}} [shared] how sharing its win by the clipboard went
 * @property {Save} [leftBehind] the game before it, which may hold a mistake
 * @property {Card} [selected]
 * @property {Card[]} [refused] what the last tap could not do
 *
 * @property {Rules} siteRules
 * @property {Rules} dailyRules
 * @property {Rules} [linkRules] from an address with no deal, which sets them for every new deal
 * @property {{rules: Rules} | {date: string} | {order: Order}} [wanted] the deal that the player is waiting for
 * @property {{key: string, choice?: Choice}} [nextDeal] chosen ahead; without a choice the engine failed
 * @property {{level?: Difficulty, theme?: Theme}} [puzzleChoice] for the next puzzles of this visit
 *
 * @property {"hint" | "auto-play" | "play-out"} [asking]
 * @property {boolean} [thinking] the first answer is awaited
 * @property {Move} [hinted]
 * @property {boolean} [toldOfLoss] by Hint or Auto Play, which then plays the game out
 * @property {{position: Position} & Outlook} [outlook] the last that came
 * @property {"owed" | "told"} [slip] whether a warning would be news, if the game is now lost
 * @property {{backTo: number, until: number}} [slipped]
 *
 * @property {Note} [note]
 * @property {{text: Message[], dialog?: Dialog}[]} warnings
 * @property {Trouble[]} troubles those already warned of
 * @property {Message[]} spoken for screen readers
 * @property {Dialog} [dialog]
 * @property {boolean} [menuOpen]
 */

/** @param {State} state */
export const todayOf = ({ moment }) => localDate(moment.now);

/** Begun, and not standing at a win. @param {State} state */
export const isUnderWay = ({ save }) => save.game.started && !standsWon(save);

/** The time on the game's clock. @param {State} state */
export const elapsed = ({ save, since, moment }) =>
  save.milliseconds + (since === undefined ? 0 : Math.round(moment.time - since));

/** The rules of the next new deal. Those of the game on the table have no say. @param {Pick<State, "linkRules" | "settings" | "siteRules">} state */
export const nextRules = ({ linkRules, settings, siteRules }) =>
  linkRules ?? (settings.rules_chosen ? settings.rules : siteRules);

/** Only the player's own choice brings these to a game, since they make it a game with help. @param {State} state */
export function coachOf({ settings, save }) {
  // A puzzle answers every losing move by itself.
  const isWelcome = (save.coached || save.assisted) && !isPuzzle(save);
  return { light: settings.light && isWelcome, warning: settings.warning && isWelcome };
}

/** @param {State} state */
export const outlookOf = ({ outlook, save }) =>
  outlook?.position === save.game.position ? outlook : undefined;

/** A day as the arguments of a message. @param {string} date @param {string} today */
export const aboutDay = (date, today) => ({
  // Noon here, since a message writes a date as the player's clock has it.
  date: new Date(`${date}T12:00`),
  thisYear: date.slice(0, 4) === today.slice(0, 4),
});

/** The day of a daily deal or a challenge. @param {Save} save */
export function dayOf({ game, label, exercise }) {
  if (exercise?.kind === "challenge") return exercise.date;
  return label === "daily" ? dateOfDeal(game.deal.id) : undefined;
}

/** @param {Save} save @param {string} today */
export function gameName(save, today) {
  const { exercise, game } = save;
  const day = dayOf(save);
  if (day && exercise) {
    const date = message("daily-date", aboutDay(day, today));
    return message("challenge-name", { level: exercise.level, day: date });
  }
  if (day) return message("daily-name", aboutDay(day, today));
  if (exercise?.kind === "puzzle") return message("puzzle-name", { id: String(exercise.number) });
  return exercise ? message("mistake-name") : dealName(game.deal);
}

/** What the coach says in a challenge, where its goal takes the place of winning. @type {Record<string, string>} */
const OF_A_GOAL = {
  "coach-keeps-winnable": "goal-kept",
  "coach-lost": "goal-lost",
  "coach-go-back": "goal-go-back",
  "coach-back": "goal-back",
  "coach-would-lose": "goal-would-lose",
  "coach-slip": "goal-slip",
  "coach-earlier-slip": "goal-earlier-slip",
  "coach-undecided": "goal-undecided",
  "light-name": "goal-light",
  "spoken-won": "goal-met-in",
  "review-won": "goal-review-met",
  "review-losing-move": "goal-review-losing-move",
  "review-winnable": "goal-review-possible",
  "review-lost": "goal-review-lost",
};

/** @param {Save} save @param {string} id @param {Message["args"]} [args] */
export const coachSays = (save, id, args) => message((goalOf(save) && OF_A_GOAL[id]) || id, args);

/** @param {import("../engine/tasks.js").Goal} goal */
export const goalText = ({ kind, amount, rank }) =>
  message(`goal-to-${kind}`, { count: amount, rank });
