/** Showing a game's time, and stopping it while the player cannot see the board. */

import { hostHas } from "../shared/attributes.js";

export class Clock {
  #game;
  #frame;
  #onTick;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Whether it was this that paused the game, and so may resume it. */
  #pausedHere = false;

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {() => void} onTick Called as each second passes.
   * @param {AbortSignal} signal
   */
  constructor(game, frame, onTick, signal) {
    this.#game = game;
    this.#frame = frame;
    this.#onTick = onTick;
    document.addEventListener("visibilitychange", () => this.followSight(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  /** Draws the engine's time, and again when its last digit changes. */
  draw() {
    const { elapsedMs, paused, status } = this.#game;
    clearTimeout(this.#timer);
    const step = hostHas(this.#frame.node, "tenths") ? 100 : 1000;
    this.#frame.showTime(elapsedMs, step < 1000);
    if (status !== "playing" || paused) return;
    this.#timer = setTimeout(
      () => {
        this.draw();
        if ((elapsedMs % 1000) + step >= 1000) this.#onTick();
      },
      step - (elapsedMs % step),
    );
  }

  /** Pauses in a hidden tab and behind the help, and resumes afterwards. */
  followSight() {
    const unseen = document.hidden || document.visibilityState === "hidden" || this.#frame.help.open;
    const resume = this.#pausedHere && !unseen;
    this.#pausedHere = unseen && (this.#pausedHere || !this.#game.paused);
    if (unseen) this.#game.pause();
    else if (resume) this.#game.resume();
  }
}
