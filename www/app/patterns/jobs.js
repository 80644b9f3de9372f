/** The work behind the view of patterns, which runs in a worker. */

import { summarise } from "./summary.js";
import { keptCosts, studyGames } from "./timings.js";

export { studyGames };

/** @typedef {import("./summary.js").Summary & { waiting: number }} Progress With the games yet to study. */

const GAMES_AT_ONCE = 25;
const REPORT_EVERY_MS = 1000;

/**
 * Sums up the games that have been studied, and then catches up on the others, newest first.
 * @param {{ id: string, hasReplay: boolean }[]} games Oldest first.
 * @param {(progress: Progress) => void} report
 * @returns {Promise<Progress>}
 */
export async function catchUp(games, report) {
  const known = await keptCosts();
  const waiting = games.filter(({ id, hasReplay }) => hasReplay && !known.has(id)).map(({ id }) => id);
  const progress = () => ({
    ...summarise(games.map(({ id }) => known.get(id) ?? {})),
    waiting: waiting.length,
  });
  for (let reported = -Infinity; waiting.length;) {
    if (performance.now() - reported > REPORT_EVERY_MS) {
      report(progress());
      reported = performance.now();
    }
    for (const { id, costs } of await studyGames(waiting.splice(-GAMES_AT_ONCE))) known.set(id, costs);
  }
  return progress();
}
