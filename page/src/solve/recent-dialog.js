/** The dialog that brings back the cards entered before. */

/** @import { Draft, Drafts } from "./drafts.js" */
import { prepareDialog } from "../dialogs/dialog.js";
import { button, byId, element } from "../dom.js";
import { isCardOrRank } from "../game/cards.js";
import { counted, rulesName } from "../words.js";
import { figure, objectiveName } from "./objective.js";
import { chip } from "./small-cards.js";

const CARDS_SHOWN = 6;

/** @param {Draft} draft @param {() => void} onPick */
function draftItem({ entry, objective, soFar, savedAt, linked }, onPick) {
  const cards = entry.slots.filter(isCardOrRank);
  const facts = [
    counted(cards.length, "card") + (linked ? " from a link" : ""),
    entry.played.length > 0 && `${counted(entry.played.length, "move")} played`,
    objectiveName(objective) + (soFar ? ` (${figure(soFar)} so far)` : ""),
    rulesName(entry.rules),
    savedAt > 0 &&
      new Date(savedAt).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  ];
  const made = button("", onPick);
  made.append(
    element(
      "span",
      {},
      ...cards.slice(0, CARDS_SHOWN).map(chip),
      cards.length > CARDS_SHOWN ? " …" : "",
    ),
    element("span", { class: "aside" }, facts.filter(Boolean).join(" · ")),
  );
  return element("li", {}, made);
}

/** @param {Drafts} drafts @param {() => void} onOpened */
export function recentDialog(drafts, onOpened) {
  const dialog = prepareDialog("recent");
  byId("open-recent").addEventListener("click", () => {
    const items = drafts.others.map((draft) =>
      draftItem(draft, () => {
        dialog.close();
        drafts.open(draft);
        onOpened();
      }),
    );
    byId("recent-list").replaceChildren(...items);
    byId("recent-list").hidden = items.length === 0;
    dialog.showModal();
  });
}
