/** Aids to thinking, which are no help from the solver: question marks, and dimming satisfied numbers. */

import { hostHas } from "../shared/attributes.js";
import { COVERED, FLAG, coords } from "../shared/cells.js";

export class Aids {
  /** The cells that have a question mark, which shows while they are covered. @type {Set<number>} */
  questions = new Set();
  #game;
  #frame;
  #onChange;

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {() => void} onChange Called when a question mark has gone without a move.
   * @param {AbortSignal} signal
   */
  constructor(game, frame, onChange, signal) {
    this.#game = game;
    this.#frame = frame;
    this.#onChange = onChange;
    signal.addEventListener("abort", () => (frame.board.aid = null));
  }

  /**
   * Flagging goes round: a flag, a question mark, nothing.
   * @param {number} cell
   * @returns {boolean} Whether that step is a move in the game.
   */
  flag(cell) {
    const code = this.#frame.board.codeAt(cell);
    if (!hostHas(this.#frame.board, "question-marks")) this.questions.delete(cell);
    else if (code === FLAG) this.questions.add(cell);
    else if (code === COVERED && this.questions.delete(cell)) {
      this.draw();
      this.#frame.messages.announce(() => this.#frame.board.describe(cell));
      this.#onChange();
      return false;
    }
    return true;
  }

  draw() {
    const game = this.#game;
    const asking = hostHas(this.#frame.board, "question-marks") && this.questions.size > 0;
    const dimming = hostHas(this.#frame.board, "dim-satisfied") && game.status === "playing";
    const { board } = this.#frame;
    /** @type {typeof board.aid} */
    const aid = (cell, code) => {
      if (code === COVERED) return asking && this.questions.has(cell) ? "question" : undefined;
      return dimming && code && game.isSatisfied(...coords(cell, board)) ? "satisfied" : undefined;
    };
    board.aid = asking || dimming ? aid : null;
  }
}
