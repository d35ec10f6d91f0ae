/** An entry as a game: every card named, and the moves made since played on it. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Entry } from "./entry.js" */
import { UNSEEN } from "../game/cards.js";
import { completeDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { cardsBySlot } from "../game/links.js";
import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { BLANK } from "./entry.js";

/** @type {WeakMap<Entry, EnteredGame>} */
const made = new WeakMap();

export class EnteredGame {
  /**
   * The cards at the start, as a link's `played` numbers them. Moves are kept by these numbers,
   * because a card's made-up suit may change as others turn up.
   * @type {(Card | null)[]}
   */
  #numbered;

  /** Made once for each entry. @param {Entry} entry has no gaps @throws {import("../messages.js").Fault} */
  static of(entry) {
    const entered = made.get(entry) ?? new EnteredGame(entry);
    made.set(entry, entered);
    return entered;
  }

  /** @param {Entry} entry */
  constructor(entry) {
    const { deal: written, rules, removed } = entry.link;
    const { deal, suits, unseen } = completeDeal(written, rules, removed);
    this.entry = entry;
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
      this.game = this.game.after(move);
    }
  }

  /** Whether a change of cards or rules has made one of the moves played impossible. */
  get isCutShort() {
    return this.game.moves.length < this.entry.played.length;
  }

  /** The card without any made-up suit. @param {Card} card */
  tokenOf(card) {
    if (this.unseen.includes(card)) return UNSEEN;
    return this.suits ? card : card[0];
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

  /** The cards of the last draw, the lowest first, while any is yet to be entered. */
  get fan() {
    const { positions, position, cursor } = this.game;
    if (this.drawn.length === 0) return [];
    return position.waste.filter((card) => !positions[cursor - 1].waste.includes(card)).reverse();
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
  get shown() {
    const { positions, position, rules } = this.game;
    if (this.turnedUp.length === 0) return { position, rules };
    const known = positions.findLast(
      ({ waste }) => !waste.some((card) => this.unseen.includes(card)),
    );
    return { position: known ?? position, rules: { ...rules, stock_top: false } };
  }

  /** As a link names them. @param {Move[]} moves */
  named(moves) {
    /** @param {Card} card */
    const numberOf = (card) => this.#numbered.indexOf(card);
    return moves.map((move) => cardsOf(move).map(numberOf).join("+") || move);
  }

  /** The entry once the first card that turned up is known. @param {string} rank */
  entryWith(rank) {
    const { entry, game } = this;
    const slot = entry.slotsOf("stock")[game.positions[0].stock.indexOf(this.turnedUp[0])];
    const turnedUp = [...entry.turnedUp, { slot, moves: game.moves.length }];
    return entry.written(slot, rank).with({ turnedUp });
  }

  /** The entry before the last move, or the last card that turned up, if there is one. */
  get entryBefore() {
    const { entry, game } = this;
    const last = entry.turnedUp.at(-1);
    if (last?.moves !== game.moves.length) {
      return game.started ? entry.after(entry.played.slice(0, -1)) : undefined;
    }
    const unseen = entry.written(last.slot, entry.underWay ? UNSEEN : BLANK);
    return unseen.with({ turnedUp: entry.turnedUp.slice(0, -1) });
  }
}
