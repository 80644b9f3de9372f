/** The replay's clock. */

/** With pauses skipped, this much of each is played after one move, and before the next. */
const KEPT_MS = { after: 400, before: 600 };

export class Playback {
  speed = 1;
  skipsPauses = false;
  #moves;
  #durationMs;
  #onTime;
  /** @type {number | undefined} */
  #frame;

  /**
   * @param {import("./moves.js").Moves} moves
   * @param {number} durationMs
   * @param {(timeMs: number) => void} onTime Hears the time in each frame. At the last, `playing` is false.
   */
  constructor(moves, durationMs, onTime) {
    this.#moves = moves;
    this.#durationMs = durationMs;
    this.#onTime = onTime;
  }

  get playing() {
    return this.#frame !== undefined;
  }

  /** @param {number} timeMs */
  playFrom(timeMs) {
    this.pause();
    let before = performance.now();
    const advance = () => {
      const now = performance.now();
      timeMs = Math.min(this.#skip(timeMs + (now - before) * this.speed), this.#durationMs);
      before = now;
      this.#frame = timeMs < this.#durationMs ? requestAnimationFrame(advance) : undefined;
      this.#onTime(timeMs);
    };
    advance();
  }

  pause() {
    if (this.#frame !== undefined) cancelAnimationFrame(this.#frame);
    this.#frame = undefined;
  }

  /** @param {number} timeMs */
  #skip(timeMs) {
    if (!this.skipsPauses) return timeMs;
    const moves = this.#moves;
    const made = moves.madeBy(timeMs);
    const isIdle = !made || timeMs - moves.timeOf(made - 1) > KEPT_MS.after;
    const nextMs = made < moves.count ? moves.timeOf(made) : this.#durationMs;
    return isIdle ? Math.max(timeMs, nextMs - KEPT_MS.before) : timeMs;
  }
}
