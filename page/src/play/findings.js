/** A review as sentences, and the lines of play to step through: the player's, and a better one. */

/** @import { Review, Verdict } from "../engine/engine.js" */
/** @import { Game } from "../game/game.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Message } from "../messages.js" */
import { message } from "../messages.js";
import { aboutMove } from "../names.js";

/**
 * @typedef {{text: Message[], tone?: "losing" | "winning"}} Finding
 * @typedef {{headline: Message, findings: Finding[]}} Summary
 *
 * @typedef {object} Line
 * @property {Message} name on the button that shows it
 * @property {Game} game
 * @property {Verdict[]} verdicts on each of its positions
 * @property {number} start after how many moves it is first shown
 * @property {Move} [better] what would have won in place of the move at `start`
 */

/** @param {Message} headline @param {Message[]} text @returns {Summary} */
export const plainly = (headline, ...text) => ({ headline, findings: [{ text }] });

/** @param {number} own @param {Review["shortest"]} shortest */
function againstTheShortest(own, shortest) {
  const count = shortest?.moves.length || Infinity;
  if (shortest?.optimal && count === own) return message("review-shortest");
  if (count >= own) return message("review-none-shorter");
  return message(shortest?.optimal ? "review-shorter" : "review-shorter-unproved", {
    count,
    fewer: own - count,
  });
}

/** @param {Game} game @param {Review} review @returns {Summary} */
export function summaryOf(game, { verdicts, losing_move, instead, reason = [], shortest }) {
  if (game.won)
    return plainly(
      message("review-won", { count: game.cursor }),
      againstTheShortest(game.cursor, shortest),
    );
  if (losing_move) {
    return {
      headline: message("review-losing-move", { number: losing_move }),
      findings: [
        {
          text: [
            message("review-chosen", aboutMove(game.moves[losing_move - 1])),
            ...reason.slice(0, 1),
          ],
          tone: "losing",
        },
        { text: [message("review-instead", aboutMove(instead[0]))], tone: "winning" },
        ...reason.slice(1).map((said) => ({ text: [said] })),
      ],
    };
  }
  if (verdicts[0] === "unwinnable")
    return plainly(message("review-never"), message("review-blameless"), ...reason);
  const last = verdicts.at(-1);
  if (last === "winnable") return plainly(message("review-winnable"), message("review-not-lost"));
  if (last === "unwinnable")
    return plainly(
      message("review-lost"),
      message("review-lost-by", { count: verdicts.indexOf("unwinnable") }),
    );
  return plainly(message("review-undecided"), message("review-cannot-tell"));
}

/** @param {Game} game @param {Review} review @returns {Line[]} the player's own first */
export function linesOf(game, { verdicts, losing_move, instead, shortest }) {
  const isAboutTheDeal = game.won || verdicts[0] === "unwinnable";
  const start = losing_move ? losing_move - 1 : isAboutTheDeal ? 0 : game.cursor;
  const own = { name: message("review-show-own"), game: game.after(), verdicts, start };
  /** @param {string} name @param {Move[]} moves @returns {Line} */
  function winning(name, moves) {
    const won = game.at(start).after(...moves);
    return { name: message(name), game: won, verdicts: won.positions.map(() => "winnable"), start };
  }
  if (losing_move) return [{ ...own, better: instead[0] }, winning("review-show-win", instead)];
  const shorter = shortest?.moves ?? [];
  return shorter.length > 0 && shorter.length < game.cursor
    ? [own, winning("review-show-shorter", shorter)]
    : [own];
}
