/** One game in a frame: turns input into moves, and moves into pictures, words and events. */

import { Cell } from "../engine.js";
import { Dealing } from "./dealing.js";
import { set } from "../shared/dom.js";
import { showHint } from "./hints.js";
import { listenToKeys } from "../board/keyboard.js";
import { observe } from "./observe.js";
import { listenToPointer } from "../board/pointer.js";
import { lossReport, moveReport, statusReport } from "./report.js";
import { isOver } from "../shared/status.js";
import { listenToZoom } from "../board/zoom.js";

/**
 * @typedef {import("../board/gestures.js").Gesture} Gesture
 * @typedef {import("./observe.js").Move} Move
 * @typedef {import("../engine.js").Update} Update
 *
 * @typedef {object} Owner
 * @property {boolean} flagMode Whether a click or a tap flags.
 * @property {number} holdDelay
 * @property {import("./events.js").Emitter["emit"]} emit
 * @property {(now?: boolean) => void} keep Asks for the game to be stored.
 * @property {(change: import("./dealing.js").Concession, first: [number, number]) => void} concede
 */

const VIBRATION_MS = 25;
const VERDICT_DELAY_MS = 40;

export class Table {
  #frame;
  #board;
  #owner;
  #stop = new AbortController();
  /** The status as last drawn. @type {import("../engine.js").Status} */
  #status = "ready";
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #tick;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #verdict;
  #pausedByHiding = false;
  #showingOdds = false;
  #dealing;
  /** @type {import("./frame.js").Curtain} */
  #pauseCurtain = {
    text: (words) => words.paused,
    choices: [[(words) => words.resume, () => this.game.resume()]],
  };

  /**
   * Takes ownership of `game`, which `close` frees.
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {Owner} owner
   */
  constructor(game, frame, owner) {
    this.game = game;
    this.#frame = frame;
    this.#board = frame.board;
    this.#owner = owner;
    const { signal } = this.#stop;
    this.#dealing = new Dealing(game, frame, owner);
    set(frame.buttons.odds, { "aria-pressed": "false" });
    observe(game, this);
    listenToPointer(this.#board, this, signal);
    listenToZoom(this.#board.viewport, signal);
    listenToKeys(this.#board, (gesture, cell) => this.act(gesture, cell, false), signal);
    document.addEventListener("visibilitychange", () => this.#followVisibility(), { signal });
    addEventListener("pagehide", () => owner.keep(true), { signal });
    this.redraw();
  }

  close() {
    this.#stop.abort();
    this.#dealing.cancel();
    clearTimeout(this.#tick);
    clearTimeout(this.#verdict);
    this.game.free();
  }

  get holdDelay() {
    return this.#owner.holdDelay;
  }

  /** @param {import("./frame.js").Command} command */
  run(command) {
    if (command === "pause") this.game[this.game.paused ? "resume" : "pause"]();
    else if (this.#frame.covered) return;
    else if (command === "hint") this.hint();
    else if (command === "undo") this.#undo();
    else if (command === "odds") this.#toggleOdds();
  }

  hint() {
    this.game.resume();
    const hint = this.game.hint();
    if (hint) showHint(this.#frame, hint, this.game.snapshot());
    return hint;
  }

  #undo() {
    const { changed } = this.game.undo();
    this.#frame.announce((words) => (changed.length ? words.undone : words.nothingChanged));
  }

  #toggleOdds() {
    this.#showingOdds = !this.#showingOdds;
    set(this.#frame.buttons.odds, { "aria-pressed": String(this.#showingOdds) });
    this.#frame.say(statusReport(this.game));
    this.#drawOdds();
    if (this.#showingOdds && !this.#over) this.#frame.announce((words) => words.oddsExact);
  }

  #drawOdds() {
    const analysis = this.#showingOdds && this.#status === "playing" ? this.game.probabilities() : null;
    this.#board.showOdds(analysis?.probabilities ?? null);
    if (analysis) this.#frame.say((words) => (analysis.exact ? words.oddsExact : words.oddsEstimated));
  }

  /**
   * Makes a move for the player, who is never kept waiting while a board is found.
   * @param {Move["action"]} action
   * @param {[number, number]} place
   */
  play(action, [row, col]) {
    if (!["reveal", "flag", "chord"].includes(action)) {
      throw Object.assign(new Error(`action must be "reveal", "flag" or "chord", not "${action}"`), {
        code: "invalid-argument",
      });
    }
    const first =
      this.#status === "ready" && this.#board.cells[row * this.#board.cols + col] === Cell.Covered;
    if (first && action === "reveal") this.#dealing.reveal(row, col);
    else this.game[action](row, col);
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   */
  act(gesture, cell, flagMode = this.#owner.flagMode) {
    const action = this.#actionFor(gesture, cell, flagMode);
    if (!action) return;
    if (action === "reveal" && this.#start !== undefined && cell !== this.#start) {
      // Anywhere else, a fixed board would give no first-click safety and no promise of logic.
      this.#board.moveCursor(this.#start, { focus: true, scroll: true });
      this.#frame.announce(statusReport(this.game));
      return;
    }
    this.play(action, this.#board.coords(cell));
    if (gesture !== "hold") return;
    this.#board.signal(cell);
    navigator.vibrate?.(VIBRATION_MS);
  }

  /**
   * @param {Gesture | null} gesture
   * @param {number | null} cell
   */
  preview(gesture, cell) {
    if (gesture === null || cell === null) return this.#board.press([]);
    const action = this.#actionFor(gesture, cell, this.#owner.flagMode);
    this.#board.press(action === "chord" ? this.#board.block(cell) : action ? [cell] : []);
  }

  /**
   * @param {Gesture} gesture
   * @param {number} cell
   * @param {boolean} flagMode
   * @returns {Move["action"] | undefined}
   */
  #actionFor(gesture, cell, flagMode) {
    if (this.#over) return undefined;
    const open = this.#board.cells[cell] < Cell.Covered;
    // The right button often lands first in a two-button chord, and is no wasted click.
    if (gesture === "flag") return open ? undefined : "flag";
    if (gesture === "chord" || open) return "chord";
    return flagMode === (gesture === "primary") ? "flag" : "reveal";
  }

  /** The cell that a shared or retried board is waiting to be opened at. */
  get #start() {
    const start = this.#status === "ready" ? this.game.start : undefined;
    return start && start[0] * this.#board.cols + start[1];
  }

  get #over() {
    return isOver(this.#status);
  }

  /**
   * @param {Move} move
   * @param {Update} update
   */
  moved(move, update) {
    if (this.#over) return;
    const started = this.#status === "ready" && update.status !== "ready";
    this.#board.patch(update, move.row * this.#board.cols + move.col);
    this.#showStatus(update);
    this.#frame.announce(this.#over ? statusReport(this.game) : moveReport(move.action, update));
    const { status, elapsedMs, assisted } = this.game;
    this.#owner.emit({
      start: started && { row: move.row, col: move.col },
      move: update.changed.length > 0 && { ...move, ...update },
      end: this.#over && { status, elapsedMs, assisted },
    });
  }

  rewound() {
    this.redraw();
    this.#owner.emit({ change: { status: this.#status } });
  }

  redraw() {
    const snapshot = this.game.snapshot();
    this.#board.show(snapshot);
    this.#showStatus(snapshot);
    if (this.#start !== undefined) this.#board.moveCursor(this.#start, { scroll: true });
  }

  /** The verdict can take a moment on a large board, so the explosion is drawn first. */
  #explainLossSoon() {
    clearTimeout(this.#verdict);
    if (this.#status !== "lost") return;
    this.#verdict = setTimeout(() => {
      const report = lossReport(this.game);
      this.#frame.say(report);
      this.#frame.announce(report);
    }, VERDICT_DELAY_MS);
  }

  /** @param {{ status: import("../engine.js").Status, minesLeft: number }} state */
  #showStatus(state) {
    this.#status = state.status;
    this.#frame.showState(state);
    this.#frame.say(statusReport(this.game));
    this.#board.mark(this.#start === undefined ? [] : [[this.#start, "start"]]);
    this.#explainLossSoon();
    this.#dealing.cancel();
    this.#drawOdds();
    this.stateChanged();
  }

  stateChanged() {
    const { paused } = this.game;
    this.#frame.cover(paused ? this.#pauseCurtain : this.#dealing.curtain);
    set(this.#frame.buttons.pause, { "aria-pressed": String(paused) });
    this.#showTime();
  }

  /** Draws the engine's time, and again when the second changes. */
  #showTime() {
    const { elapsedMs, paused } = this.game;
    clearTimeout(this.#tick);
    this.#frame.showTime(elapsedMs);
    this.#owner.keep();
    if (this.#status !== "playing" || paused) return;
    this.#tick = setTimeout(() => this.#showTime(), 1000 - (elapsedMs % 1000));
  }

  #followVisibility() {
    const hidden = document.hidden || document.visibilityState === "hidden";
    const resume = this.#pausedByHiding && !hidden;
    this.#pausedByHiding = hidden && (this.#pausedByHiding || !this.game.paused);
    if (hidden) this.game.pause();
    else if (resume) this.game.resume();
    // A hidden tab may be killed without further notice.
    this.#owner.keep(hidden);
  }
}
