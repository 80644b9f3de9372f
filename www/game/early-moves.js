/** The covered board that stands in for the game until the engine arrives, and the moves made on it. */

import { COVERED, FLAG } from "../shared/cells.js";
import { welcome } from "./report.js";

export class EarlyMoves {
  #frame;
  #mines = 0;
  /** @type {Set<number>} */
  #flags = new Set();
  /** @type {[number, number] | undefined} */
  #reveal;

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** @param {import("../engine.js").Size} size */
  draw({ rows, cols, mines }) {
    const { board, messages } = this.#frame;
    if (rows !== board.rows || cols !== board.cols) {
      this.#flags.clear();
      this.#reveal = undefined;
      board.marks = [];
      board.show({ rows, cols, cells: new Uint8Array(rows * cols).fill(COVERED) });
      messages.say("status", welcome(this.#frame));
    }
    this.#mines = mines;
    this.#frame.showTime(0);
    this.#showCount();
  }

  /** A click after the first reveal is made blind, so it must not count. */
  get takesMoves() {
    return !this.#reveal;
  }

  /** @type {import("./input.js").Player["move"]} */
  move(action, row, col) {
    const { board, messages } = this.#frame;
    const cell = row * board.cols + col;
    if (action === "flag") {
      if (!this.#flags.delete(cell)) this.#flags.add(cell);
      board.patch({ changed: [cell], cells: [this.#flags.has(cell) ? FLAG : COVERED] });
      this.#showCount();
    } else if (action === "reveal" && !this.#flags.has(cell)) {
      this.#reveal = [row, col];
      board.marks = [{ cell, kind: "played" }];
      messages.say("status", (words) => words.loading);
      messages.announce((words) => words.loading);
    }
  }

  /**
   * Gives up the moves, as a call that makes them. They are dropped unless the game that has arrived
   * looks just as this board did when it was drawn.
   * @returns {(controller: import("./controller.js").Controller) => void}
   */
  handOver() {
    const [{ rows, cols }, flags, reveal] = [this.#frame.board, [...this.#flags], this.#reveal];
    this.#flags.clear();
    this.#reveal = undefined;
    return (controller) => {
      const { game } = controller;
      if (game.rows !== rows || game.cols !== cols || game.status !== "ready") return;
      if (game.minesLeft === game.mines)
        for (const cell of flags) game.flag(Math.floor(cell / cols), cell % cols);
      if (reveal && controller.takesMoves) controller.move("reveal", ...reveal);
    };
  }

  #showCount() {
    this.#frame.showState({ status: "ready", minesLeft: this.#mines - this.#flags.size });
  }
}
