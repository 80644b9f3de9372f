/** Asks the worker about one game. */

import { jobsOf } from "../worker.js";

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

let opened = 0;

export class GameJobs {
  #game;

  /** @param {import("./record.js").GameRecord} record */
  constructor(record) {
    this.#game = { serial: ++opened, record };
  }

  outline() {
    return run("outline", this.#game);
  }

  /** @param {AbortSignal} signal */
  timing(signal) {
    return run("timing", this.#game, { signal });
  }

  /**
   * @param {number} count The game's moves.
   * @param {AbortSignal} signal
   * @param {(batch: import("./jobs.js").Batch) => void} onProgress
   */
  review(count, signal, onProgress) {
    return run("review", { game: this.#game, count }, { signal, onProgress });
  }

  /**
   * @param {import("./jobs.js").Question} question
   * @param {AbortSignal} signal
   */
  account(question, signal) {
    return run("account", { game: this.#game, ...question }, { signal });
  }
}
