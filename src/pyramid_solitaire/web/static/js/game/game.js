/** @import { Deal } from "./deals.js" */
/** @import { Move } from "./moves.js" */
/** @import { Rules } from "./rules.js" */
import { startOf } from "./deals.js";
import { cardsOf, findRemoval } from "./moves.js";
import { isStuck, isWon, legalMoves, pointsFor, positionAfter } from "./position.js";

/** A deal and the moves played on it. Undo and redo move a cursor along them. */
export class Game {
  /** Every move, with those that were undone and can be redone. @type {Move[]} */
  moves = [];
  /** How many of the moves are in effect. */
  cursor = 0;
  #scores = [0];

  /** @param {Deal} deal @param {Rules} rules */
  constructor(deal, rules) {
    this.deal = deal;
    this.rules = rules;
    /** `positions[n]` is the position after n moves. */
    this.positions = [startOf(deal, rules)];
  }

  get position() {
    return this.positions[this.cursor];
  }

  get score() {
    return this.#scores[this.cursor];
  }

  /** The game so far, as the engine takes it. */
  get history() {
    return { start: this.positions[0], rules: this.rules, moves: this.moves.slice(0, this.cursor) };
  }

  get legalMoves() {
    return legalMoves(this.position, this.rules);
  }

  get won() {
    return isWon(this.position, this.rules);
  }

  get stuck() {
    return isStuck(this.position, this.rules);
  }

  get started() {
    return this.moves.length > 0;
  }

  /**
   * Play a move, dropping any that were undone. A pair may be named in either order.
   * @param {Move} move
   * @throws {Error} if it is not legal
   */
  play(move) {
    const { position, score, cursor, legalMoves: moves } = this;
    const legal = moves.includes(move) ? move : findRemoval(moves, cardsOf(move));
    if (!legal) throw new Error(`“${move}” is not a legal move here.`);
    this.moves.splice(cursor, Infinity, legal);
    this.positions.splice(cursor + 1, Infinity, positionAfter(position, legal, this.rules));
    this.#scores.splice(cursor + 1, Infinity, score + pointsFor(position, legal, this.rules));
    this.cursor += 1;
  }

  /** Whether the game has a position after this many moves. @param {number} cursor */
  canSeek(cursor) {
    return Number.isInteger(cursor) && cursor >= 0 && cursor <= this.moves.length;
  }

  /** Undo or redo until this many moves are in effect. @param {number} cursor */
  seek(cursor) {
    if (!this.canSeek(cursor)) throw new Error(`There is no move ${cursor}.`);
    this.cursor = cursor;
  }
}
