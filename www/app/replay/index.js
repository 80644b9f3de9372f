/** The replay viewer. Each stop shows the board before a move, with that move marked and judged. */

import { clamp, h } from "../../shared/dom.js";
import { hintMarks, hintSentence } from "../../shared/hints.js";
import { percent, seconds } from "../../shared/format.js";
import { gameWords, t } from "../language.js";
import { Recording } from "./recording.js";
import { timeline } from "./timeline.js";
import { openDialog } from "../dialog.js";
import { button, select } from "../ui.js";

const SPEEDS = [0.5, 1, 2, 4, 8];
/** Longer thinks are cut to this, and quicker moves are given at least that. */
const PACE = { longestMs: 2000, shortestMs: 40 };

/** @param {string} save */
export const openReplay = (save) => new Replay(save).dialog;

class Replay {
  #recording;
  #board = h("minewise-board", {
    class: "figure",
    theme: document.documentElement.dataset.theme,
    readonly: true,
  });
  #speed = 1;
  /** Set while playing. @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #toggle = button(t.playReplay, () => (this.#timer ? this.#choose(this.#recording.played) : this.#play()), {
    class: "primary",
    autofocus: true,
  });
  #scrubber = h("input", { type: "range", min: 0, value: 0, "aria-label": t.timeline });
  #caption = h("p", { class: "caption", role: "status" });
  #strip = h("div", { class: "strip" });
  #summary = h("div", { class: "stack tight" }, h("p", { class: "muted" }, t.reviewing));

  /**
   * Opens the viewer, or throws if the save cannot be read.
   * @param {string} save
   */
  constructor(save) {
    const recording = (this.#recording = new Recording(save));
    this.#scrubber.max = String(recording.moves.length);
    this.#scrubber.addEventListener("input", () => this.#choose(this.#scrubber.valueAsNumber));
    const speed = select(
      SPEEDS.map((value) => [value, `${value}×`]),
      1,
      (value) => (this.#speed = value),
    );
    speed.ariaLabel = t.speed;
    /** @type {(label: string, by: number) => HTMLElement} */
    const step = (label, by) => button(label, () => this.#choose(recording.played + by));
    const controls = h("div", { class: "row" }, step(t.stepBack, -1), this.#toggle, step(t.stepOn, 1), speed);
    const track = h("div", { class: "track" }, this.#strip, this.#scrubber);

    this.dialog = openDialog(t.replay, [this.#board, this.#caption, track, controls, this.#summary], {
      class: "wide",
    });
    this.dialog.addEventListener("close", () => {
      this.#pause();
      recording.free();
    });
    this.#show(0);
    recording.review((done) => {
      if (!done) return;
      const { strip, summary } = timeline(recording, (move) => this.#choose(move));
      this.#strip.replaceChildren(strip);
      this.#summary.replaceChildren(...summary);
      this.#show(recording.played);
    });
  }

  /** @param {number} played */
  #choose(played) {
    this.#pause();
    this.#show(clamp(played, 0, this.#recording.moves.length));
  }

  #pause() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#toggle.textContent = t.playReplay;
    this.#caption.ariaLive = "polite";
  }

  #play() {
    const { moves } = this.#recording;
    if (!moves.length) return;
    this.#toggle.textContent = gameWords.pause;
    this.#caption.ariaLive = "off";
    /** @param {number} played */
    const advance = (played) => {
      if (played === moves.length) return this.#choose(played);
      const thought = moves[played].timeMs - (moves[played - 1]?.timeMs ?? 0);
      this.#timer = setTimeout(
        () => advance(played + 1),
        clamp(thought, PACE.shortestMs, PACE.longestMs) / this.#speed,
      );
      this.#show(played);
    };
    advance(this.#recording.played % moves.length);
  }

  /** @param {number} played */
  #show(played) {
    const recording = this.#recording;
    const board = this.#board;
    recording.seek(played);
    const position = recording.position.snapshot();
    board.show(position);
    const [move, judged] = [recording.moves.at(played), recording.verdicts.get(played)];
    const parts = [
      move
        ? t.moveOf(
            played + 1,
            recording.moves.length,
            seconds(move.timeMs),
            t.actions[move.action],
            gameWords.place(move.row, move.col),
          )
        : t.endOfGame,
    ];
    /** @type {import("../../board/public.js").Mark[]} */
    const marks = [];
    if (judged) parts.push(t.judged[judged.verdict](percent(judged.mineProbability)));
    const safe = judged?.verdict === "needless-guess" && !this.#timer ? recording.safeMove() : undefined;
    if (safe) {
      parts.push(hintSentence(safe.hint, position)(gameWords));
      marks.push(
        ...safe.mines.map((cell) => ({ cell, kind: /** @type {const} */ ("mine") })),
        ...hintMarks(safe.hint, position),
      );
    }
    if (move) {
      const cell = move.row * position.cols + move.col;
      marks.push({ cell, kind: "played" });
      board.bringIntoView([cell]);
    }
    board.marks = marks;
    this.#caption.textContent = parts.join(" ");
    this.#scrubber.value = String(played);
    this.#scrubber.ariaValueText = parts.slice(0, 2).join(" ");
  }
}
