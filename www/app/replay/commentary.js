/** What is said of the moment on show: its move, and the verdict or the wait with its steps. */

import { h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { explain, gameWords, t } from "../language.js";
import { LatestJob } from "../study/latest-job.js";
import { cellAt, statement } from "../study/stages.js";
import { Stepper } from "../study/stepper.js";
import { hesitationStages, markOf, moveStages, verdictOn, viewOf } from "./stages.js";
import { words } from "./words.js";

/**
 * @typedef {object} Game
 * @property {import("../../engine.js").Replay} replay At the position on show.
 * @property {import("./moves.js").Moves} moves
 * @property {import("./jobs.js").Outline} outline
 * @property {import("./game-jobs.js").GameJobs} jobs
 * @property {import("./review.js").Review} review
 */

/** Of the moves that go by in one frame, this many are looked at for a guess. */
const MOST_PASSED = 100;

export class Commentary {
  #board;
  #game;
  #stepper;
  #accounts = new LatestJob();
  #description = h("p", { class: "move" });
  /** How many moves had been played at the last frame, while the replay is moving. @type {number | undefined} */
  #passed;

  /**
   * @param {import("../../board/public.js").MinewiseBoard} board
   * @param {Game} game
   */
  constructor(board, game) {
    this.#board = board;
    this.#game = game;
    this.#stepper = new Stepper(board);
    this.node = h("div", { class: "commentary" }, this.#description, this.#stepper.node);
  }

  /** The next move, in a line. */
  get description() {
    return this.#description.textContent ?? "";
  }

  /** While the replay moves, the board is left clear, and each guess that goes by gets its verdict. */
  followMotion() {
    const { replay, moves, review } = this.#game;
    const [before, { played }] = [this.#passed, replay];
    if (played === before) return;
    this.#passed = played;
    this.#describe();
    if (before === undefined || played < before) return this.#mention(words.pauseForVerdict);
    for (let index = Math.max(before, played - MOST_PASSED); index < played; index++) {
      const [move, judged] = [moves.get(index), review.verdictOn(index)];
      if (move && judged && judged.verdict !== "proven")
        this.#mention(words.ofMove(index + 1, verdictOn(move, judged)));
    }
  }

  /** Says all that can be said of the next move, or of the result. */
  explainMove() {
    const { replay, moves, outline, jobs, review } = this.#game;
    const [index, position] = [replay.played, this.#rest()];
    const move = moves.get(index);
    if (!move) return this.#show([statement(resultOf(outline))], { scroll: false });

    const marks = [markOf(move, position)];
    const fatal = outline.about.status === "lost" && index === moves.count - 1;
    this.#stepper.wait(marks);
    this.#board.bringIntoView(viewOf(move, position));
    this.#accounts.run(
      ({ signal }) => jobs.account({ index, move, fatal, known: review.verdictOn(index) }, signal),
      (account) => this.#show(moveStages(move, account, position)),
      (error) => this.#show([statement(explain(error), marks)], { problem: true }),
    );
  }

  /** @param {import("../../engine.js").Hesitation} hesitation */
  explainWait(hesitation) {
    this.#show(hesitationStages(hesitation, this.#rest()));
  }

  close() {
    this.#accounts.cancel();
  }

  /** Comes to rest at the position on show, and gives that. */
  #rest() {
    this.#accounts.cancel();
    this.#passed = undefined;
    this.#describe();
    return this.#game.replay.snapshot();
  }

  #describe() {
    const { replay, moves, outline } = this.#game;
    const move = moves.get(replay.played);
    this.#description.textContent = move
      ? words.moveOf(
          replay.played + 1,
          moves.count,
          seconds(move.timeMs),
          words.actions[move.action],
          gameWords.place(...this.#board.drawnAt(cellAt(move, this.#board))),
        )
      : words.endOf(moves.count, seconds(outline.about.timeMs));
  }

  /** @param {string} text */
  #mention(text) {
    this.#accounts.cancel();
    const stage = { text: () => text, spoken: () => text, marks: () => [], cells: [] };
    this.#stepper.show([stage], { silent: true, scroll: false });
  }

  /**
   * A screen reader hears first which move it is.
   * @type {Stepper["show"]}
   */
  #show([first, ...steps], options) {
    const { description } = this;
    /** @type {typeof first.spoken} */
    const spoken = (...told) => `${description} ${first.spoken(...told)}`;
    this.#stepper.show([{ ...first, spoken }, ...steps], options);
  }
}

/** @param {import("./jobs.js").Outline} outline */
function resultOf({ about, metrics, projectedMs }) {
  const { bbbv, bbbvSolved, bbbvPerSecond } = metrics;
  return t.sentences([
    words.endings[about.status](seconds(about.timeMs)),
    about.timeMs ? words.solvedAt(bbbvSolved, bbbv, bbbvPerSecond.toFixed(2)) : "",
    projectedMs === undefined ? "" : words.wouldHaveTaken(seconds(projectedMs)),
    about.status === "lost" ? words.stepBackForWhy : "",
  ]);
}
