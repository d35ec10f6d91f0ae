/** @import { Game } from "../game/game.js" */
import { review } from "../engine/engine.js";

/**
 * @typedef {import("../engine/engine.js").Verdict} Verdict
 * @typedef {import("../engine/engine.js").Review & {losingMove?: number}} Review
 */

/** @param {Game} game @returns {Promise<Review | null>} */
export const askReview = (game) =>
  review(game.history).then(
    (answer) => ({ ...answer, losingMove: answer.losing_move }),
    () => null,
  );
