/** @import { Deal } from "./deals.js" */
/** @import { Move } from "./moves.js" */
/** @import { Rules } from "./rules.js" */
import { Fault } from "../messages.js";
import { startOf } from "./deals.js";
import { cardsOf, findRemoval } from "./moves.js";
import { isStuck, isWon, legalMoves, pointsFor, positionAfter } from "./position.js";

/** A deal and the moves played on it. Undo and redo move a cursor along them. It never changes once made. */
export class Game {
  /** Every move, with those that were undone and can be redone. @type {Move[]} */
  moves = [];
  /** How many of the moves are in effect. */
  cursor = 0;
  /** `scores[n]` is the score after n moves. */
  scores = [0];
  /** @type {boolean | undefined} */
  #stuck;

  /** @param {Deal} deal @param {Rules} rules @param {import("./position.js").Position[]} positions */
  constructor(deal, rules, positions = [startOf(deal, rules)]) {
    this.deal = deal;
    this.rules = rules;
    /** `positions[n]` is the position after n moves. */
    this.positions = positions;
  }

  get position() {
    return this.positions[this.cursor];
  }

  get score() {
    return this.scores[this.cursor];
  }

  /** The moves in effect. */
  get played() {
    return this.moves.slice(0, this.cursor);
  }

  /** The game so far, as the engine takes it. */
  get history() {
    return { start: this.positions[0], rules: this.rules, moves: this.played };
  }

  get legalMoves() {
    return legalMoves(this.position, this.rules);
  }

  get won() {
    return isWon(this.position, this.rules);
  }

  get stuck() {
    this.#stuck ??= isStuck(this.position, this.rules);
    return this.#stuck;
  }

  get started() {
    return this.moves.length > 0;
  }

  /**
   * The game with these moves played, in place of any that were undone. A pair may be named in either order.
   * @param {Move[]} moves
   * @throws {Fault} if one is not legal
   */
  after(...moves) {
    const next = new Game(this.deal, this.rules, this.positions.slice(0, this.cursor + 1));
    Object.assign(next, { moves: this.played, cursor: this.cursor });
    next.scores = this.scores.slice(0, this.cursor + 1);
    for (const move of moves) {
      const { position, score, rules, legalMoves: choices } = next;
      const legal = choices.includes(move) ? move : findRemoval(choices, cardsOf(move));
      if (!legal) throw new Fault("fault-illegal-move", { move });
      next.cursor = next.moves.push(legal);
      next.positions.push(positionAfter(position, legal, rules));
      next.scores.push(score + pointsFor(position, legal, rules));
    }
    return next;
  }

  /** Whether the game has a position after this many moves. @param {number} cursor */
  reaches(cursor) {
    return Number.isInteger(cursor) && cursor >= 0 && cursor <= this.moves.length;
  }

  /** The game undone or redone until this many moves are in effect. @param {number} cursor */
  at(cursor) {
    if (!this.reaches(cursor)) throw new RangeError(`There is no move ${cursor}.`);
    const { deal, rules, positions, moves, scores } = this;
    return Object.assign(new Game(deal, rules, positions), { moves, scores, cursor });
  }
}
