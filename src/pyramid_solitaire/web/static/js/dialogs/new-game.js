/** The new-game dialog. Nothing in it touches the game on the table until a deal is asked for. */

/** @import { Save } from "../storage/saves.js" */
/** @import { Parts } from "./dialog.js" */
import { button, byId, element, find } from "../dom.js";
import { linkTo } from "../page/links.js";
import { config, lookUpDeal } from "../page/server.js";
import { isUnfinished, loadSaves } from "../storage/saves.js";
import { counted, dayText, dealName, reasonOf, rulesName } from "../words.js";
import { fillForm, prepareDialog } from "./dialog.js";
import { RuleControls } from "./rule-controls.js";
import { copyLink } from "./share.js";

/** @param {Save} save @param {() => void} resume */
function unfinishedItem({ game }, resume) {
  const label = `${dealName(game.deal)} · ${rulesName(game.rules)} · ${counted(game.cursor, "move")}`;
  return element("li", {}, button(label, resume));
}

/** @param {Parts} parts @returns {() => void} opens the dialog */
export function newGameDialog({ session, switcher, settings, store }) {
  const dialog = prepareDialog("new-game");
  const form = find("#new-game-form", HTMLFormElement);
  const number = find("#deal-number", HTMLInputElement);
  const ruleControls = new RuleControls(form, byId("rule-controls"));

  /** @param {string} text */
  function showFault(text) {
    byId("deal-fault").textContent = text;
    number.ariaInvalid = String(text !== "");
  }

  form.addEventListener("input", ({ target }) => {
    if (target === number) return showFault("");
    switcher.pendingRules = ruleControls.rules;
    settings.change({ rules: ruleControls.rules });
  });

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    try {
      const found = number.value.trim() ? await lookUpDeal(number.value) : undefined;
      const rules = switcher.pendingRules ?? found?.rules ?? ruleControls.rules;
      if (!dialog.open) return;
      dialog.close();
      await switcher.deal(rules, found?.deal);
    } catch (error) {
      showFault(reasonOf(error));
      number.focus();
    }
  });

  const kindButtons = [...byId("deal-kinds").querySelectorAll("button")];
  for (const control of kindButtons) {
    control.addEventListener("click", () => {
      dialog.close();
      if (control.value === "daily") return switcher.daily(loadSaves(store));
      settings.change({ deals: control.value });
      return switcher.deal(switcher.nextRules);
    });
  }
  settings.watch(({ deals }) => {
    for (const control of kindButtons) control.ariaCurrent = String(control.value === deals);
  });

  byId("copy-link").addEventListener("click", copyLink);
  config.then(({ api }) => {
    byId("other-numberings").hidden = !api;
    number.inputMode = api ? "text" : "numeric";
  });

  return () => {
    const others = loadSaves(store).filter(({ id }) => id !== session.save.id);
    const items = others.filter(isUnfinished).map((save) =>
      unfinishedItem(save, () => {
        dialog.close();
        switcher.open(save);
      }),
    );
    byId("unfinished").hidden = items.length === 0;
    byId("unfinished-games").replaceChildren(...items);
    fillForm(form, { deal: "" });
    ruleControls.show(switcher.nextRules);
    showFault("");
    find("#share-link", HTMLInputElement).value = linkTo(session.game);
    byId("share-status").textContent = "";
    byId("today").textContent = dayText(new Date());
    dialog.showModal();
  };
}
