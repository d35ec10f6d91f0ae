/** What a screen reader is told about the table. */

/** @import { Game } from "../game/game.js" */
/** @import { Save } from "../records/saves.js" */
import { DRAW, REDEAL } from "../game/moves.js";
import { freeCards } from "../game/position.js";
import { cardList, message } from "../messages.js";
import { aboutMove, rulesName } from "../names.js";
import { deadEnd, goalOf, isPuzzle, progressTo, standsWon } from "../records/exercises.js";
import { coachSays, gameName, goalText } from "./state.js";

/** @param {Game} game */
function allFree({ position, rules }) {
  const free = freeCards(position, rules);
  return message("spoken-free", { count: free.length, cards: cardList(free) });
}

/** @param {Save} save */
function ending(save) {
  const { game } = save;
  if (standsWon(save)) return [coachSays(save, "spoken-won", { count: game.cursor })];
  const end = deadEnd(save);
  if (end) return [end === "stuck" ? message("spoken-stuck") : message("goal-lost")];
  const goal = goalOf(save);
  if (goal?.kind !== "collect" && goal?.kind !== "moves") return [];
  return [message("spoken-progress", { done: progressTo(game, goal), amount: goal.amount })];
}

/** @param {Save} save */
function task(save) {
  const goal = goalOf(save);
  if (goal) return [message("spoken-goal", { goal: goalText(goal) })];
  return isPuzzle(save) ? [message("spoken-puzzle")] : [];
}

/** @param {Save} save @param {string} today */
export const narrateGame = (save, today) => [
  message("spoken-game", { game: gameName(save, today), rules: rulesName(save.game.rules) }),
  ...task(save),
  allFree(save.game),
  ...ending(save),
];

/** @param {Game} before @param {Save} save @param {"play" | "undo" | "redo"} kind */
export function narrateMove(before, save, kind) {
  const { game } = save;
  const { moves, cursor, position, positions, rules, score } = game;
  if (kind === "undo") {
    return [
      message("spoken-undone", { ...aboutMove(moves[cursor]), score }),
      allFree(game),
      ...ending(save),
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
    ...ending(save),
  ];
}
