/** What the player saw at one moment: the counters, the board, and the pointer with its clicks. */

import { COVERED, block } from "../../shared/cells.js";
import { h, set, svg } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { onBoardMoved, toPixels } from "../board-points.js";
import { icon } from "../icons.js";
import { gameWords } from "../language.js";
import { createBoard } from "../study/dialog.js";
import { cellAt } from "../study/stages.js";
import { PointerPath } from "./pointer-path.js";
import { words } from "./words.js";

/**
 * @typedef {object} Moment Of moves made in the same millisecond, some may be played and others not.
 * @property {number} played
 * @property {number} timeMs
 */

const MOST_RINGS = 8;
/** In a shorter window, the controls leave too little room to show a turned Expert board whole. */
const UPRIGHT_HEIGHT = 800;

export class Scene {
  board = createBoard({ readonly: true });
  #replay;
  #moves;
  #outline;
  #path;
  #questionMarks;
  /** The cells with a question mark, and those shown as pressed, as last drawn. */
  #drawn = { questions: "", pressed: "" };
  /** The cell that the view last went after. @type {number | undefined} */
  #followed;
  /** @type {import("./pointer-path.js").PointerState | undefined} */
  #pointer;
  #minesLeft = h("b");
  #standing = h("span", { class: "standing" });
  #clock = h("b");
  #arrow = svg(
    "svg",
    { class: "pointer", viewBox: "0 0 14 20" },
    svg("path", { d: "M1 1v15l4-3.5 2.5 6 3-1.3L8 11.5h5z" }),
  );
  #rings = h("div");

  /**
   * @param {import("../../engine.js").Replay} replay
   * @param {import("./moves.js").Moves} moves
   * @param {import("./jobs.js").Outline} outline
   */
  constructor(replay, moves, outline) {
    const track = replay.pointer();
    // A phone turns a wide board as it does in play. Other programs never showed theirs so.
    this.board.upright = outline.about.format === "minewise" && innerHeight >= UPRIGHT_HEIGHT;
    this.#replay = replay;
    this.#moves = moves;
    this.#outline = outline;
    this.#path = track && new PointerPath(track);
    this.#questionMarks = replay.questionMarks();
    this.node = h(
      "div",
      { class: "scene" },
      h(
        "div",
        { class: "meters" },
        h("span", { role: "group", "aria-label": gameWords.minesLeft }, icon("flag"), this.#minesLeft),
        this.#standing,
        h("span", { role: "timer", "aria-label": gameWords.time }, icon("clock"), this.#clock),
      ),
      h(
        "div",
        { class: "field-of-play" },
        this.board,
        h("div", { class: "overlay", "aria-hidden": "true" }, this.#rings, this.#arrow),
      ),
    );
    onBoardMoved(this.board, () => this.#placePointer());
  }

  /** Draws the position before the first move, once the board is in the document. */
  begin() {
    const position = this.#replay.snapshot();
    this.board.show(position);
    this.#minesLeft.textContent = String(position.minesLeft);
  }

  get hasPointer() {
    return this.#path !== undefined;
  }

  /**
   * @param {Moment} moment
   * @param {"playing" | "dragged" | "resting"} motion At rest, the view is left to the explanation.
   */
  show({ played, timeMs }, motion) {
    const before = this.#replay.played;
    if (played !== before) {
      const update = this.#replay.seek(played);
      this.board.patch(update);
      this.#minesLeft.textContent = String(update.minesLeft);
    }
    this.#showFigures(played, timeMs);
    this.#showQuestionMarks(timeMs);
    this.#pointer = this.#path?.at(timeMs);
    const underPointer = this.#cellUnderPointer();
    this.#showPressed(motion === "resting" ? undefined : underPointer, played);
    const latest = this.#moves.get(played - 1);
    if (motion === "resting") this.#followed = undefined;
    else this.#follow(underPointer ?? (latest ? cellAt(latest, this.board) : 0));
    this.#placePointer();
    if (motion !== "playing") return this.#rings.replaceChildren();
    for (let index = Math.max(before, played - MOST_RINGS); index < played; index++) this.#ring(index);
  }

  /**
   * Shows the whole board if it can, or else keeps this cell in view.
   * @param {number} cell
   */
  #follow(cell) {
    const { board } = this;
    if (cell === this.#followed) return;
    this.#followed = cell;
    board.bringIntoView(board.place.zoom ? [cell] : [cell, 0, board.rows * board.cols - 1]);
  }

  /**
   * @param {number} played
   * @param {number} timeMs
   */
  #showFigures(played, timeMs) {
    const { about, progress, metrics } = this.#outline;
    const isOver = played === this.#moves.count && timeMs >= about.timeMs;
    const solved = `3BV ${progress[played]}/${metrics.bbbv}`;
    this.#clock.textContent = seconds(timeMs);
    this.#standing.textContent = isOver ? `${words.outcomes[about.status]} · ${solved}` : solved;
    set(this.#standing, { "data-status": isOver && about.status });
  }

  /** @param {number} timeMs */
  #showQuestionMarks(timeMs) {
    const cells = this.#questionMarks
      .filter(({ fromMs, toMs = Infinity }) => fromMs <= timeMs && timeMs < toMs)
      .map((mark) => cellAt(mark, this.board));
    if (cells.join() === this.#drawn.questions) return;
    this.#drawn.questions = cells.join();
    const marked = new Set(cells);
    this.board.aid = (cell, code) => (code === COVERED && marked.has(cell) ? "question" : undefined);
  }

  #cellUnderPointer() {
    if (!this.#pointer) return undefined;
    const [{ rows, cols }, { x, y }] = [this.board, this.#pointer];
    const isOnBoard = x >= 0 && x < cols && y >= 0 && y < rows;
    return isOnBoard ? Math.floor(y) * cols + Math.floor(x) : undefined;
  }

  /**
   * @param {number | undefined} cell
   * @param {number} played
   */
  #showPressed(cell, played) {
    const [presses, next] = [this.#pointer?.presses, this.#moves.get(played)];
    // Whether one button chords was up to the program and its settings, so the move tells.
    const chords = presses === "block" || (next?.action === "chord" && cellAt(next, this.board) === cell);
    const cells = cell === undefined || !presses ? [] : chords ? block(cell, this.board) : [cell];
    if (cells.join() === this.#drawn.pressed) return;
    this.#drawn.pressed = cells.join();
    this.board.preview(cells.map((each) => [each, "pressed"]));
  }

  #placePointer() {
    const [pointer, { rows, cols }] = [this.#pointer, this.board];
    // Some files put a pointer that has left the board at its far corner.
    const isKnown = pointer && !(pointer.x >= cols && pointer.y >= rows);
    const at = isKnown ? toPixels(this.board, this.board, pointer) : undefined;
    set(this.#arrow, { hidden: !at, "data-buttons": pointer?.buttons });
    if (at) this.#arrow.style.translate = `${at.x}px ${at.y}px`;
  }

  /** @param {number} index */
  #ring(index) {
    const move = this.#moves.get(index);
    const at = move && toPixels(this.board, this.board, { x: move.col + 0.5, y: move.row + 0.5 });
    if (!at) return;
    const ring = h("span", {
      class: `click ${move.action}`,
      "data-wasted": move.wasted,
      onanimationend: () => ring.remove(),
    });
    ring.style.cssText = `left:${at.x}px;top:${at.y}px;--cell:${at.cellSize}px`;
    this.#rings.append(ring);
    if (this.#rings.childElementCount > MOST_RINGS) this.#rings.firstChild?.remove();
  }
}
