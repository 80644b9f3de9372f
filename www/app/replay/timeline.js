/** A slider in seconds, under a chart of the solved 3BV with the guesses, waits and wasted clicks marked. */

import { clamp, h, set, svg } from "../../shared/dom.js";
import { clock } from "../../shared/format.js";
import { GRADES, gradeOf } from "./review.js";
import { words } from "./words.js";

/** Marks differ in height as well as in colour. @type {Record<import("./review.js").Grade, number>} */
const HEIGHTS = { proven: 4, "forced-guess": 16, "needless-guess": 30, mistake: 30 };
/** The chart stands on `FLOOR`, and wasted clicks hang from it. */
const [COLUMNS, FLOOR, HEIGHT] = [1000, 30, 37];
/** A press on the chart this near a mark, in pixels, means that move. */
const REACH = 12;
const MOST_TICKS = 6;
const TICK_SECONDS = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 60, 120, 300, 600, 1800];
/** How far each key takes the slider, in milliseconds. @type {Record<string, number>} */
const KEY_STEPS = {
  ArrowLeft: -1000,
  ArrowDown: -1000,
  ArrowRight: 1000,
  ArrowUp: 1000,
  PageDown: -10_000,
  PageUp: 10_000,
};

export class Timeline {
  #moves;
  /** A game that took no time still has a start and an end. */
  #lengthMs;
  #slider = h("input", { type: "range", min: 0, step: 0.001, "aria-label": words.timeline });
  /** The columns in which each grade has a mark. */
  #marks = GRADES.map((grade) => ({ grade, path: svg("path", { class: grade }), columns: new Set() }));
  #waits = svg("path", { class: "waits" });
  #now = svg("path", { class: "now" });
  #chart;
  /** The moves that a press on the chart is drawn to. */
  #targets;

  /**
   * @param {import("./moves.js").Moves} moves
   * @param {import("./jobs.js").Outline} outline
   * @param {object} listener
   * @param {(timeMs: number, motion: "dragged" | "resting") => void} listener.toTime
   * @param {(index: number) => void} listener.toMove
   */
  constructor(moves, outline, { toTime, toMove }) {
    const slider = this.#slider;
    this.#moves = moves;
    this.#lengthMs = Math.max(outline.about.timeMs, 1);
    this.#targets = moves.wasted();
    const wasted = new Set(this.#targets.map((move) => this.#columnOf(move)));
    this.#chart = svg(
      "svg",
      { viewBox: `0 0 ${COLUMNS} ${HEIGHT}`, preserveAspectRatio: "none", "aria-hidden": "true" },
      this.#waits,
      svg("path", { class: "solved", d: this.#curve(outline) }),
      svg("path", { class: "wasted", d: [...wasted].map((x) => `M${x} ${FLOOR + 2}V${HEIGHT}`).join("") }),
      ...this.#marks.map(({ path }) => path),
      this.#now,
    );
    this.#chart.addEventListener("click", ({ clientX }) => {
      const { timeMs, move } = this.#pressedAt(clientX);
      if (move === undefined) toTime(timeMs, "resting");
      else toMove(move);
    });

    const timeMs = () => Math.round(slider.valueAsNumber * 1000);
    set(slider, { max: this.#lengthMs / 1000 });
    slider.addEventListener("input", () => toTime(timeMs(), "dragged"));
    // A drag that ends where it began brings no `change`.
    for (const type of ["change", "pointerup"])
      slider.addEventListener(type, () => toTime(timeMs(), "resting"));
    slider.addEventListener("keydown", (event) => {
      if (!KEY_STEPS[event.key] || event.altKey || event.metaKey) return;
      event.preventDefault();
      toTime(timeMs() + KEY_STEPS[event.key], "resting");
    });
    this.node = h("div", { class: "timeline" }, this.#chart, slider, this.#axis());
  }

  /** @param {number} timeMs */
  show(timeMs) {
    this.#slider.valueAsNumber = timeMs / 1000;
    this.#now.setAttribute("d", `M${(timeMs / this.#lengthMs) * COLUMNS} 0V${HEIGHT}`);
  }

  /** @param {string} description What a screen reader hears of the slider. */
  describe(description) {
    this.#slider.setAttribute("aria-valuetext", description);
  }

  /** @param {import("./jobs.js").Batch} batch */
  addVerdicts({ proven, guesses }) {
    for (const [move] of guesses) this.#targets.push(move);
    for (const { grade, path, columns } of this.#marks) {
      const moves =
        grade === "proven"
          ? proven
          : guesses.flatMap(([move, judged]) => (gradeOf(judged) === grade ? move : []));
      for (const move of moves) columns.add(this.#columnOf(move));
      path.setAttribute("d", [...columns].map((x) => `M${x} ${FLOOR}v${-HEIGHTS[grade]}`).join(""));
    }
  }

  /** @param {{ startMs: number, durationMs: number }[]} waits */
  showWaits(waits) {
    const scale = COLUMNS / this.#lengthMs;
    const bands = waits.map(
      ({ startMs, durationMs }) => `M${startMs * scale} 0h${durationMs * scale}V${FLOOR}H${startMs * scale}z`,
    );
    this.#waits.setAttribute("d", bands.join(""));
  }

  /** @param {number} move */
  #columnOf(move) {
    return Math.round((this.#moves.timeOf(move) / this.#lengthMs) * COLUMNS);
  }

  /** @param {import("./jobs.js").Outline} outline */
  #curve({ progress, metrics }) {
    let [path, drawn] = [`M0 ${FLOOR}`, 0];
    for (let x = 0; x <= COLUMNS; x++) {
      const solved = progress[this.#moves.madeBy((x * this.#lengthMs) / COLUMNS)];
      if (solved !== drawn) path += `H${x}V${(FLOOR * (1 - solved / metrics.bbbv)).toFixed(1)}`;
      drawn = solved;
    }
    return `${path}H${COLUMNS}V${FLOOR}z`;
  }

  #axis() {
    const length = this.#lengthMs / 1000;
    const step =
      TICK_SECONDS.find((each) => length / each < MOST_TICKS) ?? 3600 * Math.ceil(length / MOST_TICKS / 3600);
    const ticks = Array.from({ length: Math.floor(length / step) + 1 }, (_, place) => {
      const time = Number((place * step).toFixed(1));
      const tick = h("span", {}, step < 60 ? words.seconds(String(time)) : clock(time * 1000));
      const share = (time / length) * 100;
      tick.style.cssText = `left:${share}%;translate:${share > 95 ? -80 : share ? -50 : -20}%`;
      return tick;
    });
    return h("div", { class: "axis", "aria-hidden": "true" }, ...ticks);
  }

  /** @param {number} clientX */
  #pressedAt(clientX) {
    const { x, width } = this.#chart.getBoundingClientRect();
    const timeMs = Math.round(clamp((clientX - x) / width, 0, 1) * this.#lengthMs);
    let [move, nearestMs] = [/** @type {number | undefined} */ (undefined), (REACH / width) * this.#lengthMs];
    for (const target of this.#targets) {
      const distanceMs = Math.abs(this.#moves.timeOf(target) - timeMs);
      if (distanceMs < nearestMs) [move, nearestMs] = [target, distanceMs];
    }
    return { timeMs, move };
  }
}
