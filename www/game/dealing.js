/**
 * The first reveal, which may have to wait for a no-guess board. The search runs in slices on the
 * main thread: unlike a worker, that needs nothing from a bundler, a CDN or a CSP.
 */

import { errorEvent } from "./events.js";

/** @typedef {{ mines: number, noGuess: boolean }} Concession What the player settles for instead. */

/** How long the search may hold the page: before any progress is shown, and from then on. */
const FIRST_SLICE_MS = 30;
const SLICE_MS = 12;

export class Dealing {
  /** What stands in front of the board meanwhile. @type {import("./frame.js").Curtain | null} */
  curtain = null;
  #game;
  #frame;
  #owner;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {import("./table.js").Owner} owner
   */
  constructor(game, frame, owner) {
    this.#game = game;
    this.#frame = frame;
    this.#owner = owner;
  }

  /**
   * @param {number} row
   * @param {number} col
   */
  reveal(row, col, sliceMs = FIRST_SLICE_MS) {
    clearTimeout(this.#timer);
    const deadline = performance.now() + sliceMs;
    let progress;
    try {
      do progress = this.#game.prepare(row, col);
      while (progress < 1 && performance.now() < deadline);
    } catch (error) {
      const refusal = /** @type {import("../engine.js").MinewiseError} */ (error);
      if (refusal.code !== "no-guess-failed") throw error;
      this.#offerConcessions(refusal, [row, col]);
      return;
    }
    if (progress === 1) {
      this.#game.reveal(row, col);
      return;
    }
    this.#frame.progress.value = progress;
    this.#show(
      this.curtain ?? { text: (words) => words.dealing, progress: true, choices: [this.#cancelChoice] },
    );
    this.#timer = setTimeout(() => this.reveal(row, col, SLICE_MS));
  }

  cancel() {
    clearTimeout(this.#timer);
    if (this.curtain) this.#show(null);
  }

  /** @type {[import("./frame.js").Phrase, () => void]} */
  #cancelChoice = [(words) => words.cancel, () => this.cancel()];

  /** @param {import("./frame.js").Curtain | null} curtain */
  #show(curtain) {
    this.curtain = curtain;
    this.#frame.cover(curtain);
  }

  /**
   * @param {import("../engine.js").MinewiseError} error
   * @param {[number, number]} first
   */
  #offerConcessions(error, first) {
    const { mines } = this.#game.snapshot();
    const fewer = Math.floor(mines * 0.75);
    this.#show({
      text: (words) => words.noBoard,
      choices: [
        [
          (words) => words.fewerMines(fewer),
          () => this.#owner.concede({ mines: fewer, noGuess: true }, first),
        ],
        [(words) => words.ordinaryBoard, () => this.#owner.concede({ mines, noGuess: false }, first)],
        this.#cancelChoice,
      ],
    });
    this.#owner.emit(errorEvent(error));
  }
}
