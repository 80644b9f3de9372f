/** Writing the export, in a worker. */

import { merge, outcomeOf, readAll, transact } from "../../storage/database.js";
import { keptGames } from "../../storage/kept-games.js";
import { bytesOf } from "../../storage/replays.js";
import { readImported, readResult } from "../../storage/results.js";
import { KINDS, bestAmong, idsOfKind } from "../../storage/room.js";
import { headerOf, lineOf } from "./format.js";

/**
 * @typedef {import("./format.js").Entry} Entry
 * @typedef {import("../../storage/database.js").Records} Records
 */

const READ_AT_ONCE = 100;

/**
 * The most precious comes first, so that it is what a browser with less room restores.
 * @param {{ results: Records["results"][], boards: Records["boards"][], learn: unknown }} outside
 *   What is not in the database, and only the page can read.
 * @param {(done: number) => void} report
 */
export async function exportAll({ results, boards, learn }, report) {
  const { games } = await keptGames(results);
  const counts = { results: 0, imported: 0, boards: 0, replays: 0, tracks: 0, learn: 0 };
  /** The browser keeps blobs on disk if need be. @type {Blob[]} */
  const written = [];
  /** @param {Entry[]} entries */
  const write = (entries) => {
    for (const { part } of entries) counts[part]++;
    written.push(new Blob([entries.map(lineOf).join("")]));
  };

  write(
    games.filter((game) => !game.imported).map((game) => ({ part: "results", record: readResult(game) })),
  );
  if (learn) write([{ part: "learn", record: learn }]);
  write((await allBoards(boards)).map((record) => ({ part: "boards", record })));
  write(
    games.filter((game) => game.imported).map((game) => ({ part: "imported", record: readImported(game) })),
  );

  const best = bestAmong(games);
  const lists = /** @type {(keyof typeof KINDS)[]} */ (Object.keys(KINDS))
    .reverse()
    .map((kind) => ({ store: KINDS[kind].store, ids: idsOfKind(kind, games, best).reverse() }));
  const total = lists.reduce((sum, { ids }) => sum + ids.length, 0);
  let done = 0;
  for (const { store, ids } of lists) {
    for (let start = 0; start < ids.length; start += READ_AT_ONCE) {
      const some = ids.slice(start, start + READ_AT_ONCE);
      write(await entriesOf(store, some));
      report((done += some.length) / total);
    }
  }
  return new Blob([headerOf(counts), ...written]);
}

/** @param {Records["boards"][]} waiting */
async function allBoards(waiting) {
  const boards = new Map((await readAll("boards").catch(() => [])).map((board) => [board.id, board]));
  for (const board of waiting) boards.set(board.id, merge("boards", boards.get(board.id), board));
  return [...boards.values()];
}

/**
 * Leaves out what has been deleted meanwhile, and a blob that the browser has lost.
 * @param {"replays" | "tracks"} part
 * @param {string[]} ids
 * @returns {Promise<Entry[]>}
 */
async function entriesOf(part, ids) {
  const records = await transact("readonly", (stores) =>
    Promise.all(ids.map((id) => outcomeOf(stores[part].get(id)))),
  );
  const field = part === "tracks" ? "track" : "file";
  const read = await Promise.allSettled(
    records.filter(Boolean).map(async (record) => ({
      part,
      record: field in record ? { ...record, [field]: await bytesOf(record[field]) } : record,
    })),
  );
  return read.flatMap((outcome) => (outcome.status === "fulfilled" ? [outcome.value] : []));
}
