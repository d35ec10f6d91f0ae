/** The dialog for the objective and the rules. They take effect when it closes. */

/** @import { Drafts, Question } from "./drafts.js" */
import { fillForm, prepareDialog } from "../dialogs/dialog.js";
import { RuleControls } from "../dialogs/rule-controls.js";
import { byId, element, find } from "../dom.js";
import { RANKS } from "../game/cards.js";
import { objectiveQuery, readLink } from "../game/links.js";
import { rulesKey } from "../game/rules.js";
import { reasonOf, rulesName, rulesText } from "../words.js";
import { isSameAim } from "./drafts.js";
import { challengeOf, figure, objectiveName, USUAL_OBJECTIVE, unitName } from "./objective.js";

/** Microsoft sets its score challenges in its own points. @param {Pick<Question, "entry" | "objective">} question */
const wantsMicrosoftScoring = ({ entry, objective }) =>
  objective.target !== undefined && entry.rules.scoring !== "microsoft";

/** @param {Drafts} drafts */
export function optionsDialog(drafts) {
  const dialog = prepareDialog("options");
  const form = find("#options-form", HTMLFormElement);
  const ruleControls = new RuleControls(form, byId("rule-controls"));
  const openers = document.querySelectorAll(".game-chooser");
  /** Since the dialog opened, and so for the challenge that is being set. */
  let isSoFarTyped = false;
  byId("collect-rank").append(
    ...Array.from(RANKS, (rank) => element("option", { value: rank }, unitName(0, rank))),
  );

  /** Show the fields that the chosen objective has. @returns what they say, unless they have a fault */
  function readForm() {
    const fields = Object.fromEntries(new FormData(form));
    const [kind, target, rank, count, soFar] = ["kind", "target", "rank", "count", "so_far"].map(
      (name) => String(fields[name]).trim(),
    );
    const [scores, collects] = [kind === "best-score", kind === "collect"];
    byId("target-row").hidden = !scores;
    byId("collect-row").hidden = !collects;
    byId("so-far-row").hidden = !(collects || (scores && target));
    byId("and-win-row").hidden = !(collects || scores);
    byId("scoring-note").hidden = !(scores && target) || ruleControls.rules.scoring === "microsoft";
    const query = new URLSearchParams({
      objective: kind,
      ...(scores && { target }),
      ...(collects && { collect: `${rank}:${count}` }),
      and_win: String("and_win" in fields),
      so_far: soFar,
    });
    try {
      if (collects && !/^[1-9]\d{0,2}$/.test(count)) throw new Error("Clear from 1 to 999 cards.");
      const link = readLink(query);
      byId("options-fault").textContent = "";
      return { objective: link.objective ?? USUAL_OBJECTIVE, soFar: link.soFar };
    } catch (error) {
      byId("options-fault").textContent = reasonOf(error);
      return undefined;
    }
  }

  function open() {
    const { entry, objective, soFar } = drafts.current;
    const { total = 4, rank } = challengeOf(objective) ?? {};
    fillForm(form, {
      kind: objectiveQuery(objective).get("objective"),
      target: objective.target ? figure(objective.target) : "",
      rank: rank ?? RANKS[0],
      count: rank ? total : 4,
      so_far: soFar ? figure(soFar) : "",
      and_win: objective.and_win ?? false,
    });
    isSoFarTyped = false;
    ruleControls.show(entry.rules);
    readForm();
    dialog.showModal();
  }

  function apply() {
    const { entry, objective, soFar } = drafts.current;
    const [{ rules }, chosen = { objective, soFar }] = [ruleControls, readForm()];
    const isSame = rulesKey(rules) === rulesKey(entry.rules) && isSameAim(chosen, drafts.current);
    if (!isSame) drafts.edit({ ...chosen, entry: entry.with({ rules }) });
  }

  function showChoice() {
    const { entry, objective, soFar } = drafts.current;
    const progress = soFar ? `${figure(soFar)} so far · ` : "";
    for (const opener of openers) {
      opener.children[0].textContent = objectiveName(objective);
      opener.children[1].textContent = progress + rulesName(entry.rules);
      opener.setAttribute("title", `Change the objective or the rules (${rulesText(entry.rules)})`);
    }
    byId("scoring-hint").hidden = !wantsMicrosoftScoring(drafts.current);
  }

  form.addEventListener("input", ({ target }) => {
    // What was counted in Aces does not carry over as Queens, or as points.
    const name = target instanceof Element && target.getAttribute("name");
    isSoFarTyped ||= name === "so_far";
    if (name === "kind" || (name === "rank" && !isSoFarTyped)) fillForm(form, { so_far: "" });
    readForm();
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!readForm()) return byId("options-fault").scrollIntoView({ block: "center" });
    apply();
    dialog.close();
  });
  dialog.addEventListener("close", () => dialog.open || apply());
  byId("choose-microsoft").addEventListener("click", () => {
    ruleControls.show({ ...ruleControls.rules, scoring: "microsoft" });
    readForm();
    byId("target").focus();
  });
  byId("use-microsoft").addEventListener("click", () => {
    const { entry } = drafts.current;
    drafts.edit({ entry: entry.with({ rules: { ...entry.rules, scoring: "microsoft" } }) });
  });
  for (const opener of openers) opener.addEventListener("click", open);
  drafts.watch(showChoice);
  showChoice();
}
