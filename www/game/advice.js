/** The solver's help on the board: hints, probabilities, and the verdict on a loss. */

import { hintMarks, hintSentence } from "../shared/hints.js";
import { lossReport } from "./report.js";

/** The most clues whose places are read out. */
const MOST_SPOKEN = 8;
/** The verdict can take a moment on a large board, so the explosion is drawn first. */
const VERDICT_DELAY_MS = 40;

export class Advice {
  #game;
  #frame;
  #showingOdds = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #verdict;

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(game, frame, signal) {
    this.#game = game;
    this.#frame = frame;
    frame.showPressed("odds", false);
    signal.addEventListener("abort", () => clearTimeout(this.#verdict));
  }

  /** Withdraws what was said of the position before. */
  positionChanged() {
    const { messages } = this.#frame;
    messages.say("advice", null);
    this.#drawOdds();
    clearTimeout(this.#verdict);
    if (this.#game.status !== "lost") return;
    this.#verdict = setTimeout(() => {
      const report = lossReport(/** @type {import("../engine.js").Loss} */ (this.#game.loss()));
      messages.say("advice", report);
      messages.announce(report);
    }, VERDICT_DELAY_MS);
  }

  /** @param {boolean} moveCursor Whether the cursor goes to the cell, so that one key acts on the hint. */
  hint(moveCursor) {
    const hint = this.#game.hint();
    if (!hint) return undefined;
    const { board, messages } = this.#frame;
    const position = this.#game.snapshot();
    const [sentence, marks] = [hintSentence(hint, position), hintMarks(hint, position)];
    const cells = marks.map(({ cell }) => cell);
    board.marks = marks;
    if (moveCursor) board.cursor = cells[0];
    board.bringIntoView(cells);
    messages.say("advice", sentence);
    const spoken = cells.slice(0, MOST_SPOKEN + 1).map((cell) => board.describe(cell));
    messages.announce((words) => `${sentence(words)} ${spoken.join("; ")}`);
    return hint;
  }

  toggleOdds() {
    this.#showingOdds = !this.#showingOdds;
    this.#frame.showPressed("odds", this.#showingOdds);
    const report = this.#drawOdds();
    if (report) this.#frame.messages.announce(report);
  }

  #drawOdds() {
    const analysis = this.#showingOdds && this.#game.status === "playing" ? this.#game.probabilities() : null;
    /** @type {import("./messages.js").Phrase | null} */
    const report = analysis && ((words) => (analysis.exact ? words.oddsExact : words.oddsEstimated));
    this.#frame.board.odds = analysis?.probabilities ?? null;
    this.#frame.messages.say("odds", report);
    return report;
  }
}
