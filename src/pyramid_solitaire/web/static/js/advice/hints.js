/** Hint and Auto Play. */

/** @import { Text } from "../engine/wording.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Coaching } from "../page/coaching.js" */
/** @import { Session } from "../page/session.js" */
/** @import { Settings } from "../storage/settings.js" */
import { hint, LatestOnly, solve } from "../engine/engine.js";

/**
 * @typedef {object} Advice
 * @property {Move} [move]
 * @property {Text | string} [reason] for the move, the loss, or there being no move
 * @property {{fromTheStart: boolean, backTo?: number}} [loss] only when the game is proved lost:
 *   whether it never could be won, and how many moves to keep for a game that can
 */

const KEEPS_IT_WINNABLE = "This keeps the game winnable.";
const FAIR_GUESS = "This looks best, from the cards seen so far.";
const UNDECIDED = "The coach cannot tell whether this game can be won, so this is a guess.";
const NO_MOVE = "There is no useful move.";
const MILLISECONDS = { look: 260, rest: 200, patience: 400 };

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Game} game @param {boolean} peek @param {AbortSignal} signal @returns {Promise<Advice>} */
async function adviceFor(game, peek, signal) {
  if (game.won) return { reason: NO_MOVE };
  const { verdict, move, reason, back_to, lost_after } = await hint(game.history, { peek, signal });
  if (verdict === "unwinnable") {
    return { reason, loss: { fromTheStart: lost_after === 0, backTo: back_to } };
  }
  if (!move) return { reason: NO_MOVE };
  if (verdict === "winnable") return { move, reason: reason ?? KEEPS_IT_WINNABLE };
  return { move, reason: peek ? UNDECIDED : (reason ?? FAIR_GUESS) };
}

export class Hints {
  #session;
  #settings;
  #coaching;
  #questions = new LatestOnly();
  #isAutomatic = false;
  #ownMove = false;
  /** Whether the player has been told that the game is lost. Auto Play then plays it out. */
  #toldOfLoss = false;

  /** @param {Session} session @param {Settings} settings @param {Coaching} coaching */
  constructor(session, settings, coaching) {
    this.#session = session;
    this.#settings = settings;
    this.#coaching = coaching;
    session.watch(() => {
      if (this.#ownMove) return;
      this.#toldOfLoss = false;
      this.stop();
    });
  }

  async hint() {
    this.stop();
    const signal = this.#questions.next();
    const advice = await this.#await(this.#advice(signal), signal);
    if (advice) this.#give(advice);
  }

  async toggleAutoPlay() {
    if (this.#isAutomatic) return this.stop();
    const signal = this.#questions.next();
    this.#isAutomatic = true;
    this.#coaching.showAutoPlay(true);
    const { position, rules } = this.#session.game;
    const ending = this.#toldOfLoss
      ? await this.#await(solve(position, rules, { best_score: true, signal }), signal)
      : undefined;
    while (!signal.aborted && !this.#session.game.won) {
      const advice = ending
        ? { move: ending.moves.shift(), reason: "No more points can be scored." }
        : await this.#await(this.#advice(signal), signal);
      if (!advice) return;
      this.#give(advice);
      if (!advice.move) break;
      await pause(MILLISECONDS.look);
      if (signal.aborted) return;
      this.#play(advice.move);
      await pause(MILLISECONDS.rest);
    }
    if (!signal.aborted) this.stop();
  }

  /** Drop the question under way, and end Auto Play. */
  stop() {
    this.#questions.cancel();
    if (this.#isAutomatic) this.#coaching.showAutoPlay(false);
    this.#isAutomatic = false;
  }

  /** @param {AbortSignal} signal */
  #advice(signal) {
    return adviceFor(this.#session.game, !this.#settings.values.no_peeking, signal);
  }

  /**
   * @template T
   * @param {Promise<T>} answer
   * @param {AbortSignal} signal
   * @returns {Promise<T | undefined>} nothing if the question was dropped, or help is off
   */
  async #await(answer, signal) {
    let endWait = () => {};
    const timer = setTimeout(() => {
      endWait = this.#coaching.showWait();
    }, MILLISECONDS.patience);
    try {
      const value = await answer;
      return signal.aborted ? undefined : value;
    } catch (error) {
      if (signal.aborted) return undefined;
      this.stop();
      this.#coaching.showFailure(error);
      return undefined;
    } finally {
      clearTimeout(timer);
      endWait();
    }
  }

  /** @param {Advice} advice */
  #give(advice) {
    if (advice.move || advice.loss) this.#session.markAssisted();
    if (advice.loss) this.#toldOfLoss = true;
    this.#coaching.showHint(advice, this.#isAutomatic);
  }

  /** @param {Move} move */
  #play(move) {
    this.#ownMove = true;
    this.#session.play(move);
    this.#ownMove = false;
  }
}
