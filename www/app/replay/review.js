/** A game's verdicts as they come in: how many there are of each grade, and a button for each guess. */

import { h } from "../../shared/dom.js";
import { explain } from "../language.js";
import { button } from "../ui.js";
import { words } from "./words.js";

/**
 * @typedef {import("./jobs.js").Judged} Judged
 * @typedef {Judged["verdict"] | "mistake"} Grade
 */

/** @type {Grade[]} */
export const GRADES = ["proven", "forced-guess", "needless-guess", "mistake"];
/** @type {Judged} */
const PROVEN = { verdict: "proven", mineProbability: 0, exact: true };
const MOST_BUTTONS = 100;

/**
 * A move that was certain to hit a mine was no guess.
 * @type {(judged: Judged) => Grade}
 */
export const gradeOf = ({ verdict, mineProbability }) => (mineProbability === 1 ? "mistake" : verdict);

export class Review {
  /** By the move's index. @type {Map<number, Judged>} */
  #guesses = new Map();
  /** 1 for each move that was proven. */
  #proven;
  #counts = GRADES.map(() => 0);
  #choose;
  #progress;
  #state;
  #legend = h("div", { class: "row start" });
  #buttons = h("div", { class: "row start" });

  /**
   * @param {number} count The game's moves.
   * @param {(move: number) => void} choose
   * @param {Node} shortcut Stands beside the heading, which is all that a phone shows at first.
   */
  constructor(count, choose, shortcut) {
    this.#proven = new Uint8Array(count);
    this.#choose = choose;
    this.#progress = h("progress", { max: count || 1, value: 0 });
    this.#state = h(
      "label",
      { class: "reviewing row muted", hidden: !count },
      words.reviewing,
      this.#progress,
    );
    this.node = h(
      "section",
      { class: "stack tight" },
      h("div", { class: "heading" }, h("h3", {}, words.verdicts), shortcut),
      this.#state,
      this.#legend,
      this.#buttons,
    );
  }

  /** @param {number} move */
  verdictOn(move) {
    return this.#proven[move] ? PROVEN : this.#guesses.get(move);
  }

  /** @param {import("./jobs.js").Batch} batch */
  add({ reached, proven, guesses }) {
    for (const move of proven) this.#proven[move] = 1;
    this.#counts[GRADES.indexOf("proven")] += proven.length;
    for (const [move, judged] of guesses) {
      this.#guesses.set(move, judged);
      this.#counts[GRADES.indexOf(gradeOf(judged))]++;
    }
    for (const [move, judged] of guesses.slice(-MOST_BUTTONS)) {
      const grade = gradeOf(judged);
      const label = words.guessAt(move + 1, words.grades[grade]);
      this.#buttons.append(button(label, () => this.#choose(move), { class: grade }));
      if (this.#buttons.childElementCount > MOST_BUTTONS) this.#buttons.firstChild?.remove();
    }
    this.#legend.replaceChildren(
      ...GRADES.map((grade, place) => {
        const count = this.#counts[place];
        const hidden = grade === "mistake" && !count;
        return h("span", { class: `key ${grade}`, hidden }, words.gradeCount(words.grades[grade], count));
      }),
    );
    this.#progress.value = reached;
    this.#state.hidden = reached === this.#proven.length;
  }

  /** @param {unknown} error */
  fail(error) {
    this.#state.replaceWith(h("p", { class: "problem", role: "alert" }, words.notReviewed(explain(error))));
  }
}
