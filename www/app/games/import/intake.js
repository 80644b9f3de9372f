/** One import's account: what it has added, skipped and failed at, and whether it is to stop. */

import { announceChange } from "../../storage/changes.js";

/**
 * @typedef {{ name: string, details?: object }} Failure `details` are those of a coded error.
 *
 * @typedef {object} Tally
 * @property {number} added Games.
 * @property {number} present Games that were here already.
 * @property {string} [gameId] Where the game of the last replay file is kept.
 * @property {number} failed
 * @property {Failure[]} failures The first of them.
 * @property {unknown[]} learn Progress in Learn, for the page to store.
 * @property {boolean} full Whether storage had no room for something.
 * @property {boolean} stopped
 * @property {import("../../storage/room.js").GivenUp} givenUp
 */

const MOST_LISTED = 1000;
const REPORT_EVERY_MS = 100;
/** Each makes every open list read all games again. */
const ANNOUNCE_EVERY_MS = 3000;

export class Intake {
  /** @type {Tally} */
  tally = {
    added: 0,
    present: 0,
    failed: 0,
    failures: [],
    learn: [],
    full: false,
    stopped: false,
    givenUp: {},
  };
  #report;
  #stops;
  #reported = -Infinity;
  #announced = performance.now();

  /**
   * @param {import("../../storage/results.js").Result[]} waiting
   * @param {string} stopChannel Any message on the channel of this name stops the import.
   * @param {(done: number) => void} report
   */
  constructor(waiting, stopChannel, report) {
    this.waiting = waiting;
    this.#report = report;
    this.#stops = new BroadcastChannel(stopChannel);
    this.#stops.onmessage = () => (this.tally.stopped = true);
  }

  /**
   * @param {string} name
   * @param {unknown} error
   */
  fail(name, error) {
    const { details } = /** @type {{ details?: object }} */ (error);
    if (this.tally.failed++ < MOST_LISTED) this.tally.failures.push({ name, details });
  }

  /** @param {number} done From 0 to 1. */
  reach(done) {
    const now = performance.now();
    if (now - this.#reported < REPORT_EVERY_MS) return;
    this.#reported = now;
    this.#report(done);
    if (now - this.#announced < ANNOUNCE_EVERY_MS) return;
    this.#announced = now;
    announceChange();
  }

  end() {
    this.#stops.close();
    announceChange();
  }
}
