/** Choosing a deal, and finding out what sort a deal is that came some other way. */

/** @import { Difficulty } from "../engine/engine.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Settings } from "../storage/settings.js" */
import { chooseDeal, decide } from "../engine/engine.js";
import { plainText } from "../engine/wording.js";
import { dealById } from "../game/deals.js";
import { presetOf, rulesKey } from "../game/rules.js";
import { isDaily } from "./daily.js";

/**
 * @typedef {object} Choice
 * @property {Deal} deal
 * @property {Difficulty} [label] only for a deal that is known to be winnable
 * @property {string} [fallback] a sentence, if this is not the kind of deal asked for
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

/** @type {Difficulty[]} */
const LEVELS = ["easy", "medium", "hard"];
/** Few enough digits to read out to a friend. */
const HIGHEST_NUMBER = 9_999_999;
const PATIENCE_MILLISECONDS = 1500;
const TOO_SLOW = "No winnable deal turned up in time, so this is any deal.";
const HELP_IS_OFF = "Help is off, so this is any deal. It may not be winnable.";

/** @param {number} count */
const randomBelow = (count) => Math.floor(Math.random() * count);

/** @param {number | string} number */
const numbered = (number) => dealById(String(number)).deal;

/** @param {string} [fallback] @returns {Choice} */
const anyDeal = (fallback) => ({ deal: numbered(1 + randomBelow(HIGHEST_NUMBER)), fallback });

/** Deals of the kind that the settings ask for. The next is chosen ahead, so New deal is instant. */
export class Dealer {
  #settings;
  /** @type {{key: string, choice: Promise<Choice | null>} | undefined} */
  #next;

  /** @param {Settings} settings */
  constructor(settings) {
    this.#settings = settings;
  }

  /**
   * Never fails, and never takes long.
   * @param {Rules} rules
   * @param {boolean} isFirst whether the player has never been dealt a game
   * @returns {Promise<Choice>}
   */
  async choose(rules, isFirst = false) {
    const kind = this.#settings.values.deals;
    if (kind === "any") return anyDeal();
    // Scoring has no bearing on whether a deal can be won.
    const easy = FIRST_DEALS[presetOf({ ...rules, scoring: "classic" }) ?? ""];
    if (isFirst && easy && (kind === "winnable" || kind === "easy")) {
      return { deal: numbered(easy[randomBelow(easy.length)]), label: "easy" };
    }
    const coming = this.prepare(rules);
    this.#next = undefined;
    /** @type {Promise<Choice>} */
    const tooLate = new Promise((resolve) => {
      setTimeout(() => resolve(anyDeal(TOO_SLOW)), PATIENCE_MILLISECONDS);
    });
    return (await Promise.race([coming, tooLate])) ?? anyDeal(HELP_IS_OFF);
  }

  /** Set the engine looking for the next deal. @param {Rules} rules @returns null if it is off */
  prepare(rules) {
    const level = LEVELS.find((name) => name === this.#settings.values.deals) ?? null;
    const key = `${rulesKey(rules)} ${level}`;
    if (this.#next?.key === key) return this.#next.choice;
    const choice = chooseDeal(rules, level).then(
      ({ id, difficulty, fallback }) => ({
        deal: numbered(id),
        label: difficulty,
        fallback: fallback && plainText(fallback),
      }),
      () => {
        this.#next = undefined;
        return null;
      },
    );
    this.#next = { key, choice };
    return choice;
  }
}

/** Find out which games are daily deals, and which never could be won. @param {Session} session */
export function identifyDeals(session) {
  let asked = "";
  session.watch(async () => {
    const { id, game, label } = session.save;
    const question = `${id} ${game.started}`;
    if (label || question === asked) return;
    asked = question;
    const { result, results } = session;
    try {
      if (await isDaily(game.deal.id, game.rules)) {
        if (result) results.mark(result.id, "daily");
        if (session.game === game) session.relabel("daily");
      } else if (result && (await decide(game.positions[0], game.rules)) === "unwinnable") {
        results.mark(result.id, "unwinnable");
      }
    } catch {
      // The engine is off. It may be back by the next move.
      asked = "";
    }
  });
}
