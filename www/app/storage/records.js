/**
 * Reading and writing results, replays and boards wherever they are.
 *
 * They belong in the database. Outside it, in `localStorage`, wait those that the first release
 * stored or still stores from an open tab, and those that the database refused. Readers look in both
 * places, and a record leaves the second only when the first has it, so a move may stop at any point.
 */

import { StoredValue } from "../../shared/storage.js";
import { readBoard } from "./boards.js";
import { merge, mergeIntoDatabase, outcomeOf, rankRange, transact } from "./database.js";
import { categoryOf, maySetRecord, readResult } from "./results.js";
import { reportKept, reportProblem } from "./trouble.js";

/**
 * @typedef {import("./database.js").Records} Records
 * @typedef {"results" | "boards"} SmallStore Replays would take the room that games in progress need.
 */

const PREFIXES = { results: "minewise.result.", boards: "minewise.board." };
const READERS = { results: readResult, boards: readBoard };
const SMALL_STORES = /** @type {const} */ (["results", "boards"]);
/** How many records are moved between two chances for the page to respond. */
const MOVED_AT_ONCE = 250;

/** By key, the waiting records that `localStorage` refused too. @type {Map<string, Records[SmallStore]>} */
const inMemory = new Map();

/** @type {(store: SmallStore, id: string) => StoredValue} */
const entryOf = (store, id) => new StoredValue(PREFIXES[store] + id, reportProblem);

/**
 * @template {SmallStore} S
 * @param {S} store
 * @param {string} id
 */
const waitingRecord = (store, id) =>
  /** @type {Records[S] | undefined} */ (
    inMemory.get(PREFIXES[store] + id) ?? entryOf(store, id).read((stored) => READERS[store](stored))
  );

/** @param {SmallStore} store */
function waitingIds(store) {
  const keys = new Set([...inMemory.keys(), ...(withLocalStorage(Object.keys) ?? [])]);
  return [...keys]
    .filter((key) => key.startsWith(PREFIXES[store]))
    .map((key) => key.slice(PREFIXES[store].length));
}

/**
 * @template {SmallStore} S
 * @param {S} store
 */
export const waitingRecords = (store, ids = waitingIds(store)) =>
  ids.flatMap((id) => waitingRecord(store, id) ?? []);

/**
 * @param {SmallStore} store
 * @param {{ id: string }[]} records
 */
export function removeWaiting(store, records) {
  for (const key of records.map(({ id }) => PREFIXES[store] + id)) {
    inMemory.delete(key);
    withLocalStorage((storage) => storage.removeItem(key));
  }
  if (!inMemory.size) reportKept("results", true);
}

/**
 * @template T
 * @param {(storage: Storage) => T} use
 */
function withLocalStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/**
 * @template {keyof Records} S
 * @param {S} store
 * @param {string} id
 * @returns {Promise<Records[S] | undefined>}
 */
export async function readRecord(store, id) {
  // In this order, a record that is being moved is found in at least one of the two.
  const waiting = /** @type {Records[S] | undefined} */ (
    store === "results" || store === "boards" ? waitingRecord(store, id) : undefined
  );
  const stored = await transact("readonly", (stores) => outcomeOf(stores[store].get(id))).catch(
    () => undefined,
  );
  return waiting ? merge(store, stored, waiting) : stored;
}

/** @param {import("./database.js").Batch} batch */
export async function writeRecords(batch) {
  try {
    await mergeIntoDatabase(batch);
    if (inMemory.size) await moveWaitingRecords();
  } catch {
    for (const store of SMALL_STORES) {
      for (const record of batch[store] ?? []) {
        const merged = merge(store, waitingRecord(store, record.id), record);
        if (entryOf(store, record.id).write(merged)) inMemory.delete(PREFIXES[store] + record.id);
        else inMemory.set(PREFIXES[store] + record.id, merged);
      }
    }
    if (batch.results?.length) reportKept("results", !inMemory.size);
  }
}

/**
 * The time that a stored result beat, if it is faster than every other in its category and there is another.
 * @param {Records["results"]} result
 * @param {boolean} [noFlags] Whether to compare only games won without a flag.
 */
export async function timeBeaten(result, noFlags = false) {
  /** @param {Records["results"]} each */
  const competes = (each) => maySetRecord(each) && (each.noFlags || !noFlags);
  if (!competes(result)) return undefined;
  const category = categoryOf(result);
  const waiting = waitingRecords("results").filter((other) => categoryOf(other) === category);
  const fastest = await transact("readonly", ({ results }) =>
    outcomeOf(results.index(noFlags ? "noFlagsRank" : "rank").getAll(rankRange(category), 2)),
  ).catch(() => []);
  const rivals = [...waiting, ...fastest].filter((other) => other.id !== result.id && competes(other));
  const best = rivals.reduce((least, { ms }) => Math.min(least, ms), Infinity);
  return rivals.length && result.ms < best ? best : undefined;
}

/** Moves what waits into the database. If the database refuses, the rest waits on. */
export async function moveWaitingRecords() {
  try {
    for (const store of SMALL_STORES) {
      for (const ids = waitingIds(store); ids.length;) {
        const records = waitingRecords(store, ids.splice(-MOVED_AT_ONCE));
        await mergeIntoDatabase({ [store]: records });
        removeWaiting(store, records);
      }
    }
  } catch {
    // They are read where they are, and the next visit tries again.
  }
}

let askedToPersist = false;

/** Asks the browser not to clear storage when it runs short. Firefox asks the player, so this waits for a result. */
export function askToPersist() {
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => {});
  askedToPersist = true;
}
