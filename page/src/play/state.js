/** The game page's one state, and what can be read from it. */

/** @import { Outlook, Review } from "../engine/engine.js" */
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

/**
 * @typedef {{type: string, [detail: string]: any}} Event `update.js` lists them
 * @typedef {(event: Event) => void} Send
 * @typedef {Record<string, (state: State, event: any) => State>} Handlers by the type of event
 * @typedef {import("../views/notices.js").Note<Event> & {reason?: Message[]}} Note
 *   a reason that is too long for the table waits behind a button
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
 *   | {name: "calendar", day: string, byKey?: boolean}
 *   | {name: "statistics" | "carry", report?: Message[], isFault?: boolean, source?: Blob}
 *   | {name: "review", accepted?: boolean, review?: Review, fault?: Message, better?: boolean, count?: number}
 *   | {name: "why", reason: Message[]}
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
 * @property {Card} [selected]
 * @property {Card[]} [refused] what the last tap could not do
 *
 * @property {Rules} siteRules
 * @property {Rules} [linkRules] from an address with no deal, which sets them for every new deal
 * @property {{rules: Rules} | {date: string}} [wanted] the deal that the player is waiting for
 * @property {{key: string, choice?: Choice}} [nextDeal] chosen ahead; without a choice the engine failed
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
export const isUnderWay = ({ save: { game } }) => game.started && !game.won;

/** The time on the game's clock. @param {State} state */
export const elapsed = ({ save, since, moment }) =>
  save.milliseconds + (since === undefined ? 0 : Math.round(moment.time - since));

/** The rules of the next new deal. Those of the game on the table have no say. @param {Pick<State, "linkRules" | "settings" | "siteRules">} state */
export const nextRules = ({ linkRules, settings, siteRules }) =>
  linkRules ?? (settings.rules_chosen ? settings.rules : siteRules);

/** Only the player's own choice brings these to a game, since they make it a game with help. @param {State} state */
export function coachOf({ settings, save }) {
  const isWelcome = save.coached || save.assisted;
  return { light: settings.light && isWelcome, warning: settings.warning && isWelcome };
}

/** @param {State} state */
export const outlookOf = ({ outlook, save }) =>
  outlook?.position === save.game.position ? outlook : undefined;

/** The date of a daily deal, as the arguments of a message. @param {Save} save @param {string} today */
export function dailyDate({ game, label }, today) {
  const date = label === "daily" ? dateOfDeal(game.deal.id) : undefined;
  // Noon here, since a message writes a date as the player's clock has it.
  return (
    date && { date: new Date(`${date}T12:00`), thisYear: date.slice(0, 4) === today.slice(0, 4) }
  );
}

/** A daily deal goes by its date. @param {Save} save @param {string} today */
export function gameName(save, today) {
  const daily = dailyDate(save, today);
  return daily ? message("daily-name", daily) : dealName(save.game.deal);
}
