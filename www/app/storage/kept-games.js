/** All kept games as light rows. It reads the whole of two stores, so it belongs in a worker. */

import { RANKINGS, outcomeOf, transact } from "./database.js";

/**
 * @typedef {import("./results.js").Result} Result
 * @typedef {Result & { imported?: false, hasReplay: boolean }} OwnGame
 * @typedef {import("./results.js").Imported & { imported: true, hasReplay: boolean }} ImportedGame
 * @typedef {OwnGame | ImportedGame} KeptGame
 */

/**
 * Oldest first. They are not `complete` if the database cannot be read.
 * @param {Result[]} [waiting] The results that are not in the database yet, which only the page can read.
 * @returns {Promise<{ games: KeptGame[], complete: boolean }>}
 */
export async function keptGames(waiting = []) {
  const stored = await transact("readonly", ({ results, imported, replays }) =>
    Promise.all([outcomeOf(results.getAll()), outcomeOf(imported.getAll()), outcomeOf(replays.getAllKeys())]),
  ).catch(() => undefined);
  const [results = [], imported = [], replayIds] = stored ?? [];
  for (const result of results) for (const index of RANKINGS) result[index] = undefined;
  for (const game of imported) game.imported = true;
  const withReplay = new Set(replayIds);
  const games = [...new Map([...waiting, ...results, ...imported].map((game) => [game.id, game])).values()];
  for (const game of games) game.hasReplay = withReplay.has(game.id);
  return { games: games.sort((a, b) => a.at - b.at), complete: Boolean(stored) };
}
