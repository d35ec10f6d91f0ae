/** @import { Dealer } from "../advice/dealer.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Session } from "./session.js" */
import { dailyDeal } from "../advice/dealer.js";
import { rulesKey, STANDARD } from "../game/rules.js";
import { freshSave, isUnfinished } from "../storage/saves.js";
import { forgetLink, rememberGame } from "./arrival.js";
import { note } from "./messages.js";

/** Every way of changing the game on the table. An unfinished game is always offered back. */
export class DealSwitcher {
  #session;
  #dealer;
  #requests = 0;
  /** Rules that the player has chosen but not yet dealt. @type {Rules | null} */
  pendingRules = null;

  /** @param {Session} session @param {Dealer} dealer */
  constructor(session, dealer) {
    this.#session = session;
    this.#dealer = dealer;
    session.watch(() => rememberGame(session.save.id));
  }

  /** The rules of the next new deal. */
  get nextRules() {
    return this.pendingRules ?? this.#session.game.rules;
  }

  /**
   * The first game of a visit.
   * @param {{save: Save, displaced?: Save, fallback?: string}} arrival
   * @param {Rules} usualRules
   */
  begin({ save, displaced, fallback }, usualRules) {
    if (save.label === "daily") this.#keepForAfterDaily(usualRules);
    this.#session.open(save);
    this.#explain(displaced, fallback);
  }

  /** @param {Save} save @param {string} [fallback] why it is not the kind of deal asked for */
  open(save, fallback) {
    const displaced = this.#session.save;
    if (displaced.game.deal !== save.game.deal) forgetLink();
    this.#requests += 1;
    this.#session.open(save);
    const worthKeeping = displaced.id !== save.id && !displaced.game.stuck;
    this.#explain(worthKeeping ? displaced : undefined, fallback);
  }

  /** @param {Rules} rules @param {Deal} [given] left to the dealer if not given */
  async deal(rules, given) {
    this.pendingRules = null;
    const request = ++this.#requests;
    const { deal, label, fallback } = given ? { deal: given } : await this.#dealer(rules);
    if (request === this.#requests) this.open(freshSave(deal, rules, label), fallback);
  }

  /** Today's deal, resumed if it is under way. @param {Save[]} saves */
  async daily(saves) {
    const request = ++this.#requests;
    const choice = await dailyDeal();
    if (request !== this.#requests) return;
    if (!choice) return note("Today’s deal cannot be fetched just now.");
    const { deal, label } = choice;
    this.#keepForAfterDaily(this.nextRules);
    const earlier = saves.filter((save) => save.label === label && save.game.deal.id === deal.id);
    this.open(earlier.find(isUnfinished) ?? freshSave(deal, STANDARD, label));
  }

  /** A deal that was played with help stays helped. */
  restart() {
    const { game, label, assisted } = this.#session.save;
    this.open({ ...freshSave(game.deal, game.rules, label), assisted });
  }

  /** The daily deal's rules are its own, and must not become the player's. @param {Rules} rules */
  #keepForAfterDaily(rules) {
    if (rulesKey(rules) !== rulesKey(STANDARD)) this.pendingRules = rules;
  }

  /** @param {Save} [displaced] @param {string} [fallback] */
  #explain(displaced, fallback) {
    if (displaced && isUnfinished(displaced)) {
      const goBack = { label: "Go back", run: () => this.open(displaced) };
      note(fallback ?? "Your unfinished game is saved.", goBack);
    } else if (fallback) {
      note(fallback);
    }
  }
}
