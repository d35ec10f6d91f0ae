/** @import { Move } from "../game/moves.js" */
/** @import { Results } from "../storage/results.js" */
/** @import { Label, Save } from "../storage/saves.js" */
/** @import { Store } from "../storage/store.js" */
import { hadHelp, noteHelp } from "../storage/help.js";
import { resultIdOf, sharedRules } from "../storage/results.js";
import { freshId, SAVE } from "../storage/saves.js";
import { askToKeepStorage } from "../storage/store.js";

/**
 * @typedef {object} Change
 * @property {"open" | "play" | "undo" | "redo"} kind
 * @property {Move} [move] the move played, or the last one undone or redone
 * @property {number} points gained, or lost by an undo
 * @property {boolean} [first] whether this move began the game
 */

/** Time spent playing. It stands still while the tab is hidden. */
export class Clock {
  #banked = 0;
  /** @type {number | null} */
  #since = null;
  #running = false;

  constructor() {
    document.addEventListener("visibilitychange", () => this.run(this.#running));
  }

  get milliseconds() {
    return this.#banked + (this.#since === null ? 0 : performance.now() - this.#since);
  }

  /** @param {boolean} running */
  run(running) {
    this.#banked = this.milliseconds;
    this.#running = running;
    this.#since = running && !document.hidden ? performance.now() : null;
  }

  /** Stop, and show this time. @param {number} milliseconds */
  set(milliseconds) {
    this.run(false);
    this.#banked = milliseconds;
  }
}

/** Equal for two copies of a game that have not parted. @param {Save} save */
const progressOf = ({ game }) => `${game.cursor} ${game.moves}`;

/** The game on the table, with its clock. Every change is saved, and told to those who watch. */
export class Session {
  clock = new Clock();
  /** Whether the win on the table is a repeat, after moves of a won game were taken back. */
  wonAgain = false;
  #store;
  #save;
  #savedProgress = "";
  /** Whether this very copy of the game has been won, whatever has been undone since. */
  #finished = false;
  #replay = false;
  #askedToKeep = false;
  /** @type {((change: Change) => void)[]} */
  #listeners = [];
  /** @type {(() => void)[]} */
  #labelListeners = [];

  /**
   * Call `open` once the watchers are in place.
   * @param {Store} store
   * @param {Results} results
   * @param {Save} save
   */
  constructor(store, results, save) {
    this.#store = store;
    this.results = results;
    this.#save = save;
    this.clock.set(save.milliseconds);
    document.addEventListener("visibilitychange", () => document.hidden && this.saveTime());
    addEventListener("pagehide", () => this.saveTime());
  }

  get game() {
    return this.#save.game;
  }

  /** @returns {Save} */
  get save() {
    return { ...this.#save, milliseconds: this.clock.milliseconds };
  }

  /** How the game counts, once it does. */
  get result() {
    return this.results.get(resultIdOf(this.#save.id));
  }

  /** Begun, and not standing at a win. */
  get isUnderWay() {
    return this.game.started && !this.game.won;
  }

  /** Under way, and never won. */
  get isUnfinished() {
    return this.isUnderWay && !this.#finished;
  }

  /** @param {(change: Change) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** A deal that came by its number is known as a daily one a moment later. @param {() => void} listener */
  watchLabel(listener) {
    this.#labelListeners.push(listener);
  }

  /** Put another game on the table. The one that leaves stays saved. @param {Save} save */
  open(save) {
    if (save.id !== this.#save.id) this.saveTime();
    this.#save = { ...save, savedAt: this.#save.savedAt };
    this.#savedProgress = progressOf(save);
    this.clock.set(save.milliseconds);
    const { result } = this;
    this.#finished = result?.won ?? false;
    this.wonAgain = this.#finished && result?.milliseconds !== Math.round(this.#save.milliseconds);
    this.#changed({ kind: "open", points: 0 });
  }

  /** @param {Move} move must be legal */
  play(move) {
    const { score, started } = this.game;
    this.game.play(move);
    this.#changed({ kind: "play", move, points: this.game.score - score, first: !started });
  }

  /** Undo or redo until this many moves are in effect, if there are so many. @param {number} to */
  seek(to) {
    const { game } = this;
    const { score, cursor } = game;
    if (to === cursor || !game.canSeek(to)) return;
    game.seek(to);
    const points = game.score - score;
    if (to < cursor) this.#changed({ kind: "undo", move: game.moves[to], points });
    else this.#changed({ kind: "redo", move: game.moves[to - 1], points });
  }

  /** Bring the game to these moves, by way of those that it shares with them. @param {Move[]} moves */
  playOn(moves) {
    const parting = moves.findIndex((move, count) => move !== this.game.moves[count]);
    const shared = parting < 0 ? moves.length : parting;
    this.seek(shared);
    for (const move of moves.slice(shared)) this.play(move);
  }

  markAssisted() {
    if (this.#save.assisted) return;
    const { deal } = this.game;
    if ("deck" in deal) noteHelp(this.#store, deal.deck);
    this.#save.assisted = true;
    this.saveAsLatest();
  }

  /** @param {Label} label */
  relabel(label) {
    this.#save.label = label;
    this.saveAsLatest();
    for (const listener of this.#labelListeners) listener();
  }

  /** Only if no other tab has played on in this game since, for its moves matter more. */
  saveTime() {
    if (this.isUnderWay && this.#catchUp() === this.#savedProgress) {
      this.#store.save(SAVE, this.#save.id, this.save);
    }
  }

  /** Save the game as the one that a new visit resumes. */
  saveAsLatest() {
    // Once another tab has played on in this game, the two are different games.
    const stored = this.#catchUp() ?? this.#savedProgress;
    if (stored !== this.#savedProgress) this.#save.id = freshId();
    this.#savedProgress = progressOf(this.#save);
    this.#save.savedAt = Math.max(Date.now(), this.#save.savedAt + 1);
    this.#store.save(SAVE, this.#save.id, this.save);
  }

  /** Take on any help that this game has had in another tab, and return its stored progress. */
  #catchUp() {
    if (this.#store.isAsWritten(SAVE, this.#save.id)) return this.#savedProgress;
    const stored = this.#store.load(SAVE, this.#save.id);
    if (stored?.assisted) this.#save.assisted = true;
    return stored && progressOf(stored);
  }

  /** What the player already knows of this deal, from other games and from the solver page. */
  #recall() {
    const { deal, rules } = this.game;
    const games = this.results.ofDeal(deal);
    const helped = "deck" in deal && hadHelp(this.#store, deal.deck);
    this.#save.assisted ||= helped || games.some(({ assisted }) => assisted);
    this.#replay = games.some(
      (result) => result.won && !result.assisted && result.rules === sharedRules(rules),
    );
  }

  /** @param {Change} change */
  #changed(change) {
    const { won } = this.game;
    const opened = change.kind === "open";
    this.clock.run(this.isUnderWay);
    if (!opened) {
      this.wonAgain = this.#finished;
      // Its first win is final, so if that came in another tab or browser, this is another game.
      if (!this.#finished && this.result?.won) this.#save.id = freshId();
    }
    if (opened || change.first || won) this.#recall();
    this.saveAsLatest();
    if (!opened) this.results.record(this.save, this.#replay);
    this.#finished ||= won;
    for (const listener of this.#listeners) listener(change);
    if (!opened && (change.first || won)) this.#lookAfterResults();
  }

  async #lookAfterResults() {
    // Firefox puts the question to the player, so it waits until there is something to lose.
    if (!this.#askedToKeep && (this.game.won || this.results.all().length > 1)) {
      this.#askedToKeep = true;
      askToKeepStorage();
    }
    await this.results.refresh();
    await this.results.tidy(this.#store.ids(SAVE));
  }
}
