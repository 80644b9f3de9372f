/** Where the pointer was during one game: a bounded list of samples, in cells and on the game's clock. */

/**
 * @typedef {object} Pointer Parallel arrays. The middle of the first cell is (0.5, 0.5).
 * @property {Uint32Array} timeMs
 * @property {Float32Array} x Along the columns.
 * @property {Float32Array} y Along the rows.
 * @property {Uint8Array} buttons Those that are down: 1 for the left, 2 for the right and 4 for the middle.
 *
 * @typedef {[timeMs: number, x: number, y: number, buttons: number]} Sample
 */

export const MOST_SAMPLES = 12_000;
const FIRST_SPACING_MS = 30;

export class Track {
  #samples;
  /** Movement is sampled no more often than this. */
  #spacingMs = FIRST_SPACING_MS;
  #isFull = false;

  /** @param {Sample[]} samples */
  constructor(samples = []) {
    this.#samples = samples;
  }

  /**
   * Keeps every press and release, and the latest place of a moving pointer.
   * @param {Sample} sample
   */
  add(sample) {
    const samples = this.#samples;
    const last = samples.length - 1;
    const replacesLast =
      last > 0 &&
      !this.#changesButtons(last) &&
      samples[last][0] - samples[last - 1][0] < this.#spacingMs &&
      sample[0] - samples[last][0] < this.#spacingMs;
    if (replacesLast) samples[last] = sample;
    else if (!this.#isFull && samples.push(sample) >= MOST_SAMPLES) this.#thin();
  }

  /** @param {number} timeMs */
  dropAfter(timeMs) {
    this.#samples.length = this.#samples.findLastIndex(([time]) => time <= timeMs) + 1;
  }

  get isEmpty() {
    return !this.#samples.length;
  }

  /** @returns {Pointer} */
  toPointer() {
    const [times, xs, ys, buttons] = [0, 1, 2, 3].map((field) => this.#samples.map((each) => each[field]));
    return {
      timeMs: Uint32Array.from(times),
      x: Float32Array.from(xs),
      y: Float32Array.from(ys),
      buttons: Uint8Array.from(buttons),
    };
  }

  toJSON() {
    return this.#samples;
  }

  /** @param {number} index */
  #changesButtons(index) {
    return this.#samples[index][3] !== this.#samples[index - 1]?.[3];
  }

  /** Halves the movement. A track that is nearly all clicks cannot be thinned, and so ends. */
  #thin() {
    let moves = 0;
    this.#samples = this.#samples.filter((_, index) => this.#changesButtons(index) || moves++ % 2);
    this.#spacingMs *= 2;
    this.#isFull = this.#samples.length > MOST_SAMPLES * 0.95;
  }
}
