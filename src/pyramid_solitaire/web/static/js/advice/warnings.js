/** @import { Outlook } from "../engine/engine.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Coaching } from "../page/coaching.js" */
/** @import { Change, Session } from "../page/session.js" */
/** @import { Settings } from "../storage/settings.js" */
import { hint, LatestOnly, outlook } from "../engine/engine.js";

/** A quick player makes a few more moves before reading of a slip, and each would clear it. */
const REACTION_MILLISECONDS = 2000;

/**
 * The "still winnable" light and the warning before a losing move. It asks about each position as
 * it arises, so no move waits for an answer.
 */
export class Warnings {
  #session;
  #settings;
  #coaching;
  #outlooks = new LatestOnly();
  #slips = new LatestOnly();
  /** @type {{position: Position, outlook: Outlook} | undefined} */
  #known;
  /** Whether the player has moved on since the game was last seen to be lost, or told so. */
  #owesWarning = false;
  #knownLost = false;
  /** A losing move that was made before it could be warned of. @type {{backTo: number, until: number} | undefined} */
  #slip;

  /** @param {Session} session @param {Settings} settings @param {Coaching} coaching */
  constructor(session, settings, coaching) {
    this.#session = session;
    this.#settings = settings;
    this.#coaching = coaching;
    session.watch((change) => this.#follow(change));
    settings.watch(() => this.#look());
  }

  /** Play the player's move, unless it is known to lose. @param {Move} move */
  play(move) {
    const danger = this.#outlook?.losing.find((losing) => losing.move === move);
    if (!danger || !this.#settings.values.warning) return this.#session.play(move);
    this.#session.markAssisted();
    this.#coaching.showDanger(danger.reason, () => {
      this.#knownLost = true;
      this.#session.play(move);
    });
  }

  get #outlook() {
    return this.#known?.position === this.#session.game.position ? this.#known.outlook : undefined;
  }

  /** @param {Change} change */
  #follow({ kind }) {
    const forward = kind === "play" || kind === "redo";
    if (!forward) {
      this.#knownLost = false;
      this.#slip = undefined;
      this.#slips.cancel();
    }
    this.#owesWarning = forward && !this.#knownLost;
    if (this.#slip && Date.now() < this.#slip.until) this.#coaching.showSlip(this.#slip.backTo);
    this.#look();
  }

  async #look() {
    const signal = this.#outlooks.next();
    const { light, warning } = this.#settings.values;
    if (!light && !warning) return;
    const { position, rules } = this.#session.game;
    if (!this.#outlook) {
      this.#coaching.showVerdict(null);
      const answer = await outlook(position, rules, { signal }).catch(() => undefined);
      if (signal.aborted) return;
      this.#known = answer && { position, outlook: answer };
    }
    const verdict = this.#outlook?.verdict;
    this.#coaching.showVerdict(verdict ?? "undecided");
    if (verdict && this.#session.isUnderWay) this.#session.markAssisted();
    if (verdict !== "unwinnable") return;
    if (this.#owesWarning && warning) this.#findSlip();
    this.#owesWarning = false;
    this.#knownLost = true;
  }

  /** Further moves leave the answer true. An undo or another game cancels the question. */
  async #findSlip() {
    const signal = this.#slips.next();
    const answer = await hint(this.#session.game.history, { signal }).catch(() => undefined);
    if (answer?.back_to === undefined || signal.aborted) return;
    this.#slip = { backTo: answer.back_to, until: Date.now() + REACTION_MILLISECONDS };
    this.#coaching.showSlip(answer.back_to);
  }
}
