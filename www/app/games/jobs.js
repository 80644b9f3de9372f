/** The work on many kept games at once, which runs in a worker. It needs no engine. */

import { transact } from "../storage/database.js";

export { keptGames } from "../storage/kept-games.js";

/**
 * What was seen of their boards stays known.
 * @param {string[]} ids
 */
export const deleteGames = (ids) =>
  transact("readwrite", ({ results, imported, replays, tracks, timings }) => {
    for (const store of [results, imported, replays, tracks, timings]) ids.forEach((id) => store.delete(id));
  });
