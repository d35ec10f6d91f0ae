/** The choices that both pages offer: the rules, the language and its court letters. */

/** @import { Rules } from "../game/rules.js" */
import { html, nothing } from "lit-html";
import { live } from "lit-html/directives/live.js";
import { ownLetters } from "../art/lettering.js";
import {
  PRESETS,
  presetOf,
  readRules,
  rulesKey,
  STANDARD,
  SWITCH_VALUES,
  stockSize,
  switchOf,
} from "../game/rules.js";
import { LANGUAGES } from "../language.js";
import { house, rulesName, rulesSummary } from "../names.js";
import { t } from "../words.js";
import { whenNew } from "./parts.js";

/** The games that differ most come first. */
const PRESET_ORDER = [...new Set(["standard", "giza", "tuts-tomb", ...Object.keys(PRESETS)])];
/** @type {(keyof Rules)[]} */
const SWITCH_ORDER = ["reserve", "draw", "redeals", "stock_top", "overlap", "goal", "scoring"];
/** These mean nothing in a game without a stock. @type {(keyof Rules)[]} */
const STOCK_SWITCHES = ["draw", "redeals", "stock_top"];

/** @param {Rules} rules @param {keyof Rules} name @param {unknown} value */
function withSwitch(rules, name, value) {
  const changed = readRules({ ...rules, [name]: value });
  if (stockSize(changed) > 0) return changed;
  const unused = STOCK_SWITCHES.map((other) => [other, switchOf(STANDARD, other)]);
  return readRules({ ...changed, ...Object.fromEntries(unused) });
}

/**
 * @template Value
 * @param {{name: string, label: string, value: Value, choices: [Value, string][], off?: boolean}} list
 * @param {(value: Value) => void} choose
 */
export function selectRow({ name, label, value, choices, off = false }, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const onChange = ({ target }) => choose(choices[target.selectedIndex][0]);
  return html`<label class="row">${label}<select name=${name} ?disabled=${off} @change=${onChange}>
    ${choices.map(([choice, text]) => html`<option value=${choice} .selected=${live(choice === value)}>${text}</option>`)}
  </select></label>`;
}

/** A tile for each game, and the single switches folded away. @param {Rules} rules @param {(rules: Rules) => void} choose */
export function ruleControls(rules, choose) {
  const presets = PRESET_ORDER.map((preset) => PRESETS[preset]);
  const games = presetOf(house.rules) ? presets : [house.rules, ...presets];
  const chosen = games.find((game) => rulesKey(game) === rulesKey(rules));
  const tiles = games.map((game) => {
    const preset = presetOf(game);
    return html`<label>
      <input type="radio" name="preset" value=${preset ?? "house"} .checked=${live(game === chosen)} @change=${() => choose(game)}>
      <b>${t(rulesName(game))}</b> <span>${preset ? t("rules-about", { preset }) : t(rulesSummary(game))}</span>
    </label>`;
  });
  const switches = SWITCH_ORDER.map((name) =>
    selectRow(
      {
        name,
        label: t("switch-name", { name }),
        value: switchOf(rules, name),
        choices: SWITCH_VALUES[name].map((/** @type {any} */ value) => [
          value,
          t(`switch-${name}`, { value: value === "8x3" ? "piles" : value }),
        ]),
        off: STOCK_SWITCHES.includes(name) && stockSize(rules) === 0,
      },
      (value) => choose(withSwitch(rules, name, value)),
    ),
  );
  return html`<fieldset class="presets"><legend>${t("rules-game")}</legend>${tiles}</fieldset>
    <details ${whenNew(!chosen, (details) => details.toggleAttribute("open", true))}>
      <summary>${t("rules-switches")}</summary>${switches}
    </details>`;
}

/** Each language goes by its own name for itself. @param {string} tag */
function ownName(tag) {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

/** @param {string} value empty to follow the browser @param {(tag: string) => void} choose */
export function languageControl(value, choose) {
  /** @type {[string, string][]} */
  const choices = LANGUAGES.map((tag) => [tag, ownName(tag)]);
  choices.unshift(["", t("language-automatic")]);
  return selectRow({ name: "language", label: t("language"), value, choices }, choose);
}

/** Only for a language that has letters of its own. @param {boolean} isOn @param {(isOn: boolean) => void} choose */
export function courtLettersControl(isOn, choose) {
  const letters = ownLetters();
  if (!letters) return nothing;
  return html`<label class="row">${t("court-letters", { letters: letters.join("\u00a0") })}
    <input type="checkbox" role="switch" name="court_letters" .checked=${live(isOn)} @change=${() => choose(!isOn)}>
  </label>`;
}
