/** Where one pasted deal ends and the next begins. */

/** @import { Field } from "./fields.js" */
import { PLACES } from "../../game/pyramid.js";
import { DECK_SIZE, range } from "../entry.js";
import { MOST_DEALS, SETTINGS, sizeOf } from "./fields.js";

/** @param {Field} field */
export const isSetting = ({ name }) => SETTINGS.includes(name);

/**
 * Where the settings begin that end one deal's lines but head the next: after a gap, or at a repeat.
 * @param {Field[]} deal @param {Field} next
 */
function startOfHeading(deal, next) {
  const first = deal.findLastIndex((field) => !isSetting(field)) + 1;
  const touchesNext = next.line <= deal[deal.length - 1].line + 1;
  const start = range(Math.max(1, first), deal.length).find(
    (at) =>
      (touchesNext && deal[at].line > deal[at - 1].line + 1) ||
      deal.slice(0, at).some(({ name, line }) => name === deal[at].name && line < deal[at].line),
  );
  return start ?? deal.length;
}

/** A deal ends once it has its cards, if enough follow for another. @param {Field} field @param {Field[]} deal @param {number} rest cards */
function beginsAnother(field, deal, rest) {
  const isWhole = deal.some(({ name, isFirst }) => name === "link" || isFirst);
  if (field.name === "link" || field.isFirst) return isWhole || sizeOf(deal) > 0;
  // The other fields of a record are its own.
  if (field.isFirst === false) return false;
  const isUnderWay = deal.some(({ name }) => name === "redeals_left");
  const hasEnded = isWhole || sizeOf(deal) >= (isUnderWay ? PLACES : DECK_SIZE - 1);
  return hasEnded && rest >= PLACES && ["row", "pyramid", "deck", "title"].includes(field.name);
}

/** The settings above a list of one-line deals hold for all of it. @param {Field[]} deal @param {Field[]} before */
function withHeading(deal, before) {
  const [{ line }] = deal;
  const last = before[before.length - 1];
  const heading = before.filter((field) => isSetting(field) && field.line < last.line);
  const isOneLine = before.every(
    (field) => isSetting(field) || field.line === last.line || field.name === "title",
  );
  const isNextInList =
    isOneLine && line === last.line + 1 && deal.every((field) => field.line === line);
  return isNextInList ? [...heading, ...deal] : deal;
}

/** The fields of each deal, up to one more than MOST_DEALS. @param {Field[]} fields */
export function splitDeals(fields) {
  /** @type {Field[][]} */
  const deals = [[]];
  let rest = sizeOf(fields);
  for (const field of fields) {
    const deal = deals[deals.length - 1];
    if (beginsAnother(field, deal, rest))
      deals.push([...deal.splice(startOfHeading(deal, field)), field]);
    else deal.push(field);
    rest -= field.tokens.length;
    if (deals.length > MOST_DEALS) break;
  }
  for (const at of range(1, deals.length)) deals[at] = withHeading(deals[at], deals[at - 1]);
  return deals;
}
