/** The win: the whole deck fans out into a sun behind the result. */

/** @import { Session } from "./session.js" */
import { cardFace } from "../art/faces.js";
import { praise } from "../dialogs/statistics.js";
import { byId, element, prefersStillness } from "../dom.js";
import { ORDERED_DECK } from "../game/cards.js";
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

/** Show the celebration if the game is won, and clear it away if not. @param {Session} session */
export function celebrate(session) {
  const { game, save } = session;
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
  byId("win-praise").textContent = praise(session);
  byId("win-title").focus();
}
