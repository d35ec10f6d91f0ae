/** How to play, told for the rules on the table. */

/** @import { Rules } from "../../game/rules.js" */
/** @import { Message } from "../../messages.js" */
import { html, nothing } from "lit-html";
import { POINTS, reserveShape, stockSize } from "../../game/rules.js";
import { message } from "../../messages.js";
import { rulesName } from "../../names.js";
import { t } from "../../words.js";

/** Each with its message, and the keys as they are engraved. */
const KEYS = {
  "key-among": ["←", "→"],
  "key-between": ["↑", "↓"],
  "key-pick": ["↵"],
  "key-put-down": ["Esc"],
  "key-draw": ["D"],
  "key-undo": ["U"],
  "key-redo": ["Y"],
  hint: ["H"],
  "auto-play": ["A"],
  review: ["V"],
  restart: ["R"],
  "new-deal": ["N"],
  "choose-game": ["G"],
  calendar: ["C"],
  puzzles: ["P"],
  fullscreen: ["F"],
  "key-zoom": ["+", "−", "0"],
  help: ["?"],
};

/** @param {Rules} rules @returns {Message[]} */
function rulesInForce(rules) {
  const [piles, depth] = reserveShape(rules);
  const { pair, king, rows } = POINTS[rules.scoring];
  const stock = [
    message("help-free-stock", { up: rules.stock_top }),
    message("help-draw", { count: rules.draw ?? 1 }),
    message("help-redeals", { count: rules.redeals }),
  ];
  return [
    message("help-free"),
    piles > 0 && message(depth > 1 ? "help-free-piles" : "help-free-reserve"),
    ...(stockSize(rules) > 0 ? stock : [message("help-no-stock")]),
    rules.overlap && message("help-overlap"),
    message("help-leftovers", { goal: rules.goal }),
    message("help-points", { pair, king }),
    rows.some(Boolean) && message("help-row-points", { points: { list: rows.toReversed() } }),
  ].filter((said) => said !== false);
}

/** @param {(Message | string)[]} items */
const list = (...items) => items.map((said) => html`<li>${t(said)}</li>`);

/** The site's pages of text, in the player's language if it has them so. */
function furtherReading() {
  const { lang, dataset } = document.documentElement;
  if (!dataset.pages) return nothing;
  /** @type {Record<string, Record<string, string>>} */
  const byLanguage = JSON.parse(dataset.pages);
  const links = Object.entries(byLanguage[lang] ?? Object.values(byLanguage)[0]).map(
    ([page, address]) => html`<li><a href=${address}>${t("help-page", { page })}</a></li>`,
  );
  return html`<h3>${t("help-more")}</h3><ul id="help-pages">${links}</ul>`;
}

/** @param {Rules} rules */
export function helpDialog(rules) {
  const keys = Object.entries(KEYS).map(
    ([id, signs]) =>
      html`<div><dt>${signs.map((sign) => html`<kbd>${sign}</kbd> `)}</dt><dd>${t(id)}</dd></div>`,
  );
  const content = html`<div class="dialog-body prose" tabindex="0" role="group" aria-label=${t("help-contents")}>
    <p id="help-goal" class="lead">${t("help-goal", { goal: rules.goal })}</p>
    <ul>${list("help-values", "help-taps")}</ul>
    <h3 id="help-rules-title">${t("help-this-game", { rules: rulesName(rules) })}</h3>
    <ul id="help-rules">${list(...rulesInForce(rules))}</ul>
    <p class="aside">${t("help-other-games")}</p>
    <h3>${t("help-goals")}</h3>
    <ul>${list("help-par", "help-challenges", "help-puzzles")}</ul>
    <h3>${t("help-coach")}</h3>
    <ul>${list("help-hint", "help-review", "help-solver", "help-settings")}</ul>
    <h3>${t("help-strategy")}</h3>
    <ul>${list("help-tip-kings", "help-tip-partners", "help-tip-outside", "help-tip-winnable")}</ul>
    ${furtherReading()}
    <h3>${t("help-keys")}</h3>
    <dl class="keys">${keys}</dl>
  </div>`;
  return { id: "help", title: t("help"), content };
}
