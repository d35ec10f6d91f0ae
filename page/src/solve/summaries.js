/** What the page says of an answer or of advice. It claims no more than was proved. */

/** @import { Advice, Verdict } from "../engine/engine.js" */
/** @import { Game } from "../game/game.js" */
/** @import { EnteredGame } from "./entered-game.js" */
/** @import { Challenge } from "./objective.js" */
import { counted } from "../words.js";
import { amount, earnedBy, figure, isBeyondWinning, unitName } from "./objective.js";

/**
 * @typedef {{tone: Verdict | "waiting" | "trouble", headline: string, detail: string}} Summary
 *
 * @typedef {object} Line
 * @property {Game} game the moves played so far, and then the line's
 * @property {number} length of the line alone
 * @property {boolean} optimal
 * @property {boolean} spoils whether it loses a board that could be won
 */

const HEADLINES = { winnable: "Winnable", unwinnable: "Cannot be won", undecided: "Undecided" };
/** In percentage points. */
const ROUGH_INTERVAL = 25;
const UNPROVED = "The search reached its limit, so this is not proved best.";
const UNDECIDED = "The search reached its limit. This game may still be winnable.";

/** @param {(string | false)[]} parts */
const sentences = (...parts) => parts.filter(Boolean).join(" ");

/** @param {Verdict} verdict @param {Line} line */
function aboutTheBoard(verdict, { game, spoils }) {
  if (game.won) return "It wins the board.";
  if (spoils) return "After it, the board cannot be won.";
  return {
    winnable: "The board can still be won after it.",
    unwinnable: "The board itself cannot be won.",
    undecided: "",
  }[verdict];
}

/** What a line adds to the moves played. @param {EnteredGame} entered @param {Line} line */
const gainOf = ({ game, challenge }, line) =>
  earnedBy(line.game, challenge?.rank) - earnedBy(game, challenge?.rank);

/** @param {EnteredGame} entered @param {Challenge} challenge @param {Verdict} verdict @param {Line} line @returns {Summary} */
function challengeSummary(entered, { total, rank }, verdict, line) {
  const [gain, left] = [gainOf(entered, line), entered.remaining(line.game)];
  const [gained, length] = [amount(gain, rank), counted(line.length, "move")];
  const reached = `${figure(entered.progress(line.game))} of ${amount(total, rank)}`;
  const others = [aboutTheBoard(verdict, line), !line.optimal && UNPROVED];
  if (left === 0) {
    const hasMore = entered.progress() > 0;
    const done = hasMore ? `That makes ${reached}.` : "That meets the challenge.";
    const headline = `${gained} in ${length}`;
    return { tone: "winnable", headline, detail: sentences(done, ...others) };
  }
  if (line.length === 0) {
    const headline = `No ${unitName(0, rank)} to be had here`;
    const detail = sentences(`That leaves you at ${reached}.`, ...others);
    return { tone: line.optimal ? "unwinnable" : "undecided", headline, detail };
  }
  return {
    tone: line.game.won ? "winnable" : "undecided",
    headline: `${gained} here, ${figure(left)}\u00a0to\u00a0go`,
    detail: sentences(`This line takes ${length}, and makes ${reached}.`, ...others),
  };
}

/** @param {EnteredGame} entered @param {Verdict} verdict @param {Line} line @returns {Summary} */
export function answerSummary(entered, verdict, line) {
  const { objective, challenge, game } = entered;
  if (challenge) return challengeSummary(entered, challenge, verdict, line);
  const length = counted(line.length, game.started ? "more move" : "move");
  // What a game under way has already scored is not known here.
  const score = figure(line.game.score) + (entered.entry.underWay ? " more" : "");
  if (objective.best_score) {
    const points = `${score} ${unitName(line.game.score)}`;
    const result = `${points} in ${length}.`;
    const best = line.optimal && !(objective.and_win && line.game.won);
    const claim = best ? `The best score is ${result}` : `This line scores ${result}`;
    return {
      tone: line.game.won ? "winnable" : "undecided",
      headline: best ? `Best score: ${score}` : points,
      detail: sentences(claim, aboutTheBoard(verdict, line), !line.optimal && UNPROVED),
    };
  }
  const result = `takes ${length} and scores ${score}.`;
  const isShortest = objective.shortest && line.optimal;
  const detail = {
    winnable: isShortest
      ? `The shortest win ${result}`
      : sentences(`This win ${result}`, objective.shortest === true && UNPROVED),
    unwinnable: "No line of play wins under these rules.",
    undecided: UNDECIDED,
  }[verdict];
  return { tone: verdict, headline: HEADLINES[verdict], detail };
}

/** To choose between two lines by. @param {EnteredGame} entered @param {Line} line */
export function lineLabel(entered, line) {
  const earned = entered.challenge ? gainOf(entered, line) : line.game.score;
  const outcome = line.spoils ? "Loses the board" : "Keeps it winnable";
  return {
    name: line.game.won ? "Wins the board" : outcome,
    figures: `${amount(earned, entered.challenge?.rank)}, ${counted(line.length, "move")}`,
  };
}

/** For a game that needs no search, as its moves have done all there is. @param {EnteredGame} entered @returns {Summary | undefined} */
export function finishedSummary(entered) {
  const { challenge, game } = entered;
  if (!challenge) {
    const detail = "There is nothing left to do.";
    return game.won ? { tone: "winnable", headline: "Won!", detail } : undefined;
  }
  const left = entered.remaining();
  const detail = `You have ${figure(entered.progress())} of ${amount(challenge.total, challenge.rank)}.`;
  if (left === 0) return { tone: "winnable", headline: "Challenge met!", detail };
  return game.won
    ? { tone: "winnable", headline: `Won, with ${figure(left)} to go`, detail }
    : undefined;
}

/** @param {Advice} advice */
function aboutTheChance({ verdict, chance, interval, games }) {
  if (verdict !== "undecided") {
    return [HEADLINES[verdict], "That holds whatever the order of the unseen cards."];
  }
  if (games === 0) return ["Estimating the chance…", "Trying orders of the unseen cards."];
  const [low, high] = [Math.floor(100 * interval[0]), Math.ceil(100 * interval[1])];
  const sampled = counted(games, "sampled game");
  // One figure would claim too much after a few games, or where it reads as a certainty.
  if (high - low > ROUGH_INTERVAL || low === 0 || high === 100) {
    const detail = `A 95% interval: ${Math.round(chance * games)} won of ${sampled}.`;
    return [`${low}–${high}% chance to win`, detail];
  }
  return [
    `About ${Math.round(100 * chance)}% chance to win`,
    `95% interval ${low}–${high}%, of ${sampled}.`,
  ];
}

/** @param {EnteredGame} entered @param {Advice} advice @param {boolean} isFinal @returns {Summary} */
export function adviceSummary({ objective }, advice, isFinal) {
  const [headline, detail] = aboutTheChance(advice);
  const tone = isFinal ? advice.verdict : "waiting";
  if (!isBeyondWinning(objective)) {
    const scope = objective.shortest && advice.move ? "Advice only plays to win." : "";
    return { tone, headline, detail: sentences(detail, scope) };
  }
  const aim = objective.best_score ? "the best score" : "the challenge";
  if (advice.verdict !== "unwinnable") {
    return { tone, headline, detail: `${detail} Advice only plays to win, not for ${aim}.` };
  }
  return {
    tone: "undecided",
    headline: "The stock is needed",
    detail: `The board cannot be won. Enter the stock, or play on until it is known, to solve for ${aim}.`,
  };
}
