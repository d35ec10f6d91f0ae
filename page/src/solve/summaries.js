/** What the page says of an answer or of advice. It claims no more than was proved. */

/** @import { Advice, Verdict } from "../engine/engine.js" */
/** @import { Args, Message } from "../messages.js" */
/** @import { Line, Shown } from "./answer.js" */
/** @import { Goal } from "./challenge.js" */
/** @import { EnteredGame } from "./entered-game.js" */
import { message } from "../messages.js";
import { passesThrough } from "./answer.js";
import { amount, earnedBy, isBeyondWinning, unitName } from "./challenge.js";
import { moveWording } from "./steps.js";

/** @typedef {{tone: Verdict | "waiting" | "trouble", headline: Message, detail: Message[], figures?: Message[]}} Summary `figures` wait behind a tap */

/** A wider interval around an even chance says nothing yet. */
const ROUGH_INTERVAL = 0.35;

/** @param {(Message | false | undefined)[]} parts */
export const some = (...parts) => parts.flatMap((part) => part || []);

/** @param {Summary["tone"]} tone @param {string} headline @param {(string | Message | false | undefined)[]} detail @param {Args} [args] of each ID @returns {Summary} */
const summary = (tone, headline, detail, args) => ({
  tone,
  headline: message(headline, args),
  detail: some(...detail.map((part) => (typeof part === "string" ? message(part, args) : part))),
});

/** @param {Shown} shown @param {Verdict} verdict @param {Line} line */
function aboutTheBoard({ start }, verdict, { game, spoils }) {
  if (game.won) return "solver-line-wins";
  if (spoils) return "solver-line-spoils";
  if (verdict === "undecided") return undefined;
  if (verdict === "winnable") return "solver-line-keeps";
  return start.cursor > 0 ? "solver-board-lost-now" : "solver-board-lost";
}

/** What a line adds to the moves before it. @param {Shown} shown @param {Line} line */
const figuresOf = ({ start, goal }, { game }) => ({
  gain: amount(earnedBy(game, goal?.rank) - (goal ? earnedBy(start, goal.rank) : 0), goal?.rank),
  moves: game.cursor - start.cursor,
});

/** @param {Shown} shown @param {Goal} goal @param {Verdict} verdict @param {Line} line */
function challengeSummary(shown, { total, rank }, verdict, line) {
  const { start, progress, remaining } = shown;
  const [left, reached] = [remaining(line.game), progress(line.game)];
  const args = {
    ...figuresOf(shown, line),
    left,
    reached,
    total: amount(total, rank),
    units: unitName(rank),
  };
  const others = [aboutTheBoard(shown, verdict, line), !line.optimal && "solver-unproved"];
  if (left === 0) {
    const done = progress(start) > 0 ? "solver-makes" : "solver-meets";
    return summary("winnable", "solver-gain-in-moves", [done, ...others], args);
  }
  if (args.moves === 0) {
    return summary(
      line.optimal ? "unwinnable" : "undecided",
      "solver-no-gain",
      ["solver-leaves", ...others],
      args,
    );
  }
  return summary(
    line.game.won ? "winnable" : "undecided",
    "solver-gain-here",
    ["solver-line-makes", ...others],
    args,
  );
}

/** @param {Shown} shown @param {Verdict} verdict @param {Line} line */
function lineSummary(shown, verdict, line) {
  const { board, goal, start } = shown;
  if (goal) return challengeSummary(shown, goal, verdict, line);
  const { best_score, shortest, and_win } = board.objective;
  const { score, won } = line.game;
  const args = {
    verdict,
    moves: message("solver-move-count", {
      count: figuresOf(shown, line).moves,
      more: start.cursor > 0,
    }),
    // What a game under way has already scored is not known here.
    more: board.entry.underWay,
    score,
    points: message("solver-point-count", { count: score, more: board.entry.underWay }),
  };
  if (best_score) {
    const isBest = line.optimal && !(won && (and_win || shown.lines.length > 1));
    const [headline, claim] = isBest
      ? ["solver-best-score", "solver-best-score-is"]
      : ["solver-score", "solver-line-scores"];
    const detail = [claim, aboutTheBoard(shown, verdict, line), !line.optimal && "solver-unproved"];
    return summary(won ? "winnable" : "undecided", headline, detail, args);
  }
  const detail = {
    winnable:
      shortest && line.optimal
        ? ["solver-shortest-win"]
        : ["solver-this-win", shortest && "solver-unproved"],
    unwinnable: [start.cursor > 0 ? "solver-board-lost-now" : "solver-no-line-wins"],
    undecided: ["solver-search-limit"],
  }[verdict];
  return summary(verdict, "solver-verdict", detail, args);
}

/** For a game that needs no search, as its moves have done all there is. @param {Shown} shown */
function overSummary({ goal, start, progress, remaining }) {
  if (!goal) return summary("winnable", "solver-won", ["solver-nothing-left"]);
  const args = {
    left: remaining(start),
    reached: progress(start),
    total: amount(goal.total, goal.rank),
  };
  return summary(
    "winnable",
    args.left ? "solver-won-short" : "solver-challenge-met",
    ["solver-you-have"],
    args,
  );
}

/** The words hold for the whole interval. @param {Advice["interval"]} interval */
function oddsOf([low, high]) {
  if (low >= 0.9) return "sure";
  if (high <= 0.1) return "slim";
  if (low >= 0.55) return "good";
  if (high <= 0.45) return "poor";
  return high - low > ROUGH_INTERVAL ? "unclear" : "even";
}

/** @param {Advice} advice @returns {[string, string | undefined, Args, Message[]?]} */
function aboutTheChance({ verdict, chance, interval, games }) {
  if (verdict !== "undecided") return ["solver-verdict", "solver-any-order", { verdict }];
  if (games === 0) return ["solver-estimating", "solver-trying-orders", {}];
  const [low, high] = [Math.floor(100 * interval[0]), Math.ceil(100 * interval[1])];
  const odds = oddsOf(interval);
  const figures = some(
    // One figure would claim too much after a few games, or where it reads as a certainty.
    odds !== "unclear" &&
      low > 0 &&
      high < 100 &&
      message("solver-chance", { chance: Math.round(100 * chance) }),
    message("solver-sampled", { games, won: Math.round(chance * games) }),
    message("solver-chance-range", { low, high }),
  );
  return ["solver-odds", undefined, { odds }, figures];
}

/** @param {Shown} shown @param {Advice} advice */
function adviceSummary({ board: { objective }, reply }, advice) {
  const playsOn = isBeyondWinning(objective);
  if (playsOn && advice.verdict === "unwinnable") {
    return summary("undecided", "solver-stock-needed", [
      "solver-board-lost",
      "solver-enter-the-stock",
    ]);
  }
  const [headline, detail, args, figures] = aboutTheChance(advice);
  const tone = reply?.isFinal ? advice.verdict : "waiting";
  return { ...summary(tone, headline, [detail, playsOn && "solver-advice-scope"], args), figures };
}

/** @param {Shown} shown @returns {Summary} */
export function summaryOf(shown) {
  const { entered, reply, line, isOver, isExact } = shown;
  const { trouble, solution, advice } = reply ?? {};
  if (entered.isCutShort) {
    const args = { count: entered.entry.played.length, number: entered.game.cursor + 1 };
    return summary("trouble", "solver-cut-short", ["solver-cut-short-detail"], args);
  }
  if (isOver) return overSummary(shown);
  if (entered.waitsForCard) {
    const args = { count: Math.max(1, entered.drawn.length), unseen: entered.unseen.length };
    return summary("undecided", "solver-turned-up", ["solver-not-seen-yet"], args);
  }
  if (trouble === "cancelled")
    return summary("trouble", "solver-cancelled", ["solver-cancelled-detail"]);
  if (trouble?.id === "fault-engine-off") {
    return summary("trouble", "solver-not-loaded", [
      "solver-check-connection",
      "solver-cards-kept",
    ]);
  }
  if (trouble) return summary("trouble", "solver-no-answer", [trouble, "solver-cards-kept"]);
  if (solution && line) return lineSummary(shown, solution.verdict, line);
  if (advice) return adviceSummary(shown, advice);
  if (isExact) return summary("waiting", "solver-searching", ["solver-searching-detail"]);
  return summary("waiting", "solver-thinking", ["solver-thinking-detail"]);
}

/** To choose between two lines by. @param {Shown} shown @param {Line} line */
export const lineLabel = (shown, line) => ({
  name: message("solver-line-name", {
    outcome: line.game.won ? "wins" : line.spoils ? "loses" : "keeps",
  }),
  // Once the moves played have left a line, it has to be looked for again.
  figures: passesThrough(line, shown.entered.game)
    ? message("solver-line-figures", figuresOf(shown, line))
    : message("solver-line-from-here"),
});

/** What stands after the last step. @param {Shown} shown */
export function endingOf({ goal, remaining, whole }) {
  const [left, { won }] = [remaining(whole), whole];
  if (!goal) return message("solver-ending-score", { won, amount: amount(whole.score) });
  if (left === 0) return message("solver-ending-met");
  return message("solver-ending-short", { won, amount: amount(left, goal.rank) });
}

/** What to ask about the cards that have turned up. @param {EnteredGame} entered */
export function cardQuestion({ turnedUp, drawn, fan }) {
  if (turnedUp.length === 0) return undefined;
  if (drawn.length === 0) return message("solver-which-on-top");
  return message(
    drawn.length === 1 && fan.length < 2 ? "solver-which-drawn" : "solver-which-three",
  );
}

/** What to do now, for a screen reader. @param {Shown} shown */
export function spokenStep(shown) {
  const { entered, steps, taken, reply, isDue } = shown;
  const best = reply?.advice?.move;
  if (entered.isCutShort) return [];
  if (steps[taken]) {
    return [
      message("solver-say-step", { number: taken + 1, count: steps.length }),
      steps[taken].spoken,
    ];
  }
  if (steps.length > 0 && !isDue)
    return [message("solver-say-heading", { heading: endingOf(shown) })];
  return [
    ...(best ? [message("solver-say-best"), moveWording(entered, best).spoken] : []),
    ...some(cardQuestion(entered)),
  ];
}

/** @param {Shown} shown */
export function spokenAnswer(shown) {
  const { headline, detail } = summaryOf(shown);
  const { advice, solution } = shown.reply ?? {};
  const hasStep = shown.taken < shown.steps.length;
  const reason = advice?.reason ?? (hasStep ? [] : solution?.reason?.text) ?? [];
  return [
    message("solver-say-heading", { heading: headline }),
    ...detail,
    ...reason,
    ...spokenStep(shown),
  ];
}
