/** Each game's time by pattern: worked out from its replay once, and kept. It runs in a worker. */

import init, { Replay } from "../../engine.js";
import { outcomeOf, readAll, transact } from "../storage/database.js";
import { readReplay } from "../storage/replays.js";

/**
 * @typedef {[moves: number, errors: number, timeMs: number]} Cost As in the engine's `PatternTime`.
 * @typedef {Partial<Record<import("../../engine.js").Pattern, Cost>>} Costs
 * @typedef {{ id: string, version: number, costs: Costs }} KeptTiming
 */

/** Raise it when a figure's meaning changes. A record of any other version is worked out again. */
const VERSION = 1;

/** @returns {Promise<Map<string, Costs>>} By the game's id. Empty if the database cannot be read. */
export async function keptCosts() {
  const records = /** @type {KeptTiming[]} */ (await readAll("timings").catch(() => []));
  return new Map(records.filter(({ version }) => version === VERSION).map(({ id, costs }) => [id, costs]));
}

/**
 * Works out these games' costs, and keeps them if there is room.
 * @param {string[]} ids
 * @returns {Promise<KeptTiming[]>} Without the games whose replay cannot be read.
 */
export async function studyGames(ids) {
  await init();
  /** @type {KeptTiming[]} */
  const records = [];
  for (const id of ids) {
    const costs = await costsOf(id).catch(console.warn);
    if (costs) records.push({ id, version: VERSION, costs });
  }
  await transact("readwrite", ({ replays, timings }) =>
    // A game may have been deleted meanwhile.
    Promise.all(records.map(async (each) => (await outcomeOf(replays.count(each.id))) && timings.put(each))),
  ).catch(console.warn);
  return records;
}

/**
 * @param {string} id
 * @returns {Promise<Costs | undefined>}
 */
async function costsOf(id) {
  const kept = await readReplay(id);
  if (!kept) return undefined;
  const replay = Replay.fromFile("file" in kept ? kept.file : kept.save);
  try {
    // Only its replay tells that an imported game had help.
    const patterns = replay.snapshot().assisted ? [] : replay.timing().patterns;
    return Object.fromEntries(patterns.map((each) => [each.pattern, [each.count, each.errors, each.timeMs]]));
  } finally {
    replay.free();
  }
}
