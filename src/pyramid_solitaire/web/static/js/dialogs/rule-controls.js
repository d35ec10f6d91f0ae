/** The controls for choosing rules: a tile for each game, and the single switches folded away. */

/** @import { Rules } from "../game/rules.js" */
import { element } from "../dom.js";
import {
  PRESETS,
  presetOf,
  STANDARD,
  SWITCHES,
  stockSize,
  switchOf,
  withSwitches,
} from "../game/rules.js";
import { counted, PRESET_NAMES } from "../words.js";
import { fillForm } from "./dialog.js";

const PRESET_SUMMARIES = {
  standard: "Three passes through a face-up stock",
  giza: "No stock: all 52 face up, to plan and clear",
  "tuts-tomb": "Draw three, as many passes as you like",
  "waste-only": "Draw a card before you can use it",
  microsoft: "Standard, with bonuses for rows",
  pysol: "Three passes to clear all 52",
  strict: "One pass to clear all 52",
};

/** These mean nothing in a game without a stock. */
const STOCK_SWITCHES = ["draw", "redeals", "stock_top"];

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
  switchRow("reserve", "Reserve", [
    ["0", "None"],
    ...Array.from("1234567", (count) => [count, counted(Number(count), "card")]),
    ["8x3", "8 piles of 3"],
  ]),
  switchRow("draw", "Draw", [
    ["1", "One card"],
    ["3", "Three cards"],
  ]),
  switchRow("redeals", "Redeals", [
    ["0", "None"],
    ...Array.from("123456789", (count) => [count]),
    ["unlimited", "Unlimited"],
  ]),
  switchRow("stock_top", "Top stock card", [
    ["true", "Face up"],
    ["false", "Face down"],
  ]),
  switchRow("overlap", "Pair with a card it alone covers", [
    ["false", "No"],
    ["true", "Yes"],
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
  #switches = element(
    "details",
    {},
    element("summary", {}, "Change single rules"),
    ...switchRows(),
  );

  /** @param {HTMLFormElement} form @param {HTMLElement} host inside the form, to be filled */
  constructor(form, host) {
    this.#form = form;
    const tiles = Object.entries(PRESET_SUMMARIES).map((preset) => presetTile(...preset));
    const legend = element("legend", {}, "Game");
    host.append(element("fieldset", { class: "presets" }, legend, ...tiles), this.#switches);
    host.addEventListener("input", ({ target }) => {
      this.show(target instanceof HTMLInputElement ? PRESETS[target.value] : this.rules);
    });
  }

  get rules() {
    const fields = new FormData(this.#form);
    if (stockSize(withSwitches(STANDARD, fields)) === 0) {
      for (const name of STOCK_SWITCHES) fields.delete(name);
    }
    return withSwitches(STANDARD, fields);
  }

  /** @param {Rules} rules */
  show(rules) {
    const preset = presetOf(rules);
    fillForm(this.#form, Object.fromEntries(SWITCHES.map((name) => [name, switchOf(rules, name)])));
    for (const radio of this.#form.querySelectorAll("input")) {
      if (radio.name === "preset") radio.checked = radio.value === preset;
    }
    for (const list of this.#switches.querySelectorAll("select")) {
      list.disabled = STOCK_SWITCHES.includes(list.name) && stockSize(rules) === 0;
    }
    if (!preset) this.#switches.open = true;
  }
}
