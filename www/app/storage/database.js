/** The page's IndexedDB database, for the page and its workers alike. */

import { refusal } from "../refusal.js";
import { mergeBoards } from "./boards.js";
import { categoryOf, rankOf } from "./results.js";

/**
 * All that belongs to one game has its id. Replays are kept apart so that a list of games reads
 * none, and tracks so that they can be given up alone.
 * @typedef {object} Records
 * @property {import("./results.js").Result} results
 * @property {import("./results.js").Imported} imported
 * @property {{ id: string, save: string } | { id: string, file: Bytes }} replays
 * @property {{ id: string, track: Bytes }} tracks
 * @property {{ id: string }} timings A game's time by pattern. It is worked out from the replay, and not exported.
 * @property {import("./boards.js").SeenBoard} boards
 *
 * @typedef {Uint8Array | Blob} Bytes
 * @typedef {keyof Records} Store
 * @typedef {Record<Store, IDBObjectStore>} Stores
 * @typedef {{ [S in Store]?: Records[S][] }} Batch
 */

const VERSION = 1;
/** @type {Store[]} */
const STORES = ["results", "imported", "replays", "tracks", "timings", "boards"];
/** The indexes of `results` that find best times: among all games, and among those won without a flag. */
export const RANKINGS = /** @type {const} */ (["rank", "noFlagsRank"]);
/** Some browsers never answer a request to open a database. */
const PATIENCE_MS = 10_000;

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open("minewise", VERSION);
    setTimeout(reject, PATIENCE_MS);
    request.onerror = () => reject(request.error);
    request.onupgradeneeded = () => {
      const [results] = STORES.map((name) => request.result.createObjectStore(name, { keyPath: "id" }));
      for (const index of RANKINGS) results.createIndex(index, index);
    };
    request.onsuccess = () => {
      const database = request.result;
      connection = Promise.resolve(database);
      // A later release in another tab must not be kept from upgrading it.
      database.onversionchange = database.onclose = () => {
        database.close();
        connection = undefined;
      };
      resolve(database);
    };
  });

/**
 * Runs `work` in one transaction, all of which takes effect or none. `work` may await only requests.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => T | Promise<T>} work
 * @returns {Promise<T>} Settles once the transaction has.
 */
export async function transact(mode, work) {
  /** @type {IDBTransaction | undefined} */
  let open;
  try {
    const transaction = (open = (await (connection ??= connect())).transaction(STORES, mode));
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        open = undefined;
        reject(transaction.error);
      };
    });
    const stores = /** @type {Stores} */ (
      Object.fromEntries(STORES.map((name) => [name, transaction.objectStore(name)]))
    );
    const [outcome] = await Promise.all([(async () => work(stores))(), committed]);
    return outcome;
  } catch (cause) {
    abandon(open);
    const full = [cause, open?.error].some(
      (error) => /** @type {Error} */ (error)?.name === "QuotaExceededError",
    );
    throw refusal(full ? "storage-full" : "storage-blocked");
  }
}

/** @param {unknown} error As `transact` rejects with. */
export const isFull = (error) =>
  /** @type {{ details?: { kind: string } }} */ (error)?.details?.kind === "storage-full";

/** @param {IDBTransaction | undefined} transaction */
function abandon(transaction) {
  try {
    transaction?.abort();
  } catch {
    // It has ended already.
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const outcomeOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * A result as it is stored, with its keys in the `RANKINGS`.
 * @param {Records["results"]} result
 */
export function ranked(result) {
  const rank = [categoryOf(result), rankOf(result)];
  return { ...result, rank, ...(result.noFlags && { noFlagsRank: rank }) };
}

/**
 * The keys of one category in the `RANKINGS`.
 * @param {string} category
 * @param {boolean} [withVariants] Whether to take in the categories that add words to its name.
 */
export const rankRange = (category, withVariants = false) =>
  IDBKeyRange.bound([category, 0], [withVariants ? `${category} ~` : category, Infinity]);

/**
 * What stands when two records have one id: the first ending of a game, and all that was seen of a board.
 * @template {Store} S
 * @param {S} store
 * @param {Records[S] | undefined} older
 * @param {Records[S]} newer
 * @returns {Records[S]}
 */
export function merge(store, older, newer) {
  if (!older || store !== "boards") return older ?? newer;
  const boards = /** @type {[Records["boards"], Records["boards"]]} */ ([older, newer]);
  return /** @type {Records[S]} */ (mergeBoards(...boards));
}

/** @param {Batch} batch */
export const mergeIntoDatabase = (batch) =>
  transact("readwrite", (stores) =>
    Promise.all(
      STORES.flatMap((name) =>
        (batch[name] ?? []).map(async (record) => {
          const older = await outcomeOf(stores[name].get(record.id));
          const merged = merge(name, older, record);
          if (merged !== older) stores[name].put("mode" in merged ? ranked(merged) : merged);
        }),
      ),
    ),
  );

/**
 * @template {Store} S
 * @param {S} store
 * @returns {Promise<Records[S][]>}
 */
export const readAll = (store) => transact("readonly", (stores) => outcomeOf(stores[store].getAll()));
