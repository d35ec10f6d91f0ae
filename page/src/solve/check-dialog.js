/**
 * How the stock was read. Neither text nor taps can show which end of a stock is its top, or that a
 * card was skipped, so every answer says what was taken, and a dialog lets the player mend it.
 */

/** @import { Drafts } from "./drafts.js" */
/** @import { Entry } from "./entry.js" */
import { prepareDialog } from "../dialogs/dialog.js";
import { button, byId, element } from "../dom.js";
import { isCardOrRank, UNSEEN } from "../game/cards.js";
import { firstPlaceOf, PLACES, ROWS } from "../game/pyramid.js";
import { counted } from "../words.js";
import { assumedCard } from "./checks.js";
import { chip, tokenName } from "./small-cards.js";

/** Cards entered as they turned up cannot have been skipped. @param {Entry} entry */
const doubtOf = (entry) => (entry.turnedUp.length === 0 ? assumedCard(entry) : undefined);

/** @param {string} token */
const faceOf = (token) =>
  isCardOrRank(token)
    ? chip(token)
    : element("span", { class: "chip due" }, token === UNSEEN ? "?" : "–");

/** @param {Entry} entry @returns {(Node | string)[]} */
function readingOf(entry) {
  const assumed = doubtOf(entry);
  const stock = assumed ? entry.stock.with(assumed.index, assumed.rank) : entry.stock;
  if (!stock.some(isCardOrRank)) return [];
  const top = [`Stock’s top card${entry.played.length > 0 ? " was" : ":"} `, faceOf(stock[0])];
  if (assumed)
    return [
      ...top,
      ". The ",
      chip(assumed.rank),
      ` was left out, and is taken as ${assumed.place}.`,
    ];
  return stock.length > 1 && entry.played.length === 0
    ? [...top, ", then ", faceOf(stock[1])]
    : top;
}

/** @param {Entry} entry @param {number} from @param {number} to places in the stock */
const withBlankMoved = (entry, from, to) =>
  entry.closedUpAt(entry.slotsOf("stock")[from]).withGapAt(entry.slotsOf("stock")[to]);

/** @param {Drafts} drafts */
export function checkDialog(drafts) {
  const dialog = prepareDialog("check");

  function show() {
    const { entry } = drafts.current;
    const [assumed, reading] = [doubtOf(entry), readingOf(entry)];
    byId("reading").hidden = reading.length === 0;
    byId("reading").classList.toggle("doubtful", assumed !== undefined);
    byId("reading-text").replaceChildren(...reading);
    if (!dialog.open) return;

    const focused = [...byId("check-stock").children].findIndex((item) =>
      item.matches(":focus-within"),
    );
    const items = entry.stock.map((token, index) => {
      const face = faceOf(index === assumed?.index ? assumed.rank : token);
      if (!assumed) return element("li", {}, face);
      const move = () => drafts.edit({ entry: withBlankMoved(entry, assumed.index, index) });
      const made = button("", move, "");
      made.append(face);
      made.ariaPressed = String(index === assumed.index);
      return element("li", {}, made);
    });
    byId("check-stock").replaceChildren(...items);
    items[focused]?.querySelector("button")?.focus();
    byId("check-help").textContent = assumed
      ? `The ${tokenName(assumed.rank)} was not entered. Draw through your game’s stock, and if it comes sooner or later than here, pick its place.`
      : `Its ${counted(items.length, "card")} should come off your game’s stock in this order.`;
    const base = entry.tokensIn("pyramid").slice(firstPlaceOf(ROWS - 1), PLACES);
    byId("check-base").replaceChildren(...base.map(faceOf));
  }

  /** @type {Record<string, (entry: Entry) => Entry>} */
  const changes = {
    "check-reverse-stock": (entry) => entry.withStockReversed(),
    "check-reverse-rows": (entry) => entry.withRowsReversed(),
  };
  for (const [id, change] of Object.entries(changes)) {
    byId(id).addEventListener("click", () => drafts.edit({ entry: change(drafts.current.entry) }));
  }
  byId("open-check").addEventListener("click", () => {
    dialog.showModal();
    show();
  });
  drafts.watch((questionChanged) => questionChanged && show());
  show();
}
