/** All kept games in the page's memory, in step with storage and so with the other tabs. */

import { announceChange, onGamesChanged } from "../storage/changes.js";
import { removeWaiting, waitingRecords } from "../storage/records.js";
import { jobsOf } from "../worker.js";

/** @typedef {import("../storage/kept-games.js").KeptGame} KeptGame */

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

export class Library {
  /** Oldest first. @type {KeptGame[]} */
  games = [];
  /** Whether the database could be read. */
  complete = true;
  #onChange;
  #reading = false;
  #stale = false;
  #stopFollowing = onGamesChanged(() => this.#refresh());

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  async read() {
    this.#reading = true;
    try {
      do {
        this.#stale = false;
        Object.assign(this, await run("keptGames", waitingRecords("results")));
        this.#onChange();
      } while (this.#stale);
    } finally {
      this.#reading = false;
    }
  }

  close() {
    this.#stopFollowing();
    this.#onChange = () => {};
  }

  #refresh() {
    if (this.#reading) this.#stale = true;
    else this.read().catch(console.warn);
  }
}

/** @param {string[]} ids */
export async function deleteGames(ids) {
  const doomed = new Set(ids);
  const waiting = waitingRecords("results").filter(({ id }) => doomed.has(id));
  removeWaiting("results", waiting);
  try {
    await run("deleteGames", ids);
  } catch (error) {
    // Without a database, those that were waiting were all there were.
    if (waiting.length < ids.length) throw error;
  } finally {
    announceChange();
  }
}
