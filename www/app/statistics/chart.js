/** A small line chart of one value across games. */

import { h, svg } from "../../shared/dom.js";

const [WIDTH, HEIGHT, PAD, AXIS] = [340, 84, 9, 44];

/**
 * @param {string} title
 * @param {number[]} values
 */
export function chart(title, values) {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => [
    AXIS + PAD + (values.length > 1 ? i / (values.length - 1) : 0.5) * (WIDTH - AXIS - 2 * PAD),
    PAD + (high > low ? (high - value) / (high - low) : 0.5) * (HEIGHT - 2 * PAD),
  ]);
  /** @type {(value: number, y: number) => SVGElement[]} */
  const level = (value, y) => [
    svg("line", { x1: AXIS, x2: WIDTH, y1: y, y2: y }),
    svg("text", { x: AXIS - 5, y: y + 4 }, value.toFixed(value < 100 ? 2 : 0)),
  ];
  const label = `${title}: ${values
    .slice(-10)
    .map((value) => value.toFixed(2))
    .join(", ")}`;
  const picture = svg(
    "svg",
    { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...(high > low ? [...level(high, PAD), ...level(low, HEIGHT - PAD)] : level(high, HEIGHT / 2)),
    svg("polyline", { points: points.join(" ") }),
    ...points.map(([cx, cy]) => svg("circle", { cx, cy, r: 2.5 })),
  );
  return h("section", { class: "card chart" }, h("h3", {}, title), picture);
}
