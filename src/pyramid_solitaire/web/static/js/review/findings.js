/** A review in words, and the lines of play to step through: the player's, and a better one. */

/** @import { Review, Verdict } from "../engine/engine.js" */
/** @import { Text } from "../engine/wording.js" */
/** @import { Move } from "../game/moves.js" */
import { Game } from "../game/game.js";
import { cardsOf, isRemoval } from "../game/moves.js";
import { counted } from "../words.js";

/**
 * @typedef {{text: Text | string, tone?: "losing" | "winning"}} Finding
 * @typedef {{headline: string, findings: Finding[]}} Summary
 *
 * @typedef {object} Line
 * @property {string} name on the button that shows it
 * @property {Game} game
 * @property {Verdict[]} verdicts on each of its positions
 * @property {number} start after how many moves it is first shown
 * @property {Move} [better] what would have won in place of the move at `start`
 */

/** "draw", "remove Kh", "pair 4c and 9c". @param {Move} move @returns {Text[number]} */
export function movePhrase(move) {
  if (!isRemoval(move)) return [move];
  const [first, second] = cardsOf(move).map((card) => ({ card }));
  return second ? ["pair ", first, " and ", second] : ["remove ", first];
}

/** @param {string} headline @param {Text | string} text @returns {Summary} */
export const plainly = (headline, text) => ({ headline, findings: [{ text }] });

/** @param {number} own @param {Review["shortest"]} shortest */
function againstTheShortest(own, shortest) {
  const length = shortest?.moves.length || Infinity;
  if (shortest?.optimal && length === own) return "No win is shorter.";
  if (length >= own) return "No shorter win was found, but yours is not proved shortest.";
  const gap = `${counted(length, "move")}, ${own - length} fewer`;
  if (shortest?.optimal) return `The shortest win takes ${gap}.`;
  return `The best win found takes ${gap} (not proved shortest).`;
}

/** @param {Game} game @param {Review} review @returns {Summary} */
export function summaryOf(game, { verdicts, losing_move, instead, reason = [], shortest }) {
  if (game.won) {
    const headline = `You won in ${counted(game.cursor, "move")}`;
    return plainly(headline, againstTheShortest(game.cursor, shortest));
  }
  if (losing_move) {
    const chosen = ["You chose to ", ...movePhrase(game.moves[losing_move - 1]), "."];
    return {
      headline: `Move ${losing_move} lost the game`,
      findings: [
        { text: [chosen, ...reason.slice(0, 1)], tone: "losing" },
        { text: [["The way to win was to ", ...movePhrase(instead[0]), "."]], tone: "winning" },
        ...reason.slice(1).map((paragraph) => ({ text: [paragraph] })),
      ],
    };
  }
  if (verdicts[0] === "unwinnable") {
    return plainly("This deal never could be won", [["No move of yours is to blame."], ...reason]);
  }
  const last = verdicts.at(-1);
  if (last === "winnable") return plainly("This game can still be won", "No move has lost it.");
  if (last === "unwinnable") {
    const proved = counted(verdicts.indexOf("unwinnable"), "move");
    const text = `It was lost after ${proved} at the latest. The coach cannot tell just where.`;
    return plainly("This game is lost", text);
  }
  return plainly("Undecided", "The coach cannot tell whether this game can still be won.");
}

/** @param {Game} game @param {Move[]} moves */
function replayed({ deal, rules }, moves) {
  const game = new Game(deal, rules);
  for (const move of moves) game.play(move);
  return game;
}

/** @param {Game} game @param {Review} review @returns {Line[]} the player's own first */
export function linesOf(game, { verdicts, losing_move, instead, shortest }) {
  const played = game.moves.slice(0, game.cursor);
  const isAboutTheDeal = game.won || verdicts[0] === "unwinnable";
  const start = losing_move ? losing_move - 1 : isAboutTheDeal ? 0 : game.cursor;
  const own = { name: "Show my game", game: replayed(game, played), verdicts, start };
  /** @param {string} name @param {Move[]} moves @returns {Line} */
  const winning = (name, moves) => ({
    name,
    game: replayed(game, moves),
    verdicts: Array(moves.length + 1).fill("winnable"),
    start,
  });
  if (losing_move) {
    const moves = [...played.slice(0, start), ...instead];
    return [{ ...own, better: instead[0] }, winning("Show the win", moves)];
  }
  const shorter = shortest?.moves ?? [];
  const isShorter = shorter.length > 0 && shorter.length < played.length;
  return isShorter ? [own, winning("Show shorter win", shorter)] : [own];
}
