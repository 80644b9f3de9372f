/** How large a board's cells are, and which of them are in view. */

import { spanOf } from "../shared/cells.js";
import { clamp, h, set } from "../shared/dom.js";
import { CELL_SIZE } from "../shared/options.js";
import { askForWidth, hostOf } from "../shared/room.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {import("../shared/cells.js").Span} Span
 */

/** Cell sizes, in pixels, for a board that is left to fit itself. A site may set the least and the most. */
const FIT = { min: 24, scrolling: 32, usual: 36, max: 44 };
/** The smallest cells to which the view zooms out by itself, to show cells that lie far apart. */
const OVERVIEW_SIZE = 11;
/** A board of up to this many cells is drawn whole, which suits screen readers best. */
const DRAWN_WHOLE = 1000;
const MOST_DRAWN = 4900;
/** Cells drawn beyond each edge of the view, and kept in view around those that are shown. */
const MARGIN = 2;

export class Viewport {
  /** The size of a cell, in CSS pixels. */
  size = FIT.min;
  /** The size that the site asks for. @type {number | undefined} */
  preferredSize;
  /** Whether a wide board may be turned to suit a tall window. */
  upright = false;
  /** The player's zoom, and the top left corner in the board's own columns and rows. @type {import("./public.js").Place} */
  place = { zoom: null, x: 0, y: 0 };
  /** The size that the room and the zoom give. `size` is smaller during an overview. */
  #usualSize = FIT.min;
  #overviewSize = Infinity;
  /** Cells to bring into view once the board is no longer hidden. @type {readonly number[] | undefined} */
  #toShow;
  /** Lies over the view, with a part name for each side on which the board goes on. */
  #edges = h("div", { class: "edges" });
  #stage;
  #grid;
  #onChange;

  /**
   * @param {HTMLElement} stage
   * @param {import("./grid.js").Grid} grid
   * @param {() => void} onChange Called when other cells may have come into view.
   */
  constructor(stage, grid, onChange) {
    this.#stage = stage;
    this.#grid = grid;
    this.#onChange = onChange;
    this.scroller = h(
      "div",
      { class: "scroller", tabindex: -1, onscroll: () => this.#scrolled() },
      grid.node,
    );
    stage.classList.add("stage");
    stage.append(this.scroller, this.#edges);
  }

  /**
   * Fits again whenever the room may have changed.
   * @param {AbortSignal} signal
   */
  watch(signal) {
    let frame = 0;
    const refit = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.fit());
    };
    const observer = new ResizeObserver(refit);
    observer.observe(hostOf(this.#stage));
    addEventListener("resize", refit, { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    });
  }

  /** It goes by the window and not by the room, so that nothing but turning the device turns the board. */
  get wouldTurn() {
    const { rows, cols } = this.#grid.position;
    return this.upright && cols > rows && innerHeight > innerWidth && cols * FIT.min > innerWidth;
  }

  /** Sizes the cells to the room there is, and returns to the remembered place. */
  fit() {
    const { scroller } = this;
    const { rows, cols, turned, convert } = this.#grid.drawing;
    if (turned !== this.wouldTurn) return this.#grid.arrange();
    if (!rows) return this.#request(0, 0);
    if (!this.#stage.isConnected) return;
    askForWidth(this.#stage, cols * (this.preferredSize ?? FIT.usual));
    // Asking for more than can be had shows how much room there is.
    this.#request(cols * CELL_SIZE.max, rows * CELL_SIZE.max);
    const width = scroller.offsetWidth;
    // At its own width the board may have less height, because the buttons wrap under the message.
    this.#request(cols * this.#chooseSize(width, scroller.offsetHeight), rows * CELL_SIZE.max);
    const height = scroller.offsetHeight;
    const size = (this.#usualSize = this.#chooseSize(width, height));
    this.#setSize(size);
    // Scroll bars take their room from around the board, where there is some.
    this.#request(width, height);
    const [barX, barY] = [
      scroller.offsetWidth - scroller.clientWidth,
      scroller.offsetHeight - scroller.clientHeight,
    ];
    this.#request(Math.ceil(cols * size) + barX, Math.ceil(rows * size) + barY);
    this.#setSize(Math.min(size, this.#overviewSize));
    this.#scrollTo(convert(this.place));
    if (this.#toShow) this.bringIntoView(this.#toShow);
    this.#changed();
  }

  /** @param {Point} corner In cells of the drawing. */
  #scrollTo({ x, y }) {
    this.scroller.scrollTo(x * this.size, y * this.size);
  }

  #changed() {
    const [{ x, y, width, height }, { rows, cols }] = [this.seen, this.#grid.drawing];
    const hidden = { above: y, below: rows - y - height, left: x, right: cols - x - width };
    const sides = Object.entries(hidden).flatMap(([side, cells]) => (cells > 0.2 ? `more-${side}` : []));
    set(this.#edges, { part: ["edges", ...sides].join(" ") });
    this.#onChange();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #request(width, height) {
    this.#stage.style.gridTemplate = `minmax(0,${height}px) / minmax(0,${width}px)`;
  }

  /** @param {number} size */
  #setSize(size) {
    const { drawing, node } = this.#grid;
    this.size = size;
    node.style.cssText = `--size:${size}px;width:${drawing.cols * size}px;height:${drawing.rows * size}px`;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #chooseSize(width, height) {
    const { rows, cols } = this.#grid.drawing;
    const style = getComputedStyle(this.#stage);
    const [min, max] = /** @type {const} */ (["min", "max"]).map((limit) => {
      const px = parseFloat(style.getPropertyValue(`--minewise-cell-${limit}`)) || FIT[limit];
      return clamp(px, CELL_SIZE.min, CELL_SIZE.max);
    });
    const [tight, loose] = [width / cols, height / rows].sort((a, b) => a - b);
    // Best is to fit both ways, and next best to scroll one way only.
    const scrolling = Math.max(min, loose >= min * 0.75 ? Math.min(loose, FIT.scrolling) : FIT.scrolling);
    const wanted = this.place.zoom ?? this.preferredSize ?? Math.min(tight >= min ? tight : scrolling, max);
    const size = this.#drawable(wanted, width, height);
    // Whole device pixels keep every line crisp.
    const snap = Math.floor(size * devicePixelRatio) < min * devicePixelRatio ? Math.ceil : Math.floor;
    return snap(size * devicePixelRatio) / devicePixelRatio;
  }

  /**
   * The size itself, or the next at which the room does not hold too many cells to draw.
   * @param {number} size
   * @param {number} width
   * @param {number} height
   */
  #drawable(size, width, height) {
    const { rows, cols } = this.#grid.drawing;
    /** @type {(count: number, room: number) => number} */
    const drawn = (count, room) => Math.min(count, room / (size - 1) + 2 * MARGIN + 2);
    while (drawn(rows, height) * drawn(cols, width) > MOST_DRAWN) size += 1;
    return size;
  }

  #scrolled() {
    const { seen } = this;
    // A hidden board reports no scroll, which is not the player's doing.
    if (!seen.width) return;
    this.place = { zoom: this.place.zoom, ...this.#grid.drawing.convert(seen) };
    this.#changed();
  }

  /** The part of the drawing that is in sight, in cells. */
  get seen() {
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.scroller;
    const [x, y, width, height] = [scrollLeft, scrollTop, clientWidth, clientHeight].map(
      (px) => px / this.size,
    );
    return { x, y, width, height };
  }

  /** The cells to draw. @returns {Span} */
  get span() {
    const { rows, cols } = this.#grid.drawing;
    if (rows * cols <= DRAWN_WHOLE) return { top: 0, bottom: rows, left: 0, right: cols };
    const { x, y, width, height } = this.seen;
    /** @type {(from: number, length: number, count: number) => number[]} */
    const range = (from, length, count) => [
      Math.max(0, Math.floor(from) - MARGIN),
      Math.min(count, Math.ceil(from + length) + MARGIN),
    ];
    const [[top, bottom], [left, right]] = [range(y, height, rows), range(x, width, cols)];
    return { top, bottom, left, right };
  }

  /**
   * Scrolls the board, and not the page, as little as shows these cells and a margin around them.
   * Of cells that lie too far apart, it shows the first.
   * @param {readonly number[]} cells
   */
  scrollToShow(cells) {
    const { x, y, width, height } = this.seen;
    const [all, first] = [cells, cells.slice(0, 1)].map((some) => spanOf(some, this.#grid.drawing));
    /** @type {(at: number, room: number, from: "top" | "left", to: "bottom" | "right") => number} */
    const along = (at, room, from, to) => {
      const span = all[to] - all[from] <= room + 0.1 ? all : first;
      const margin = Math.min(MARGIN, (room - span[to] + span[from]) / 2);
      return clamp(at, span[to] + margin - room, span[from] - margin);
    };
    this.#scrollTo({ x: along(x, width, "left", "right"), y: along(y, height, "top", "bottom") });
    this.#scrolled();
  }

  /**
   * As `scrollToShow`, but zooms out for as long as the cells need it. The board's own box stays as
   * it is, so that nothing around it moves.
   * @param {readonly number[]} cells
   */
  bringIntoView(cells) {
    const { clientWidth, clientHeight } = this.scroller;
    this.#toShow = clientWidth ? undefined : cells;
    if (!clientWidth) return;
    const { top, bottom, left, right } = spanOf(cells, this.#grid.drawing);
    const fitting = Math.floor(Math.min(clientWidth / (right - left), clientHeight / (bottom - top)));
    // Zooming out is no use if even the smallest cells would not show them all.
    const needed = this.#drawable(Math.max(fitting, OVERVIEW_SIZE), clientWidth, clientHeight);
    const corner = this.#grid.drawing.convert(this.place);
    this.#overviewSize = needed <= fitting && needed < this.#usualSize - 1 ? needed : Infinity;
    this.#setSize(Math.min(this.#usualSize, this.#overviewSize));
    this.#scrollTo(corner);
    this.scrollToShow(cells);
  }

  /** Whether the view has zoomed out by itself, to cells that are too small for a finger. */
  get isTooSmallToTap() {
    return this.#overviewSize < CELL_SIZE.min + 4;
  }

  /**
   * Returns from an overview to the usual size, leaving this cell where it is on the screen.
   * @param {number} cell
   */
  endOverview(cell) {
    this.#toShow = undefined;
    if (this.#overviewSize !== Infinity) this.zoom(this.place.zoom, this.pointOf(cell));
  }

  /**
   * A point of the window, in cells from the drawing's corner.
   * @param {Point} point
   */
  toBoard({ x, y }) {
    const box = this.#grid.node.getBoundingClientRect();
    return { x: (x - box.x) / this.size, y: (y - box.y) / this.size };
  }

  /**
   * Where in the window the middle of a cell is.
   * @param {number} cell
   */
  pointOf(cell) {
    const [{ x, y }, [row, col]] = [
      this.#grid.node.getBoundingClientRect(),
      this.#grid.drawing.drawnAt(cell),
    ];
    return { x: x + (col + 0.5) * this.size, y: y + (row + 0.5) * this.size };
  }

  /**
   * Changes the cell size, leaving the `anchor` of the board under the `focus` of the window.
   * @param {number | null} size Null lets the board fit itself.
   * @param {Point} focus
   * @param {Point} anchor
   */
  zoom(size, focus, anchor = this.toBoard(focus)) {
    this.place.zoom = size && clamp(size, CELL_SIZE.min, CELL_SIZE.max);
    this.#overviewSize = Infinity;
    this.fit();
    const now = this.toBoard(focus);
    this.scroller.scrollBy((anchor.x - now.x) * this.size, (anchor.y - now.y) * this.size);
    this.#scrolled();
  }
}
