/**
 * The work on all results at once, which runs in a worker. `waiting` are the results that are not
 * in the database yet, which only the page can read.
 */

import { RANKINGS, outcomeOf, rankRange, ranked, transact } from "../storage/database.js";
import { readExport, writeExport } from "./export-file.js";
import { summariseAll } from "./summary.js";

/**
 * @typedef {import("../storage/results.js").Result} Result
 * @typedef {{ id?: string, category?: string }} Selection One result, one category, or with neither all.
 */

const ADDED_PER_REPORT = 500;

/**
 * Oldest first. They are not `complete` if the database cannot be read.
 * @param {Result[]} waiting
 */
async function allResults(waiting) {
  const stored = await transact("readonly", ({ results }) => outcomeOf(results.getAll())).catch(
    () => undefined,
  );
  stored?.forEach((result) => RANKINGS.forEach((index) => delete result[index]));
  /** @type {Map<string, Result>} */
  const byId = new Map([...waiting, ...(stored ?? [])].map((result) => [result.id, result]));
  return { results: [...byId.values()].sort((a, b) => a.at - b.at), complete: Boolean(stored) };
}

/** @param {Result[]} waiting */
export async function statistics(waiting) {
  const { results, complete } = await allResults(waiting);
  return { summaries: summariseAll(results), complete };
}

/** @param {Result[]} waiting */
export const exportResults = async (waiting) => new Blob([writeExport((await allResults(waiting)).results)]);

/**
 * Adds all the new results of an export, or none.
 * @param {{ content: string | Uint8Array, waiting: Result[] }} input
 * @param {(progress: { done: number, witness?: string }) => void} report `witness` is the id of a result being added.
 */
export function importResults({ content, waiting }, report) {
  const incoming = readExport(content);
  return transact("readwrite", async ({ results }) => {
    const ids = new Set([...(await outcomeOf(results.getAllKeys())), ...waiting.map(({ id }) => id)]);
    const fresh = incoming.filter(({ id }) => !ids.has(id) && ids.add(id));
    for (let start = 0; start < fresh.length; start += ADDED_PER_REPORT) {
      const part = fresh.slice(start, start + ADDED_PER_REPORT);
      report({ done: start / fresh.length, witness: part[0].id });
      await outcomeOf(part.map((result) => results.add(ranked(result)))[part.length - 1]);
    }
    return { added: fresh.length, present: incoming.length - fresh.length };
  });
}

/**
 * Deletes results with their replays. What was seen of their boards stays known.
 * @param {Selection} selection
 */
export const deleteResults = ({ id, category }) =>
  transact("readwrite", async ({ results, replays, tracks, timings }) => {
    const ids = category
      ? await outcomeOf(results.index("rank").getAllKeys(rankRange(category)))
      : id && [id];
    for (const store of [results, replays, tracks, timings]) {
      if (ids) ids.forEach((each) => store.delete(each));
      else store.clear();
    }
  });
