/** The new-game dialog. Nothing in it touches the game on the table until a deal is asked for. */

/** @import { DealSwitcher, Parts } from "../page/deal-switcher.js" */
import { dateText, today } from "../dates.js";
import { button, byId, element, find } from "../dom.js";
import { dealById } from "../game/deals.js";
import { linkTo } from "../game/links.js";
import { counted, gameName, reasonOf, rulesName } from "../words.js";
import { prepareDialog } from "./dialog.js";
import { RuleControls } from "./rule-controls.js";
import { copyLink } from "./share.js";

/** More would push the choice of game out of sight. */
const UNFINISHED_ON_SHOW = 3;

/** @param {DealSwitcher} switcher @param {HTMLDialogElement} dialog @param {number} most */
function listUnfinished(switcher, dialog, most) {
  const games = switcher.unfinished();
  const buttons = games.slice(0, most).map((game) => {
    const made = button(gameName(game), () => {
      dialog.close();
      switcher.resume(game.id);
    });
    const facts = [rulesName(game.rules), counted(game.moves, "move"), game.stuck && "stuck"];
    made.append(" ", element("span", {}, facts.filter(Boolean).join(" · ")));
    return made;
  });
  byId("unfinished").hidden = games.length === 0;
  byId("unfinished-games").replaceChildren(...buttons.map((made) => element("li", {}, made)));
  byId("all-unfinished").hidden = games.length <= most;
  byId("all-unfinished").textContent = `Show all ${games.length}`;
  return buttons;
}

/** @param {Parts} parts @returns {() => void} opens the dialog */
export function newGameDialog({ session, switcher, settings }) {
  const dialog = prepareDialog("new-game");
  const form = find("#new-game-form", HTMLFormElement);
  const number = find("#deal-number", HTMLInputElement);
  const fault = byId("deal-fault");
  const ruleControls = new RuleControls(form, byId("rule-controls"));
  /** Another game's deal number brings its own rules, unless the player has just chosen some. */
  let rulesTouched = false;

  /** @param {string} text */
  function showFault(text) {
    fault.textContent = text;
    number.ariaInvalid = String(text !== "");
    if (!text) return;
    number.focus();
    fault.scrollIntoView({ block: "nearest" });
  }

  function showNextRules() {
    byId("next-rules").textContent = `Next deal: ${rulesName(switcher.nextRules)}`;
  }

  form.addEventListener("input", ({ target }) => {
    if (target === number) return showFault("");
    rulesTouched = true;
    switcher.chooseRules(ruleControls.rules);
    showNextRules();
  });

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    try {
      const found = number.value.trim() ? dealById(number.value) : undefined;
      dialog.close();
      switcher.deal((!rulesTouched && found?.rules) || switcher.nextRules, found?.deal);
    } catch (error) {
      showFault(reasonOf(error));
    }
  });

  const kindButtons = [...byId("deal-kinds").querySelectorAll("button")];
  for (const control of kindButtons) {
    control.addEventListener("click", () => {
      dialog.close();
      settings.change({ deals: control.value });
      switcher.deal();
    });
  }
  settings.watch(({ deals }) => {
    for (const control of kindButtons) control.ariaCurrent = String(control.value === deals);
  });

  byId("daily-deal").addEventListener("click", () => {
    dialog.close();
    switcher.daily();
  });
  byId("all-unfinished").addEventListener("click", () => {
    listUnfinished(switcher, dialog, Infinity)[UNFINISHED_ON_SHOW]?.focus();
  });
  byId("copy-link").addEventListener("click", copyLink);

  return () => {
    const { deal, rules } = session.game;
    rulesTouched = false;
    number.value = "";
    showFault("");
    listUnfinished(switcher, dialog, UNFINISHED_ON_SHOW);
    ruleControls.show(switcher.nextRules);
    showNextRules();
    find("#share-link", HTMLInputElement).value = linkTo({ deal, rules });
    byId("share-status").textContent = "";
    byId("today").textContent = dateText(today(), { month: "short", day: "numeric" });
    dialog.showModal();
    byId("new-game-body").scrollTop = 0;
  };
}
