/** Where one game's time went: its longest waits, its pace and its clicks, each with what it means. */

import { h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { explain } from "../language.js";
import { button, item, titled } from "../ui.js";
import { patternNames, words } from "./words.js";

/**
 * @typedef {import("../../engine.js").Hesitation} Hesitation
 * @typedef {[name: keyof typeof words.figures, value: string | number]} Figure
 *
 * @typedef {object} Listener
 * @property {(hesitation: Hesitation) => void} showWait
 * @property {() => void} showNextWasted
 * @property {(pattern: string) => void} practise
 */

export class TimeSpent {
  #listener;
  #waits = h("div", { class: "stack tight" }, h("p", { class: "muted" }, words.findingWaits));
  #heading = h("h3", { tabindex: -1 }, words.whereTimeWent);
  #clicks;

  /**
   * @param {import("./jobs.js").Outline} outline
   * @param {number} wasted How many moves changed nothing.
   * @param {Listener} listener
   */
  constructor({ about, metrics, projectedMs }, wasted, listener) {
    const { bbbv, bbbvSolved, bbbvPerSecond, efficiency, zini, left, right, double } = metrics;
    /** @type {Figure[]} */
    const projected = projectedMs === undefined ? [] : [["projected", words.seconds(seconds(projectedMs))]];
    this.#listener = listener;
    this.#clicks = figures([
      ["left", left],
      ["right", right],
      ["double", double],
      ["zini", zini],
      ["efficiency", `${Math.round(efficiency * 100)}%`],
      ["wasted", wasted],
    ]);
    this.node = h(
      "section",
      { class: "time-spent stack tight" },
      this.#heading,
      h("h4", { class: "eyebrow" }, h("span", { class: "key waits" }, words.longestWaits)),
      this.#waits,
      h("h4", { class: "eyebrow" }, h("span", { class: "key solved" }, words.pace)),
      figures([
        ["time", words.seconds(seconds(about.timeMs))],
        ...projected,
        ["bbbv", bbbvSolved === bbbv ? bbbv : `${bbbvSolved}/${bbbv}`],
        ["speed", bbbvPerSecond.toFixed(2)],
      ]),
      h("h4", { class: "eyebrow" }, words.clicks),
      this.#clicks,
      wasted ? button(words.nextWasted, listener.showNextWasted) : "",
    );
  }

  visit() {
    this.#heading.focus({ preventScroll: true });
    this.#heading.scrollIntoView({ block: "start" });
  }

  /** @param {import("../../engine.js").Timing} timing */
  show({ hesitations, wasted }) {
    const waits = hesitations.map((hesitation) => this.#wait(hesitation));
    this.#waits.replaceChildren(
      h("p", { class: "muted small" }, waits.length ? words.whatWaitsAre : words.noWaits),
      waits.length ? h("ul", { class: "list" }, ...waits) : "",
    );
    if (wasted.undoneFlags) this.#clicks.append(figure(["undoneFlags", wasted.undoneFlags]));
  }

  /** @param {unknown} error */
  fail(error) {
    this.#waits.replaceChildren(h("p", { class: "problem", role: "alert" }, explain(error)));
  }

  /** @param {Hesitation} hesitation */
  #wait(hesitation) {
    const { startMs, durationMs, pattern } = hesitation;
    const name = pattern && patternNames[pattern];
    const title = words.waitAt((durationMs / 1000).toFixed(1), (startMs / 1000).toFixed(1));
    return h(
      "li",
      {},
      item({ title, detail: name }, () => this.#listener.showWait(hesitation)),
      name
        ? button(words.practise, () => this.#listener.practise(pattern), {
            "aria-label": words.practisePattern(name),
          })
        : "",
    );
  }
}

/** @param {Figure[]} list */
const figures = (list) => h("dl", { class: "figures list" }, ...list.map(figure));

/** @param {Figure} figure */
function figure([name, value]) {
  const [title, meaning] = words.figures[name];
  return h("div", { "data-figure": name }, h("dt", {}, titled(title, meaning)), h("dd", {}, String(value)));
}
