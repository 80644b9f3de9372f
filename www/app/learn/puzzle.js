/** One puzzle: the player marks what is certain, and each answer is judged at once. */

import { COVERED, FLAG } from "../../shared/cells.js";
import { h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { openDialog } from "../dialog.js";
import { fragmentOf } from "../navigation.js";
import { linkField } from "../share/link-field.js";
import { setUsable } from "../study/controls.js";
import { statement } from "../study/stages.js";
import { button, iconButton } from "../ui.js";
import { device } from "./device.js";
import { Exercise, dots } from "./exercise.js";
import { check, hintStages, refutation } from "./puzzle-stages.js";
import { words } from "./words.js";

/**
 * @typedef {import("../../engine.js").Puzzle} Puzzle
 * @typedef {import("../../board/public.js").Mark} Mark
 * @typedef {[label: string, act: () => unknown]} Way
 *
 * @typedef {object} Goal Any other certain cell is a right answer too, but does not count towards it.
 * @property {string} text
 * @property {keyof typeof words.howToAnswer} wants
 * @property {number[]} cells
 * @property {number} count How many of them are to be found.
 * @property {Mark[]} [marks]
 *
 * @typedef {object} Round A puzzle, and its part in a drill or another series.
 * @property {string} title
 * @property {Puzzle} puzzle
 * @property {Goal} [goal] If not all that is certain.
 * @property {() => string} [standing] A few words on the series, beside the puzzle's progress.
 * @property {(clean: boolean) => void} [record] Called once: at the first wrong answer or hint, or else at the end.
 * @property {() => { remark: string, aside: Way }} ending
 * @property {Way} next
 */

const MOST_DOTS = 8;

/**
 * @param {Round} round
 * @returns {import("./screen.js").View}
 */
export function puzzleView(round) {
  const attempt = new Attempt(round);
  return { title: round.title, node: attempt.exercise.node, start: () => attempt.start() };
}

/** @type {(puzzle: Puzzle) => Goal} */
export function usualGoal({ safe, mines, best }) {
  if (best.length) return { text: words.goals.guess, wants: "safest", cells: best, count: 1 };
  const cells = [...safe, ...mines];
  return { text: words.goals.all(cells.length), wants: "any", cells, count: cells.length };
}

class Attempt {
  exercise = new Exercise();
  #round;
  #goal;
  /** The right answers so far. @type {Map<number, "safe" | "mine">} */
  #found = new Map();
  #clean = true;
  #share = iconButton("share", words.link, () => this.#showLink(), { class: "icon bare" });
  #next;

  /** @param {Round} round */
  constructor(round) {
    const { exercise } = this;
    const [label, goOn] = round.next;
    this.#round = round;
    this.#goal = round.goal ?? usualGoal(round.puzzle);
    this.#next = button(label, () => this.#missing || goOn(), { class: "primary next" });
    setUsable(this.#next, false);
    const hint = exercise.hintButton(() => this.#hint());
    exercise.actions.append(this.#share, exercise.flagButton(), hint, this.#next);
    exercise.board.show(round.puzzle.position);
    exercise.listen((action, cell) => {
      const isNew = exercise.board.codeAt(cell) === COVERED && !this.#found.has(cell);
      if (isNew && action !== "chord") this.#answer(cell, action === "flag" ? "mine" : "safe");
    });
  }

  start() {
    const { text, wants, marks } = this.#goal;
    this.exercise.instruct((gestures) => statement(`${text}\n${words.howToAnswer[wants](gestures)}`, marks));
    this.#showProgress();
    this.exercise.focusBoard();
  }

  /** The cells of the goal that have not been found. */
  get #unfound() {
    return this.#goal.cells.filter((cell) => !this.#found.has(cell));
  }

  get #missing() {
    return this.#goal.count - (this.#goal.cells.length - this.#unfound.length);
  }

  /**
   * @param {number} cell
   * @param {"safe" | "mine"} claim
   */
  #answer(cell, claim) {
    const { puzzle } = this.#round;
    if (puzzle.best.length && claim === "mine") return this.#say([statement(words.onlyGuess)]);
    const verdict = check(puzzle, cell, claim);
    if (!verdict.right) {
      this.#slip();
      return this.#say(refutation(puzzle, cell, claim, verdict), "wrong");
    }
    this.#found.set(cell, claim);
    if (claim === "mine") this.exercise.board.patch({ changed: [cell], cells: [FLAG] }, cell);
    if (!this.#missing) return this.#finish(cell);
    const rest = this.#goal.cells.includes(cell) ? words.toGo(this.#missing) : this.#goal.text;
    this.#say([statement(words.sentences(words.right[claim], rest))], "right");
  }

  #hint() {
    this.#slip();
    this.#say(hintStages(this.#round.puzzle, this.#unfound));
  }

  #slip() {
    if (this.#clean) this.#round.record?.(false);
    this.#clean = false;
  }

  /** @param {number} cell The last answer. */
  #finish(cell) {
    const { exercise } = this;
    const { probabilities, best } = this.#round.puzzle;
    if (this.#clean) this.#round.record?.(true);
    const { remark, aside } = this.#round.ending();
    const praise = probabilities ? words.bestGuess(percent(probabilities[cell])) : words.solved(this.#clean);
    exercise.board.readonly = true;
    exercise.board.odds = probabilities ?? null;
    const marks = /** @type {Mark[]} */ (best.length ? [{ cells: best, kind: "guess" }] : []);
    this.#say([statement(words.sentences(praise, remark), marks)], "done");
    setUsable(this.#next, true);
    exercise.actions.replaceChildren(this.#share, button(...aside), this.#next);
    if (device === "keyboard") this.#next.focus();
  }

  /**
   * Shows stages over the answers so far.
   * @param {import("../../shared/stage.js").Stage[]} stages
   * @param {import("./exercise.js").Mood} [mood]
   */
  #say(stages, mood) {
    /** @type {Mark} */
    const ticks = {
      cells: this.#foundAs("safe"),
      kind: mood === "right" || mood === "done" ? "safe" : "known-safe",
    };
    this.exercise.say(
      stages.map((stage) => ({ ...stage, marks: (language) => [ticks, ...stage.marks(language)] })),
      mood,
    );
    this.#showProgress();
  }

  /** @param {"safe" | "mine"} claim */
  #foundAs(claim) {
    return [...this.#found.keys()].filter((cell) => this.#found.get(cell) === claim);
  }

  #showProgress() {
    const { puzzle, standing } = this.#round;
    const { count } = this.#goal;
    const done = count - this.#missing;
    const { minesLeft } = puzzle;
    this.exercise.status.replaceChildren(
      count > MOST_DOTS ? words.found(done, count) : dots(done, count, words.found(done, count)),
      minesLeft === undefined
        ? ""
        : h("strong", {}, words.minesLeft(minesLeft - this.#foundAs("mine").length)),
      h("span", {}, standing?.() ?? ""),
    );
  }

  #showLink() {
    openDialog(words.link, [linkField(words.linkMeans, fragmentOf("puzzle", this.#round.puzzle.code))]);
  }
}
