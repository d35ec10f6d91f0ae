/** An entry as a game: every card named, and the moves made since played on it. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Question } from "./drafts.js" */
import { UNSEEN } from "../game/cards.js";
import { completeDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { cardsBySlot } from "../game/links.js";
import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { viewOf } from "../game/position.js";
import { BLANK } from "./entry.js";
import { challengeOf, earnedBy } from "./objective.js";

export class EnteredGame {
  /**
   * The cards at the start, as a link's `played` numbers them. Moves are kept by these numbers,
   * because a card's made-up suit may change as others turn up.
   * @type {(Card | null)[]}
   */
  #numbered;

  /** @param {Question} question has no gaps @throws {Error} with a sentence for the player */
  constructor({ entry, objective, soFar }) {
    const { deal: written, rules, removed } = entry.link;
    const { deal, suits, unseen } = completeDeal(written, rules, removed);
    this.entry = entry;
    this.objective = objective;
    this.challenge = challengeOf(objective);
    this.soFar = soFar;
    this.game = new Game(deal, rules);
    // The suit of a card left over depends on those of the removed cards, which may be made up.
    this.suits = suits && !(entry.underWay && unseen.length === 1);
    /** In made-up places. A lone unseen card can only be the one that is left over. */
    this.unseen = unseen.length > 1 ? unseen : [];
    this.#numbered = cardsBySlot(this.game.position, rules);
    for (const played of entry.played) {
      const cards = cardsOf(played).map((number) => this.#numbered[Number(number)] ?? "");
      const move = isRemoval(played) ? findRemoval(this.#movesWithSeenCards, cards) : played;
      if (!move || !this.game.legalMoves.includes(move)) break;
      this.game.play(move);
    }
  }

  /** Whether a change of cards or rules has made one of the moves played impossible. */
  get isCutShort() {
    return this.game.moves.length < this.entry.played.length;
  }

  /** How far the challenge has come after a game's moves. @param {Game} game */
  progress(game = this.game) {
    return this.soFar + earnedBy(game, this.challenge?.rank);
  }

  /** What the challenge still needs after a game's moves. @param {Game} game */
  remaining(game = this.game) {
    return this.challenge ? Math.max(0, this.challenge.total - this.progress(game)) : 0;
  }

  /** The objective, less what earlier boards and the moves played have earned. */
  get objectiveFromHere() {
    const { objective, challenge } = this;
    if (!challenge) return objective;
    const left = this.remaining();
    const goal = challenge.rank ? { collect: `${challenge.rank}:${left}` } : { target: left };
    return { ...objective, ...goal };
  }

  /** The game with these moves played on. @param {Move[]} moves */
  continuedBy(moves) {
    const game = new Game(this.game.deal, this.game.rules);
    for (const move of [...this.game.moves, ...moves]) game.play(move);
    return game;
  }

  /** The cards that the player can see and has yet to enter, in the order that they turned up. */
  get turnedUp() {
    const { position, rules } = this.game;
    const inSight = [
      ...position.waste.toReversed(),
      ...position.stock.slice(0, rules.stock_top ? 1 : 0),
    ];
    return inSight.filter((card) => this.unseen.includes(card));
  }

  /** Those of them that have been drawn. */
  get drawn() {
    return this.turnedUp.filter((card) => this.game.position.waste.includes(card));
  }

  /** At the start there is advice to give even without the top stock card. */
  get waitsForCard() {
    return this.turnedUp.length > 0 && this.game.started;
  }

  get #movesWithSeenCards() {
    return this.game.legalMoves.filter((move) =>
      cardsOf(move).every((card) => !this.unseen.includes(card)),
    );
  }

  /** The legal moves that rest on no made-up card. */
  get moves() {
    return this.drawn.length > 0 ? [] : this.#movesWithSeenCards;
  }

  /** For the table, which must not show the face of a made-up card. */
  get view() {
    const { positions, position, rules } = this.game;
    if (this.turnedUp.length === 0) return viewOf(position, rules);
    const known = positions.findLast(
      ({ waste }) => !waste.some((card) => this.unseen.includes(card)),
    );
    return { ...viewOf(known ?? position, rules), stockFaceUp: false };
  }

  /** The entry with these as the moves played. @param {Move[]} moves */
  entryAfter(moves) {
    /** @param {Card} card */
    const numberOf = (card) => this.#numbered.indexOf(card);
    const played = moves.map((move) => cardsOf(move).map(numberOf).join("+") || move);
    const turnedUp = this.entry.turnedUp.filter((card) => card.moves <= moves.length);
    return this.entry.with({ played, turnedUp });
  }

  /** The entry once the first card that turned up is known. @param {string} rank */
  entryWith(rank) {
    const { entry, game } = this;
    const slot = entry.slotsOf("stock")[game.positions[0].stock.indexOf(this.turnedUp[0])];
    const turnedUp = [...entry.turnedUp, { slot, moves: game.moves.length }];
    return entry.written(slot, rank).with({ turnedUp });
  }

  /** The entry before the last card or move that was given during advice, if there is one. */
  get entryBefore() {
    const { entry, game } = this;
    const last = entry.turnedUp.at(-1);
    if (last?.moves !== game.moves.length) {
      return game.started ? this.entryAfter(game.moves.slice(0, -1)) : undefined;
    }
    const unseen = entry.written(last.slot, entry.underWay ? UNSEEN : BLANK);
    return unseen.with({ turnedUp: entry.turnedUp.slice(0, -1) });
  }
}
