/** Keeping an element's game: in storage under its `storage-key`, and in memory while it is removed. */

import { WasmGame } from "../engine.js";
import { StoredValue } from "../shared/storage.js";

/**
 * @typedef {object} Kept
 * @property {string} deal The settings that the element had, as text.
 * @property {string} save
 * @property {import("../board/viewport.js").Place} place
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
  key = null;
  /** @type {StoredValue | null} */
  #slot = null;
  /** @type {Kept | undefined} */
  #parked;
  /** Whether the player has acted here since the last write. */
  #claimed = false;
  #waitMs = LEAST_WAIT_MS;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #capture;
  #onProblem;

  /**
   * @param {() => Kept | undefined} capture
   * @param {ConstructorParameters<typeof StoredValue>[1]} onProblem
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
    if (key !== this.key) {
      this.flush();
      if (key && this.key) this.unpark();
      this.key = key;
      this.#slot = key ? new StoredValue(key, this.#onProblem) : null;
      const stored = this.#slot?.read((kept) => revive(/** @type {Kept} */ (kept)));
      if (stored && (stored.deal === deal || stored.game.status === "playing")) return stored;
      stored?.game.free();
    }
    return this.#parked?.deal === deal ? revive(this.#parked) : undefined;
  }

  /** Notes that there is something new to store. */
  touch() {
    if (this.#slot) this.#timer ??= setTimeout(() => this.flush(), this.#waitMs);
  }

  claim() {
    this.#claimed = true;
    this.touch();
  }

  /** Stores what is waiting to be stored. */
  flush() {
    if (this.#timer === undefined) return;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const started = performance.now();
    const kept = this.#capture();
    // A window in which only the clock is running never writes over one that is being played.
    if (kept && (this.#claimed || !this.#slot?.changedElsewhere)) this.#slot?.write(kept);
    this.#claimed = false;
    this.#waitMs = Math.min(LEAST_WAIT_MS + (performance.now() - started) * REST_FACTOR, MOST_WAIT_MS);
  }

  unpark() {
    this.#parked = undefined;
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
