/**
 * The first reveal, which may have to wait for a no-guess board. The search runs in slices on the
 * main thread: unlike a worker, that needs nothing from a bundler, a CDN or a CSP.
 */

import { errorDetail } from "../shared/errors.js";

/** How long the search may hold the page: before any progress is shown, and from then on. */
const FIRST_SLICE_MS = 30;
const SLICE_MS = 12;
/** The share of the mines that is offered when no board is found. */
const FEWER = 0.75;

export class BoardSearch {
  #game;
  #frame;
  #host;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** Settles the promise of the reveal that is waiting. @type {((made: boolean) => void) | undefined} */
  #settle;
  /** @type {import("./curtain.js").Choice} */
  #cancel = [(words) => words.cancel, () => this.cancel()];
  /** @type {import("./curtain.js").Notice} */
  #searching = { text: (words) => words.searching, progress: true, choices: [this.#cancel] };

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {import("./controller.js").Host} host
   */
  constructor(game, frame, host) {
    this.#game = game;
    this.#frame = frame;
    this.#host = host;
  }

  /**
   * Reveals at once if the board is found in the first slice.
   * @param {[number, number]} cell
   * @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} Whether the reveal was made.
   */
  reveal(cell, signal) {
    this.cancel();
    return new Promise((settle) => {
      this.#settle = settle;
      signal?.addEventListener("abort", () => this.#settle === settle && this.cancel(), { once: true });
      this.#work(cell, FIRST_SLICE_MS);
    });
  }

  cancel() {
    clearTimeout(this.#timer);
    this.#finish(false);
    this.#frame.curtain.set("search", null);
  }

  /** @param {boolean} made */
  #finish(made) {
    this.#settle?.(made);
    this.#settle = undefined;
  }

  /**
   * @param {[number, number]} cell
   * @param {number} sliceMs
   */
  #work(cell, sliceMs) {
    const deadline = performance.now() + sliceMs;
    let progress;
    try {
      do progress = this.#game.prepare(...cell);
      while (progress < 1 && performance.now() < deadline);
    } catch (error) {
      this.#finish(false);
      this.#offerOtherBoards(cell, /** @type {any} */ (error).details?.nearest);
      this.#host.emit({ error: errorDetail(/** @type {Error} */ (error)) });
      return;
    }
    if (progress === 1) {
      this.#finish(true);
      this.#game.reveal(...cell);
    } else {
      this.#frame.curtain.progress.value = progress;
      this.#frame.curtain.set("search", this.#searching);
      this.#timer = setTimeout(() => this.#work(cell, SLICE_MS));
    }
  }

  /**
   * Offers the nearest level that was found, or else fewer mines, and an ordinary board.
   * @param {[number, number]} first
   * @param {import("../engine.js").Level} [nearest]
   */
  #offerOtherBoards(first, nearest) {
    const { mines, level } = this.#game;
    const fewer = Math.floor(mines * FEWER);
    /** @type {(rules: Parameters<import("./controller.js").Host["playInstead"]>[0]) => () => void} */
    const play = (rules) => () => this.#host.playInstead(rules, first);
    /** @type {import("./curtain.js").Choice[]} */
    const choices = [
      nearest
        ? [(words) => words.otherLevel(words.levels[nearest]), play({ mines, noGuess: true, level: nearest })]
        : [(words) => words.fewerMines(fewer), play({ mines: fewer, noGuess: true, level })],
      [(words) => words.ordinaryBoard, play({ mines, noGuess: false })],
      this.#cancel,
    ];
    this.#frame.curtain.set("search", {
      text: (words) => (level ? words.noLevel(words.levels[level]) : words.noBoard),
      // A board without mines is no game.
      choices: this.#frame.offers("newGame") ? choices.slice(nearest || fewer ? 0 : 1) : [this.#cancel],
    });
  }
}
