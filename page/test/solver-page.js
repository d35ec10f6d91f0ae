/** The solver page with no browser: its real model, loop, storage and engine. */

import "./language.js";
import { dealById } from "../src/game/deals.js";
import { readLink } from "../src/game/links.js";
import { runPage } from "../src/loop.js";
import { answerOf } from "../src/solve/answer.js";
import { otherBoards, queryFor } from "../src/solve/boards.js";
import { guidanceOf } from "../src/solve/editing.js";
import { keep, storedBoards, storedEdits, storedPace } from "../src/solve/storage.js";
import { summaryOf } from "../src/solve/summaries.js";
import { firstState, tasks, update } from "../src/solve/update.js";
import { DEFAULTS } from "../src/storage/settings.js";
import { Store } from "../src/storage/store.js";
import { t } from "../src/words.js";

export const ranksOf = (cards) => cards.map((card) => card[0]).join("");
export const deckOf = (number) => dealById(String(number)).deal.deck;
export const [PYRAMID, STOCK] = [ranksOf(deckOf(1).slice(0, 28)), ranksOf(deckOf(1).slice(28))];
export const [STOCK_SLOT, WASTE_SLOT] = [28, 52];
export const words = (messages) => messages.map((said) => t(said)).join(" ");
export const rulesOf = (query) => readLink(query).rules;

/** Like `localStorage`, its entries are its own keys. */
export const memory = (entries = {}) =>
  Object.assign(
    Object.create({
      getItem(key) {
        return this[key] ?? null;
      },
      setItem(key, text) {
        this[key] = text;
      },
      removeItem(key) {
        delete this[key];
      },
    }),
    entries,
  );

const MARKS = { "-": "--", "?": "??" };
let ids = 0;

export class Page {
  /** Questions are put to the engine only by `answer`, and timers run only by `wait`. */
  #wanted = [];

  constructor(query = "", storage = memory(), place = undefined) {
    this.storage = storage;
    this.store = new Store(() => storage);
    this.state = firstState(
      { settings: DEFAULTS, edits: storedEdits(this.store), pace: storedPace(this.store) },
      this.world,
      place,
    );
    const send = runPage({
      state: this.state,
      update: (state, event) => update(state, event, this.world),
      react: (state, before) => keep(this.store, state, before),
      draw: (state) => {
        this.state = state;
        this.#wanted = tasks(state);
        words(state.said);
      },
      tasks: () => [],
    });
    this.do = (type, details) => send({ type, ...details }) ?? this;
    this.do("arrive", { query });
  }

  get world() {
    return { now: 1, newId: `board-${++ids}`, boards: () => storedBoards(this.store) };
  }

  /** What this entry of the browser's history would hold. */
  get place() {
    return { screen: this.state.screen, draft: this.state.board.id };
  }

  get link() {
    return queryFor(this.state.board);
  }

  visit(query = "") {
    return new Page(query, this.storage);
  }

  reload() {
    return new Page(this.state.screen === "answer" ? this.link : "", this.storage, this.place);
  }

  type(keys) {
    for (const key of keys) {
      if (key === "\n") this.do("show", { screen: "answer" });
      else if (this.state.screen === "answer") this.do("typeTurnedUp", { key });
      else if (key === " ") this.do("typeSpace");
      else if (key in MARKS) this.do("write", { token: MARKS[key] });
      else if (/[cdhs]/i.test(key)) this.do("typeSuit", { suit: key.toLowerCase() });
      else this.do("typeRank", { key });
    }
    return this;
  }

  pick(slot) {
    return this.do("pick", { slot });
  }

  cards() {
    return this.do("show", { screen: "editor" });
  }

  step(to, times = 1) {
    for (let done = 0; done < times; done += 1) this.do("step", { to });
    return this;
  }

  paste(text) {
    return this.do("paste", { text });
  }

  /** A picture's reading comes back. */
  see(answer, image = {}, isStockUp = undefined) {
    this.do("readPicture", { source: new Blob() });
    return this.do("pictureSeen", { seen: { answer, image, crops: [], isStockUp } });
  }

  /** Fills in the dialog for the objective and rules, and closes it. */
  choose(fields) {
    this.do("open", { id: "options" });
    for (const [name, value] of Object.entries(fields)) {
      this.do("field", { name, value: name === "rules" ? rulesOf(value) : value });
    }
    return this.do("close");
  }

  /** Waits for the engine, though of advice only for so many updates. */
  async answer(updates = 1) {
    while (this.state.screen === "answer" && this.shown.isDue) {
      const controller = new AbortController();
      let count = 0;
      const send = ({ type, ...details }) => {
        this.do(type, details);
        if (++count >= updates && details.reply.advice?.verdict === "undecided") controller.abort();
      };
      try {
        send(await this.#wanted[0].run(controller.signal, send));
      } catch (error) {
        if (!controller.signal.aborted) throw error;
        break;
      }
    }
    return this;
  }

  /** Runs the timer that the state calls for. */
  async wait() {
    const { type, ...details } = await this.#wanted.at(-1).run();
    return this.do(type, details);
  }

  get entry() {
    return this.state.board.entry;
  }

  /** Run together, with a dot for each blank before the last card. */
  entered(area) {
    return this.entry
      .tokensIn(area)
      .map((token) => token || ".")
      .join("");
  }

  get deck() {
    return ["pyramid", "reserve", "stock"].map((area) => this.entered(area)).join("");
  }

  get recent() {
    return otherBoards(this.state, this.world);
  }

  get guidance() {
    return words((this.state.told ?? guidanceOf(this.state.board)).text);
  }

  get heard() {
    return words(this.state.said);
  }

  get shown() {
    return answerOf(this.state);
  }

  get moves() {
    return this.shown.entered.game.moves;
  }

  get headline() {
    return t(summaryOf(this.shown).headline).replaceAll("\u00a0", " ");
  }

  get detail() {
    return words(summaryOf(this.shown).detail);
  }
}

export const answered = (query) => new Page(query).answer();
