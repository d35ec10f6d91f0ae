/** The player's settings, which both pages read. */

/** @import { Format } from "./formats.js" */
import { readRules, rulesKey, STANDARD } from "../game/rules.js";

export const TABLE_COLOURS = ["emerald", "nile", "night", "ruby", "sand"];
export const DEAL_KINDS = ["winnable", "easy", "medium", "hard", "any"];
export const ZOOM = { least: 0.6, most: 2, step: 0.1 };

export const DEFAULTS = {
  /** For the next new deal, if the player chose them. Until then the site's default holds. */
  rules: STANDARD,
  rules_chosen: false,
  deals: "winnable",
  table_colour: "emerald",
  four_colours: false,
  court_letters: false,
  left_handed: false,
  sounds: true,
  timer: true,
  score: true,
  guide: true,
  shortcuts: true,
  zoom: 1,
  no_peeking: false,
  light: false,
  warning: false,
  /** A language's tag, or empty to follow the browser. */
  language: "",
  told_of_safari: false,
};

/** @typedef {typeof DEFAULTS} Settings */

/** A missing setting takes its default, so adding one needs no new version. @type {Format<Settings>} */
export const SETTINGS = {
  kind: "settings",
  version: 1,
  read(data) {
    const entries = Object.entries(DEFAULTS).map(([name, fallback]) => {
      const value = data[name] ?? fallback;
      if (typeof value !== typeof fallback) throw new Error(`The setting ${name} is damaged.`);
      return [name, value];
    });
    const values = /** @type {Settings} */ (Object.fromEntries(entries));
    const rules = readRules(values.rules);
    return {
      ...values,
      rules,
      rules_chosen: values.rules_chosen || rulesKey(rules) !== rulesKey(STANDARD),
      deals: DEAL_KINDS.find((kind) => kind === values.deals) ?? DEFAULTS.deals,
      table_colour: TABLE_COLOURS.find((name) => name === values.table_colour) ?? TABLE_COLOURS[0],
      zoom: clampZoom(values.zoom),
    };
  },
  write: (values) => values,
};

/** @param {number} zoom */
export const clampZoom = (zoom) =>
  Math.round(Math.max(ZOOM.least, Math.min(zoom, ZOOM.most)) * 100) / 100;

export const SETTINGS_ID = "player";
