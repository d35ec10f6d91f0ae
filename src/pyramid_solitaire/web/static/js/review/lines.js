/** The lines of play that a review can step through: the player's, and a better one. */

/** @import { Review, Verdict } from "../advice/questions.js" */
/** @import { Move } from "../game/moves.js" */
import { Game } from "../game/game.js";

/**
 * @typedef {object} Line
 * @property {string} name on the button that shows it
 * @property {Game} game
 * @property {Verdict[]} verdicts on each of its positions
 * @property {number} start after how many moves it is first shown
 * @property {Move} [better] what would have won in place of the move at `start`
 */

/** @param {Game} game @param {Move[]} moves */
function replayed({ deal, rules }, moves) {
  const game = new Game(deal, rules);
  for (const move of moves) game.play(move);
  return game;
}

/** @param {Game} game @param {Review} review @returns {Line[]} the player's own first */
export function linesOf(game, { verdicts, losingMove, instead, shortest }) {
  const played = game.moves.slice(0, game.cursor);
  const isAboutTheDeal = game.won || verdicts[0] === "unwinnable";
  const start = losingMove ? losingMove - 1 : isAboutTheDeal ? 0 : game.cursor;
  const own = { name: "Show my game", game: replayed(game, played), verdicts, start };
  /** @param {string} name @param {Move[]} moves @returns {Line} */
  const winning = (name, moves) => ({
    name,
    game: replayed(game, moves),
    verdicts: Array(moves.length + 1).fill("winnable"),
    start,
  });
  if (losingMove) {
    const moves = [...played.slice(0, start), ...instead];
    return [{ ...own, better: instead[0] }, winning("Show the win", moves)];
  }
  const shorter = shortest?.moves ?? [];
  const isShorter = shorter.length > 0 && shorter.length < played.length;
  return isShorter ? [own, winning("Show shorter win", shorter)] : [own];
}
