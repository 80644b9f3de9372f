/** `<minewise-board>`: a position and marks go in, and gestures come out. It knows no rule. */

import { board as english } from "../lang/en/game.js";
import { LANGUAGE_REGISTERED, fetchTranslation, languageOf, translationOf } from "../lang/index.js";
import {
  BaseElement,
  LOOK_ATTRIBUTES,
  adoptEarlyProperties,
  hostHas,
  isOn,
  mirrorAttributes,
  readLook,
  spellings,
} from "../shared/attributes.js";
import { coords } from "../shared/cells.js";
import { clamp, h, set } from "../shared/dom.js";
import { badArgument, errorDetail } from "../shared/errors.js";
import { HOLD_DELAY } from "../shared/options.js";
import { adoptStyles, attachRoom, rootOf } from "../shared/room.js";
import { Grid } from "./grid.js";
import { listenToKeys } from "./keyboard.js";
import { Marks } from "./marks.js";
import { listenToPointer } from "./pointer.js";
import { NO_POSITION, checkCodes, copyPosition, readPosition, writePosition } from "./position.js";
import css from "./styles.js";
import { listenToZoom } from "./zoom.js";

/**
 * @typedef {import("./public.js").MinewiseBoard} Api
 * @typedef {import("../shared/errors.js").CodedError} CodedError
 */

const MIRRORED = { ...LOOK_ATTRIBUTES, readonly: Boolean };
const VIBRATION_MS = 25;

export class MinewiseBoard extends BaseElement {
  static observedAttributes = [...Object.keys(MIRRORED).flatMap(spellings), "lang", "position", "marks"];

  #frame = h("div", { class: "frame", part: "frame" });
  #message = h("p", { class: "problem", part: "message", role: "alert", hidden: true });
  #grid;
  #holdDelay = HOLD_DELAY.usual;
  /** What is wrong with the look, the position and the marks. @type {Map<string, CodedError>} */
  #problems = new Map();
  /** The view as it was last reported. */
  #reportedView = "";
  /** Ends its listeners. @type {AbortController | undefined} */
  #connection;

  /**
   * `<minewise-game>` makes its board without a shadow root, because sites find the game's cells and
   * parts in the game's own.
   */
  constructor({ shadow = true } = {}) {
    super();
    const stage = shadow ? h("div") : this;
    this.#grid = new Grid(stage, english, () => this.#reportView());
    this.#grid.node.hidden = true;
    if (!shadow) return;
    this.#frame.append(stage, this.#message);
    attachRoom(this, this.#frame);
  }

  get position() {
    return writePosition(this.#grid.position);
  }

  set position(text) {
    this.#attempt("position", () => {
      try {
        this.#grid.show(readPosition(String(text ?? "")));
      } catch (error) {
        this.#grid.show(NO_POSITION);
        throw error;
      }
    });
  }

  /** @type {Api["show"]} */
  show(position) {
    const checked = copyPosition(position);
    this.#attempt("position", () => this.#grid.show(checked));
  }

  /** @type {Api["patch"]} */
  patch(update, origin) {
    checkCodes(update.cells);
    this.#grid.patch(update, origin);
  }

  get rows() {
    return this.#grid.position.rows;
  }

  get cols() {
    return this.#grid.position.cols;
  }

  /** @type {Api["codeAt"]} */
  codeAt(cell) {
    return this.#grid.position.cells[cell];
  }

  /** @type {Api["describe"]} */
  describe(cell) {
    return this.#grid.describe(cell);
  }

  /** @returns {Api["marks"]} */
  get marks() {
    return this.#grid.marks.list;
  }

  /** @param {Api["marks"] | string | null} marks Frameworks set the attribute's JSON here too. */
  set marks(marks) {
    this.#attempt("marks", () => {
      try {
        this.#grid.marks = new Marks((typeof marks === "string" ? parseMarks(marks) : marks) ?? []);
      } catch (error) {
        this.#grid.marks = new Marks();
        throw error;
      }
    });
  }

  get odds() {
    return this.#grid.odds;
  }

  set odds(odds) {
    this.#grid.odds = odds;
  }

  get aid() {
    return this.#grid.aid;
  }

  set aid(aid) {
    this.#grid.aid = aid;
  }

  get turned() {
    return this.#grid.drawing.turned;
  }

  /** @type {Api["drawnAt"]} */
  drawnAt(cell) {
    return this.#grid.drawing.drawnAt(cell);
  }

  /** @type {Api["preview"]} */
  preview(previews) {
    this.#grid.preview(previews);
  }

  get cursor() {
    return this.#grid.cursor;
  }

  set cursor(cell) {
    this.#grid.moveCursor(clamp(Math.trunc(cell) || 0, 0, this.rows * this.cols - 1));
  }

  get place() {
    return { ...this.#grid.viewport.place };
  }

  set place({ zoom, x, y }) {
    this.#grid.viewport.place = { zoom, x, y };
    this.#grid.viewport.fit();
  }

  /** @type {Api["bringIntoView"]} */
  bringIntoView(cells) {
    const onBoard = Array.from(cells).filter((cell) => this.codeAt(cell) !== undefined);
    if (onBoard.length) this.#grid.viewport.bringIntoView(onBoard);
    else this.#grid.viewport.endOverview(this.cursor);
  }

  focus() {
    this.#grid.moveCursor(this.cursor, { focus: true });
  }

  connectedCallback() {
    if (this.#connection) return this.#translate();
    const { signal } = (this.#connection = new AbortController());
    const grid = this.#grid;
    adoptStyles(rootOf(grid.node), css);
    adoptEarlyProperties(this, MinewiseBoard.prototype);
    this.#applyLook();
    grid.viewport.fit();
    grid.viewport.watch(signal);
    addEventListener(LANGUAGE_REGISTERED, () => this.#translate(), { signal });
    listenToZoom(grid.viewport, signal);
    listenToKeys(grid, (gesture, cell) => this.#gesture("gesture", gesture, cell, true), signal);
    listenToPointer(grid, signal, {
      act: (gesture, cell) => this.#gesture("gesture", gesture, cell),
      preview: (gesture, cell) => this.#press(gesture, cell),
      holdDelay: () => this.#holdDelay,
      isActive: () => !isOn(this, "readonly"),
    });
  }

  disconnectedCallback() {
    // A move within the DOM is a removal and an insertion, with no microtask between them.
    queueMicrotask(() => {
      if (this.isConnected) return;
      this.#connection?.abort();
      this.#connection = undefined;
    });
  }

  /**
   * @param {string} name
   * @param {string | null} before
   * @param {string | null} after
   */
  attributeChangedCallback(name, before, after) {
    if (name === "position") this.position = after ?? "";
    else if (name === "marks") this.marks = after;
    else if (before !== after) this.#applyLook();
  }

  #applyLook() {
    this.#translate();
    set(this.#grid.node, { "aria-readonly": isOn(this, "readonly") && "true" });
    this.#attempt("look", () => {
      const { theme, cellSize, holdDelay, upright } = readLook(this);
      const { viewport } = this.#grid;
      set(this.#frame, { "data-theme": theme });
      this.#holdDelay = holdDelay;
      viewport.upright = upright;
      if (viewport.wouldTurn !== this.turned) this.#grid.arrange();
      if (viewport.preferredSize === cellSize) return;
      viewport.preferredSize = cellSize;
      this.place = { ...this.place, zoom: null };
    });
  }

  #translate() {
    const lang = languageOf(this);
    const words = translationOf(lang)?.board;
    this.#grid.words = words ?? english;
    this.#frame.lang = words ? lang : "en";
    fetchTranslation(lang)?.then(() => this.#translate());
  }

  /**
   * Markup has no caller to throw to, so what is wrong with it is shown and fired.
   * @param {string} subject
   * @param {() => void} work
   */
  #attempt(subject, work) {
    const before = this.#problems.get(subject);
    this.#problems.delete(subject);
    try {
      work();
    } catch (thrown) {
      const error = /** @type {CodedError} */ (thrown);
      const detail = errorDetail(error);
      this.#problems.set(subject, error);
      if (error.message !== before?.message) queueMicrotask(() => this.#fire("error", detail));
    }
    this.#message.hidden = !this.#problems.size;
    this.#message.textContent = [...this.#problems.values()].map(({ message }) => `${message}.`).join(" ");
  }

  /**
   * @param {import("./public.js").Gesture | null} gesture
   * @param {number | null} cell
   */
  #press(gesture, cell) {
    if (gesture === null || cell === null) {
      this.#fire("press", null);
    } else if (this.#gesture("press", gesture, cell) && gesture === "hold") {
      this.#grid.ring(cell);
      if (!hostHas(this.#grid.node, "no-vibration")) navigator.vibrate?.(VIBRATION_MS);
    }
  }

  /**
   * @param {"gesture" | "press"} type
   * @param {import("./public.js").Gesture} gesture
   * @param {number} cell
   */
  #gesture(type, gesture, cell, keyboard = false) {
    const [row, col] = coords(cell, this);
    return !isOn(this, "readonly") && this.#fire(type, { gesture, cell, row, col, keyboard });
  }

  #reportView() {
    const view = JSON.stringify([this.place, this.cursor]);
    if (view === this.#reportedView) return;
    this.#reportedView = view;
    this.#fire("view", null);
  }

  /**
   * The events are not composed, so those of a game's board stay inside the game.
   * @param {string} type
   * @param {object | null} detail
   */
  #fire(type, detail) {
    const options = { detail, bubbles: true, cancelable: type === "press" };
    return this.dispatchEvent(new CustomEvent(`minewise-${type}`, options));
  }
}

mirrorAttributes(MinewiseBoard.prototype, MIRRORED);

/** @param {string} json */
function parseMarks(json) {
  try {
    return JSON.parse(json.trim() || "[]");
  } catch {
    throw badArgument("marks", json, "a list in JSON");
  }
}
