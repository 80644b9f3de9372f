/** Restores an export. It only adds, so doing so twice changes nothing. */

import { readWhole } from "../../read-file.js";
import { refusal } from "../../refusal.js";
import { replayOf } from "../../replay/record.js";
import { isFull, outcomeOf, ranked, transact } from "../../storage/database.js";
import { keptGames } from "../../storage/kept-games.js";
import { mergeWithBlobs } from "../../storage/replays.js";
import { withRoom } from "../../storage/room.js";
import { linesOf, readEntry, readHeader } from "../export/format.js";
import { readVersion1 } from "../export/version-1.js";

/**
 * @typedef {import("./intake.js").Intake} Intake
 * @typedef {Exclude<import("../export/format.js").Entry, { part: "learn" }>} Stored
 */

const STORED_AT_ONCE = { records: 500, characters: 2 ** 21 };
/** A file that has more is no export with a few faults. */
const MOST_DAMAGED_LINES = 1000;

/**
 * @param {File} file
 * @param {Intake} intake
 * @param {(done: number) => void} reach How much of the file is done.
 */
export async function restore(file, intake, reach) {
  const promised = await readHeader(file);
  if (promised === undefined) await restoreVersion1(file, intake, reach);
  else await new Restoration(file, intake).run(promised, reach);
}

/**
 * Adds all its new results, or none.
 * @type {typeof restore}
 */
async function restoreVersion1(file, { tally, waiting }, reach) {
  const incoming = readVersion1(await readWhole(file));
  const add = () =>
    transact("readwrite", async ({ results }) => {
      const ids = new Set([...(await outcomeOf(results.getAllKeys())), ...waiting.map(({ id }) => id)]);
      const fresh = incoming.filter(({ id }) => !ids.has(id) && ids.add(id));
      for (let start = 0; start < fresh.length; start += STORED_AT_ONCE.records) {
        reach(start / fresh.length);
        const some = fresh.slice(start, start + STORED_AT_ONCE.records);
        await outcomeOf(some.map((result) => results.add(ranked(result)))[some.length - 1]);
        if (tally.stopped) results.transaction.abort();
      }
      return fresh.length;
    });
  try {
    const added = await withRoom(add, { kinds: ["tracks"], givenUp: tally.givenUp, waiting });
    tally.added += added;
    tally.present += incoming.length - added;
  } catch (error) {
    if (!tally.stopped) throw error;
  }
}

/** Takes all that can be read of an export, so that a damaged line costs only itself. */
class Restoration {
  #file;
  #intake;
  /** When each game here ended. @type {Map<string, number>} */
  #endings = new Map();
  /** The file's games that are here, as the same ending: a replay belongs to no other. @type {Set<string>} */
  #same = new Set();
  /** All of one part. @type {Stored[]} */
  #pending = [];
  #pendingSize = 0;

  /**
   * @param {File} file
   * @param {Intake} intake
   */
  constructor(file, intake) {
    this.#file = file;
    this.#intake = intake;
  }

  /**
   * @param {number} promised
   * @param {(done: number) => void} reach
   */
  async run(promised, reach) {
    const { tally, waiting } = this.#intake;
    const { games, complete } = await keptGames(waiting);
    if (!complete) throw refusal("storage-blocked");
    this.#endings = new Map(games.map(({ id, at }) => [id, at]));
    let [found, damaged] = [-1, 0];
    for await (const { text, number, bytes } of linesOf(this.#file)) {
      if (!text.trim() || ++found === 0) continue;
      const entry = read(text);
      if (!entry) {
        if (++damaged > MOST_DAMAGED_LINES) throw refusal("not-an-export", { line: number });
        this.#intake.fail(this.#file.name, refusal("damaged-line", { line: number }));
      } else if (entry.part === "learn") tally.learn.push(entry.record);
      else {
        if (this.#isDue(entry)) await this.#store();
        this.#take(entry, text.length);
      }
      reach(bytes / this.#file.size);
      if (tally.stopped) return;
    }
    await this.#store();
    if (found < promised) throw refusal("export-cut-short", { missing: promised - found });
  }

  /** @param {Stored} next */
  #isDue({ part }) {
    const { records, characters } = STORED_AT_ONCE;
    return (
      part !== this.#pending[0]?.part || this.#pending.length >= records || this.#pendingSize >= characters
    );
  }

  /**
   * @param {Stored} entry
   * @param {number} size
   */
  #take(entry, size) {
    const { part, record } = entry;
    if ((part === "replays" || part === "tracks") && !this.#same.has(record.id)) return;
    if (part === "results" || part === "imported") {
      const ending = this.#endings.get(record.id);
      if (ending === record.at || (ending && part === "imported")) this.#same.add(record.id);
      if (ending !== undefined) return void this.#intake.tally.present++;
      this.#endings.set(record.id, record.at);
    }
    this.#pending.push(entry);
    this.#pendingSize += size;
  }

  /** Once something has found no room, the less precious that follows it is not tried. */
  async #store(some = this.#pending.splice(0)) {
    this.#pendingSize = 0;
    const { tally, waiting } = this.#intake;
    if (!some.length || tally.full) return;
    const [{ part, record }] = some;
    const write = () => mergeWithBlobs({ [part]: some.map(({ record }) => record) });
    const displaces = part !== "tracks" && !("file" in record);
    try {
      await (displaces ? withRoom(write, { kinds: ["tracks"], givenUp: tally.givenUp, waiting }) : write());
    } catch (error) {
      if (!isFull(error)) throw error;
      tally.full = some.length === 1;
      await this.#store(some.slice(0, some.length >> 1));
      await this.#store(some.slice(some.length >> 1));
      return;
    }
    if (part !== "results" && part !== "imported") return;
    tally.added += some.length;
    for (const { record } of some) this.#same.add(record.id);
  }
}

/**
 * @param {string} line
 * @returns {import("../export/format.js").Entry | undefined} Undefined if it is damaged.
 */
function read(line) {
  try {
    const entry = readEntry(line);
    const { part, record } = entry;
    if (part === "replays")
      replayOf(/** @type {import("../../replay/record.js").GameRecord} */ (record)).free();
    return entry;
  } catch {
    return undefined;
  }
}
