/** A slider over a game's moves, under a strip with a mark for each verdict. */

import { clamp, h, svg } from "../../shared/dom.js";
import { t } from "../language.js";
import { GRADES, gradeOf } from "./review.js";

/** Marks differ in height as well as in colour. @type {Record<import("./review.js").Grade, number>} */
const HEIGHTS = { proven: 5, "forced-guess": 11, "needless-guess": 18, mistake: 18 };
const [COLUMNS, HEIGHT] = [1000, 18];
/** A press on the strip this near a guess, in pixels, means that guess. */
const REACH = 16;

export class Timeline {
  #count;
  #slider;
  /** The columns in which each grade has a mark. */
  #marks = GRADES.map((grade) => ({ grade, path: svg("path", { class: grade }), columns: new Set() }));
  #strip = svg(
    "svg",
    { viewBox: `0 0 ${COLUMNS} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
    ...this.#marks.map(({ path }) => path),
  );
  /** @type {number[]} */
  #guesses = [];

  /**
   * @param {number} count The game's moves.
   * @param {(played: number) => void} choose
   */
  constructor(count, choose) {
    this.#count = count;
    const slider = (this.#slider = h("input", {
      type: "range",
      min: 0,
      max: count,
      "aria-label": t.timeline,
    }));
    slider.addEventListener("input", () => choose(slider.valueAsNumber));
    this.#strip.addEventListener("click", ({ clientX }) => choose(this.#moveAt(clientX)));
    this.node = h("div", { class: "timeline" }, this.#strip, slider);
  }

  /**
   * @param {number} played
   * @param {string} description
   */
  show(played, description) {
    this.#slider.valueAsNumber = played;
    this.#slider.setAttribute("aria-valuetext", description);
  }

  /** @param {import("./jobs.js").Batch} batch */
  add({ proven, guesses }) {
    for (const [move] of guesses) this.#guesses.push(move);
    for (const { grade, path, columns } of this.#marks) {
      const moves =
        grade === "proven"
          ? proven
          : guesses.flatMap(([move, judged]) => (gradeOf(judged) === grade ? move : []));
      for (const move of moves) columns.add(Math.round((move / this.#count) * COLUMNS));
      path.setAttribute("d", [...columns].map((x) => `M${x} ${HEIGHT}v${-HEIGHTS[grade]}`).join(""));
    }
  }

  /** @param {number} clientX */
  #moveAt(clientX) {
    const { x, width } = this.#strip.getBoundingClientRect();
    const pressed = ((clientX - x) / width) * this.#count;
    /** @param {number} move */
    const distance = (move) => (Math.abs(move - pressed) / this.#count) * width;
    const guess = this.#guesses.reduce((a, b) => (distance(b) < distance(a) ? b : a), Infinity);
    return distance(guess) <= REACH ? guess : clamp(Math.round(pressed), 0, this.#count);
  }
}
