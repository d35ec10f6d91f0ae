/** A review in words. Cards are left in the notation, for `withCards`. */

/** @import { Review } from "../advice/questions.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
import { cardsOf, isRemoval } from "../game/moves.js";
import { counted } from "../words.js";

/** @typedef {{text: string, tone?: "losing" | "winning"}} Finding */

/** "draw", "remove Kh", "pair 4c and 9c". @param {Move} move */
export function movePhrase(move) {
  if (!isRemoval(move)) return move;
  const cards = cardsOf(move);
  return cards.length === 1 ? `remove ${move}` : `pair ${cards.join(" and ")}`;
}

/** @param {number} own @param {Review["shortest"]} shortest */
function againstTheShortest(own, shortest) {
  const length = shortest?.moves.length || Infinity;
  if (shortest?.optimal && length === own) return "No win is shorter.";
  if (length >= own) return "No shorter win was found, but yours is not proved shortest.";
  const gap = `${counted(length, "move")}, ${own - length} fewer`;
  if (shortest?.optimal) return `The shortest win takes ${gap}.`;
  return `The best win found takes ${gap} (not proved shortest).`;
}

/** @param {Game} game @param {Review} review @returns {{headline: string, findings: Finding[]}} */
export function findingsOf(game, { verdicts, losingMove, instead, reason = "", shortest }) {
  /** @param {string} headline @param {string} text */
  const plainly = (headline, text) => ({ headline, findings: [{ text }] });
  if (game.won) {
    const headline = `You won in ${counted(game.cursor, "move")}`;
    return plainly(headline, againstTheShortest(game.cursor, shortest));
  }
  if (losingMove) {
    return {
      headline: `Move ${losingMove} lost the game`,
      findings: [
        {
          text: `You chose to ${movePhrase(game.moves[losingMove - 1])}. ${reason}`,
          tone: "losing",
        },
        { text: `The way to win was to ${movePhrase(instead[0])}.`, tone: "winning" },
      ],
    };
  }
  if (verdicts[0] === "unwinnable") {
    return plainly("This deal never could be won", `No move of yours is to blame. ${reason}`);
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
