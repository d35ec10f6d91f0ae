/** What a screen reader is told about the table. */

/** @import { Game } from "../game/game.js" */
/** @import { Save } from "../records/saves.js" */
import { DRAW, REDEAL } from "../game/moves.js";
import { freeCards } from "../game/position.js";
import { cardList, message } from "../messages.js";
import { aboutMove, rulesName } from "../names.js";
import { gameName } from "./state.js";

/** @param {Game} game */
function allFree({ position, rules }) {
  const free = freeCards(position, rules);
  return message("spoken-free", { count: free.length, cards: cardList(free) });
}

/** @param {Game} game */
function ending({ won, stuck, cursor }) {
  if (won) return [message("spoken-won", { count: cursor })];
  return stuck ? [message("spoken-stuck")] : [];
}

/** @param {Save} save @param {string} today */
export const narrateGame = (save, today) => [
  message("spoken-game", { game: gameName(save, today), rules: rulesName(save.game.rules) }),
  allFree(save.game),
  ...ending(save.game),
];

/** @param {Game} before @param {Game} game @param {"play" | "undo" | "redo"} kind */
export function narrateMove(before, game, kind) {
  const { moves, cursor, position, positions, rules, score } = game;
  if (kind === "undo") {
    return [
      message("spoken-undone", { ...aboutMove(moves[cursor]), score }),
      allFree(game),
      ...ending(game),
    ];
  }
  const [move, earlier] = [moves[cursor - 1], positions[cursor - 1]];
  const drawn =
    move === DRAW
      ? position.waste.slice(0, position.waste.length - earlier.waste.length).toReversed()
      : [];
  let outcome = message("spoken-removed", {
    ...aboutMove(move),
    points: score - before.score,
    score,
  });
  if (move === REDEAL) outcome = message("spoken-redealt", { count: position.redeals_left });
  if (move === DRAW)
    outcome = message("spoken-drawn", {
      count: drawn.length,
      cards: cardList(drawn),
      left: position.stock.length,
    });
  const known = [...freeCards(earlier, rules), ...drawn];
  const freed = freeCards(position, rules).filter((card) => !known.includes(card));
  return [
    outcome,
    ...(freed.length > 0 ? [message("spoken-freed", { cards: cardList(freed) })] : []),
    ...ending(game),
  ];
}
