/**
 * The solver and the coach, for both pages. Every answer comes from engine.wasm, in a worker.
 *
 * A call rejects with an AbortError once its signal is aborted, and with the fault
 * `fault-engine-off` if the engine cannot be loaded.
 */

/** @import { Card } from "../game/cards.js" */
/** @import { Objective } from "../game/links.js" */
/** @import { Move } from "../game/moves.js" */
/** @import { Position } from "../game/position.js" */
/** @import { Rules } from "../game/rules.js" */
/** @import { Goal } from "./tasks.js" */
/** @import { Text } from "./wording.js" */
import { send } from "#engine-host";
import { firstDealOf } from "../dates.js";
import { RANKS } from "../game/cards.js";
import { Game } from "../game/game.js";
import { presetOf, reserveShape, STANDARD } from "../game/rules.js";
import { say } from "./wording.js";

/**
 * @typedef {"winnable" | "unwinnable" | "undecided"} Verdict
 * @typedef {"easy" | "medium" | "hard"} Difficulty
 * @typedef {{start: Position, rules: Rules, moves: Move[]}} History
 * @typedef {{signal?: AbortSignal}} Options
 * @typedef {{kind: string, text: Text, cards: Card[]}} Reason
 *
 * @typedef {object} Line
 * @property {Move[]} moves
 * @property {number} score
 * @property {boolean} [optimal]
 * @property {number} [collected]
 * @property {number} [remaining]
 * @property {boolean} [spoils]
 *
 * @typedef {Line & {verdict: Verdict, alternative?: Line, reason?: Reason, positions: number}} Answer
 * @typedef {{verdict: Verdict, move?: Move, reason?: Text, line?: Move[], back_to?: number, lost_after?: number}} Hint
 * @typedef {{verdict: Verdict, losing: {move: Move, reason?: Text, line?: Move[]}[]}} Outlook
 * @typedef {{id: string, difficulty?: Difficulty, fallback?: Text}} Choice
 *
 * @typedef {object} Review
 * @property {Verdict[]} verdicts on the start, then after each move
 * @property {number} [losing_move] its number, from 1
 * @property {Move[]} instead a line that would have won in its place
 * @property {Text} [reason]
 * @property {Move[]} [line] the first few moves of `instead`, if they show the reason
 * @property {{kind: "seen" | "odds" | "luck", text: Text}} [foresight] whether the loss could have been foreseen
 * @property {{moves: Move[], optimal: boolean}} [shortest]
 *
 * @typedef {object} Advice
 * @property {Verdict} verdict
 * @property {Move} [move]
 * @property {number} chance
 * @property {[number, number]} interval
 * @property {number} games
 * @property {Text} [reason]
 * @property {Card[]} [cards] those that the reason for a loss is about
 */

/** @type {Difficulty[]} */
export const LEVELS = ["easy", "medium", "hard"];
/** Positions. A player waits for a deal, and a review is shown whole; each is a moment on a phone. */
const DEALING_BUDGET = 1_000_000;
export const REVIEW_BUDGET = 20_000_000;
const ADVICE = { games: 1000, milliseconds: 8000, betweenUpdates: 150 };

/** @param {Position["redeals_left"]} redeals */
const count = (redeals) => (redeals === "unlimited" ? -1 : redeals);

/** @param {Rules} rules */
function rulesFields(rules) {
  const [piles, depth] = reserveShape(rules);
  return {
    redeals: count(rules.redeals),
    stock_top: rules.stock_top,
    overlap: rules.overlap,
    all_cards: rules.goal === "all",
    microsoft: rules.scoring === "microsoft",
    draw: rules.draw,
    reserve: piles * depth,
  };
}

/** @param {Position} position @param {Rules} rules @param {Move[]} moves */
export function gameFields(
  { pyramid, reserve = [], stock, waste, redeals_left },
  rules,
  moves = [],
) {
  const rows = [1, 2, 3].slice(0, reserveShape(rules)[1]);
  const dealt = rows.flatMap((row) => reserve.map((pile) => pile.at(-row)));
  /** @param {(Card | null | undefined)[]} cards */
  const written = (cards) => cards.map((card) => card ?? "--").join("");
  return {
    ...rulesFields(rules),
    redeals_left: count(redeals_left),
    waste: waste.length,
    pyramid: written(pyramid),
    talon: written([...dealt, ...waste.toReversed(), ...stock]),
    moves: moves.join(),
  };
}

const AMOUNT_FIELDS = {
  collect: "count",
  points: "target",
  moves: "most_moves",
  passes: "most_passes",
};

/** @param {Goal} [goal] */
export const goalFields = (goal) =>
  goal ? { [AMOUNT_FIELDS[goal.kind]]: goal.amount, collect: goal.rank } : {};

/** @param {string} kind @param {Record<string, unknown>} fields @param {AbortSignal} [signal] */
export async function ask(kind, fields, signal) {
  const given = Object.entries(fields).filter(([, value]) => value);
  const question = given.map(([name, value]) => `&${name}=${value === true ? 1 : value}`).join("");
  const answer = await send(`ask=${kind}${question}`, signal);
  signal?.throwIfAborted();
  for (const { reason } of [answer, ...(answer.losing ?? [])]) {
    if (reason) reason.text = say(reason.says);
  }
  if (answer.fallback) answer.fallback = say([answer.fallback]);
  return answer;
}

/** @param {any} answer */
const withReasonText = (answer) => ({ ...answer, reason: answer.reason?.text });

/** Starts the download, and rejects if it fails. */
export const loadEngine = () => ask("daily", {});

/** @param {Position} position @param {Rules} rules @param {Options} options @returns {Promise<Verdict>} */
export const decide = async (position, rules, { signal } = {}) =>
  (await ask("decide", gameFields(position, rules), signal)).verdict;

/**
 * @param {Position} position
 * @param {Rules} rules
 * @param {Objective & Options & {suits?: boolean}} options
 * @returns {Promise<Answer>}
 */
export async function solve(position, rules, options = {}) {
  const { shortest, best_score, target, collect, and_win, suits = true, signal } = options;
  const [rank, cards = 4] = collect?.split(":") ?? [];
  const wanted = rank && { collect: Number(rank) || RANKS.indexOf(rank) + 1, count: cards };
  const fields = gameFields(position, rules);
  const objective = {
    shortest,
    best_score,
    target: Math.min(target ?? 0, 1e9),
    and_win,
    ...wanted,
  };
  const answer = await ask("solve", { ...fields, ...objective }, signal);
  // A wrong line is the worst of faults, so the page's own rules check each.
  const mustWin = answer.verdict === "winnable" && !(best_score || target || collect);
  for (const { moves, score } of [answer, answer.alternative ?? answer]) {
    const game = new Game({ position }, rules).after(...moves);
    if (game.score !== score || (mustWin && !game.won)) throw new Error("The solver’s line fails.");
  }
  if (answer.verdict !== "unwinnable") return answer;
  const { reason } = await ask("explain", { ...fields, suits }, signal);
  return { ...answer, reason: { kind: reason.kind, text: reason.text, cards: reason.cards } };
}

/**
 * With a goal, here and below, winnable means that it can be met or has been.
 * @param {History} history @param {Options & {peek?: boolean, goal?: Goal}} options @returns {Promise<Hint>}
 */
export async function hint({ start, rules, moves }, { peek = true, goal, signal } = {}) {
  const fields = { ...gameFields(start, rules, moves), ...goalFields(goal), peek, suits: true };
  return withReasonText(await ask("hint", fields, signal));
}

/**
 * @param {Position} position from which the goal is counted
 * @param {Rules} rules
 * @param {Options & {goal?: Goal, moves?: Move[]}} options `moves` were played since
 * @returns {Promise<Outlook>}
 */
export async function outlook(position, rules, { goal, moves, signal } = {}) {
  const fields = { ...gameFields(position, rules, moves), ...goalFields(goal) };
  const { verdict, losing } = await ask("outlook", fields, signal);
  return { verdict, losing: losing.map(withReasonText) };
}

/** @param {History} history @param {Options & {goal?: Goal}} options @returns {Promise<Review>} */
export async function review({ start, rules, moves }, { goal, signal } = {}) {
  const played = [...moves];
  const fields = { ...gameFields(start, rules, played), ...goalFields(goal), suits: true };
  const { winnable, lost_from, losing_move, instead, reason, line, foresight, shortest } =
    await ask("review", { ...fields, budget: REVIEW_BUDGET }, signal);
  return {
    verdicts: Array.from({ length: played.length + 1 }, (_, index) =>
      index < winnable ? "winnable" : index < lost_from ? "undecided" : "unwinnable",
    ),
    losing_move,
    instead: instead ?? [],
    reason: reason?.text,
    line,
    foresight: foresight && { kind: foresight.kind, text: say(foresight.says) },
    shortest: shortest && { moves: shortest.moves ?? played, optimal: shortest.optimal },
  };
}

/** One end of Wilson's 95% interval. @param {number} wins @param {number} games @param {-1 | 1} side */
function wilson(wins, games, side) {
  const z = 1.959963984540054;
  const reach = z * Math.sqrt((wins * (games - wins)) / games + z ** 2 / 4);
  return Math.min(1, Math.max(0, (wins + z ** 2 / 2 + side * reach) / (games + z ** 2)));
}

/**
 * `onUpdate` gets the move at once, and then ever narrower intervals.
 * @param {Position} position
 * @param {Rules} rules
 * @param {Card[]} unseen
 * @param {Options & {suits?: boolean, onUpdate?: (advice: Advice) => void}} options
 * @returns {Promise<Advice>}
 */
export async function advise(position, rules, unseen, { suits = true, onUpdate, signal } = {}) {
  const fields = { ...gameFields(position, rules), told_unseen: true, unseen: unseen.join("") };
  const { verdict, move, reason } = await ask("advise", { ...fields, suits }, signal);
  const chance = verdict === "undecided" ? 0.5 : Number(verdict === "winnable");
  /** @type {Advice} */
  let advice = {
    verdict,
    move,
    chance,
    interval: verdict === "undecided" ? [0, 1] : [chance, chance],
    games: 0,
    reason: reason?.text,
    cards: reason?.cards,
  };
  onUpdate?.(advice);
  const deadline = performance.now() + ADVICE.milliseconds;
  let [won, undecided, games] = [0, 0, 0];
  const goesOn = () => games < ADVICE.games && performance.now() < deadline;
  while (verdict === "undecided" && goesOn()) {
    const update = performance.now() + ADVICE.betweenUpdates;
    do {
      const sample = await ask("sample", { ...fields, first: games, games: 2 }, signal);
      [won, undecided, games] = [won + sample.won, undecided + sample.undecided, games + 2];
    } while (goesOn() && performance.now() < update);
    advice = {
      ...advice,
      chance: won / games,
      interval: [wilson(won, games, -1), wilson(won + undecided, games, 1)],
      games,
    };
    onUpdate?.(advice);
  }
  return advice;
}

/**
 * @param {Position} position @param {Rules} rules @param {Options} options
 * @returns {Promise<Difficulty | null>} null if it cannot be won
 */
export const difficulty = async (position, rules, { signal } = {}) =>
  (await ask("grade", gameFields(position, rules), signal)).difficulty ?? null;

/** @param {any} answer @returns {Choice} */
const asChoice = ({ number, difficulty, fallback }) => ({
  id: String(number),
  difficulty,
  fallback,
});

/**
 * A winnable deal, with a number short enough to read out to a friend.
 * @param {Rules} rules @param {Difficulty | null} level @param {Options} options
 */
export async function chooseDeal(rules, level, { signal } = {}) {
  const search = {
    first: 1 + Math.floor(Math.random() * (1e9 - 1)),
    last: Number.MAX_SAFE_INTEGER,
    level: level && LEVELS.indexOf(level) + 1,
    graded: true,
    budget: DEALING_BUDGET,
  };
  return asChoice(await ask("deal", { ...rulesFields(rules), ...search }, signal));
}

/**
 * The first of the day's thousand deals that the rules can win. If none can, the standard daily deal.
 * @param {string} date such as 2027-01-31 @param {Options & {rules?: Rules}} options
 */
export async function dailyDeal(date, { rules = STANDARD, signal } = {}) {
  const first = firstDealOf(date);
  const search = { ...rulesFields(rules), first, last: first + 999, graded: true };
  const own = presetOf(rules) !== "standard" && (await ask("deal", search, signal));
  if (own && !own.fallback) return { ...asChoice(own), rules };
  const usual = await ask("daily", { date: date.replaceAll("-", "") }, signal);
  return { ...asChoice(usual), rules: STANDARD };
}
