/** What a list of results adds up to. */

import { bestTimes, byCategory, maySetRecord } from "../storage/results.js";

/**
 * @typedef {import("../storage/kept-games.js").OwnGame} Result
 * @typedef {ReturnType<typeof summarise>} Summary
 */

const CHARTED_WINS = 50;

/**
 * A summary of each size and mode, the one that was played last first.
 * @param {Result[]} results Oldest first.
 */
export const summariseAll = (results) =>
  byCategory(results.toReversed()).map((group) => summarise(group.reverse()));

/**
 * Assisted games count as played, but are no wins and set no records: an assisted loss ends a
 * streak, and an assisted win leaves it as it was.
 * @param {Result[]} results Of one category, oldest first.
 */
function summarise(results) {
  const unaided = results.filter(({ assisted }) => !assisted);
  let [streak, longestStreak] = [0, 0];
  for (const { won, assisted } of results) {
    streak = won ? streak + Number(!assisted) : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    category: /** @type {import("../storage/results.js").Category} */ (results[0]),
    games: results.length,
    assisted: results.length - unaided.length,
    winRate: unaided.length ? unaided.filter(({ won }) => won).length / unaided.length : undefined,
    streak,
    longestStreak,
    ...bestTimes(results),
    latestWins: results.filter(maySetRecord).slice(-CHARTED_WINS),
  };
}
