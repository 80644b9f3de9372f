/** The analysis board: any position, typed, dropped or painted, with its odds and best move. */

import { Cell, advise, analyze, parsePosition } from "../../engine.js";
import { numberOrText } from "../../shared/options.js";
import { h } from "../../shared/dom.js";
import { hintMarks, hintSentence } from "../../shared/hints.js";
import { coords } from "../../shared/cells.js";
import { acceptTransfers, pickerButton } from "../files.js";
import { explain, gameWords, t } from "../language.js";
import { openDialog } from "../dialog.js";
import { button } from "../ui.js";

/** The mark of each cell code in a position's text, which is also the key that paints it. */
const MARKS = "012345678.F";
/** The text of a larger position is not written out, since the field would be slow to edit. */
const MOST_WRITTEN = 40_000;

/**
 * @param {string | Uint8Array} content
 * @param {number} [mines]
 */
export const openAnalysis = (content, mines) => new AnalysisBoard(content, mines).dialog;

/**
 * @param {string | Uint8Array} content
 * @param {number} mines For a text that has no mine count of its own.
 */
function readPosition(content, mines = 0) {
  try {
    return parsePosition(content);
  } catch (error) {
    if (/** @type {import("../../engine.js").MinewiseError} */ (error).details.kind !== "no-mine-count")
      throw error;
    return { ...parsePosition(content, 0), mines };
  }
}

class AnalysisBoard {
  #board = h("minewise-board", { class: "figure", theme: document.documentElement.dataset.theme });
  /** @type {import("../../engine.js").Size & { cells: Uint8Array }} */
  #position;
  /** The code that a click paints, or null to ask why a cell is what it is. @type {number | null} */
  #brush = null;
  #caption = h("p", { class: "caption", role: "status" });
  #mines = h("input", { inputmode: "numeric", size: 6, oninput: () => this.#readMines() });
  #text = h("textarea", {
    rows: 4,
    wrap: "off",
    spellcheck: "false",
    "aria-label": t.positionText,
    oninput: () => this.#read(this.#text.value, false),
  });

  /**
   * @param {string | Uint8Array} content The position to start with.
   * @param {number} [mines]
   */
  constructor(content, mines) {
    this.#position = readPosition(content, mines);
    const board = this.#board;
    board.addEventListener("minewise-gesture", ({ detail }) => this.#act(detail.gesture, detail.cell));
    board.addEventListener("keydown", (event) => this.#type(event), { capture: true });
    const brushes = [null, ...[...MARKS].keys()].map((code) => {
      const label = code === null ? t.why : ([t.covered, t.flag][code - Cell.Covered] ?? String(code));
      const choice = button(
        label,
        () => {
          this.#brush = code;
          brushes.forEach((other) => (other.ariaPressed = String(other === choice)));
        },
        { "aria-pressed": String(code === null) },
      );
      return choice;
    });
    const blank = () =>
      this.#set({ ...this.#position, cells: this.#position.cells.fill(Cell.Covered) }, true);
    /** @type {import("../files.js").Openers} */
    const openers = { position: (file) => this.#read(file, true) };
    const dialog = openDialog(
      t.analysis,
      [
        board,
        this.#caption,
        h("div", { class: "row", role: "group", "aria-label": t.brush }, ...brushes),
        h(
          "div",
          { class: "row" },
          h("label", { class: "row" }, t.mines, this.#mines),
          pickerButton(t.chooseFile, openers),
          button(t.coverAll, blank),
        ),
        h("p", { class: "muted" }, t.analysisHelp),
        this.#text,
      ],
      { class: "wide" },
    );
    this.dialog = dialog;
    acceptTransfers(dialog, openers);
    this.#set(this.#position, true);
  }

  /**
   * A text that has no mine count of its own takes the one in the field.
   * @param {string | Uint8Array} content
   * @param {boolean} rewrite
   */
  #read(content, rewrite) {
    this.#attempt(() => this.#set(readPosition(content, this.#position.mines), rewrite));
  }

  #readMines() {
    this.#position.mines = /** @type {number} */ (numberOrText(this.#mines.value.normalize("NFKC").trim()));
    this.#solve();
  }

  /**
   * @param {import("../../engine.js").Size & { cells: Uint8Array }} position
   * @param {boolean} rewrite Whether the text follows. It must not while it is being typed.
   */
  #set(position, rewrite) {
    this.#position = position;
    const { rows, cols, mines, cells } = this.#position;
    this.#mines.value = String(mines);
    if (rewrite) {
      const line = (/** @type {number} */ row) =>
        Array.from(cells.subarray(row * cols, (row + 1) * cols), (code) => MARKS[code]).join("");
      this.#text.value = cells.length > MOST_WRITTEN ? "" : [...Array(rows).keys()].map(line).join("\n");
    }
    this.#solve();
  }

  /** @param {[number, number]} [about] The cell to explain, instead of the best move. */
  #solve(about) {
    const [board, position] = [this.#board, this.#position];
    board.show(position);
    this.#attempt(() => {
      const { exact, probabilities } = analyze(position);
      const hint = about ? advise(position, ...about) : advise(position);
      board.odds = probabilities;
      board.marks = hint ? hintMarks(hint, position) : [];
      const otherwise = about ? t.notProven : t.nothingLeft;
      this.#caption.textContent = `${hint ? hintSentence(hint, position)(gameWords) : otherwise} ${exact ? "" : gameWords.oddsEstimated}`;
    });
  }

  /**
   * Shows what `work` throws, marking any numbers in conflict.
   * @param {() => void} work
   */
  #attempt(work) {
    this.#caption.classList.remove("problem");
    try {
      work();
    } catch (error) {
      const { numbers = [] } = /** @type {{ details: { numbers?: { row: number, col: number }[] } }} */ (
        error
      ).details;
      this.#board.marks = [
        { cells: numbers.map(({ row, col }) => row * this.#position.cols + col), kind: "conflict" },
      ];
      this.#caption.classList.add("problem");
      this.#caption.textContent = explain(error);
    }
  }

  /**
   * @param {import("../../board/public.js").Gesture} gesture
   * @param {number} cell
   */
  #act(gesture, cell) {
    if (gesture !== "primary")
      this.#paint(cell, this.#position.cells[cell] === Cell.Flag ? Cell.Covered : Cell.Flag);
    else if (this.#brush !== null) this.#paint(cell, this.#brush);
    else this.#solve(this.#position.cells[cell] < Cell.Covered ? undefined : coords(cell, this.#position));
  }

  /** @param {KeyboardEvent} event */
  #type(event) {
    const key = ["Delete", "Backspace"].includes(event.key) ? "." : event.key;
    if (!/^[0-8.]$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#paint(this.#board.cursor, MARKS.indexOf(key));
  }

  /**
   * @param {number} cell
   * @param {number} code
   */
  #paint(cell, code) {
    this.#position.cells[cell] = code;
    this.#set(this.#position, true);
  }
}
