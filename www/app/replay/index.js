/** The replay viewer. Each stop shows the board before a move, with that move marked and judged. */

import { Replay } from "../../engine.js";
import { clamp, h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { explain, gameWords, t } from "../language.js";
import { onKeys, pictureButton, setUsable } from "../study/controls.js";
import { createBoard, openStudy } from "../study/dialog.js";
import { LatestJob } from "../study/latest-job.js";
import { cellAt, statement } from "../study/stages.js";
import { Stepper } from "../study/stepper.js";
import { button, select } from "../ui.js";
import { jobsOf } from "../worker.js";
import { Moves } from "./moves.js";
import { Playback } from "./playback.js";
import { Review } from "./review.js";
import { markOf, moveStages } from "./stages.js";
import { Timeline } from "./timeline.js";

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

const SPEEDS = [0.5, 1, 2, 4, 8];

/**
 * Opens a loss at its fatal move and any other game at its start, or rejects if the save cannot be read.
 * @param {{ save: string, pointer?: import("../play/track.js").Pointer }} record
 */
export async function openReplay({ save }) {
  const { moves, lost } = await run("outline", save);
  return new Viewer(save, new Moves(moves), lost).dialog;
}

class Viewer {
  #save;
  #moves;
  /** The index of the move that lost the game. */
  #fatal;
  #replay;
  #playback;
  #review;
  #timeline;
  #accounts = new LatestJob();
  #board = createBoard({ readonly: true });
  #stepper = new Stepper(this.#board);
  #description = h("p", { class: "move" });
  #back = pictureButton("previous", t.previousMove, () => this.#stopAt(this.#replay.played - 1));
  #on = pictureButton("next", t.nextMove, () => this.#stopAt(this.#replay.played + 1));
  #toggle = button(t.playReplay, () => this.#playOrPause(), { autofocus: true });

  /**
   * @param {string} save
   * @param {Moves} moves
   * @param {boolean} lost
   */
  constructor(save, moves, lost) {
    this.#save = save;
    this.#moves = moves;
    this.#fatal = lost ? moves.count - 1 : undefined;
    this.#replay = Replay.load(save);
    this.#playback = new Playback(moves, (played) => this.#show(played));
    this.#review = new Review(moves.count, (move) => {
      this.#stopAt(move);
      this.#board.scrollIntoView({ block: "nearest" });
    });
    this.#timeline = new Timeline(moves.count, (played) => this.#stopAt(played));
    this.dialog = this.#open();
    this.#board.show(this.#replay.snapshot());
    this.#show(this.#fatal ?? 0);

    const reviewing = new AbortController();
    this.#startReview(reviewing.signal);
    this.dialog.addEventListener("close", () => {
      this.#playback.pause();
      this.#accounts.cancel();
      reviewing.abort();
      this.#replay.free();
    });
  }

  #open() {
    const speed = select(
      SPEEDS.map((value) => [value, `${value}×`]),
      this.#playback.speed,
      (value) => (this.#playback.speed = value),
    );
    speed.ariaLabel = t.speed;
    const dialog = openStudy(t.replay, {
      board: this.#board,
      stepper: this.#stepper.node,
      controls: [
        this.#timeline.node,
        this.#description,
        h("div", { class: "transport" }, this.#back, this.#toggle, this.#on, speed),
      ],
      more: this.#review.nodes,
    });
    onKeys(dialog, {
      ArrowLeft: () => this.#back.click(),
      ArrowRight: () => this.#on.click(),
      Home: () => this.#stopAt(0),
      End: () => this.#stopAt(this.#moves.count),
    });
    return dialog;
  }

  /** @param {AbortSignal} signal */
  #startReview(signal) {
    /** @param {import("./jobs.js").Batch} batch */
    const onProgress = (batch) => [this.#review, this.#timeline].forEach((part) => part.add(batch));
    run("review", { save: this.#save, count: this.#moves.count }, { signal, onProgress }).catch(
      (error) => signal.aborted || this.#review.fail(error),
    );
  }

  #playOrPause() {
    const { played } = this.#replay;
    if (this.#playback.playing) this.#stopAt(played);
    // A loss opens at its last move, and whoever presses Play there wants to see the game.
    else this.#playback.playFrom(played < (this.#fatal ?? this.#moves.count) ? played : 0);
  }

  /** @param {number} played */
  #stopAt(played) {
    this.#playback.pause();
    this.#show(clamp(played, 0, this.#moves.count));
  }

  /** @param {number} played */
  #show(played) {
    const [move, { count }] = [this.#moves.get(played), this.#moves];
    const description = move
      ? t.moveOf(
          played + 1,
          count,
          seconds(move.timeMs),
          t.actions[move.action],
          gameWords.place(move.row, move.col),
        )
      : t.endOf(count, seconds(this.#replay.elapsedMs));
    this.#board.patch(this.#replay.seek(played));
    this.#description.textContent = description;
    this.#timeline.show(played, description);
    this.#toggle.textContent = this.#playback.playing ? gameWords.pause : t.playReplay;
    setUsable(this.#back, played > 0);
    setUsable(this.#on, played < count);
    this.#explain(played, description);
  }

  /**
   * Moves that go by get the review's verdict, and the one at which the replay rests all that can be said.
   * @param {number} index
   * @param {string} description What a screen reader hears first.
   */
  #explain(index, description) {
    const [save, move, known] = [this.#save, this.#moves.get(index), this.#review.verdictOn(index)];
    const [position, stepper] = [this.#replay.snapshot(), this.#stepper];
    this.#accounts.cancel();
    if (!move) return stepper.show([statement(position, t.endOfGame)]);
    if (this.#playback.playing)
      return stepper.show(moveStages(move, { judged: known }, position), { silent: true });

    const marks = [markOf(move, position)];
    stepper.wait(marks);
    this.#board.bringIntoView([cellAt(move, position)]);
    this.#accounts.run(
      (options) =>
        index === this.#fatal
          ? run("accountOfLoss", save, options)
          : run("accountOfMove", { save, index, move, known }, options),
      (account) => {
        const [verdict, ...steps] = moveStages(move, account, position);
        stepper.show([
          { ...verdict, spoken: (words, board) => `${description} ${verdict.spoken(words, board)}` },
          ...steps,
        ]);
      },
      (error) => stepper.show([statement(position, explain(error), marks)], { problem: true }),
    );
  }
}
