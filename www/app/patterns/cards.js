/** What the view of patterns shows of a summary. */

import { h, svg } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { placeWords, t } from "../language.js";
import { goTo } from "../navigation.js";
import { button, titled } from "../ui.js";

/**
 * @typedef {import("../../engine.js").Pattern} Pattern
 * @typedef {import("./summary.js").Figure} Figure
 */

/** @type {typeof import("../../lang/en/trends.js").trends} */
export const words = placeWords("trends");
/** @type {typeof import("../../lang/en/patterns.js").patterns} */
const names = placeWords("patterns");

/** Smaller changes than these are called steady: a share of the time, and a share of the moves. */
const STEADY_TIME = 0.05;
const STEADY_ERRORS = 0.001;
const [WIDTH, HEIGHT, PAD] = [120, 28, 3];

/** @param {number} ms */
const secondsText = (ms) => t.seconds((ms / 1000).toFixed(ms < 995 ? 2 : 1));

/**
 * @param {import("./summary.js").Summary} summary
 * @param {Pattern[]} order
 */
export function report({ patterns, costliest }, order) {
  const cards = order.flatMap((pattern) => (patterns[pattern] ? [card(pattern, patterns[pattern])] : []));
  const unmet = order.filter((pattern) => !patterns[pattern]);
  const unmetButtons = unmet.map((pattern) => drillButton(pattern, names[pattern]));
  return [
    costliest ? advice(costliest.pattern, costliest.msPerGame) : "",
    h("div", { class: "cards" }, ...cards),
    unmet.length ? h("p", { class: "row start unmet" }, words.unmet, ...unmetButtons) : "",
    h("div", { class: "stack tight muted meanings" }, ...words.meanings.map((text) => h("p", {}, text))),
  ];
}

/** @type {(pattern: Pattern, text: string, id?: string) => HTMLElement} */
const drillButton = (pattern, text, id = `drill-${pattern}`) =>
  button(text, () => goTo("learn", pattern), {
    id,
    class: "quiet drill",
    "aria-label": words.practiseThis(names[pattern]),
  });

/** @type {(pattern: Pattern, msPerGame: number) => HTMLElement} */
const advice = (pattern, msPerGame) =>
  h(
    "p",
    { class: "card advice" },
    titled(words.costliest(names[pattern]), words.costPerGame(secondsText(msPerGame))),
    drillButton(pattern, words.practise, "drill-costliest"),
  );

/**
 * @param {Pattern} pattern
 * @param {import("./summary.js").PatternSummary} summary
 */
function card(pattern, { moves, errors, meanMs, errorRate }) {
  const [ms, share] = [meanMs.value, errors / moves];
  const time = figure(
    ms === undefined ? "–" : secondsText(ms),
    ms === undefined ? words.noRightMove : words.toFind,
    meanMs,
    {
      steady: Math.max(5, (ms ?? 0) * STEADY_TIME),
      say: (change) => (change < 0 ? words.faster : words.slower)(secondsText(Math.abs(change))),
    },
  );
  const rate = figure(`${percent(share)}%`, words.wrong(errors, moves), errorRate, {
    // Chance alone often sets two halves apart by up to twice the standard error.
    steady: Math.max(STEADY_ERRORS, 4 * Math.sqrt((share * (1 - share)) / moves)),
    say: (change) => (change < 0 ? words.fewer : words.more)(Number(Math.abs(change * 100).toFixed(1))),
  });
  return h(
    "section",
    { class: "card pattern", "data-pattern": pattern },
    h("h3", {}, names[pattern]),
    drillButton(pattern, words.practise),
    time,
    rate,
  );
}

/**
 * A figure for which less is better, over what it means and its trend.
 * @param {string} text
 * @param {string} meaning
 * @param {Figure} figure
 * @param {{ steady: number, say: (change: number) => string }} trend
 */
function figure(text, meaning, { change, series }, { steady, say }) {
  const hasMoved = change !== undefined && Math.abs(change) >= steady;
  const trend = hasMoved ? say(change) : change === undefined ? words.noTrend : words.steady;
  return h(
    "div",
    { class: "figure", "data-trend": hasMoved && (change < 0 ? "better" : "worse") },
    h("b", {}, text),
    h("small", { class: "muted" }, meaning),
    series.length > 1 ? sparkline(series) : "",
    h("small", { class: "trend" }, trend),
  );
}

/**
 * Its scale starts at zero, so that a small change looks small. The trend under it says the same in words.
 * @param {number[]} values
 */
function sparkline(values) {
  const highest = Math.max(...values) || 1;
  const points = values.map((value, place) => [
    PAD + (place / (values.length - 1)) * (WIDTH - 2 * PAD),
    HEIGHT - PAD - (value / highest) * (HEIGHT - 2 * PAD),
  ]);
  const floor = [WIDTH - PAD, PAD].map((x) => [x, HEIGHT - PAD]);
  return svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, "aria-hidden": "true" },
    svg("polygon", { points: [...points, ...floor].join(" ") }),
    svg("polyline", { points: points.join(" ") }),
  );
}
