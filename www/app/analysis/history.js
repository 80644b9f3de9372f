/** The positions that undo and redo go through. */

import { areSame } from "./position.js";

/**
 * @typedef {import("./position.js").Position} Position
 *
 * How a position came about. One that was opened can be opened again, and the others are the player's work.
 * @typedef {"opened" | "painted" | "text" | "mines"} Source
 */

/** The oldest positions are dropped beyond either limit. */
const MOST = { steps: 1000, cells: 50_000_000 };

export class History {
  /** @type {{ position: Position, source: Source }[]} */
  #steps;
  #place = 0;
  /** The field whose edits are being gathered into the latest step. @type {Source | undefined} */
  #typingIn;

  /**
   * @param {Position} position
   * @param {Source} source
   */
  constructor(position, source) {
    this.#steps = [{ position, source }];
  }

  get position() {
    return this.#steps[this.#place].position;
  }

  /** The latest of the player's work that has not been undone. */
  get work() {
    return this.#steps.findLast(({ source }, place) => place <= this.#place && source !== "opened")?.position;
  }

  /**
   * @param {Position} position
   * @param {Source} source
   * @returns {boolean} Whether it differs from the position before.
   */
  add(position, source) {
    if (areSame(position, this.position)) return false;
    const steps = this.#steps;
    steps.length = this.#place + (source === this.#typingIn ? 0 : 1);
    steps.push({ position, source });
    let cells = steps.reduce((sum, step) => sum + step.position.cells.length, 0);
    while (steps.length > MOST.steps || cells > MOST.cells)
      cells -= steps.splice(0, 1)[0].position.cells.length;
    this.#place = steps.length - 1;
    this.#typingIn = source === "text" || source === "mines" ? source : undefined;
    return true;
  }

  /** @param {-1 | 1} direction Back to undo, or on to redo. */
  canGo(direction) {
    return this.#place + direction in this.#steps;
  }

  /** @param {-1 | 1} direction One for which `canGo` holds. */
  go(direction) {
    this.#place += direction;
    this.#typingIn = undefined;
  }
}
