/** Going through a game's moves by the clock. */

import { clamp } from "../../shared/dom.js";

/** Longer thinks are cut to this, and quicker moves are given at least that. */
const PACE = { longestMs: 2000, shortestMs: 40 };

export class Playback {
  speed = 1;
  #moves;
  #onStop;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("./moves.js").Moves} moves
   * @param {(played: number) => void} onStop Hears of each stop. At the last, `playing` is false.
   */
  constructor(moves, onStop) {
    this.#moves = moves;
    this.#onStop = onStop;
  }

  get playing() {
    return this.#timer !== undefined;
  }

  /** @param {number} played */
  playFrom(played) {
    this.pause();
    const move = this.#moves.get(played);
    if (move) {
      const thought = move.timeMs - (this.#moves.get(played - 1)?.timeMs ?? 0);
      const delay = clamp(thought, PACE.shortestMs, PACE.longestMs) / this.speed;
      this.#timer = setTimeout(() => this.playFrom(played + 1), delay);
    }
    this.#onStop(played);
  }

  pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
