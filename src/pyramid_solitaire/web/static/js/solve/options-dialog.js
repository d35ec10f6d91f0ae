/** The dialog for the objective and the rules. They take effect when it closes. */

/** @import { Draft } from "./draft.js" */
import { fillForm, prepareDialog } from "../dialogs/dialog.js";
import { RuleControls } from "../dialogs/rule-controls.js";
import { byId, element, find } from "../dom.js";
import { RANKS, rankName } from "../game/cards.js";
import { reasonOf, rulesName, rulesText } from "../words.js";
import { objectiveName, readObjective } from "./objective.js";

/** @param {Draft} draft */
export function optionsDialog(draft) {
  const dialog = prepareDialog("options");
  const form = find("#options-form", HTMLFormElement);
  const ruleControls = new RuleControls(form, byId("rule-controls"));
  const openers = document.querySelectorAll(".game-chooser");
  byId("collect-rank").append(
    ...Array.from(RANKS, (rank) => element("option", { value: rank }, `${rankName(rank)}s`)),
  );

  /** @returns the objective, unless the form has a fault */
  function checkObjective() {
    const { kind, target, rank, count } = Object.fromEntries(new FormData(form));
    byId("target-row").hidden = kind !== "best-score";
    byId("collect-row").hidden = kind !== "collect";
    byId("options-fault").textContent = "";
    const fields = {
      objective: `${kind}`,
      target: `${target}`.trim(),
      collect: `${rank}:${count}`,
    };
    try {
      return readObjective(new URLSearchParams(fields));
    } catch (error) {
      byId("options-fault").textContent = reasonOf(error);
      return undefined;
    }
  }

  function open() {
    fillForm(form, { target: "", ...draft.values.objective });
    ruleControls.show(draft.values.rules);
    checkObjective();
    dialog.showModal();
  }

  function apply() {
    const { rules, objective } = draft.values;
    const chosen = { rules: ruleControls.rules, objective: checkObjective() ?? objective };
    if (JSON.stringify(chosen) !== JSON.stringify({ rules, objective })) draft.change(chosen);
  }

  function showChoice() {
    const { rules, objective } = draft.values;
    for (const opener of openers) {
      opener.children[0].textContent = objectiveName(objective);
      opener.children[1].textContent = rulesName(rules);
      opener.setAttribute("title", `Change the objective or the rules (${rulesText(rules)})`);
    }
  }

  form.addEventListener("input", checkObjective);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!checkObjective()) return byId("target").focus();
    apply();
    dialog.close();
  });
  dialog.addEventListener("close", apply);
  for (const opener of openers) opener.addEventListener("click", open);
  draft.watch(showChoice);
  showChoice();
}
