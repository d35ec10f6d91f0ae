/** Which deal comes next: for a visit, for New deal, by its number or by its date. */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Message } from "../messages.js" */
/** @import { Save, Saves } from "../records/saves.js" */
/** @import { Handlers, State } from "./state.js" */
import { dayAfter, firstDealOf } from "../dates.js";
import { dealById } from "../game/deals.js";
import { playableDeal, readLink } from "../game/links.js";
import { presetOf, rulesKey } from "../game/rules.js";
import { faultOf, message } from "../messages.js";
import { standsWon } from "../records/exercises.js";
import { noting } from "../records/records.js";
import { attemptAt, freshSave, isAttemptAt, latestFirst } from "../records/saves.js";
import { readInvitation } from "./invitations.js";
import { changeSave, switchTo } from "./playing.js";
import { nextRules, todayOf } from "./state.js";

/**
 * @typedef {object} Choice
 * @property {string} id
 * @property {Difficulty} [label] only for a deal that is known to be winnable
 * @property {Message} [remark] if this is not the kind of deal asked for
 */

/**
 * Easy deals for a first visit, whose cards show before the engine has arrived. A test holds them
 * to the engine.
 * @type {Record<string, number[]>}
 */
export const FIRST_DEALS = {
  standard: [
    1003, 1004, 1007, 1008, 1019, 1031, 1032, 1034, 1035, 1040, 1041, 1052, 1055, 1056, 1063, 1064,
  ],
  "waste-only": [1003, 1004, 1007, 1008, 1015, 1019, 1031, 1032],
  pysol: [1015, 1017, 1019, 1022, 1032, 1040, 1043, 1064],
  strict: [1033, 1040, 1882, 1940, 3466, 4091, 4566, 5609],
  "tuts-tomb": [1000, 1001, 1006, 1012, 1044, 1052, 1087, 1117],
  giza: [2188, 2276, 2387, 2827, 2892, 3051, 3214, 3559],
};

/** How long a player waits for a winnable deal, before getting any deal. */
export const PATIENCE_MILLISECONDS = 1500;
/** Few enough digits to read out to a friend. */
const HIGHEST_NUMBER = 9_999_999;
/** How far a bare deck is compared with daily deals. A day's deal is nearly always among its first few. */
const DECK_SEARCH = { days: 40, deals: 12 };

/** @param {number} random @param {Message} [remark] @returns {Choice} */
export const anyDeal = (random, remark) => ({
  id: String(1 + Math.floor(random * HIGHEST_NUMBER)),
  remark,
});

/** Scoring has no bearing on whether a deal can be won. @param {Rules} rules */
export const firstDealsUnder = (rules) =>
  FIRST_DEALS[presetOf({ ...rules, scoring: "classic" }) ?? ""];

/** A deal that needs no engine, if there is one of this kind. @param {string} kind @param {number} random @param {number[]} easy deals to pick from @returns {Choice | undefined} */
export function readyDeal(kind, random, easy = []) {
  if (kind === "any") return anyDeal(random);
  if (easy.length === 0 || (kind !== "winnable" && kind !== "easy")) return undefined;
  return { id: String(easy[Math.floor(random * easy.length)]), label: "easy" };
}

/** A recent daily deal that comes as its 52 cards gets its number back. @param {Deal} deal @param {string} today */
function withDailyNumber(deal, today) {
  if (deal.id || !("deck" in deal)) return deal;
  // From tomorrow, which it already is somewhere.
  for (let day = 1; day > -DECK_SEARCH.days; day -= 1) {
    const first = firstDealOf(dayAfter(today, day));
    for (let number = first; number < first + DECK_SEARCH.deals; number += 1) {
      const numbered = dealById(String(number)).deal;
      if (numbered.deck.every((card, index) => card === deal.deck[index])) return numbered;
    }
  }
  return deal;
}

/**
 * Which game a visit opens.
 * @param {Saves} saves
 * @param {{query: string, ownId?: string, today: string, id: string}} visit `ownId` is the game that
 *   this tab had before a reload
 * @returns {{save?: Save, left?: Save, linkRules?: Rules, fault?: Message[]} & ReturnType<typeof readInvitation>}
 *   without a save it needs a new deal, unless its `order` can be met
 */
export function arrival(saves, { query, ownId = "", today, id }) {
  /** @type {{deal?: Deal, rules?: Rules, fault?: Message[]} & ReturnType<typeof readInvitation>} */
  let asked;
  try {
    const link = readLink(query);
    const deal = link.deal && withDailyNumber(playableDeal(link), today);
    asked = { deal, rules: link.rules, ...readInvitation(query) };
  } catch (error) {
    asked = { fault: [message("fault-link"), faultOf(error)] };
  }
  const { deal, rules, fault, order, target } = asked;
  const linkRules = deal || order ? undefined : rules;
  const own = saves.get(ownId);
  if (own && !(linkRules && standsWon(own))) return { save: own, linkRules };

  const all = latestFirst(saves);
  const last = all.find(
    ({ game, exercise }) => !rules || (!exercise && rulesKey(game.rules) === rulesKey(rules)),
  );
  const resumed = last && standsWon(last) ? undefined : last;
  const save =
    deal && rules ? (attemptAt(saves, deal, rules) ?? freshSave(id, deal, rules)) : resumed;
  return { save, left: all[0], linkRules, fault, order, target: (deal || order) && target };
}

/** What the deal that is chosen ahead must fit. @param {State} state */
export function nextOrder(state) {
  const rules = state.wanted && "rules" in state.wanted ? state.wanted.rules : nextRules(state);
  const kind = state.settings.deals;
  return { rules, kind, key: `${rulesKey(rules)} ${kind}` };
}

/** @param {State} state @param {Rules} rules @param {Choice} choice */
const dealt = (state, rules, { id, label, remark }) =>
  switchTo(state, freshSave(state.moment.id, dealById(id).deal, rules, label), remark);

/** Deal at once if a deal is ready, and else wait for the engine. @param {State} state @param {Rules} rules @returns {State} */
function newDeal(state, rules) {
  const waiting = { ...state, wanted: { rules }, nextDeal: undefined };
  const { kind, key } = nextOrder(waiting);
  const ahead = state.nextDeal?.key === key ? state.nextDeal.choice : undefined;
  const choice = ahead ?? readyDeal(kind, state.moment.random);
  return choice ? dealt(waiting, rules, choice) : waiting;
}

/** A deal that is asked for by name goes on from where it was left. @param {State} state @param {Deal} deal @param {Rules} rules @param {Pick<Save, "label" | "level">} known of it @returns {State} */
function openNamed(state, deal, rules, known = {}) {
  const { save, records, moment } = state;
  if (!save.finished && isAttemptAt(save, deal, rules)) {
    return { ...state, wanted: undefined, note: { text: [message("game-on-table")] } };
  }
  const named = attemptAt(records.saves, deal, rules) ?? freshSave(moment.id, deal, rules);
  return switchTo(state, { ...named, ...known });
}

/** @param {State} state @param {string} deals */
const withKind = (state, deals) => ({ ...state, settings: { ...state.settings, deals } });

/** @type {Handlers} */
export const DEALING = {
  "new-deal": (state) => newDeal(state, nextRules(state)),

  /** Until the first move, one tap swaps a winnable deal for any deal, or back. */
  "other-kind": (state) =>
    newDeal(withKind(state, state.save.label ? "any" : "winnable"), state.save.game.rules),

  /** Any button of the new-game dialog that deals. A number that was typed there decides. */
  "deal-as-chosen"(state, { kind = state.settings.deals }) {
    const { dialog } = state;
    if (dialog?.name !== "new-game") return state;
    const closed = { ...state, dialog: undefined };
    if (!dialog.number.trim()) return newDeal(withKind(closed, kind), nextRules(state));
    try {
      const { deal, rules } = dealById(dialog.number);
      // Another game's number brings its own rules, unless the player has just chosen some.
      return openNamed(closed, deal, (!dialog.rulesTouched && rules) || nextRules(state));
    } catch (error) {
      return { ...state, dialog: { ...dialog, fault: faultOf(error) } };
    }
  },

  "choose-rules": (state, { rules }) => ({
    ...state,
    linkRules: undefined,
    settings: { ...state.settings, rules, rules_chosen: true },
    dialog:
      state.dialog?.name === "new-game" ? { ...state.dialog, rulesTouched: true } : state.dialog,
  }),

  "deal-found"(state, { key, choice }) {
    if (!state.wanted || !("rules" in state.wanted)) return { ...state, nextDeal: { key, choice } };
    return dealt(
      state,
      state.wanted.rules,
      choice ?? anyDeal(state.moment.random, message("deal-help-off")),
    );
  },

  "deal-late": (state) =>
    dealt(state, nextOrder(state).rules, anyDeal(state.moment.random, message("deal-late"))),

  "open-deal": (state, { deal, rules }) => openNamed({ ...state, dialog: undefined }, deal, rules),

  daily: (state, { date = todayOf(state) }) => ({ ...state, dialog: undefined, wanted: { date } }),
  "daily-found": (state, { id, rules, difficulty }) =>
    openNamed(state, dealById(id).deal, rules, { label: "daily", level: difficulty }),
  "daily-failed": (state, { fault }) => ({
    ...state,
    wanted: undefined,
    note: { text: [message("daily-failed"), fault] },
  }),

  /** What the engine has found out about the deal on the table. */
  identified: (state, { facts }) => changeSave(state, facts),
  noted: (state, { results }) => ({ ...state, records: noting(state.records, results) }),
  configured: (state, { rules, dailyRules }) => ({ ...state, siteRules: rules, dailyRules }),
};
