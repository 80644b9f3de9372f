/** What a list of results adds up to. */

import { categoryOf, maySetRecord } from "../storage/results.js";

/**
 * @typedef {import("../storage/results.js").Result} Result
 * @typedef {ReturnType<typeof summarise>} Summary
 */

const BEST_TIMES = 5;
const CHARTED_WINS = 50;

/**
 * A summary of each size and mode, the one that was played last first.
 * @param {Result[]} results Oldest first.
 */
export function summariseAll(results) {
  /** @type {Map<string, Result[]>} */
  const groups = new Map();
  for (const result of results.toReversed()) {
    const category = categoryOf(result);
    if (!groups.get(category)?.push(result)) groups.set(category, [result]);
  }
  return [...groups.values()].map((group) => summarise(group.reverse()));
}

/**
 * Assisted games count as played, but are no wins and set no records: an assisted loss ends a
 * streak, and an assisted win leaves it as it was.
 * @param {Result[]} results Of one category, oldest first.
 */
function summarise(results) {
  const { rows, cols, mines, mode } = results[0];
  const unaided = results.filter(({ assisted }) => !assisted);
  const timed = results.filter(maySetRecord);
  let [streak, longestStreak] = [0, 0];
  for (const { won, assisted } of results) {
    streak = won ? streak + Number(!assisted) : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    category: { rows, cols, mines, mode },
    games: results.length,
    assisted: results.length - unaided.length,
    winRate: unaided.length ? unaided.filter(({ won }) => won).length / unaided.length : undefined,
    streak,
    longestStreak,
    best: timed.toSorted((a, b) => a.ms - b.ms).slice(0, BEST_TIMES),
    latestWins: timed.slice(-CHARTED_WINS),
  };
}

/** @param {Result} result */
export const speedOf = ({ bbbv, ms }) => (ms ? (bbbv * 1000) / ms : 0);
