/** The page's IndexedDB database, for the page and its workers alike. */

import { refusal } from "../refusal.js";
import { mergeBoards } from "./boards.js";
import { categoryOf, rankOf } from "./results.js";

/**
 * A replay has the id of its result, and is kept apart so that a list of games reads none.
 * @typedef {object} Records
 * @property {import("./results.js").Result} results
 * @property {{ id: string, save: string }} replays
 * @property {import("./boards.js").SeenBoard} boards
 *
 * @typedef {keyof Records} Store
 * @typedef {{ [S in Store]?: Records[S][] }} Batch
 */

const VERSION = 1;
/** @type {Store[]} */
const STORES = ["results", "replays", "boards"];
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
      results.createIndex("rank", "rank");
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
 * @param {(stores: Record<Store, IDBObjectStore>) => T | Promise<T>} work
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
    const [results, replays, boards] = STORES.map((name) => transaction.objectStore(name));
    const [outcome] = await Promise.all([(async () => work({ results, replays, boards }))(), committed]);
    return outcome;
  } catch (cause) {
    abandon(open);
    const full = [cause, open?.error].some(
      (error) => /** @type {Error} */ (error)?.name === "QuotaExceededError",
    );
    throw refusal(full ? "storage-full" : "storage-blocked");
  }
}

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
 * A result as it is stored, with its key in the index `rank`.
 * @param {Records["results"]} result
 */
export const ranked = (result) => ({ ...result, rank: [categoryOf(result), rankOf(result)] });

/**
 * The keys of one category in the index `rank`.
 * @param {string} category
 */
export const rankRange = (category) => IDBKeyRange.bound([category, 0], [category, Infinity]);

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
