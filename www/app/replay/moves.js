/** A game's moves as one array of numbers: a million objects would hold up the page on their way from a worker. */

/** @typedef {import("../../engine.js").TimedMove} TimedMove */

const ACTIONS = /** @type {const} */ (["reveal", "flag", "chord"]);
const FIELDS = 5;

/** @param {TimedMove[]} moves */
export function packMoves(moves) {
  const packed = new Uint32Array(moves.length * FIELDS);
  moves.forEach(({ action, row, col, timeMs, wasted }, index) =>
    packed.set([ACTIONS.indexOf(action), row, col, timeMs, Number(wasted)], index * FIELDS),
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
    const [action, row, col, timeMs, wasted] = this.#packed.subarray(index * FIELDS, (index + 1) * FIELDS);
    return { action: ACTIONS[action], row, col, timeMs, wasted: wasted === 1 };
  }
}
