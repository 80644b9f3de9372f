/** A game's moves as one array of numbers: a million objects would hold up the page on their way from a worker. */

import { countUpTo } from "./search.js";

/** @typedef {import("../../engine.js").TimedMove} TimedMove */

const ACTIONS = /** @type {const} */ (["reveal", "flag", "chord"]);
const FIELDS = 6;
const [TIME, WASTED] = [3, 4];

/** @param {TimedMove[]} moves */
export function packMoves(moves) {
  const packed = new Uint32Array(moves.length * FIELDS);
  moves.forEach(({ action, row, col, timeMs, wasted, forgiven }, index) =>
    packed.set([ACTIONS.indexOf(action), row, col, timeMs, Number(wasted), forgiven ? 1 : 0], index * FIELDS),
  );
  return packed;
}

export class Moves {
  #packed;

  /** @param {Uint32Array} packed */
  constructor(packed) {
    this.#packed = packed;
    this.count = packed.length / FIELDS;
  }

  /**
   * @param {number} index
   * @returns {TimedMove | undefined}
   */
  get(index) {
    if (index < 0 || index >= this.count) return undefined;
    const [action, row, col, timeMs, wasted, forgiven] = this.#packed.subarray(
      index * FIELDS,
      (index + 1) * FIELDS,
    );
    return {
      action: ACTIONS[action],
      row,
      col,
      timeMs,
      wasted: wasted === 1,
      forgiven: forgiven === 1 || undefined,
    };
  }

  /** @param {number} index */
  timeOf(index) {
    return this.#packed[index * FIELDS + TIME];
  }

  /**
   * How many moves have been made by this time.
   * @param {number} timeMs
   */
  madeBy(timeMs) {
    return countUpTo(timeMs, this.count, (index) => this.timeOf(index));
  }

  /** The indexes of those that changed nothing. */
  wasted() {
    const indexes = [];
    for (let index = 0; index < this.count; index++)
      if (this.#packed[index * FIELDS + WASTED]) indexes.push(index);
    return indexes;
  }
}
