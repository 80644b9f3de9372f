/** Where a recorded pointer is at any moment, and what it holds down. */

import { clamp } from "../../shared/dom.js";
import { countUpTo } from "./search.js";

/**
 * @typedef {object} PointerState In cells.
 * @property {number} x
 * @property {number} y
 * @property {number} buttons
 * @property {"cell" | "block"} [presses]
 */

const [LEFT, BOTH, MIDDLE] = [1, 3, 4];
/** Samples further apart than this mean that the pointer rested, and then moved. */
const LONGEST_GLIDE_MS = 120;

export class PointerPath {
  #track;
  /** 1 for each sample from the start of a chord until every button is up. */
  #inChord;

  /** @param {import("../../engine.js").PointerTrack} track */
  constructor(track) {
    this.#track = track;
    let chording = false;
    this.#inChord = track.buttons.map((buttons) => {
      chording = isChord(buttons) || (chording && buttons > 0);
      return Number(chording);
    });
  }

  /**
   * @param {number} time
   * @returns {PointerState | undefined} Nothing before the first sample.
   */
  at(time) {
    const { timeMs, x, y } = this.#track;
    const last = countUpTo(time, timeMs.length, (index) => timeMs[index]) - 1;
    if (last < 0) return undefined;
    const next = Math.min(last + 1, timeMs.length - 1);
    const glideMs = Math.min(timeMs[next] - timeMs[last], LONGEST_GLIDE_MS);
    const share = glideMs ? clamp(1 - (timeMs[next] - time) / glideMs, 0, 1) : 0;
    const buttons = this.#track.buttons[last];
    const pressesCell = buttons === LEFT && !this.#inChord[last];
    return {
      x: x[last] + (x[next] - x[last]) * share,
      y: y[last] + (y[next] - y[last]) * share,
      buttons,
      presses: isChord(buttons) ? "block" : pressesCell ? "cell" : undefined,
    };
  }
}

/** @param {number} buttons */
const isChord = (buttons) => (buttons & BOTH) === BOTH || (buttons & MIDDLE) > 0;
