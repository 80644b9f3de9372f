/** How large a board's cells are, and which of them are in view. */

import { CELL_SIZE } from "../shared/options.js";
import { clamp, h } from "../shared/dom.js";

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ top: number, bottom: number, left: number, right: number }} Span Rows and columns, ends excluded.
 * @typedef {{ zoom: number | null, x: number, y: number }} Place The top left corner, in cells.
 */

/** Cell sizes, in pixels, for a board that is left to fit itself. */
const FIT = { min: 24, scrolling: 32, usual: 36, max: 44 };
/** The width to ask for where the page leaves it open, and what the frame adds to the board's. */
const WIDTH = { min: 330, max: 1400, frame: 20 };
/** A board of up to this many cells is drawn whole, which suits screen readers best. */
const DRAWN_WHOLE = 1000;
const MOST_DRAWN = 4900;
/** Cells drawn beyond each edge of the view. */
const MARGIN = 2;

export class Viewport {
  /** The size of a cell, in CSS pixels. */
  size = FIT.min;
  /** The size that the site asks for. @type {number | undefined} */
  preferredSize;
  /** @type {Place} */
  place = { zoom: null, x: 0, y: 0 };
  /** Goes in the host, to ask for a width that suits the board. */
  strut = h("div", { class: "strut" });
  #board;
  #onChange;

  /**
   * @param {{ rows: number, cols: number, grid: HTMLElement }} board
   * @param {() => void} onChange Called when other cells may have come into view.
   */
  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    this.scroller = h(
      "div",
      { class: "scroller", tabindex: -1, onscroll: () => this.#scrolled() },
      board.grid,
    );
    this.stage = h("div", { class: "stage" }, this.scroller);
  }

  /**
   * Fits again whenever the room may have changed.
   * @param {Element} host
   * @param {AbortSignal} signal
   */
  watch(host, signal) {
    let frame = 0;
    const refit = () => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => this.fit());
    };
    const observer = new ResizeObserver(refit);
    observer.observe(host);
    addEventListener("resize", refit, { signal });
    signal.addEventListener("abort", () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
    });
  }

  /** Sizes the cells to the room there is, and returns to the remembered place. */
  fit() {
    const { scroller, place } = this;
    const { rows, cols, grid } = this.#board;
    const wanted = clamp(cols * (this.preferredSize ?? FIT.usual) + WIDTH.frame, WIDTH.min, WIDTH.max);
    this.strut.style.gridTemplateColumns = `minmax(0,${wanted}px)`;
    const { host } = /** @type {ShadowRoot} */ (this.stage.getRootNode());
    if (host) this.strut.classList.toggle("unflexed", !getComputedStyle(host).display.includes("flex"));
    // Asking for more than can be had shows how much room there is.
    this.#request(cols * CELL_SIZE.max, rows * CELL_SIZE.max);
    const width = scroller.offsetWidth;
    // At its own width the board may have less height, because the buttons wrap under the message.
    this.#request(cols * this.#chooseSize(width, scroller.offsetHeight), rows * CELL_SIZE.max);
    const height = scroller.offsetHeight;
    const size = (this.size = this.#chooseSize(width, height));
    grid.style.cssText = `--size:${size}px;width:${cols * size}px;height:${rows * size}px`;
    // Scroll bars take their room from around the board, where there is some.
    this.#request(width, height);
    const [barX, barY] = [
      scroller.offsetWidth - scroller.clientWidth,
      scroller.offsetHeight - scroller.clientHeight,
    ];
    this.#request(Math.ceil(cols * size) + barX, Math.ceil(rows * size) + barY);
    scroller.scrollTo(place.x * size, place.y * size);
    this.#onChange();
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #request(width, height) {
    this.stage.style.gridTemplate = `minmax(0,${height}px) / minmax(0,${width}px)`;
  }

  /**
   * @param {number} width
   * @param {number} height
   */
  #chooseSize(width, height) {
    const { rows, cols } = this.#board;
    const [tight, loose] = [width / cols, height / rows].sort((a, b) => a - b);
    // Best is to fit both ways, and next best to scroll one way only.
    const scrolling = loose >= FIT.min * 0.75 ? clamp(loose, FIT.min, FIT.scrolling) : FIT.scrolling;
    let size =
      this.place.zoom ?? this.preferredSize ?? (tight >= FIT.min ? Math.min(tight, FIT.max) : scrolling);
    /** @type {(count: number, room: number) => number} */
    const drawn = (count, room) => Math.min(count, room / (size - 1) + 2 * MARGIN + 2);
    while (drawn(rows, height) * drawn(cols, width) > MOST_DRAWN) size += 1;
    // Whole device pixels keep every line crisp.
    const snap = Math.floor(size * devicePixelRatio) < FIT.min * devicePixelRatio ? Math.ceil : Math.floor;
    return snap(size * devicePixelRatio) / devicePixelRatio;
  }

  #scrolled() {
    const { scrollLeft, scrollTop, clientWidth } = this.scroller;
    // A hidden board reports no scroll, which is not the player's doing.
    if (!clientWidth) return;
    this.place = { zoom: this.place.zoom, x: scrollLeft / this.size, y: scrollTop / this.size };
    this.#onChange();
  }

  get rowsInView() {
    return Math.max(1, Math.floor(this.scroller.clientHeight / this.size));
  }

  /** The cells to draw. @returns {Span} */
  get span() {
    const { rows, cols } = this.#board;
    if (rows * cols <= DRAWN_WHOLE) return { top: 0, bottom: rows, left: 0, right: cols };
    const { scrollTop, scrollLeft, clientWidth, clientHeight } = this.scroller;
    /** @type {(offset: number, room: number, count: number) => number[]} */
    const range = (offset, room, count) => [
      Math.max(0, Math.floor(offset / this.size) - MARGIN),
      Math.min(count, Math.ceil((offset + room) / this.size) + MARGIN),
    ];
    const [top, bottom] = range(scrollTop, clientHeight, rows);
    const [left, right] = range(scrollLeft, clientWidth, cols);
    return { top, bottom, left, right };
  }

  /**
   * Scrolls the board, and not the page, until a cell and two more each way are in view.
   * @param {number} row
   * @param {number} col
   */
  show(row, col) {
    const { scroller, size } = this;
    scroller.scrollTo(
      clamp(scroller.scrollLeft, (col + 3) * size - scroller.clientWidth, (col - 2) * size),
      clamp(scroller.scrollTop, (row + 3) * size - scroller.clientHeight, (row - 2) * size),
    );
    this.#scrolled();
  }

  /**
   * A point of the window, in cells from the board's corner.
   * @param {Point} point
   */
  toBoard({ x, y }) {
    const box = this.#board.grid.getBoundingClientRect();
    return { x: (x - box.x) / this.size, y: (y - box.y) / this.size };
  }

  /**
   * Changes the cell size, leaving the `anchor` of the board under the `focus` of the window.
   * @param {number} size
   * @param {Point} focus
   * @param {Point} anchor
   */
  zoom(size, focus = this.#centre(), anchor = this.toBoard(focus)) {
    this.place.zoom = clamp(size, CELL_SIZE.min, CELL_SIZE.max);
    this.fit();
    const now = this.toBoard(focus);
    this.scroller.scrollBy((anchor.x - now.x) * this.size, (anchor.y - now.y) * this.size);
    this.#scrolled();
  }

  resetZoom() {
    this.place.zoom = null;
    this.fit();
  }

  #centre() {
    const { x, y, width, height } = this.scroller.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  }
}
