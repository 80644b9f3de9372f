/** Between one game and the board: makes the player's moves, and shows whatever happens to the game. */

import { COVERED } from "../shared/cells.js";
import { isOver } from "../shared/status.js";
import { Advice } from "./advice.js";
import { Aids } from "./aids.js";
import { BoardSearch } from "./board-search.js";
import { Clock } from "./clock.js";
import { followed } from "./follow.js";
import { moveReport, statusReport } from "./report.js";

/**
 * @typedef {import("../engine.js").Update} Update
 *
 * @typedef {object} Host
 * @property {import("./events.js").Emitter["emit"]} emit
 * @property {(change: import("./game-store.js").Change) => void} changed
 * @property {(rules: { mines: number, noGuess: boolean, level?: import("../engine.js").Level }, first: [number, number]) => void} playInstead
 *   Starts another game in place of the one for which no board was found.
 */

export class Controller {
  /** The game, for anyone to call: the board follows. */
  game;
  /** The same game, for looking at and for freeing. */
  #game;
  #frame;
  #host;
  #open = new AbortController();
  #advice;
  #clock;
  #search;
  /** The game as it was last drawn. */
  #drawn;

  /**
   * Takes ownership of `game`, which `close` frees.
   * @param {import("../engine.js").WasmGame} game
   * @param {import("./frame.js").Frame} frame
   * @param {Host} host
   */
  constructor(game, frame, host) {
    const { signal } = this.#open;
    this.#game = game;
    this.#frame = frame;
    this.#host = host;
    this.#drawn = stateOf(game);
    this.game = followed(game, (result) => this.#follow(result));
    this.#advice = new Advice(this.game, frame, signal);
    this.aids = new Aids(game, frame, () => host.changed("play"), signal);
    this.#clock = new Clock(this.game, frame, () => host.changed("clock"), signal);
    this.#search = new BoardSearch(this.game, frame, host);
    // An Escape that closes nothing here is left to a dialog that the game may be in.
    frame.node.addEventListener(
      "keydown",
      (event) => event.key === "Escape" && !frame.help.open && this.#advice.close() && event.preventDefault(),
      { signal },
    );
    this.#drawAll();
  }

  close() {
    this.#open.abort();
    this.#search.cancel();
    this.#game.free();
  }

  get takesMoves() {
    return !this.#open.signal.aborted && !isOver(this.#drawn.status);
  }

  /**
   * Makes a move for the player, who is never kept waiting while a board is found.
   * @param {import("../engine.js").Action} action
   * @param {number} row
   * @param {number} col
   * @param {AbortSignal} [signal]
   * @returns {Promise<boolean>} Whether it was made.
   */
  move(action, row, col, signal) {
    const { board, messages } = this.#frame;
    const allowed = this.#game.allows(action, row, col);
    const made = allowed && this.takesMoves && !signal?.aborted;
    const first =
      action === "reveal" && !this.#game.hasMines && board.codeAt(row * board.cols + col) === COVERED;
    if (made && first) return this.#search.reveal([row, col], signal);
    if (made) this.game[action](row, col);
    if (!allowed) {
      this.#pointAtStart();
      messages.announce(statusReport(this.#game, this.#frame));
    }
    return Promise.resolve(made);
  }

  /** @param {boolean} moveCursor */
  hint(moveCursor) {
    this.game.resume();
    return this.#advice.hint(moveCursor);
  }

  /** @param {import("./frame.js").Command} command */
  run(command) {
    if (command === "help") this.#clock.followSight();
    else if (command === "pause") this.game[this.#game.paused ? "resume" : "pause"]();
    else if (this.#frame.curtain.notice) return;
    else if (command === "hint") this.#advice.next();
    else if (command === "back") this.#advice.back();
    else if (command === "odds") this.#advice.toggleOdds();
    else if (command === "undo") this.#undo();
  }

  /** Draws again what depends on the element's language and attributes. */
  redraw() {
    this.#advice.redraw();
    this.aids.draw();
    this.#clock.draw();
  }

  #undo() {
    const { changed } = this.game.undo();
    this.#frame.messages.announce((words) => (changed.length ? words.undone : words.nothingChanged));
  }

  /**
   * Draws what a call did. It asks the game what has changed, and not the call what it is.
   * @param {unknown} result
   */
  #follow(result) {
    const [was, is] = [this.#drawn, stateOf(this.#game)];
    this.#drawn = is;
    if (is.revision === was.revision) {
      if (is.paused === was.paused && is.assisted === was.assisted) return;
      this.#drawClock();
      this.#host.changed(is.paused === was.paused || !is.paused ? "play" : "clock");
      return;
    }
    const [move, update] = [this.#game.lastMove, /** @type {Update | undefined} */ (result)];
    const events =
      move && update?.changed && is.revision === was.revision + 1
        ? this.#drawMove(move, update, was.status)
        : this.#drawAll();
    this.#host.changed("play");
    this.#host.emit(events);
  }

  /**
   * @param {import("../engine.js").TimedMove} move
   * @param {Update} update
   * @param {import("../engine.js").Status} before
   */
  #drawMove({ action, row, col }, update, before) {
    const { board, messages } = this.#frame;
    const { status, elapsedMs, assisted } = this.#game;
    board.patch(update, row * board.cols + col);
    this.#drawStatus(update);
    const report = isOver(status) ? statusReport(this.#game, this.#frame) : moveReport(action, update);
    if (update.forgiven) this.#tellForgiven(row * board.cols + col, report);
    else messages.announce(report);
    return {
      start: before === "ready" && status !== "ready" && { row, col },
      move: update.changed.length > 0 && { action, row, col, ...update },
      end: isOver(status) && { status, elapsedMs, assisted },
    };
  }

  /**
   * It is told as advice, and so withdrawn by the next move.
   * @param {number} cell
   * @param {import("./messages.js").Phrase} report What the move did.
   */
  #tellForgiven(cell, report) {
    const { board, messages } = this.#frame;
    /** @type {typeof report} */
    const whole = (words) => `${words.forgiven} ${report(words)}`;
    board.marks = [{ cell, kind: "played" }];
    messages.say("advice", this.takesMoves ? (words) => words.forgiven : whole);
    messages.announce(whole);
  }

  #drawAll() {
    if (this.#drawn.status === "ready") this.aids.questions.clear();
    this.#frame.board.show(this.#game.snapshot());
    this.#drawStatus();
    this.#pointAtStart();
    return { change: { status: this.#drawn.status, cause: "rewound" } };
  }

  /** @param {Update} [update] */
  #drawStatus(update) {
    const frame = this.#frame;
    frame.showState(this.#game);
    frame.messages.say("status", statusReport(this.#game, frame));
    this.#search.cancel();
    this.#advice.positionChanged(update);
    this.aids.draw();
    this.#drawClock();
  }

  #drawClock() {
    const { paused } = this.#drawn;
    this.#frame.showPaused(paused);
    this.#clock.draw();
  }

  /** Goes to the cell that a shared or retried board is waiting to be opened at, if there is one. */
  #pointAtStart() {
    const [{ board }, { start, status }] = [this.#frame, this.#game];
    if (!start || status !== "ready") return;
    board.cursor = start[0] * board.cols + start[1];
    board.bringIntoView([board.cursor]);
  }
}

/** @param {import("../engine.js").WasmGame} game */
const stateOf = ({ revision, status, paused, assisted }) => ({ revision, status, paused, assisted });
