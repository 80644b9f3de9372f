/** The replay's dialog, which keeps all its parts at one moment. At rest it shows the board before a move. */

import { clamp, h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { openDialog } from "../dialog.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { button } from "../ui.js";
import { aboutSection, byline, keysSection } from "./about.js";
import { Commentary } from "./commentary.js";
import { Moves } from "./moves.js";
import { Playback } from "./playback.js";
import { replayOf } from "./record.js";
import { Review } from "./review.js";
import { Scene } from "./scene.js";
import { TimeSpent } from "./time-spent.js";
import { Timeline } from "./timeline.js";
import { Transport } from "./transport.js";
import { words } from "./words.js";

/** @typedef {import("./scene.js").Moment} Moment */

export class Viewer {
  #moves;
  #durationMs;
  /** @type {Moment} */
  #moment = { played: 0, timeMs: 0 };
  #playback;
  #scene;
  #timeline;
  #transport;
  #review;
  #commentary;
  #timeSpent;
  #parts;

  /**
   * @param {import("./record.js").GameRecord} record
   * @param {import("./jobs.js").Outline} outline
   * @param {import("./game-jobs.js").GameJobs} jobs
   */
  constructor(record, outline, jobs) {
    const [replay, moves, { about }] = [replayOf(record), new Moves(outline.moves), outline];
    const wasted = moves.wasted();
    this.#moves = moves;
    this.#durationMs = about.timeMs;
    this.#playback = new Playback(moves, about.timeMs, (timeMs) => this.#reached(timeMs));
    this.#scene = new Scene(replay, moves, outline);
    this.#timeline = new Timeline(moves, outline, {
      toTime: (timeMs, motion) => this.#stopAt(this.#momentAt(timeMs), motion),
      toMove: (index) => this.#stopAtMove(index),
    });
    this.#transport = new Transport(this.#playback, {
      playOrPause: () => this.#playOrPause(),
      step: (by) => this.#stopAtMove(this.#moment.played + by),
      jump: (ms) => this.#jump(ms),
    });
    const shortcut = button(`${words.whereTimeWent} ↓`, () => this.#timeSpent.visit(), {
      class: "quiet",
      "aria-label": words.whereTimeWent,
    });
    this.#review = new Review(moves.count, (index) => this.#visitMove(index), shortcut);
    this.#commentary = new Commentary(this.#scene.board, {
      replay,
      moves,
      outline,
      jobs,
      review: this.#review,
    });
    this.#timeSpent = new TimeSpent(outline, wasted.length, {
      showWait: (hesitation) => this.#visitWait(hesitation),
      showNextWasted: () => this.#visitMove(wasted.find((index) => index > this.#moment.played) ?? wasted[0]),
      practise: (pattern) => {
        this.#pause();
        goTo("learn", pattern);
      },
    });
    const more = [
      this.#review.node,
      this.#timeSpent.node,
      aboutSection(replay, about, this.#scene.hasPointer),
      keysSection(),
    ];
    this.#parts = h(
      "div",
      { class: "parts" },
      this.#scene.node,
      h("div", { class: "controls stack" }, this.#timeline.node, this.#transport.node),
      this.#commentary.node,
      h("div", { class: "more stack" }, ...more),
    );
    this.dialog = openDialog(t.replay, [this.#parts], { class: "study replay" });
    this.dialog.querySelector("h2")?.after(byline(about));
    this.#transport.listenToKeys(this.dialog);
    this.#scene.begin();
    this.#stopAtMove(about.status === "lost" ? moves.count - 1 : 0);

    const open = new AbortController();
    document.addEventListener("visibilitychange", () => this.#pause(), { signal: open.signal });
    this.#study(jobs, open.signal);
    this.dialog.addEventListener("close", () => {
      this.#playback.pause();
      this.#commentary.close();
      open.abort();
      replay.free();
    });
  }

  /**
   * @param {import("./game-jobs.js").GameJobs} jobs
   * @param {AbortSignal} signal
   */
  async #study(jobs, signal) {
    try {
      const timing = await jobs.timing(signal);
      this.#timeSpent.show(timing);
      this.#timeline.showWaits(timing.hesitations);
    } catch (error) {
      if (!signal.aborted) this.#timeSpent.fail(error);
    }
    try {
      await jobs.review(this.#moves.count, signal, (batch) => {
        this.#review.add(batch);
        this.#timeline.addVerdicts(batch);
      });
    } catch (error) {
      if (!signal.aborted) this.#review.fail(error);
    }
  }

  /**
   * The start is before every move, though the first is made at no time at all.
   * @param {number} time
   * @returns {Moment}
   */
  #momentAt(time) {
    return { played: time > 0 ? this.#moves.madeBy(time) : 0, timeMs: clamp(time, 0, this.#durationMs) };
  }

  #playOrPause() {
    const { timeMs } = this.#moment;
    if (this.#playback.playing) return this.#pause();
    // A loss opens at its last move, and whoever presses Play there wants to see the game.
    if (timeMs >= this.#durationMs) this.#show(this.#momentAt(0), "dragged");
    this.#playback.playFrom(this.#moment.timeMs);
  }

  #pause() {
    if (this.#playback.playing) this.#stopAt(this.#moment);
  }

  /** @param {number} ms */
  #jump(ms) {
    const moment = this.#momentAt(this.#moment.timeMs + ms);
    if (!this.#playback.playing) return this.#stopAt(moment);
    this.#show(moment, "dragged");
    this.#playback.playFrom(moment.timeMs);
  }

  /** @param {number} timeMs */
  #reached(timeMs) {
    const moment = { played: this.#moves.madeBy(timeMs), timeMs };
    if (this.#playback.playing) this.#show(moment, "playing");
    else this.#stopAt(moment);
  }

  /** @param {number} index */
  #stopAtMove(index) {
    const played = clamp(index, 0, this.#moves.count);
    this.#stopAt({ played, timeMs: this.#moves.get(played)?.timeMs ?? this.#durationMs });
  }

  /**
   * @param {Moment} moment
   * @param {"dragged" | "resting"} motion
   */
  #stopAt(moment, motion = "resting") {
    this.#playback.pause();
    this.#show(moment, motion);
    if (motion === "resting") this.#commentary.explainMove();
    this.#describe();
  }

  /** @param {number} index A move that was chosen in a list, which a phone has scrolled down to. */
  #visitMove(index) {
    this.#stopAtMove(index);
    this.#parts.scrollTo(0, 0);
  }

  /**
   * Stops at its start, so that Play shows it.
   * @param {import("../../engine.js").Hesitation} hesitation
   */
  #visitWait(hesitation) {
    const { move, startMs } = hesitation;
    this.#playback.pause();
    // Wasted clicks may fall within it, and change nothing on the board.
    this.#show(
      { played: move, timeMs: Math.max(startMs, this.#moves.get(move - 1)?.timeMs ?? 0) },
      "resting",
    );
    this.#commentary.explainWait(hesitation);
    this.#describe();
    this.#parts.scrollTo(0, 0);
  }

  /**
   * @param {Moment} moment
   * @param {"playing" | "dragged" | "resting"} motion
   */
  #show(moment, motion) {
    const { played, timeMs } = (this.#moment = moment);
    const atEnd = played === this.#moves.count;
    // The result is shown with the whole board.
    this.#scene.show(moment, atEnd && motion === "resting" ? "dragged" : motion);
    this.#timeline.show(timeMs);
    this.#transport.show({ playing: this.#playback.playing, atStart: !played, atEnd });
    if (motion !== "resting") this.#commentary.followMotion();
  }

  #describe() {
    this.#timeline.describe(words.timeAndMove(seconds(this.#moment.timeMs), this.#commentary.description));
  }
}
