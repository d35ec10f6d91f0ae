/** @import { Dealer } from "../advice/dealer.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Session } from "./session.js" */
import { randomDealer } from "../advice/dealer.js";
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

  /** @param {Session} session @param {Dealer} dealer if it fails, the deal is a random one */
  constructor(session, dealer) {
    this.#session = session;
    this.#dealer = dealer;
    session.watch(() => rememberGame(session.save.id));
  }

  /** The rules of the next new deal. */
  get nextRules() {
    return this.pendingRules ?? this.#session.game.rules;
  }

  /** The first game of a visit. @param {Save} save @param {Save} [displaced] */
  begin(save, displaced) {
    this.#session.open(save);
    if (displaced) this.#offerBack(displaced);
  }

  /** @param {Save} save */
  open(save) {
    const displaced = this.#session.save;
    if (displaced.game.deal !== save.game.deal) forgetLink();
    this.#requests += 1;
    this.#session.open(save);
    if (displaced.id !== save.id && !displaced.game.stuck) this.#offerBack(displaced);
  }

  /** @param {Rules} rules @param {Deal} [deal] left to the dealer if not given */
  async deal(rules, deal) {
    this.pendingRules = null;
    const request = ++this.#requests;
    const chosen = deal ?? (await this.#dealer(rules).catch(() => randomDealer(rules)));
    if (request === this.#requests) this.open(freshSave(chosen, rules));
  }

  /** A deal that was played with help stays helped. */
  restart() {
    const { game, assisted } = this.#session.save;
    this.open({ ...freshSave(game.deal, game.rules), assisted });
  }

  /** @param {Save} save */
  #offerBack(save) {
    if (!isUnfinished(save)) return;
    note("Your unfinished game is saved.", { label: "Go back", run: () => this.open(save) });
  }
}
