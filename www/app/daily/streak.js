/** Runs of days on which a daily was won. */

import { addDays, dayAt } from "../days.js";

/** @typedef {{ date: string, result: import("../storage/results.js").Result }} Finished */

/**
 * A win counts if it had no help and was played on the daily's own day, even if midnight came first.
 * @param {Finished} finished
 */
const counts = ({ date, result: { won, assisted, begunElsewhere, at, ms } }) =>
  won && !assisted && !begunElsewhere && [dayAt(at), dayAt(at - ms)].includes(date);

/**
 * A streak lasts until a whole day has gone by without a win.
 * @param {Finished[]} finished
 * @param {string} today
 */
export function streaksOf(finished, today) {
  const days = new Set(finished.filter(counts).map(({ date }) => date));
  /** The length of the run that ends on each day. @type {Map<string, number>} */
  const runs = new Map();
  for (const day of [...days].sort()) runs.set(day, 1 + (runs.get(addDays(day, -1)) ?? 0));
  return {
    current: runs.get(today) ?? runs.get(addDays(today, -1)) ?? 0,
    longest: Math.max(0, ...runs.values()),
    wonToday: runs.has(today),
  };
}
