/** Keeping an element's game: in storage under its `storage-key`, and in memory while it is removed. */

import { WasmGame } from "../engine.js";
import { Slot } from "./storage.js";

/**
 * @typedef {object} Kept
 * @property {string} deal The settings that the element had, as text.
 * @property {string} save
 * @property {import("./viewport.js").Place} place
 * @property {number} cursor
 * @property {boolean} flagMode
 *
 * @typedef {Kept & { game: WasmGame }} Revived
 */

/** Writes wait this long, and at least 50 times as long as the last one took, so play is not felt to stall. */
const LEAST_WAIT_MS = 100;
const REST_FACTOR = 50;
const MOST_WAIT_MS = 3000;

export class Keeper {
  /** @type {string | null} */
  #key = null;
  /** @type {Slot | null} */
  #slot = null;
  /** @type {Kept | undefined} */
  #parked;
  /** What storage is known to hold from us. An idle tab never writes over a busy one. */
  #written = "";
  #waitMs = LEAST_WAIT_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #capture;
  #onProblem;

  /**
   * @param {() => Kept | undefined} capture
   * @param {ConstructorParameters<typeof Slot>[1]} onProblem
   */
  constructor(capture, onProblem) {
    this.#capture = capture;
    this.#onProblem = onProblem;
  }

  /**
   * The game to come back to, if any: what a new key holds, or else what was parked. A stored game
   * that is under way is always resumed; any other only under the settings that it was dealt with.
   * @param {string | null} key
   * @param {string} deal
   * @returns {Revived | undefined}
   */
  recall(key, deal) {
    const parked = this.#parked;
    this.#parked = undefined;
    if (key !== this.#key) {
      this.flush();
      this.#key = key;
      this.#slot = key ? new Slot(key, this.#onProblem) : null;
      this.#written = "";
      const stored = this.#slot?.read((kept) => {
        const { deal, save, place, cursor, flagMode } = /** @type {Kept} */ (kept);
        this.#written = JSON.stringify({ deal, save, place, cursor, flagMode });
        return revive(JSON.parse(this.#written));
      });
      if (stored && (stored.deal === deal || stored.game.status === "playing")) return stored;
      stored?.game.free();
    }
    return parked?.deal === deal ? revive(parked) : undefined;
  }

  /** Notes that there is something new to store. */
  touch() {
    if (this.#slot) this.#timer ??= setTimeout(() => this.flush(), this.#waitMs);
  }

  /** Stores what is waiting to be stored. */
  flush() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    const kept = this.#capture();
    const text = JSON.stringify(kept);
    if (kept && text !== this.#written && this.#slot?.write(kept)) this.#written = text;
    this.#waitMs = Math.min(LEAST_WAIT_MS + (performance.now() - started) * REST_FACTOR, MOST_WAIT_MS);
  }

  /** Holds the game as text, so that its wasm memory can be freed. */
  park() {
    this.flush();
    this.#parked = this.#capture() ?? this.#parked;
  }
}

/**
 * @param {Kept} kept
 * @returns {Revived}
 */
function revive(kept) {
  const { place, cursor } = kept;
  if (![place.x, place.y, place.zoom ?? 1].every(Number.isFinite) || !Number.isInteger(cursor)) {
    throw new Error("the view is damaged");
  }
  return { ...kept, game: WasmGame.load(kept.save) };
}
