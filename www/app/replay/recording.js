/** A finished game that can be looked at before any of its moves. */

import { WasmGame } from "../../engine.js";

const SLICE_MS = 10;
/** The most mines that are flagged on the way to a safe cell, and the most moves that are stepped through. */
const MOST_STEPS = 500;

export class Recording {
  /** The verdict on each move that has one so far, by its place in `moves`. @type {Map<number, import("../../engine.js").Reviewed>} */
  verdicts = new Map();
  /** How many moves `position` has had. */
  played = 0;
  #game;
  #judged;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} save */
  constructor(save) {
    this.#game = WasmGame.load(save);
    this.moves = this.#game.moves();
    this.position = this.#game.replay(0);
    this.#judged = this.#game.replay(0);
  }

  free() {
    clearTimeout(this.#timer);
    for (const game of [this.#game, this.position, this.#judged]) game.free();
  }

  /**
   * Judges every move, in slices that keep the page responsive.
   * @param {(done: boolean) => void} onProgress
   */
  review(onProgress, next = 0) {
    const deadline = performance.now() + SLICE_MS;
    for (; next < this.moves.length && performance.now() < deadline; next++) {
      const { action, row, col } = this.moves[next];
      const verdict = this.#judged.judge(action, row, col);
      if (verdict) this.verdicts.set(next, verdict);
      this.#judged[action](row, col);
    }
    const done = next === this.moves.length;
    if (!done) this.#timer = setTimeout(() => this.review(onProgress, next));
    onProgress(done);
  }

  /** @param {number} played */
  seek(played) {
    if (played < this.played || played > this.played + MOST_STEPS) {
      this.position.free();
      this.position = this.#game.replay(played);
    } else {
      for (const { action, row, col } of this.moves.slice(this.played, played))
        this.position[action](row, col);
    }
    this.played = played;
  }

  /** A safe cell of `position` with its proof, and the unflagged mines that had to be proven first. */
  safeMove() {
    const trial = this.#game.replay(this.played);
    const { cols } = trial.snapshot();
    const proven = new Set();
    let hint = trial.hint();
    while (hint?.kind === "mine" && proven.size < MOST_STEPS) {
      proven.add(hint.row * cols + hint.col);
      trial.flag(hint.row, hint.col);
      hint = trial.hint();
    }
    trial.free();
    return hint && { hint, mines: hint.proof?.knownMines.filter((mine) => proven.has(mine)) ?? [] };
  }
}
