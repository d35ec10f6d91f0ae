/** The win: the whole deck fans out into a sun behind the result. */

/** @import { Save } from "../storage/saves.js" */
/** @import { Store } from "../storage/store.js" */
import { cardFace } from "../art/faces.js";
import { byId, element, prefersStillness } from "../dom.js";
import { ORDERED_DECK } from "../game/cards.js";
import { RESULT, statisticsOf } from "../storage/results.js";
import { timeText } from "../words.js";

const SPARKS = 70;

/** @param {string} className @param {Record<string, number>} variables @param {Node[]} content */
function piece(className, variables, ...content) {
  const made = element("span", { class: className }, ...content);
  for (const [name, value] of Object.entries(variables)) {
    made.style.setProperty(`--${name}`, String(value));
  }
  return made;
}

function scenery() {
  const rays = ORDERED_DECK.map((card, order) =>
    piece("ray", { order }, element("span", { class: "card-body" }, cardFace(card))),
  );
  const sparks = Array.from({ length: prefersStillness() ? 0 : SPARKS }, () =>
    piece("spark", { angle: Math.random(), reach: Math.random(), tint: Math.random() }),
  );
  return [piece("sun small-cards", {}, ...rays), ...sparks];
}

/** @param {Store} store @param {Save} save */
function praise(store, { id, game }) {
  const results = store.loadAll(RESULT);
  const own = results.find((result) => result.id === id);
  if (!own) return "";
  if (own.assisted) return "With a little help";
  const now = statisticsOf(results, game.rules, id);
  const others = results.filter((result) => result.id !== id);
  const before = statisticsOf(others, game.rules, id);
  if (now.wins === 1) return "Your first win under these rules";
  if (now.bestTime !== before.bestTime) return "Your best time yet";
  if (now.fewestMoves !== before.fewestMoves) return "Your fewest moves yet";
  return now.streak > 1 ? `${now.streak} wins in a row` : `${now.wins} wins so far`;
}

/**
 * Show the celebration if the game is won, and clear it away if not.
 * @param {Store} store
 * @param {Save} save
 */
export function celebrate(store, save) {
  const { game } = save;
  const panel = byId("win");
  const hadFocus = panel.matches(":focus-within");
  panel.hidden = !game.won;
  byId("scenery").replaceChildren(...(game.won ? scenery() : []));
  document.body.classList.toggle("won", game.won);
  if (!game.won) {
    if (hadFocus) byId("table").focus();
    return;
  }
  byId("win-score").textContent = String(game.score);
  byId("win-moves").textContent = String(game.cursor);
  byId("win-time").textContent = timeText(save.milliseconds);
  byId("win-praise").textContent = praise(store, save);
  byId("win-title").focus();
}
