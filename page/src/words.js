/** Messages in the words of the player's language. */

/** @import { Arg, Args, Message } from "./messages.js" */
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { cardName } from "./game/cards.js";
import { message } from "./messages.js";

/** @typedef {string | {card: string}} Part */

/** Stands on both sides of a card until the sentence is whole. */
const CARD_MARK = "\u{F8F0}";

let bundle = new FluentBundle("en");
/** @type {Map<string, any>} */
let formats = new Map();

/** @param {string} tag such as `de` @param {string[]} catalogues in Fluent's syntax */
export function useLanguage(tag, catalogues) {
  // Isolation marks are for right-to-left scripts, and would end up in copied text.
  bundle = new FluentBundle(tag, { useIsolating: false });
  formats = new Map();
  for (const text of ["verbatim = { $text }", ...catalogues]) {
    bundle.addResource(new FluentResource(text), { allowOverrides: true });
  }
}

/** The locale that numbers, dates and lists follow. */
export const locale = () => bundle.locales[0];

/**
 * One of `Intl`'s formats for the language, made once.
 * @template Format, Options
 * @param {new (locale: string, options: Options) => Format} Kind
 * @param {Options} options
 * @returns {Format}
 */
export function format(Kind, options) {
  const key = Kind.name + JSON.stringify(options);
  if (!formats.has(key)) formats.set(key, new Kind(locale(), options));
  return formats.get(key);
}

/** @param {number} value @param {Intl.NumberFormatOptions} options */
export const numberText = (value, options = {}) => format(Intl.NumberFormat, options).format(value);

/** @param {number} share from 0 to 1 */
export const percentText = (share) => numberText(share, { style: "percent" });

/** @param {Arg} arg @returns {string | number | Date} */
function spelt(arg) {
  if (typeof arg === "string") return arg.replaceAll(CARD_MARK, "");
  if (typeof arg === "boolean") return arg ? "yes" : "no";
  if (typeof arg === "number" || arg instanceof Date) return arg;
  if ("card" in arg) return CARD_MARK + arg.card + CARD_MARK;
  if ("id" in arg) return marked(arg);
  const items = arg.list
    .map(spelt)
    .map((item) => (typeof item === "number" ? numberText(item) : String(item)));
  if (arg.type !== "unit") return format(Intl.ListFormat, { type: arg.type }).format(items);
  // Intl's own lists of units have no commas in Chinese, and an "and" in German.
  const [, comma] = format(Intl.ListFormat, {}).formatToParts(["a", "b", "c"]);
  return items.join(comma.value);
}

/** @param {Message} said @returns {string} */
function marked({ id, args = {} }) {
  const pattern = bundle.getMessage(id)?.value;
  const given = Object.entries(args).flatMap(([name, arg]) =>
    arg === undefined ? [] : [[name, spelt(arg)]],
  );
  /** @type {Error[]} */
  const faults = pattern ? [] : [new Error("It is not in the catalogue.")];
  const text = pattern ? bundle.formatPattern(pattern, Object.fromEntries(given), faults) : id;
  for (const fault of faults) console.error(`The message ${id}: ${fault.message}`);
  return text;
}

/** The words of a message, with its cards apart. @param {Message} said @returns {Part[]} */
export const partsOf = (said) =>
  marked(said)
    .split(CARD_MARK)
    .map((part, index) => (index % 2 ? { card: part } : part))
    .filter(Boolean);

/**
 * The words of a message as plain text, with cards by their names.
 * @param {Message | string} said a message, or its ID
 * @param {Args} [args]
 * @returns {string}
 */
export const t = (said, args) =>
  partsOf(typeof said === "string" ? message(said, args) : said)
    .map((part) => (typeof part === "string" ? part : t(cardName(part.card))))
    .join("");
