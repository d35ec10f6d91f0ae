/** Browsers and tabs without a screen: the game's real state, storage and engine, driven as a player would. */

import "fake-indexeddb/auto";
import "./language.js";
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { IDBFactory } from "fake-indexeddb";
import { readConfig } from "../src/config.js";
import { solve } from "../src/engine/engine.js";
import { exportText, importTasks } from "../src/play/carrying.js";
import { findExercise } from "../src/play/exercise-tasks.js";
import { praiseFor } from "../src/play/praise.js";
import { findDeal, questionsOf } from "../src/play/questions.js";
import { gameName, todayOf } from "../src/play/state.js";
import { beginVisit } from "../src/play/visit.js";
import { sharedRules } from "../src/records/results.js";
import { isUnfinished, latestFirst } from "../src/records/saves.js";
import { daysPlayed, gamesPlayed, statisticsOf } from "../src/records/statistics.js";
import { Keeper } from "../src/storage/keeper.js";
import { Store } from "../src/storage/store.js";
import { t } from "../src/words.js";

export const PREFIX = "pyramid-solitaire:";
export const DAY = 86_400_000;

/** What released versions stored. Never edit these files: they must be readable for ever. */
export const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`./frozen/${name}.json`, import.meta.url)));

/** The page's pauses for the eye pass at once, and its longer waits only when a test says so. */
const timers = [];
globalThis.setTimeout = (run, milliseconds) =>
  milliseconds < 300 ? queueMicrotask(run) : timers.push({ run, milliseconds });

export function outlast(milliseconds) {
  for (const timer of timers.splice(0)) {
    if (timer.milliseconds <= milliseconds) timer.run();
    else timers.push(timer);
  }
}

/** Local storage, whose entries are its own properties. */
class FakeStorage {
  #browser;
  constructor(browser) {
    this.#browser = browser;
  }
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (this.#browser.refuses(key)) throw new Error("QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

let serial = 0;

export class Browser {
  storage = new FakeStorage(this);
  database = new IDBFactory();
  refuses = () => false;
  /** As config.json has it. */
  config = {};
  inSafari = false;
  /** Shared, so that events in two browsers have an order. */
  static now = new Date("2027-01-31T12:00").getTime();

  /** @param entries by key, with or without the prefix */
  constructor(entries = {}) {
    for (const [key, value] of Object.entries(entries)) {
      this.storage[PREFIX + key.replace(PREFIX, "")] =
        typeof value === "string" ? value : JSON.stringify(value);
    }
  }

  keys(kind) {
    return Object.keys(this.storage).filter((key) => key.startsWith(`${PREFIX}${kind}:`));
  }

  open(query = "", ownId = undefined) {
    return new Tab(this).open(query, ownId);
  }
}

class Tab {
  /** What it would post to a site that embeds it. */
  events = [];
  #busy = 0;

  constructor(browser) {
    this.browser = browser;
  }

  async open(query, ownId) {
    const { browser } = this;
    const keeper = new Keeper(new Store(() => browser.storage), () => browser.database);
    const exchange = keeper.exchange.bind(keeper);
    keeper.exchange = () => this.#counted(exchange());
    this.query = query;
    this.visit = await beginVisit({
      keeper,
      query,
      ownId,
      visible: true,
      inSafari: browser.inSafari,
      config: Promise.resolve(readConfig(browser.config)),
      moment: () => ({
        now: ++Browser.now,
        time: Browser.now,
        random: (++serial * 0.618) % 1,
        id: `g${serial}`,
      }),
      findDeal,
      findExercise,
      tasks: (state, visit) => [
        ...questionsOf(state),
        ...importTasks(state, visit).map((task) => ({
          ...task,
          run: () => this.#counted(task.run()),
        })),
      ],
      draw() {},
      react: (state) => this.events.push(...state.happened.map(({ type }) => type)),
    });
    return this.settle();
  }

  async #counted(work) {
    this.#busy += 1;
    try {
      return await work;
    } finally {
      this.#busy -= 1;
    }
  }

  /** The engine and the pauses take no time here, so only storage has to be waited for. */
  async settle() {
    do await setImmediate();
    while (this.#busy > 0);
    return this;
  }

  get state() {
    return this.visit.state;
  }

  get game() {
    return this.state.save.game;
  }

  /** Events, or their types. */
  async do(...events) {
    for (const event of events) {
      this.visit.send(typeof event === "string" ? { type: event } : event);
      await this.settle();
    }
    return this;
  }

  play(...moves) {
    for (const move of moves)
      this.visit.send({ type: "move", move: this.game.after(move).played.at(-1) });
    return this.settle();
  }

  /** The moves that win from here. */
  async line() {
    return (await solve(this.game.position, this.game.rules)).moves;
  }

  async advance(count) {
    return this.play(...(await this.line()).slice(0, count));
  }

  win() {
    return this.advance(Infinity);
  }

  /** To a dead end, by removing only when nothing else is left. */
  async lose() {
    while (!this.game.stuck) await this.play(this.game.legalMoves.at(-1));
    return this;
  }

  set(changes) {
    return this.do({ type: "setting", changes });
  }

  reload() {
    return this.browser.open(this.query, this.state.save.id);
  }

  /** As when the player comes back to this tab. */
  async show() {
    await this.visit.catchUp();
    return this.settle();
  }

  /** Press a button of the note. */
  press(label) {
    return this.do(this.state.note.actions.find((action) => t(action.label) === label).event);
  }

  export() {
    return exportText(this.visit.keeper, this.state);
  }

  /** @returns what the dialog reports */
  async import(file) {
    const source = new Blob([typeof file === "string" ? file : JSON.stringify(file)]);
    await this.do("statistics", { type: "in-dialog", changes: { source } });
    const { report } = this.state.dialog;
    await this.do("close");
    return words(report);
  }

  get note() {
    return words([...(this.state.note?.text ?? []), ...(this.state.note?.reason ?? [])]);
  }

  get warnings() {
    return this.state.warnings.map(({ text }) => words(text));
  }

  get praise() {
    return t(praiseFor(this.state));
  }

  get name() {
    return t(gameName(this.state.save, todayOf(this.state)));
  }

  get statistics() {
    return statisticsOf(gamesPlayed(this.state.records), sharedRules(this.game.rules));
  }

  figures(...names) {
    return names.map((name) => this.statistics[name]);
  }

  get days() {
    return Object.fromEntries(daysPlayed(gamesPlayed(this.state.records)));
  }

  /** The names in the list of games to go back to. */
  get unfinished() {
    const { records, save } = this.state;
    const others = latestFirst(records.saves).filter(
      (other) => isUnfinished(other) && other.id !== save.id,
    );
    return others.map((other) => t(gameName(other, todayOf(this.state))));
  }
}

const words = (messages) => messages.map((said) => t(said)).join(" ");

/** Win these deals, each from its link. @returns the last tab */
export async function winDeals(browser, ...numbers) {
  let tab;
  for (const number of numbers) tab = await (await browser.open(`?deal=${number}`)).win();
  return tab;
}
