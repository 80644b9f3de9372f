/** A position as an ARIA grid, of which only the part in view is in the DOM. */

import { COVERED, coords } from "../shared/cells.js";
import { h, holdsFocus, set } from "../shared/dom.js";
import { percent } from "../shared/format.js";
import { Drawing } from "./drawing.js";
import { placeLabels, shadeIn } from "./groups.js";
import { Marks } from "./marks.js";
import { NO_POSITION } from "./position.js";
import { Viewport } from "./viewport.js";

/** A move that changes more cells than this is drawn without motion. */
const MOST_ANIMATED = 250;
const RIPPLE = { msPerCell: 14, longest: 260 };
/** The part name of each code from `COVERED` up. */
const PARTS = ["covered", "flag", "mine", "exploded", "wrong-flag"];

export class Grid {
  position = NO_POSITION;
  drawing = new Drawing(NO_POSITION);
  /** The cell that holds the grid's one tab stop. It stays drawn when out of view. */
  cursor = 0;
  node = h("div", { role: "grid", part: "board", onfocusin: (event) => this.#followFocus(event) });
  viewport;
  #words;
  #onViewChange;
  #labels = h("div", { class: "labels", "aria-hidden": "true" });
  /** @type {Map<number, HTMLElement>} */
  #drawnRows = new Map();
  /** @type {Map<number, HTMLElement>} */
  #drawn = new Map();
  #marks = new Marks();
  /** @type {ArrayLike<number> | null} */
  #odds = null;
  /** @type {import("./public.js").MinewiseBoard["aid"]} */
  #aid = null;
  /** Cells that are shown as pressed, or with a code that they do not have yet. @type {Map<number, number | "pressed">} */
  #previews = new Map();

  /**
   * @param {HTMLElement} stage What the grid is put in.
   * @param {import("../lang/index.js").BoardWords} words
   * @param {() => void} onViewChange Called when the cells in view, their size or the cursor may have changed.
   */
  constructor(stage, words, onViewChange) {
    this.#words = words;
    this.#onViewChange = onViewChange;
    this.viewport = new Viewport(stage, this, () => this.#draw());
  }

  /** @param {import("../lang/index.js").BoardWords} words */
  set words(words) {
    if (words === this.#words) return;
    this.#words = words;
    this.#label();
    this.#paintAll();
  }

  /**
   * A position of the same size as the last keeps the view and the focus.
   * @param {import("./position.js").Position} position
   */
  show(position) {
    const resized = position.rows !== this.position.rows || position.cols !== this.position.cols;
    this.preview([]);
    this.position = position;
    this.#odds = null;
    if (!resized) return this.#paintAll();
    this.cursor = 0;
    this.viewport.place = { zoom: null, x: 0, y: 0 };
    this.arrange();
  }

  /** Draws the position anew, turned or not as the viewport would have it. */
  arrange() {
    const focus = holdsFocus(this.node);
    this.drawing = new Drawing(this.position, this.viewport.wouldTurn);
    this.node.replaceChildren(this.#labels);
    this.#drawn.clear();
    this.#drawnRows.clear();
    this.#label();
    this.viewport.fit();
    this.moveCursor(this.cursor, { focus });
  }

  /**
   * @param {{ changed: ArrayLike<number>, cells: ArrayLike<number> }} update
   * @param {number} [origin] Where the motion spreads from.
   */
  patch({ changed, cells }, origin) {
    for (let i = 0; i < changed.length; i++) this.position.cells[changed[i]] = cells[i];
    if (changed.length > this.#drawn.size) return this.#paintAll();
    const animate = origin !== undefined && changed.length > 1 && changed.length <= MOST_ANIMATED;
    for (const index of Array.from(changed)) {
      const node = this.#paint(index);
      if (!node || !animate) continue;
      const [[row, col], [fromRow, fromCol]] = [index, origin].map((cell) => coords(cell, this.position));
      const delay = Math.hypot(row - fromRow, col - fromCol) * RIPPLE.msPerCell;
      node.style.animationDelay = `${Math.min(delay, RIPPLE.longest)}ms`;
      node.classList.add("fresh");
    }
  }

  get marks() {
    return this.#marks;
  }

  set marks(marks) {
    const before = this.#marks;
    this.#marks = marks;
    if (!before.list.length && !marks.list.length) return;
    for (const index of this.#drawn.keys())
      if (before.has(index) || marks.has(index)) this.#paint(index, true);
    placeLabels(this.#labels, this);
  }

  get odds() {
    return this.#odds;
  }

  set odds(odds) {
    if (odds === this.#odds) return;
    this.#odds = odds;
    this.#paintAll();
  }

  get aid() {
    return this.#aid;
  }

  set aid(aid) {
    if (!aid && !this.#aid) return;
    this.#aid = aid;
    this.#paintAll();
  }

  /** @param {Iterable<[number, number | "pressed"]>} previews */
  preview(previews) {
    const before = this.#previews;
    this.#previews = new Map(previews);
    for (const index of [...before.keys(), ...this.#previews.keys()]) {
      const pressed = this.#previews.get(index) === "pressed" && this.position.cells[index] === COVERED;
      this.#paint(index)?.toggleAttribute("data-pressed", pressed);
    }
  }

  /**
   * Rings a cell widely enough to be seen around a fingertip.
   * @param {number} index
   */
  ring(index) {
    const ring = h("span", { class: "ring", onanimationend: () => ring.remove() });
    this.#drawn.get(index)?.append(ring);
  }

  /**
   * @param {number} index
   * @param {{ focus?: boolean, scroll?: boolean }} options
   */
  moveCursor(index, { focus = false, scroll = false } = {}) {
    if (!this.position.rows) return;
    // Keys act on the cursor, so a focus that is in the grid must never be left behind.
    focus ||= holdsFocus(this.node);
    this.#drawn.get(this.cursor)?.setAttribute("tabindex", "-1");
    this.cursor = index;
    if (scroll) this.viewport.scrollToShow([index]);
    const node = this.#drawn.get(index) ?? this.#add(index);
    node.tabIndex = 0;
    if (focus) node.focus({ preventScroll: true });
    if (focus && scroll) node.scrollIntoView({ block: "nearest", inline: "nearest" });
    this.#onViewChange();
  }

  /**
   * The cell that an event happened on.
   * @param {EventTarget | null} target
   */
  indexOf(target) {
    const { row, col } = /** @type {HTMLElement} */ (target).dataset;
    return row === undefined ? null : Number(row) * this.position.cols + Number(col);
  }

  /**
   * All that a cell shows, in words.
   * @param {number} index
   */
  describe(index, code = this.position.cells[index]) {
    const risk = this.#riskAt(index, code);
    const shown = {
      risk: risk === undefined ? "" : percent(risk),
      kind: this.#marks.kinds.get(index) ?? this.#aid?.(index, code),
      notes: this.#marks.notesAt(index),
    };
    return this.#words.cell(code, ...this.drawing.drawnAt(index), shown);
  }

  /** @type {(index: number, code: number) => number | undefined} */
  #riskAt = (index, code) => (code === COVERED ? this.#odds?.[index] : undefined);

  /** @param {Event} event */
  #followFocus(event) {
    const index = this.indexOf(event.target);
    if (index !== null && index !== this.cursor) this.moveCursor(index);
  }

  #label() {
    const { rows, cols } = this.drawing;
    this.node.hidden = !rows;
    set(this.node, {
      "aria-rowcount": rows,
      "aria-colcount": cols,
      "aria-label": this.#words.board(rows, cols),
    });
  }

  /** Adds the cells that have come into view, and drops those that have left it. */
  #draw() {
    const { top, bottom, left, right } = this.viewport.span;
    for (const [index, node] of this.#drawn) {
      const [row, col] = this.drawing.drawnAt(index);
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
      for (let col = left; col < right; col++) {
        const index = this.drawing.cellAt(row, col);
        if (!this.#drawn.has(index)) this.#add(index);
      }
    }
    placeLabels(this.#labels, this);
    this.#onViewChange();
  }

  /** @param {number} index */
  #add(index) {
    const [[row, col], [ownRow, ownCol]] = [this.drawing.drawnAt(index), coords(index, this.position)];
    let line = this.#drawnRows.get(row);
    if (!line) {
      line = h("div", { role: "row", "aria-rowindex": row + 1 });
      line.style.top = `calc(var(--size)*${row})`;
      this.#drawnRows.set(row, line);
      insertInOrder(this.node, line, "aria-rowindex");
    }
    const node = h("div", {
      role: "gridcell",
      tabindex: index === this.cursor ? 0 : -1,
      "aria-colindex": col + 1,
      "data-row": ownRow,
      "data-col": ownCol,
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

  /**
   * @param {number} index
   * @param {boolean} remarked Whether its marks have changed, which its label may not show.
   */
  #paint(index, remarked = false) {
    const node = this.#drawn.get(index);
    if (!node) return undefined;
    const preview = this.#previews.get(index);
    const code = typeof preview === "number" ? preview : this.position.cells[index];
    const label = this.describe(index, code);
    if (!remarked && node.getAttribute("aria-label") === label) return node;
    const [risk, text] = [this.#riskAt(index, code), this.#marks.texts.get(index)];
    const kind = this.#marks.kinds.get(index);
    const odds = risk === undefined ? "" : risk >= 0.995 ? "odds three-figures" : risk ? "odds" : "clear";
    const aid = kind || odds ? undefined : this.#aid?.(index, code);
    set(node, {
      "aria-label": label,
      "data-cell": code,
      "data-mark": kind,
      part: `cell ${PARTS[code - COVERED] ?? "open"} ${aid ?? odds}`.trim(),
      class: aid ?? (odds || false),
    });
    if (risk !== undefined) node.style.setProperty("--risk", `${Math.round(risk * 100)}%`);
    const number = code > 0 && code < COVERED ? String(code) : "";
    node.textContent = risk === undefined || text ? number : percent(risk);
    for (const group of this.#marks.groups)
      if (group.shade && group.cells.has(index)) node.append(shadeIn(group, index, this.drawing));
    if (remarked || node.firstElementChild)
      node.toggleAttribute("data-shaded", node.firstElementChild !== null);
    if (text)
      node.append(
        h("span", { class: code === COVERED || !code ? "text" : "text corner", "data-text": text }),
      );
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
