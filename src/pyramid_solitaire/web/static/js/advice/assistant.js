/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Loss } from "./questions.js" */
import { simpleAdviser } from "./simple-adviser.js";

/**
 * @typedef {object} Advice
 * @property {Move | null} move null when there is nothing worth playing
 * @property {string} [reason] a sentence for the player
 * @property {Loss} [loss] only when the game is proved lost
 *
 * The signal aborts when the position changes, and the answer is then dropped.
 * @typedef {(game: Game, signal: AbortSignal) => Promise<Advice>} Adviser
 *
 * @typedef {object} Listener
 * @property {(advice: Advice, automatic: boolean) => void} onHint
 * @property {(running: boolean) => void} onAutoPlay
 */

const PAUSE_MILLISECONDS = { look: 260, rest: 200 };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Hint and Auto Play, on top of any adviser. If it fails, the simple one answers. */
export class Assistant {
  #session;
  #adviser;
  #listener;
  #question = new AbortController();
  /** Stands for the current run of Auto Play. @type {object | null} */
  #run = null;
  #ownMove = false;
  /** Whether the player has been told that the game is lost. Auto Play then plays it out. */
  #toldOfLoss = false;

  /** @param {Session} session @param {Adviser} adviser @param {Listener} listener */
  constructor(session, adviser, listener) {
    this.#session = session;
    this.#adviser = adviser;
    this.#listener = listener;
    session.watch(() => {
      this.#question.abort();
      if (this.#ownMove) return;
      this.#toldOfLoss = false;
      this.stop();
    });
  }

  async hint() {
    this.stop();
    const advice = await this.#ask(this.#adviser);
    if (advice) this.#give(advice, false);
  }

  async toggleAutoPlay() {
    if (this.#run) return this.stop();
    const run = {};
    this.#run = run;
    this.#listener.onAutoPlay(true);
    while (this.#run === run) {
      const advice = await this.#ask(this.#toldOfLoss ? simpleAdviser : this.#adviser);
      if (!advice || this.#run !== run) return;
      this.#give(advice, true);
      if (!advice.move) return this.stop();
      await pause(PAUSE_MILLISECONDS.look);
      if (this.#run !== run) return;
      this.#play(advice.move);
      await pause(PAUSE_MILLISECONDS.rest);
    }
  }

  stop() {
    if (!this.#run) return;
    this.#run = null;
    this.#listener.onAutoPlay(false);
  }

  /** @param {Advice} advice @param {boolean} automatic */
  #give(advice, automatic) {
    if (advice.move || advice.loss) this.#session.markAssisted();
    if (advice.loss) this.#toldOfLoss = true;
    this.#listener.onHint(advice, automatic);
  }

  /** @param {Move} move */
  #play(move) {
    this.#ownMove = true;
    this.#session.play(move);
    this.#ownMove = false;
  }

  /**
   * @param {Adviser} adviser
   * @returns {Promise<Advice | undefined>} nothing if the position changed meanwhile
   */
  async #ask(adviser) {
    this.#question.abort();
    this.#question = new AbortController();
    const { signal } = this.#question;
    const { game } = this.#session;
    const answer = await adviser(game, signal).catch(() => undefined);
    const usable = answer && (answer.move === null || game.legalMoves.includes(answer.move));
    const advice = usable ? answer : await simpleAdviser(game, signal);
    return signal.aborted ? undefined : advice;
  }
}
