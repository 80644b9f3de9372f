/** The solver's help on the board: hints in stages, probabilities, and the reason for a loss. */

import { COVERED } from "../shared/cells.js";
import { hintStage } from "../shared/hints.js";
import { isOver } from "../shared/status.js";
import { showStage } from "../shared/stage.js";

/**
 * @typedef {import("../shared/stage.js").Stage} Stage
 * @typedef {import("../shared/stage.js").Position} Position
 *
 * @typedef {object} Telling Stages that are being gone through.
 * @property {Stage[]} stages
 * @property {number} at
 * @property {number[]} [flags] The cells whose flags a staged hint depends on. It outlasts any other flag.
 * @property {[Position, Position]} [loss] The board after the fatal move, and before it.
 * @property {boolean} [keepCursor]
 */

/** The verdict can take a moment on a large board, so the explosion is drawn first. */
const VERDICT_DELAY_MS = 40;

/** @typedef {typeof import("../shared/explanation.js")} Explanations */

/** Not part of what a visitor waits for: it is fetched once a game is under way. @type {Explanations | undefined} */
let explanations;
const fetchExplanations = async () =>
  void (explanations ??= await import("../shared/explanation.js").catch(() => undefined));

export class Advice {
  #game;
  #frame;
  #showingOdds = false;
  /** @type {Telling | undefined} */
  #telling;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #verdict;
  /** Counts the times that advice was withdrawn, so that what was asked for before is not shown after. */
  #withdrawals = 0;

  /**
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {AbortSignal} signal
   */
  constructor(game, frame, signal) {
    this.#game = game;
    this.#frame = frame;
    frame.showPressed("odds", false);
    signal.addEventListener("abort", () => this.#forget());
  }

  /**
   * Withdraws whatever was said that may not hold any more.
   * @param {import("../engine.js").Update} [update] What a move changed, if it was a move.
   */
  positionChanged(update) {
    const flags = this.#telling?.flags;
    const holds =
      update?.status === "playing" &&
      update.cells.every((code, i) => code >= COVERED && !flags?.includes(update.changed[i]));
    if (!holds || !flags) this.#withdraw();
    this.#drawOdds();
    if (this.#game.status !== "ready") fetchExplanations();
    if (this.#game.status !== "lost") return;
    this.#verdict = setTimeout(
      () => this.#explain((found) => found && this.#explainLoss(found)),
      VERDICT_DELAY_MS,
    );
  }

  /**
   * Shows the game's `hint()`, in one sentence.
   * @param {boolean} moveCursor Whether the cursor goes to the cell, so that one key acts on the hint.
   */
  hint(moveCursor) {
    const hint = this.#game.hint();
    if (hint)
      this.#show({ stages: [hintStage(hint, this.#game.snapshot())], at: 0, keepCursor: !moveCursor });
    return hint;
  }

  /** Goes on to the next stage, or begins a hint. */
  next() {
    if (!explanations && !isOver(this.#game.status))
      this.#frame.messages.say("advice", phrase("loadingHint"));
    this.#explain((found) => {
      const telling = this.#telling;
      if (telling?.flags || telling?.loss)
        this.#show({ ...telling, at: Math.min(telling.at + 1, telling.stages.length - 1) });
      else if (found) this.#beginLesson(found);
      else this.hint(true);
    });
  }

  /** @param {(explanations: Explanations | undefined) => void} tell Given nothing if they cannot be fetched. */
  async #explain(tell) {
    const withdrawals = this.#withdrawals;
    if (!explanations) await fetchExplanations();
    if (withdrawals === this.#withdrawals) tell(explanations);
  }

  /** @param {Explanations} explanations */
  #beginLesson({ lessonStages }) {
    const lesson = this.#game.lesson();
    if (!lesson) return;
    const position = this.#game.snapshot();
    const flags = [lesson.row * position.cols + lesson.col, ...(lesson.explanation?.knownMines ?? [])];
    this.#show({ stages: lessonStages(lesson, position, this.#game.guesses), at: 0, flags });
  }

  /** Goes back a stage. Back from a hint's first is no hint. */
  back() {
    const telling = this.#telling;
    if (telling?.at) this.#show({ ...telling, at: telling.at - 1 });
    else this.close();
  }

  /** Closes a hint, or returns to the verdict on a loss. Tells whether there was anything to close. */
  close() {
    const telling = this.#telling;
    if (!telling || (telling.loss && !telling.at)) return false;
    if (telling.loss) this.#show({ ...telling, at: 0 });
    else this.#withdraw();
    return true;
  }

  /** Follows the frame's language, and the tools that it offers. */
  redraw() {
    const frame = this.#frame;
    if (this.#showingOdds && !frame.offers("odds")) this.toggleOdds();
    if (this.#telling?.flags && !frame.offers("hint")) this.#withdraw();
    if (!this.#telling) return;
    const { marks, text } = this.#telling.stages[this.#telling.at];
    frame.board.marks = marks(frame.words);
    frame.messages.say("advice", text, this.#buttons(this.#telling));
  }

  toggleOdds() {
    this.#showingOdds = !this.#showingOdds;
    this.#frame.showPressed("odds", this.#showingOdds);
    const report = this.#drawOdds();
    if (report) this.#frame.messages.announce(report);
  }

  /** @param {Explanations} explanations */
  #explainLoss({ lossStages }) {
    const loss = /** @type {import("../engine.js").Loss} */ (this.#game.loss());
    const earlier = this.#game.replay(loss.move);
    const before = earlier.snapshot();
    earlier.free();
    this.#show({
      stages: lossStages(loss, before),
      at: 0,
      loss: [this.#game.snapshot(), before],
      keepCursor: true,
    });
  }

  /** @param {Telling} telling */
  #show(telling) {
    const { board, messages, words } = this.#frame;
    const { stages, at, loss, keepCursor } = telling;
    // Steps are followed with the mines hidden, as they were when the move was chosen.
    if (loss && !at !== !this.#telling?.at) board.show(loss[at ? 1 : 0]);
    this.#telling = telling;
    const stage = stages[at];
    if (stage.answer !== undefined && !keepCursor) board.cursor = stage.answer;
    showStage(board, stage, words);
    messages.say("advice", stage.text, this.#buttons(telling));
    messages.announce((words) => stage.spoken(words, board));
  }

  /**
   * @param {Telling} telling
   * @returns {import("./messages.js").Buttons}
   */
  #buttons({ stages, at, loss }) {
    const more = at + 1 < stages.length;
    /** @type {import("./messages.js").Button} */
    const next = {
      label: (words) => words.nextStep,
      icon: "next",
      act: more ? () => this.next() : undefined,
    };
    // Why? is where going back ends, so that one press too many does not take the loss back.
    if (loss && !at) {
      const tryAgain = { label: phrase("tryAgain"), act: () => this.#frame.run("undo") };
      const after = this.#frame.offers("undo") ? tryAgain : undefined;
      return { before: more ? { label: phrase("why"), act: next.act } : undefined, after };
    }
    if (stages.length === 1) return {};
    const [label, icon] = at
      ? /** @type {const} */ (["previousStep", "back"])
      : /** @type {const} */ (["closeHint", "close"]);
    return { before: { label: phrase(label), icon, act: () => this.back() }, after: next };
  }

  #forget() {
    clearTimeout(this.#verdict);
    this.#withdrawals++;
    this.#telling = undefined;
  }

  #withdraw() {
    this.#forget();
    const { board, messages } = this.#frame;
    const start = this.#game.status === "ready" ? this.#game.start : undefined;
    board.marks = start ? [{ cell: start[0] * board.cols + start[1], kind: "start" }] : [];
    board.bringIntoView([]);
    messages.say("advice", null);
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

/**
 * @param {"tryAgain" | "why" | "previousStep" | "closeHint" | "loadingHint"} name
 * @returns {import("./messages.js").Phrase}
 */
const phrase = (name) => (words) => words[name];
