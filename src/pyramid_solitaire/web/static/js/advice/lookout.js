/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Change, Session } from "../page/session.js" */
/** @import { Settings } from "../storage/settings.js" */
/** @import { Outlook, Verdict } from "./questions.js" */
import { askHint, askOutlook } from "./questions.js";

/**
 * @typedef {object} Listener
 * @property {(verdict: Verdict | null) => void} onVerdict null while the answer is awaited
 * @property {(reason: string | undefined, playAnyway: () => void) => void} onDanger
 * @property {(backTo: number) => void} onSlip a losing move was made before it could be warned of
 */

/** A quick player makes a few more moves before reading of a slip, and each would clear it. */
const REACTION_MILLISECONDS = 2000;

/**
 * The "still winnable" light and the warning before a losing move. It asks about each position as
 * it arises, so no move waits for an answer.
 */
export class Lookout {
  #session;
  #settings;
  #listener;
  /** @type {{position: Position, outlook: Outlook | null} | null} */
  #known = null;
  #asking = false;
  /** Whether the player has moved on since the game was last seen to be lost, or told so. */
  #owesWarning = false;
  #knownLost = false;
  /** @type {{backTo: number, until: number} | null} */
  #slip = null;

  /** @param {Session} session @param {Settings} settings @param {Listener} listener */
  constructor(session, settings, listener) {
    this.#session = session;
    this.#settings = settings;
    this.#listener = listener;
    session.watch((change) => this.#follow(change));
    settings.watch(() => this.#look());
  }

  /** Play the player's move, unless it is known to lose. @param {Move} move */
  play(move) {
    const danger = this.#outlook?.losing.find((losing) => losing.move === move);
    if (!danger || !this.#settings.values.warning) return this.#session.play(move);
    this.#session.markAssisted();
    this.#listener.onDanger(danger.reason, () => {
      this.#knownLost = true;
      this.#session.play(move);
    });
  }

  get #isCurrent() {
    return this.#known?.position === this.#session.game.position;
  }

  get #outlook() {
    return this.#isCurrent ? this.#known?.outlook : undefined;
  }

  /** @param {Change} change */
  #follow({ kind }) {
    const forward = kind === "play" || kind === "redo";
    if (!forward) {
      this.#knownLost = false;
      this.#slip = null;
    }
    this.#owesWarning = forward && !this.#knownLost;
    if (this.#slip && Date.now() < this.#slip.until) this.#listener.onSlip(this.#slip.backTo);
    this.#look();
  }

  /** One question at a time, so that quick moves do not pile them up. */
  async #look() {
    const { light, warning } = this.#settings.values;
    if (!light && !warning) return;
    if (this.#isCurrent) return this.#report();
    this.#listener.onVerdict(null);
    if (this.#asking) return;
    const { position, rules } = this.#session.game;
    this.#asking = true;
    this.#known = { position, outlook: await askOutlook(position, rules) };
    this.#asking = false;
    this.#look();
  }

  #report() {
    const outlook = this.#outlook;
    this.#listener.onVerdict(outlook?.verdict ?? "undecided");
    if (!outlook) return;
    const { started, won } = this.#session.game;
    if (started && !won) this.#session.markAssisted();
    if (outlook.verdict !== "unwinnable") return;
    if (this.#owesWarning && this.#settings.values.warning) this.#findSlip();
    else this.#knownLost = true;
  }

  async #findSlip() {
    const { game } = this.#session;
    const { position, cursor } = game;
    this.#owesWarning = false;
    this.#knownLost = true;
    const backTo = (await askHint(game, true))?.loss?.backTo;
    // Further moves leave the answer true. An undo or another game does not.
    const stillTrue =
      this.#session.game === game && game.cursor >= cursor && game.positions[cursor] === position;
    if (backTo === undefined || !stillTrue) return;
    this.#slip = { backTo, until: Date.now() + REACTION_MILLISECONDS };
    this.#listener.onSlip(backTo);
  }
}
