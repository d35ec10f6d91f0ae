/** @import { Card } from "../game/cards.js" */
/** @import { Rules } from "../game/rules.js" */
import { element } from "../dom.js";
import { rankOf } from "../game/cards.js";

const PAIRS = ["AQ", "2J", "3T", "49", "58", "67", "K"];
const TITLE = "Pairs that make 13";

/** What the cards on the table do not show of the rules, in one line. @param {Rules} rules */
function reminder({ goal, overlap }) {
  if (goal === "all")
    return overlap ? "Clear all 52. Overlapping cards can pair" : "Clear all 52 cards to win";
  return overlap ? "A card can pair with one it alone covers" : "";
}

/** @param {Card[]} cards a covered card, or two that are no pair */
export function refusalText(cards) {
  const ranks = cards.map(rankOf);
  const total = ranks[0] + ranks[1];
  if (cards.length === 1) return "That card is covered";
  return total === 13 ? "One of those is covered" : `${ranks.join(" + ")} is ${total}, not 13`;
}

/** The pairs that make 13, and a reminder of the rules in force. */
export class Guide {
  #title = element("h2", {}, TITLE);
  #items = PAIRS.map((ranks) => element("li", {}, [...ranks].join("+").replace("T", "10")));
  #pairs = element("ul", {}, ...this.#items);
  #reminder = element("p");
  #pairsWanted = true;
  element = element("div", { class: "guide" }, this.#title, this.#pairs, this.#reminder);

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.element);
  }

  /** @param {boolean} wanted */
  showPairs(wanted) {
    this.#pairsWanted = wanted;
    this.#fit();
  }

  /** @param {Rules} rules */
  remindOf(rules) {
    this.#reminder.textContent = reminder(rules);
    this.#fit();
  }

  /** @param {Card | null} card */
  lightUp(card) {
    this.answer("");
    this.#items.forEach((item, index) => {
      item.classList.toggle("lit", card !== null && PAIRS[index].includes(card[0]));
    });
  }

  /** Say why a tap did nothing, until the next one. @param {string} text */
  answer(text) {
    if (this.#title.textContent === (text || TITLE)) return;
    this.#title.textContent = text || TITLE;
    this.#title.classList.toggle("answer", text !== "");
    this.#fit();
  }

  /** In a small corner it closes up, and then loses one part after another. */
  #fit() {
    const { element } = this;
    const overflows = () =>
      element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth;
    this.#title.hidden = !this.#pairsWanted && this.#title.textContent === TITLE;
    this.#pairs.hidden = !this.#pairsWanted;
    this.#reminder.hidden = !this.#reminder.textContent;
    element.classList.remove("tight");
    element.classList.toggle("tight", overflows());
    for (const part of [this.#pairs, this.#reminder, this.#title]) {
      if (overflows()) part.hidden = true;
    }
  }
}
