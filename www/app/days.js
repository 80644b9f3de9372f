/** Days of the UTC calendar, written YYYY-MM-DD, which compare as text. */

import { dateLocale } from "./language.js";

export const DAY_MS = 86_400_000;
/** The calendar goes back no further. */
export const FIRST_DAY = "2000-01-01";

/** @param {number} ms Since 1970. */
export const dayAt = (ms) => new Date(ms).toJSON()?.slice(0, 10) ?? "";

/** @param {string} text */
export const isDay = (text) => text !== "" && dayAt(Date.parse(text)) === text;

/** @type {(day: string, days: number) => string} */
export const addDays = (day, days) => dayAt(Date.parse(day) + days * DAY_MS);

/**
 * The same day of another month, or that month's last.
 * @type {(day: string, months: number) => string}
 */
export function addMonths(day, months) {
  const [year, month, date] = day.split("-").map(Number);
  return dayAt(Math.min(Date.UTC(year, month - 1 + months, date), Date.UTC(year, month + months, 0)));
}

/**
 * From 0 for Monday to 6 for Sunday.
 * @param {string} day
 */
export const weekdayOf = (day) => (new Date(day).getUTCDay() + 6) % 7;

/**
 * The whole weeks that hold a day's month.
 * @param {string} day
 */
export function weeksAround(day) {
  const first = `${day.slice(0, 7)}-01`;
  const next = addMonths(first, 1);
  const weeks = [];
  for (let monday = addDays(first, -weekdayOf(first)); monday < next; monday = addDays(monday, 7))
    weeks.push(Array.from({ length: 7 }, (_, weekday) => addDays(monday, weekday)));
  return weeks;
}

/**
 * A day in the page's language.
 * @type {(day: string, parts: Intl.DateTimeFormatOptions) => string}
 */
export const formatDay = (day, parts) =>
  new Date(day).toLocaleDateString(dateLocale(), { ...parts, timeZone: "UTC" });
