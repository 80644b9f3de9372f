/** The analysis board: any position, typed, dropped or painted, with its odds and the steps to any cell. */

import { COVERED, coords } from "../../shared/cells.js";
import { h } from "../../shared/dom.js";
import { numberOrText } from "../../shared/options.js";
import { acceptTransfers, pickerButton } from "../files.js";
import { gameWords, t } from "../language.js";
import { answer, withdrawAnswer } from "../notice.js";
import { setUsable } from "../study/controls.js";
import { createBoard, openStudy } from "../study/dialog.js";
import { LatestJob } from "../study/latest-job.js";
import { Stepper } from "../study/stepper.js";
import { button, pictureButton } from "../ui.js";
import { jobsOf } from "../worker.js";
import { brushesFor } from "./brushes.js";
import { History } from "./history.js";
import { KeptPosition } from "./kept.js";
import { areSame, firstChange, paint, writeRows } from "./position.js";
import { problemStages, studyStages } from "./stages.js";

/** @typedef {import("./position.js").Position} Position */

/** @type {import("../worker.js").Jobs<typeof import("./jobs.js")>} */
const run = jobsOf(new URL("./jobs.js", import.meta.url));

/** The text of a larger position is not written out, since the field would be slow to edit. */
const MOST_WRITTEN = 40_000;

/**
 * Throws a job's answer if that is a refusal.
 * @template {object} Output
 * @param {Output | import("./jobs.js").Refusal} output
 */
function accepted(output) {
  if ("details" in output) throw Object.assign(new Error(output.details.kind), output);
  return output;
}

/**
 * Opens a position, or rejects if it cannot be read.
 * @param {string | Uint8Array} content
 * @param {number} [mines] For content that has no mine count of its own. Without either, one is assumed.
 */
export const openAnalysis = async (content, mines) =>
  new Analysis(await run("read", { content, mines }).then(accepted)).dialog;

class Analysis {
  #history;
  #kept;
  #work = new LatestJob();
  #closed = new AbortController();
  /** @type {Float64Array | null} */
  #odds = null;
  #board = createBoard();
  /** The steps have figures of their own, which the odds would crowd. */
  #stepper = new Stepper(this.#board, (place) => (this.#board.odds = place ? null : this.#odds));
  #undo = pictureButton("undo", gameWords.undo, () => this.#travel(-1));
  #redo = pictureButton("redo", t.redo, () => this.#travel(1));
  #mines = h("input", { inputmode: "numeric", autocomplete: "off", oninput: () => this.#readMines() });
  #text = h("textarea", {
    rows: 5,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    placeholder: t.pastePosition,
    "aria-label": t.positionText,
    oninput: () => this.#readText(),
    // A phone has no room for both a notice and the keyboard.
    onfocus: () => withdrawAnswer(),
  });

  /** @param {Position} position */
  constructor(position) {
    this.dialog = this.#open();
    this.#kept = new KeptPosition();
    const earlier = this.#kept.position;
    // Earlier work lies one undo back, so that nothing done here can lose it.
    this.#history = earlier ? new History(earlier, "painted") : new History(position, "opened");
    this.#history.add(position, "opened");
    this.#show();
    if (!earlier || areSame(earlier, position)) return;
    const bringBack = () => {
      withdrawAnswer();
      this.#change(earlier, "painted", { scroll: true });
      this.#board.focus();
    };
    answer(() => t.paintedEarlier, [() => t.bringPositionBack, bringBack]);
  }

  #open() {
    const brushes = brushesFor(this.#board, {
      ask: (cell) => this.#study({ cell: this.#board.codeAt(cell) < COVERED ? undefined : cell }),
      paint: (cells, code) => this.#change(paint(this.#history.position, cells, code), "painted"),
    });
    const coverAll = () => {
      const { position } = this.#history;
      this.#change({ ...position, cells: position.cells.slice().fill(COVERED) }, "painted");
    };
    /** @type {import("../files.js").Openers} */
    const openers = { position: (content) => this.#readFile(content) };
    const dialog = openStudy(t.analysis, {
      board: this.#board,
      stepper: this.#stepper.node,
      controls: [h("div", { class: "tools" }, brushes, this.#undo, this.#redo)],
      more: [
        h(
          "div",
          { class: "row" },
          h("label", { class: "row mine-count" }, t.mines, this.#mines),
          button(t.coverAll, coverAll),
          pickerButton(t.chooseFile, openers),
        ),
        this.#text,
        h("p", { class: "muted" }, t.analysisHelp),
      ],
    });
    acceptTransfers(dialog, openers);
    dialog.addEventListener("keydown", (event) => this.#undoByKey(event));
    dialog.addEventListener("close", () => {
      this.#work.cancel();
      this.#closed.abort();
    });
    return dialog;
  }

  /** @param {KeyboardEvent} event */
  #undoByKey(event) {
    const key = event.key.toLowerCase();
    const inField = event.target === this.#text || event.target === this.#mines;
    const undoes = event.ctrlKey || event.metaKey ? key === "z" || key === "y" : key === "u";
    if (inField || event.altKey || !undoes) return;
    event.preventDefault();
    this.#travel(key === "y" || event.shiftKey ? 1 : -1);
  }

  /** @param {string | Uint8Array} content */
  async #readFile(content) {
    const [{ signal }, { rows, cols, mines }] = [this.#closed, this.#history.position];
    try {
      const position = await run("read", { content, previous: { rows, cols, mines } }, { signal }).then(
        accepted,
      );
      this.#change(position, "opened", { scroll: true });
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  /** A text that has no mine count of its own keeps the one in the field, as long as it keeps its size. */
  #readText() {
    const { rows, cols, mines, assumed } = this.#history.position;
    const source = { content: this.#text.value, previous: { rows, cols, mines }, edited: !assumed };
    this.#stepper.wait();
    this.#work.run(
      (options) => run("read", source, options).then(accepted),
      (position) => this.#change(position, "text", { scroll: true }) || this.#study({}),
      (error) => this.#refuse(error, false),
    );
  }

  #readMines() {
    const mines = /** @type {number} */ (numberOrText(this.#mines.value.normalize("NFKC").trim()));
    this.#change({ ...this.#history.position, mines, assumed: false }, "mines", { scroll: true });
  }

  /**
   * The board stays where it is under a brush, unless it is told to scroll.
   * @param {Position} position
   * @param {import("./history.js").Source} source
   * @returns {boolean} Whether anything changed.
   */
  #change(position, source, { scroll = false } = {}) {
    const changed = this.#history.add(position, source);
    if (changed) this.#show({ source, scroll });
    return changed;
  }

  /** @param {-1 | 1} direction */
  #travel(direction) {
    const before = this.#history.position;
    if (!this.#history.canGo(direction)) return;
    this.#history.go(direction);
    const cell = firstChange(before, this.#history.position);
    this.#show({ scroll: cell < 0 });
    if (cell >= 0) this.#board.bringIntoView([cell]);
  }

  /** @param {{ source?: import("./history.js").Source, scroll?: boolean }} change What is being typed is not rewritten. */
  #show({ source, scroll = true } = {}) {
    const history = this.#history;
    const { position } = history;
    this.#odds = null;
    this.#board.show(position);
    if (source !== "mines") this.#mines.value = String(position.mines);
    if (source !== "text" && source !== "mines")
      this.#text.value = position.cells.length > MOST_WRITTEN ? "" : writeRows(position);
    setUsable(this.#undo, history.canGo(-1));
    setUsable(this.#redo, history.canGo(1));
    this.#kept.keep(history.work);
    this.#study({ scroll });
  }

  /** @param {{ cell?: number, scroll?: boolean }} question About a cell, or else about the best move. */
  #study({ cell, scroll = true }) {
    const { position } = this.#history;
    const question = { position, cell: cell === undefined ? undefined : coords(cell, position) };
    this.#stepper.wait();
    this.#work.run(
      (options) => run("study", question, options).then(accepted),
      (study) => {
        this.#odds = study.probabilities;
        this.#stepper.show(studyStages(position, study, cell), { scroll });
      },
      (error) => this.#refuse(error, scroll),
    );
  }

  /**
   * @param {unknown} error
   * @param {boolean} scroll
   */
  #refuse(error, scroll) {
    this.#stepper.show(problemStages(this.#history.position, error), { scroll, problem: true });
  }
}
