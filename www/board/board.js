/** A board as an ARIA grid. It draws the cells it is given, and knows nothing of the game. */

import { Cell } from "../engine.js";
import { h, holdsFocus, set } from "../shared/dom.js";
import { Viewport } from "./viewport.js";
import { percent } from "../shared/format.js";

/**
 * @typedef {"safe" | "mine" | "wrong-flag" | "guess" | "clue" | "start" | "played" | "conflict"} Mark
 * @typedef {import("../lang/index.js").GameWords} Words
 */

/** A move that changes more cells than this is drawn without motion. */
const MOST_ANIMATED = 250;
const RIPPLE = { msPerCell: 14, longest: 260 };

export class Board {
  rows = 0;
  cols = 0;
  /** Each cell's code. @type {Uint8Array} */
  cells = new Uint8Array();
  /** The cell that holds the grid's one tab stop. It stays drawn when out of view. */
  cursor = 0;
  /** Called when the cells in view, their size or the cursor may have changed. */
  onViewChange = () => {};
  grid = h("div", { role: "grid", part: "board", onfocusin: (event) => this.#followFocus(event) });
  viewport = new Viewport(this, () => this.#draw());
  #words;
  /** @type {Map<number, HTMLElement>} */
  #drawnRows = new Map();
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  /** @type {Map<number, Mark>} */
  #marks = new Map();
  /** @type {Float64Array | null} */
  #odds = null;
  /** @type {HTMLElement[]} */
  #pressed = [];

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
  }

  /** @param {Words} words */
  set words(words) {
    if (words === this.#words) return;
    this.#words = words;
    this.#label();
    this.#paintAll();
  }

  /**
   * Shows a whole position, with no marks or odds. One of the same size keeps the view and focus.
   * @param {{ rows: number, cols: number, cells: Uint8Array }} position
   */
  show({ rows, cols, cells }) {
    const resized = rows !== this.rows || cols !== this.cols;
    Object.assign(this, { rows, cols, cells });
    this.#marks = new Map();
    this.#odds = null;
    if (!resized) return this.#paintAll();
    const focus = holdsFocus(this.grid);
    this.grid.replaceChildren();
    this.#drawn.clear();
    this.#drawnRows.clear();
    this.cursor = 0;
    this.#label();
    this.viewport.place = { zoom: null, x: 0, y: 0 };
    this.viewport.fit();
    this.moveCursor(0, { focus });
  }

  /**
   * Patches the cells that a move changed.
   * @param {{ changed: Uint32Array, cells: Uint8Array }} update
   * @param {number} [origin] Where the motion spreads from.
   */
  patch({ changed, cells }, origin) {
    for (let i = 0; i < changed.length; i++) this.cells[changed[i]] = cells[i];
    if (changed.length > this.#drawn.size) return this.#paintAll();
    const animate = origin !== undefined && changed.length > 1 && changed.length <= MOST_ANIMATED;
    for (const index of changed) {
      const node = this.#paint(index);
      if (!node || !animate) continue;
      const [[row, col], [fromRow, fromCol]] = [this.coords(index), this.coords(origin)];
      const delay = Math.hypot(row - fromRow, col - fromCol) * RIPPLE.msPerCell;
      node.style.animationDelay = `${Math.min(delay, RIPPLE.longest)}ms`;
      node.classList.add("fresh");
    }
  }

  /**
   * Replaces the highlights.
   * @param {Iterable<[number, Mark]>} marks
   */
  mark(marks) {
    const before = this.#marks;
    this.#marks = new Map(marks);
    for (const index of [...before.keys(), ...this.#marks.keys()]) this.#paint(index);
  }

  /** @param {Float64Array | null} odds Each cell's chance of being a mine. */
  showOdds(odds) {
    if (odds === this.#odds) return;
    this.#odds = odds;
    this.#paintAll();
  }

  /**
   * Shows these cells, and no others, as pressed.
   * @param {number[]} indices
   */
  press(indices) {
    this.#pressed.forEach((node) => node.removeAttribute("data-pressed"));
    const covered = indices.filter((index) => this.cells[index] === Cell.Covered);
    this.#pressed = covered.flatMap((index) => this.#drawn.get(index) ?? []);
    this.#pressed.forEach((node) => node.setAttribute("data-pressed", ""));
  }

  /**
   * Rings a cell widely enough to be seen around a fingertip.
   * @param {number} index
   */
  signal(index) {
    const ring = h("span", { class: "ring", onanimationend: () => ring.remove() });
    this.#drawn.get(index)?.append(ring);
  }

  /**
   * @param {number} index
   * @param {{ focus?: boolean, scroll?: boolean }} options
   */
  moveCursor(index, { focus = false, scroll = false } = {}) {
    // Keys act on the cursor, so a focus that is in the grid must never be left behind.
    focus ||= holdsFocus(this.grid);
    this.#drawn.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = index;
    if (scroll) this.viewport.show(...this.coords(index));
    const node = this.#drawn.get(index) ?? this.#add(index);
    node.tabIndex = 0;
    if (focus) node.focus({ preventScroll: true });
    if (focus && scroll) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.onViewChange();
  }

  /**
   * @param {number} index
   * @returns {[number, number]}
   */
  coords(index) {
    return [Math.floor(index / this.cols), index % this.cols];
  }

  /**
   * A cell and those that touch it.
   * @param {number} index
   */
  block(index) {
    const [row, col] = this.coords(index);
    /** @type {(at: number, count: number) => number[]} */
    const near = (at, count) => [at - 1, at, at + 1].filter((n) => n >= 0 && n < count);
    return near(row, this.rows).flatMap((r) => near(col, this.cols).map((c) => r * this.cols + c));
  }

  /**
   * The cell that an event happened on.
   * @param {EventTarget | null} target
   */
  indexOf(target) {
    const { row, col } = /** @type {HTMLElement} */ (target).dataset;
    return row === undefined ? null : Number(row) * this.cols + Number(col);
  }

  /** @param {Event} event */
  #followFocus(event) {
    const index = this.indexOf(event.target);
    if (index !== null && index !== this.cursor) this.moveCursor(index);
  }

  #label() {
    const { rows, cols } = this;
    set(this.grid, {
      "aria-rowcount": rows,
      "aria-colcount": cols,
      "aria-label": this.#words.board(rows, cols),
    });
  }

  /** Adds the cells that have come into view, and drops those that have left it. */
  #draw() {
    const { top, bottom, left, right } = this.viewport.span;
    for (const [index, node] of this.#drawn) {
      const [row, col] = this.coords(index);
      if (index === this.cursor || (row >= top && row < bottom && col >= left && col < right)) continue;
      this.#drawn.delete(index);
      node.remove();
    }
    for (const [row, node] of this.#drawnRows) {
      if (node.firstChild) continue;
      this.#drawnRows.delete(row);
      node.remove();
    }
    for (let row = top; row < bottom; row++) {
      for (let index = row * this.cols + left; index < row * this.cols + right; index++) {
        if (!this.#drawn.has(index)) this.#add(index);
      }
    }
    this.onViewChange();
  }

  /** @param {number} index */
  #add(index) {
    const [row, col] = this.coords(index);
    let line = this.#drawnRows.get(row);
    if (!line) {
      line = h("div", { role: "row", "aria-rowindex": row + 1 });
      line.style.top = `calc(var(--size)*${row})`;
      this.#drawnRows.set(row, line);
      insertInOrder(this.grid, line, "aria-rowindex");
    }
    const node = h("div", {
      role: "gridcell",
      tabindex: index === this.cursor ? 0 : -1,
      "aria-colindex": col + 1,
      "data-row": row,
      "data-col": col,
    });
    node.style.left = `calc(var(--size)*${col})`;
    this.#drawn.set(index, node);
    this.#paint(index);
    insertInOrder(line, node, "aria-colindex");
    return node;
  }

  #paintAll() {
    for (const index of this.#drawn.keys()) this.#paint(index);
  }

  /** @param {number} index */
  #paint(index) {
    const node = this.#drawn.get(index);
    if (!node) return undefined;
    const [code, mark] = [this.cells[index], this.#marks.get(index)];
    const risk = code === Cell.Covered ? this.#odds?.[index] : undefined;
    const label = this.#words.cell(
      code,
      ...this.coords(index),
      mark,
      risk === undefined ? "" : percent(risk),
    );
    // The label tells all that the cell shows, so an equal label means nothing to do.
    if (node.getAttribute("aria-label") === label) return node;
    const state =
      code < Cell.Covered
        ? "open"
        : ["covered", "flag", "mine", "exploded", "wrong-flag"][code - Cell.Covered];
    set(node, {
      "aria-label": label,
      "data-cell": code,
      "data-mark": mark,
      part: `cell ${state}`,
      class: risk !== undefined && (risk ? "odds" : "clear"),
    });
    if (risk !== undefined) node.style.setProperty("--risk", `${Math.round(risk * 100)}%`);
    const number = code > 0 && code < Cell.Covered ? String(code) : "";
    node.textContent = risk === undefined ? number : percent(risk);
    return node;
  }
}

/**
 * Screen readers follow the order of the DOM, not of the screen.
 * @param {Element} parent
 * @param {Element} child
 * @param {string} attribute
 */
function insertInOrder(parent, child, attribute) {
  const place = Number(child.getAttribute(attribute));
  let before = parent.lastElementChild;
  while (before && Number(before.getAttribute(attribute)) > place) before = before.previousElementSibling;
  parent.insertBefore(child, before ? before.nextSibling : parent.firstChild);
}
