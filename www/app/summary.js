/** What a list of results adds up to. */

/** @typedef {import("./results.js").Result} Result */

const BEST_TIMES = 5;

/**
 * Results are compared only within one size and mode.
 * @param {Result} result
 */
export const categoryOf = ({ rows, cols, mines, mode }) => `${rows} ${cols} ${mines} ${mode}`;

/**
 * Assisted games count as played, but are no wins and set no records: an assisted loss ends a
 * streak, and an assisted win leaves it as it was.
 * @param {Result[]} results Oldest first.
 */
export function summarise(results) {
  const unaided = results.filter(({ assisted }) => !assisted);
  const wins = unaided.filter(({ won }) => won);
  let [streak, longestStreak] = [0, 0];
  for (const { won, assisted } of results) {
    streak = won ? streak + Number(!assisted) : 0;
    longestStreak = Math.max(longestStreak, streak);
  }
  return {
    games: results.length,
    assisted: results.length - unaided.length,
    wins,
    winRate: unaided.length ? wins.length / unaided.length : undefined,
    streak,
    longestStreak,
    best: wins.toSorted((a, b) => a.ms - b.ms).slice(0, BEST_TIMES),
  };
}

/** @param {Result} result */
export const speedOf = ({ bbbv, ms }) => (ms ? (bbbv * 1000) / ms : 0);
