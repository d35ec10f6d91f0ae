/** @import { Move } from "../game/moves.js" */
/** @import { Save } from "../storage/saves.js" */
/** @import { Store } from "../storage/store.js" */
import { recordResult } from "../storage/results.js";
import { freshId, isUnfinished, pruneSaves, SAVE } from "../storage/saves.js";
import { Clock } from "./clock.js";

/**
 * @typedef {object} Change
 * @property {"open" | "play" | "undo" | "redo"} kind
 * @property {Move} [move] the move played, or the last one undone or redone
 * @property {number} points gained, or lost by an undo
 * @property {boolean} [first] whether this move began the game
 */

/** Equal for two copies of a game that have not parted. @param {Save} save */
const progressOf = ({ game }) => `${game.cursor} ${game.moves}`;

/** The game on the table, with its clock. Every change is saved, and told to those who watch. */
export class Session {
  clock = new Clock();
  #store;
  #save;
  #savedProgress = "";
  /** @type {((change: Change) => void)[]} */
  #listeners = [];

  /** Call `open` once the watchers are in place. @param {Store} store @param {Save} save */
  constructor(store, save) {
    this.#store = store;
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

  /** @param {(change: Change) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** Put another game on the table. An unfinished one stays saved. @param {Save} save */
  open(save) {
    this.saveTime();
    this.#save = { ...save, savedAt: this.#save.savedAt };
    this.#savedProgress = progressOf(save);
    this.clock.set(save.milliseconds);
    this.#changed({ kind: "open", points: 0 });
    pruneSaves(this.#store, save.id);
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

  markAssisted() {
    if (this.#save.assisted) return;
    this.#save.assisted = true;
    this.#write();
  }

  /** Only if no other tab has played on in this game since, for its moves matter more. */
  saveTime() {
    if (isUnfinished(this.#save) && this.#catchUp() === this.#savedProgress) {
      this.#store.save(SAVE, this.#save.id, this.save);
    }
  }

  /** Take on any help that this game has had in another tab, and return its stored progress. */
  #catchUp() {
    if (this.#store.isAsWritten(SAVE, this.#save.id)) return this.#savedProgress;
    const stored = this.#store.load(SAVE, this.#save.id);
    if (stored?.assisted) this.#save.assisted = true;
    return stored && progressOf(stored);
  }

  /** @param {Change} change */
  #changed(change) {
    this.clock.run(isUnfinished(this.#save));
    this.#write();
    if (change.kind !== "open") recordResult(this.#store, this.save);
    for (const listener of this.#listeners) listener(change);
  }

  #write() {
    // Once another tab has played on in this game, the two are different games.
    const stored = this.#catchUp() ?? this.#savedProgress;
    if (stored !== this.#savedProgress) this.#save.id = freshId();
    this.#savedProgress = progressOf(this.#save);
    // Always later than the last, since the latest save is the one that a new visit resumes.
    this.#save.savedAt = Math.max(Date.now(), this.#save.savedAt + 1);
    this.#store.save(SAVE, this.#save.id, this.save);
  }
}
