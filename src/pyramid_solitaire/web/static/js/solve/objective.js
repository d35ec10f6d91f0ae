/** What to look for, as the form, the link and the API each spell it. */

import { RANKS, rankName } from "../game/cards.js";
import { counted } from "../words.js";

/**
 * @typedef {{kind: "win" | "shortest"}
 *   | {kind: "best-score", target?: number}
 *   | {kind: "collect", rank: string, count: number}} Objective
 */

/** Someone has to follow the line by hand, so the fewest moves serve best. @type {Objective} */
export const USUAL_OBJECTIVE = { kind: "shortest" };

/**
 * @param {URLSearchParams} query
 * @returns {Objective | undefined}
 * @throws {Error} with a sentence for the player
 */
export function readObjective(query) {
  const [kind, target, collect] = ["objective", "target", "collect"].map((name) => query.get(name));
  if (kind === null) return undefined;
  if (kind === "win" || kind === "shortest") return { kind };
  if (kind === "best-score") {
    if (!target) return { kind };
    if (/^\d{1,6}$/.test(target) && Number(target) > 0) return { kind, target: Number(target) };
    throw new Error("The target must be a whole number from 1 to 999999, or left empty.");
  }
  if (kind !== "collect") throw new Error(`There is no objective called “${kind}”.`);
  const [, rank, count = "4"] = collect?.toUpperCase().match(/^(.)(?::([1-4]))?$/) ?? [];
  if (!RANKS.includes(rank)) throw new Error("To collect, give a rank and a count, such as Q:3.");
  return { kind, rank, count: Number(count) };
}

/** The fields of a request to solve. @param {Objective} objective */
export function objectiveFields(objective) {
  if (objective.kind === "collect") return { collect: `${objective.rank}:${objective.count}` };
  if (objective.kind !== "best-score") return { shortest: objective.kind === "shortest" };
  return objective.target ? { target: objective.target } : { best_score: true };
}

/** The inverse of `readObjective`. @param {Objective} objective */
export function objectiveQuery(objective) {
  const query = new URLSearchParams({ objective: objective.kind });
  const { collect, target } = objectiveFields(objective);
  if (collect) query.set("collect", collect);
  if (target) query.set("target", String(target));
  return query;
}

/** @param {Objective} objective */
export function objectiveName(objective) {
  if (objective.kind === "collect") {
    return `Collect ${counted(objective.count, rankName(objective.rank))}`;
  }
  if (objective.kind !== "best-score") return objective.kind === "win" ? "Any win" : "Shortest win";
  return objective.target ? `Score ${objective.target}` : "Best score";
}
