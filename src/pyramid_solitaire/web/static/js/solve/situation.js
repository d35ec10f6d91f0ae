/** An entry as a game: checked by the server, with the moves made since played on it. */

/** @import { Card } from "../game/cards.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Advice, Answer, Reading } from "./api.js" */
/** @import { Question } from "./draft.js" */
import { readDeal } from "../game/deals.js";
import { Game } from "../game/game.js";
import { cardsOf, findRemoval, isRemoval } from "../game/moves.js";
import { viewOf } from "../game/position.js";
import { post } from "./api.js";
import { written } from "./edits.js";
import { AREAS } from "./entry.js";
import { dealText, withSuits } from "./notation.js";
import { objectiveFields } from "./objective.js";

export class Situation {
  #question;
  #text;
  /** The card in each slot at the start. @type {(Card | null)[]} */
  #cards;

  /** @param {Question} question has no faults or gaps @param {AbortSignal} signal */
  static async of(question, signal) {
    const { rules } = question;
    const { named, suits } = withSuits(question.entry);
    const text = dealText(named, rules);
    const reading = await post("read", { text, rules }, signal);
    return new Situation(question, text, { ...reading, suits });
  }

  /** @param {Question} question @param {string} text @param {Reading} reading */
  constructor(question, text, reading) {
    this.#question = question;
    this.#text = text;
    this.objective = question.objective;
    this.game = new Game(readDeal(reading), reading.rules);
    // The suit of a card left over depends on those of the removed cards, which may be made up.
    this.suits = reading.suits && !(question.entry.underWay && reading.unseen.length === 1);
    /** In made-up places. A lone unseen card can only be the one that is left over. */
    this.unseen = reading.unseen.length > 1 ? reading.unseen : [];
    const { pyramid, stock, waste } = this.game.position;
    this.#cards = [...pyramid, ...stock, ...Array(AREAS.stock.size - stock.length), ...waste];
    for (const played of question.entry.played) {
      const cards = cardsOf(played).map((slot) => this.#cards[Number(slot)] ?? "");
      const move = isRemoval(played) ? findRemoval(this.moves, cards) : played;
      // Changing a card or a rule can make the rest of the moves impossible.
      if (!move || !this.moves.includes(move)) break;
      this.game.play(move);
    }
  }

  /** The card that the player can see and has yet to enter. */
  get turnedUp() {
    const { position, rules } = this.game;
    const inSight = { waste: position.waste[0], stock: rules.stock_top ? position.stock[0] : "" };
    const found = Object.entries(inSight).find(([, card]) => this.unseen.includes(card));
    return found && { pile: found[0], slot: this.#cards.indexOf(found[1]) };
  }

  /** The legal moves that rest on no made-up card. */
  get moves() {
    if (this.turnedUp?.pile === "waste") return [];
    return this.game.legalMoves.filter((move) =>
      cardsOf(move).every((card) => !this.unseen.includes(card)),
    );
  }

  /** For the table, which must not show the face of a made-up card. */
  get view() {
    const { positions, cursor, rules } = this.game;
    if (!this.turnedUp) return viewOf(positions[cursor], rules);
    const position = positions[this.turnedUp.pile === "waste" ? cursor - 1 : cursor];
    return { ...viewOf(position, rules), stockFaceUp: false };
  }

  /** The entry with these as the moves played. @param {Move[]} moves */
  entryAfter(moves) {
    const played = moves.map(
      (move) =>
        cardsOf(move)
          .map((card) => this.#cards.indexOf(card))
          .join("+") || move,
    );
    return { ...this.#question.entry, played };
  }

  /** The entry once the card that turned up is known. @param {number} slot @param {string} rank */
  entryWith(slot, rank) {
    return written(this.entryAfter(this.game.moves), slot, rank);
  }

  /** @param {AbortSignal} signal @returns {Promise<Answer>} */
  solve(signal) {
    const { position, rules } = this.game;
    const fields = objectiveFields(this.objective);
    return post("solve", { position, rules, suits: this.suits, ...fields }, signal);
  }

  /** @param {AbortSignal} signal @returns {Promise<Advice>} */
  advise(signal) {
    const { moves, rules } = this.game;
    return post("advise", { text: this.#text, rules, suits: this.suits, after: moves }, signal);
  }
}
