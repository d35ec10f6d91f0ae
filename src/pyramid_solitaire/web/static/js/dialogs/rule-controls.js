/** The controls for choosing rules: a tile for each preset and a list for each switch. */

/** @import { Rules } from "../game/rules.js" */
import { element } from "../dom.js";
import { PRESETS, presetOf, STANDARD, withSwitches } from "../game/rules.js";
import { PRESET_NAMES } from "../words.js";
import { fillForm } from "./dialog.js";

const PRESET_SUMMARIES = {
  standard: "Three passes, stock face up",
  "waste-only": "Draw a card before you can use it",
  microsoft: "Standard, with bonuses for rows",
  pysol: "Three passes to clear all 52",
  strict: "One pass to clear all 52",
};

/** @param {string} preset @param {string} summary */
function presetTile(preset, summary) {
  const radio = element("input", { type: "radio", name: "preset", value: preset });
  const name = element("b", {}, PRESET_NAMES[preset]);
  return element("label", {}, radio, name, " ", element("span", {}, summary));
}

/** @param {string} name @param {string} label @param {string[][]} choices each a value and its text */
function switchRow(name, label, choices) {
  const options = choices.map(([value, text = value]) => element("option", { value }, text));
  return element("label", { class: "row" }, label, element("select", { name }, ...options));
}

const switchRows = () => [
  switchRow("redeals", "Redeals", [
    ["unlimited", "Unlimited"],
    ["2", "2 (three passes)"],
    ["0", "None (one pass)"],
    ...Array.from("13456789", (count) => [count]),
  ]),
  switchRow("stock_top", "Top stock card", [
    ["true", "Face up, can pair"],
    ["false", "Face down"],
  ]),
  switchRow("overlap", "Pair with the card beneath", [
    ["false", "No"],
    ["true", "Yes, if it alone covers it"],
  ]),
  switchRow("goal", "To win, clear", [
    ["pyramid", "The pyramid"],
    ["all", "All 52 cards"],
  ]),
  switchRow("scoring", "Scoring", [
    ["classic", "Classic"],
    ["microsoft", "Row bonuses"],
  ]),
];

export class RuleControls {
  #form;

  /** @param {HTMLFormElement} form @param {HTMLElement} host inside the form, to be filled */
  constructor(form, host) {
    this.#form = form;
    const tiles = Object.entries(PRESET_SUMMARIES).map((preset) => presetTile(...preset));
    const legend = element("legend", {}, "Rules");
    host.append(element("fieldset", { class: "presets" }, legend, ...tiles), ...switchRows());
    host.addEventListener("input", ({ target }) => {
      this.show(target instanceof HTMLInputElement ? PRESETS[target.value] : this.rules);
    });
  }

  get rules() {
    return withSwitches(STANDARD, new FormData(this.#form));
  }

  /** @param {Rules} rules */
  show(rules) {
    fillForm(this.#form, rules);
    for (const radio of this.#form.querySelectorAll("input")) {
      if (radio.name === "preset") radio.checked = radio.value === presetOf(rules);
    }
  }
}
