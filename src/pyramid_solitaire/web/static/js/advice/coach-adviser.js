/** @import { Settings } from "../storage/settings.js" */
/** @import { Adviser } from "./assistant.js" */
import { config } from "../page/server.js";
import { askHint } from "./questions.js";
import { simpleAdviser } from "./simple-adviser.js";

const KEEPS_IT_WINNABLE = "This keeps the game winnable.";
const FAIR_GUESS = "This looks best, from the cards seen so far.";
const UNDECIDED = "The coach cannot tell whether this game can be won, so this is a guess.";
const NO_ANSWER = "The coach is not answering, so this hint does not look ahead.";

/**
 * The coach's advice, or else the page's own, which claims nothing.
 * @param {Settings} settings
 * @returns {Adviser}
 */
export const coachAdviser = (settings) => async (game, signal) => {
  if (game.won) return { move: null };
  const peek = !settings.values.no_peeking;
  const hint = await askHint(game, peek);
  if (!hint) {
    const { move } = await simpleAdviser(game, signal);
    return { move, reason: move && (await config).api ? NO_ANSWER : undefined };
  }
  const { verdict, move, reason, loss } = hint;
  if (!move) return loss ? { move: null, loss } : simpleAdviser(game, signal);
  if (verdict === "winnable") return { move, reason: reason ?? KEEPS_IT_WINNABLE };
  return { move, reason: peek ? UNDECIDED : (reason ?? FAIR_GUESS) };
};
