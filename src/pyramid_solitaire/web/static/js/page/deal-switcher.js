/** @import { Dealer } from "../advice/dealer.js" */
/** @import { Deal } from "../game/deals.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Keeping } from "../storage/backup.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Arrival } from "./arrival.js" */
/** @import { Session } from "./session.js" */
import { dailyOf } from "../advice/daily.js";
import { today } from "../dates.js";
import { button, byId, element } from "../dom.js";
import { STANDARD } from "../game/rules.js";
import {
  begunGame,
  freshSave,
  isSameDeal,
  pruneSaves,
  SAVE,
  unfinishedGames,
} from "../storage/saves.js";
import { gameName, reasonOf } from "../words.js";
import { forgetLink, rememberGame } from "./arrival.js";
import { config } from "./config.js";
import { note } from "./messages.js";

/** @typedef {Keeping & {session: Session, switcher: DealSwitcher}} Parts what the dialogs work with */

const OTHER_KIND = {
  any: { fact: "This can be won", offer: "Any deal instead" },
  winnable: { fact: "May be unwinnable", offer: "Winnable instead" },
};

/** Every way of changing the game on the table. An unfinished game is always offered back. */
export class DealSwitcher {
  #session;
  #dealer;
  #store;
  #settings;
  /** Counts the changes asked for, so that a deal which comes late cannot replace a newer one. */
  #requests = 0;
  /** @type {Rules | undefined} */
  #linkRules;
  #siteRules = STANDARD;

  /** @param {Session} session @param {Dealer} dealer @param {Keeping} keeping */
  constructor(session, dealer, { store, settings }) {
    this.#session = session;
    this.#dealer = dealer;
    this.#store = store;
    this.#settings = settings;
    session.watch(({ kind }) => {
      rememberGame(session.save.id);
      if (kind === "open") dealer.prepare(this.nextRules);
      // A player who has gone on with this game no longer wants the deal that was coming.
      if (kind === "play") this.#requests += 1;
    });
    config.then(({ rules }) => {
      this.#siteRules = rules;
    });
  }

  /** The rules of the next new deal. Those of the game on the table have no say. */
  get nextRules() {
    const { rules, rules_chosen } = this.#settings.values;
    return this.#linkRules ?? (rules_chosen ? rules : this.#siteRules);
  }

  /** @param {Rules} rules */
  chooseRules(rules) {
    if (this.#linkRules) forgetLink();
    this.#linkRules = undefined;
    this.#settings.change({ rules, rules_chosen: true });
  }

  /** The first game of a visit. @param {Arrival} arrival */
  begin({ save, linkRules, displaced, fallback }) {
    this.#linkRules = linkRules;
    this.#session.open(save);
    this.#putAside(displaced?.stuck ? undefined : displaced?.id, fallback);
  }

  /** @param {Save} save @param {string} [fallback] */
  open(save, fallback) {
    const { save: leaving, isUnfinished, game } = this.#session;
    if (!this.#linkRules && !isSameDeal(game, save.game)) forgetLink();
    this.#requests += 1;
    this.#session.open(save);
    const canGoOn = isUnfinished && !game.stuck && leaving.id !== save.id;
    this.#putAside(canGoOn ? leaving.id : undefined, fallback);
  }

  /** Latest first, without the game on the table. */
  unfinished() {
    const { save, results } = this.#session;
    return unfinishedGames(this.#store, results).filter(({ id }) => id !== save.id);
  }

  /** Always from storage, since another tab may have played on. @param {string} id */
  resume(id) {
    const save = this.#store.load(SAVE, id);
    if (save) this.open(save);
    else note("That game is no longer saved.");
  }

  /** @param {Rules} rules @param {Deal} [given] left to the dealer if not given */
  async deal(rules = this.nextRules, given = undefined) {
    if (given) return this.#beginOrResume(freshSave(given, rules));
    const request = ++this.#requests;
    const { deal, label, fallback } = await this.#dealer.choose(rules);
    if (request === this.#requests) this.open(freshSave(deal, rules, label), fallback);
  }

  /** @param {string} date */
  async daily(date = today()) {
    const request = ++this.#requests;
    try {
      const deal = await dailyOf(date);
      if (request === this.#requests) this.#beginOrResume(freshSave(deal, STANDARD, "daily"));
    } catch (error) {
      note(`The daily deal cannot be found. ${reasonOf(error)}`);
    }
  }

  restart() {
    const { game, label, assisted } = this.#session.save;
    this.open({ ...freshSave(game.deal, game.rules, label), assisted });
  }

  /** Until the first move, one tap swaps a winnable deal for any deal, or back. @param {HTMLElement} host */
  offerOtherKind(host) {
    const session = this.#session;
    const otherKind = () => (session.save.label ? "any" : "winnable");
    const swap = () => {
      this.#settings.change({ deals: otherKind() });
      this.deal(session.game.rules);
    };
    const control = button("", swap, "other-kind");
    const show = () => {
      const { game, label } = session.save;
      const { fact, offer } = OTHER_KIND[otherKind()];
      const dealtByKind = label ? label !== "daily" : this.#settings.values.deals === "any";
      const hidden = game.started || !dealtByKind;
      if (hidden && control.matches(":focus")) byId("table").focus();
      control.hidden = hidden;
      control.replaceChildren(element("span", {}, fact), " ", element("b", {}, offer));
    };
    control.toggleAttribute("data-once", true);
    host.append(control);
    session.watch(show);
    session.watchLabel(show);
  }

  /** A deal that is asked for by name goes on from where it was left. @param {Save} fresh */
  #beginOrResume(fresh) {
    const { game, result, results } = this.#session;
    const { deal, rules } = fresh.game;
    if (isSameDeal(game, fresh.game) && !game.won && !result?.won) {
      this.#requests += 1;
      return note("That deal is on the table.");
    }
    const begun = begunGame(this.#store, results, deal, rules);
    const save = begun && this.#store.load(SAVE, begun.id);
    this.open(save ? { ...save, label: fresh.label ?? save.label } : fresh);
  }

  /** @param {string} [displacedId] a game that can go on @param {string} [fallback] */
  #putAside(displacedId, fallback) {
    const { results, save } = this.#session;
    const dropped = pruneSaves(this.#store, results, save.id, displacedId !== undefined);
    if (displacedId === undefined) return fallback && note(fallback);
    const room = dropped ? ` To make room, the oldest is gone: ${gameName(dropped)}.` : "";
    const goBack = { label: "Go back", run: () => this.resume(displacedId) };
    note((!dropped && fallback) || `Your unfinished game is saved.${room}`, goBack);
  }
}
