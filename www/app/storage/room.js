/** What is given up when storage is full, and in which order. It runs in a worker. */

import { isFull, mergeIntoDatabase, outcomeOf, transact } from "./database.js";
import { keptGames } from "./kept-games.js";
import { keepReplay } from "./replays.js";
import { idsOfBest } from "./results.js";

/**
 * @typedef {import("./kept-games.js").KeptGame} KeptGame
 * @typedef {keyof typeof KINDS} Kind
 * @typedef {Partial<Record<Kind, number>>} GivenUp How many of each kind.
 */

/**
 * All that a game keeps besides its result, the least precious first.
 * @satisfies {Record<string, { store: "replays" | "tracks", has: (game: KeptGame, isBest: boolean) => boolean }>}
 */
export const KINDS = {
  tracks: { store: "tracks", has: (game, isBest) => !game.imported && !isBest },
  files: { store: "replays", has: (game) => Boolean(game.imported) },
  bestTracks: { store: "tracks", has: (_, isBest) => isBest },
  replays: { store: "replays", has: (game, isBest) => !game.imported && !isBest },
  bestReplays: { store: "replays", has: (_, isBest) => isBest },
};

/**
 * How many go after each try that fails. A browser may be slow to count room as free, or short of it
 * for other reasons, so one write frees only so much.
 */
const GIVEN_UP_AT_ONCE = [5, 10, 20, 40];

/**
 * The games of one kind, oldest first.
 * @param {Kind} kind
 * @param {KeptGame[]} games
 * @param {Set<string>} best
 */
export const idsOfKind = (kind, games, best) =>
  games.filter((game) => game.hasReplay && KINDS[kind].has(game, best.has(game.id))).map(({ id }) => id);

/** @param {KeptGame[]} games */
export const bestAmong = (games) => idsOfBest(games.filter((game) => !game.imported));

/**
 * Runs `write`, and while storage is too full for it gives up the oldest of `kinds`, in their order.
 * @template T
 * @param {() => Promise<T>} write
 * @param {{ kinds: Kind[], givenUp: GivenUp, waiting: import("./results.js").Result[] }} context
 *   `givenUp` is added to.
 */
export async function withRoom(write, { kinds, givenUp, waiting }) {
  for (let tries = 0; ; tries++) {
    try {
      return await write();
    } catch (error) {
      if (!isFull(error) || !GIVEN_UP_AT_ONCE[tries]) throw error;
      const { games } = await keptGames(waiting);
      const best = bestAmong(games);
      let freed = 0;
      for (const kind of kinds) {
        // Their room may not come free today, and then giving up more would be in vain.
        if (kind === "replays" && givenUp.replays) continue;
        freed = await giveUp(kind, idsOfKind(kind, games, best), GIVEN_UP_AT_ONCE[tries]);
        if (!freed) continue;
        givenUp[kind] = (givenUp[kind] ?? 0) + freed;
        break;
      }
      if (!freed) throw error;
    }
  }
}

/**
 * It reads no record, since a blob that has been read keeps its room until it is collected.
 * @param {Kind} kind
 * @param {string[]} ids
 * @param {number} most
 * @returns {Promise<number>} How many went.
 */
const giveUp = (kind, ids, most) =>
  transact("readwrite", async (stores) => {
    const store = stores[KINDS[kind].store];
    const present = new Set(await outcomeOf(store.getAllKeys()));
    const going = ids.filter((id) => present.has(id)).slice(0, most);
    for (const id of going) store.delete(id);
    return going.length;
  });

/**
 * Keeps the replay of a game that has just ended, in place of what is less precious.
 * @param {object} input
 * @param {import("./replays.js").OwnReplay} input.replay
 * @param {import("./results.js").Result[]} input.waiting
 * @param {boolean} input.spareReplays Whether no other game's replay may go.
 */
export async function keepInPlaceOfOthers({ replay, waiting, spareReplays }) {
  const { id, save } = replay;
  const isBest = bestAmong((await keptGames(waiting)).games).has(id);
  /** @type {GivenUp} */
  const givenUp = {};
  /** @type {(write: () => Promise<unknown>, kinds: Kind[]) => Promise<boolean>} */
  const fits = (write, kinds) =>
    withRoom(write, { kinds, givenUp, waiting }).then(
      () => true,
      () => false,
    );
  /** @type {Kind[]} */
  const lesser = ["tracks", "files", "bestTracks", "replays"];
  // Results wait safely outside the database, but the room there is small too.
  if (waiting.length) await fits(() => mergeIntoDatabase({ results: waiting }), ["tracks"]);
  const kept = await fits(
    () => mergeIntoDatabase({ replays: [{ id, save }] }),
    spareReplays && !isBest ? lesser.slice(0, -1) : lesser,
  );
  if (kept) await fits(() => keepReplay(replay), ["tracks"]);
  return { kept, givenUp };
}
