/** Days as text such as `2027-01-31`, which sorts in their order and belongs to no time zone. */

import { format } from "./words.js";

const DAY_MILLISECONDS = 86_400_000;

/** @param {number} time midnight of the day in UTC */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** The player's own date. @param {number} time */
export function localDate(time) {
  const now = new Date(time);
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} date @param {number} days may be negative */
export const dayAfter = (date, days) => dateAt(Date.parse(date) + days * DAY_MILLISECONDS);

/** The same day of another month, or its last. @param {string} date @param {number} months */
export function monthAfter(date, months) {
  const [year, month, day] = date.split("-").map(Number);
  const last = Date.UTC(year, month + months, 0);
  return dateAt(Math.min(Date.UTC(year, month - 1 + months, day), last));
}

/** Sunday is 0. @param {string} date */
export const weekdayOf = (date) => new Date(date).getUTCDay();

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const dateText = (date, parts) =>
  format(Intl.DateTimeFormat, { ...parts, timeZone: "UTC" }).format(new Date(date));

/** A daily deal is the first winnable one from this number on. @param {string} date */
export const firstDealOf = (date) => Number(`${date.replaceAll("-", "")}000`);

/** The day whose daily deal this number may be. Only the engine can tell that it is. @param {string} [id] */
export function dateOfDeal(id = "") {
  if (!/^\d{11}$/.test(id)) return undefined;
  const date = `${id.slice(0, 4)}-${id.slice(4, 6)}-${id.slice(6, 8)}`;
  const time = Date.parse(date);
  return !Number.isNaN(time) && dateAt(time) === date ? date : undefined;
}
