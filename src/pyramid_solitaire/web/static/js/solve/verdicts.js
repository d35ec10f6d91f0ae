/** What the page says of an answer or of advice. It claims no more than was proved. */

/** @import { Advice, Answer, Verdict } from "./api.js" */
/** @import { Objective } from "./objective.js" */
import { rankName } from "../game/cards.js";
import { counted } from "../words.js";

/** @typedef {{tone: Verdict | "waiting" | "trouble", headline: string, detail: string}} Summary */

const HEADLINES = { winnable: "Winnable", unwinnable: "Cannot be won", undecided: "Undecided" };
/** In percentage points. */
const ROUGH_INTERVAL = 25;
const UNPROVED = "The search reached its limit, so this is not proved best.";
const UNDECIDED = "The search reached its limit. This game may still be winnable.";

/** @param {Answer} answer @param {{rank: string, count: number}} wanted */
function aboutCollecting({ moves, optimal, collected = 0 }, { rank, count }) {
  const [cards, length] = [counted(collected, rankName(rank)), counted(moves.length, "move")];
  if (!optimal) return `This line removes ${cards} in ${length}. ${UNPROVED}`;
  if (collected === 0) return `No ${rankName(rank)} can be removed.`;
  const most = collected < count ? `No more than ${cards} can be removed. ` : "";
  return `${most}The quickest way to remove ${cards} takes ${length}.`;
}

/** @param {Answer} answer @param {number} [target] */
function aboutScoring({ moves, optimal, score }, target) {
  const result = `${counted(score, "point")} in ${counted(moves.length, "move")}`;
  if (target && score >= target) return `This line reaches the target: ${result}.`;
  if (!optimal) return `This line scores ${result}. ${UNPROVED}`;
  return `${target ? "The target is out of reach. " : ""}The best score is ${result}.`;
}

/** @param {Answer} answer @param {Objective} objective */
function aboutTheLine(answer, objective) {
  if (objective.kind === "collect") return aboutCollecting(answer, objective);
  if (objective.kind === "best-score") return aboutScoring(answer, objective.target);
  if (answer.verdict === "undecided") return "";
  if (answer.verdict === "unwinnable") return "No line of play wins under these rules.";
  const result = `takes ${counted(answer.moves.length, "move")} and scores ${answer.score}.`;
  if (objective.kind === "win") return `This win ${result}`;
  return answer.optimal ? `The shortest win ${result}` : `This win ${result} ${UNPROVED}`;
}

/** @param {Answer} answer @param {Objective} objective @returns {Summary} */
export function answerSummary(answer, objective) {
  const { verdict } = answer;
  const detail = `${verdict === "undecided" ? UNDECIDED : ""} ${aboutTheLine(answer, objective)}`;
  return { tone: verdict, headline: HEADLINES[verdict], detail: detail.trim() };
}

/** @param {Advice} advice @returns {Summary} */
export function adviceSummary({ verdict, chance, interval, games }) {
  if (verdict !== "undecided") {
    const detail = "That holds whatever the order of the unseen cards.";
    return { tone: verdict, headline: HEADLINES[verdict], detail };
  }
  if (games === 0) {
    return {
      tone: verdict,
      headline: "Chance unknown",
      detail: "There was no time to estimate it.",
    };
  }
  const [low, high] = [Math.floor(100 * interval[0]), Math.ceil(100 * interval[1])];
  const sampled = counted(games, "sampled game");
  // One figure would claim too much after a few games, or where it reads as a certainty.
  if (high - low > ROUGH_INTERVAL || low === 0 || high === 100) {
    const detail = `A 95% interval: ${Math.round(chance * games)} won of ${sampled}.`;
    return { tone: verdict, headline: `${low}–${high}% chance to win`, detail };
  }
  return {
    tone: verdict,
    headline: `About ${Math.round(100 * chance)}% chance to win`,
    detail: `The 95% interval is ${low}–${high}%, from ${sampled}.`,
  };
}
