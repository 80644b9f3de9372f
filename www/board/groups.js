/** Drawing shaded groups: a shade in each cell, outlined where the group ends, and one label a group. */

import { COVERED } from "../shared/cells.js";
import { clamp, h } from "../shared/dom.js";

/**
 * @typedef {import("./marks.js").Group} Group
 * @typedef {import("./drawing.js").Drawing} Drawing
 * @typedef {{ x: number, y: number, width: number, height: number }} Box In cells.
 */

/** What it costs a label to hide one whole cell of each kind, to be out of sight, and to stand a cell apart. */
const COST = { marked: 120, label: 200, grouped: 60, number: 6, plain: 1, unseen: 400, apart: 9 };
/** The most cells of a group beside which its label is tried. */
const MOST_ANCHORS = 24;

/**
 * One cell's part of a group's shade.
 * @param {Group} group
 * @param {number} index
 * @param {Drawing} drawing
 */
export function shadeIn({ cells, shade }, index, drawing) {
  const [row, col] = drawing.drawnAt(index);
  const sides = [
    drawing.cellAt(row - 1, col),
    drawing.cellAt(row, col + 1),
    drawing.cellAt(row + 1, col),
    drawing.cellAt(row, col - 1),
  ];
  /** @param {string} length */
  const atEdges = (length) => sides.map((next) => (cells.has(next) ? "0" : length)).join(" ");
  const node = h("i", { class: `shade ${shade}` });
  Object.assign(node.style, { inset: atEdges("var(--inset)"), borderWidth: atEdges("var(--edge)") });
  return node;
}

/**
 * Puts each group's label against the group, in sight, where it hides least.
 * @param {HTMLElement} layer
 * @param {import("./grid.js").Grid} grid
 */
export function placeLabels(layer, { marks, position: { cells }, drawing, viewport }) {
  const labelled = marks.groups.filter(({ label }) => label);
  if (!labelled.length && !layer.firstChild) return;
  const nodes = labelled.map(({ label, shade = "solid" }) =>
    h("b", { class: `label ${shade}`, part: "label" }, label),
  );
  layer.replaceChildren(...nodes);
  const { size, seen } = viewport;
  const { rows, cols } = drawing;
  /** @type {Box[]} */
  const placed = [];

  /** @param {number} index */
  const worth = (index) => {
    if (marks.kinds.has(index)) return COST.marked;
    if (marks.has(index)) return COST.grouped;
    return cells[index] > 0 && cells[index] !== COVERED ? COST.number : COST.plain;
  };
  /** @param {Box} box */
  const cost = (box) => {
    let sum = COST.unseen * (box.width * box.height - overlap(box, seen));
    for (const other of placed) sum += COST.label * overlap(box, other);
    for (let y = Math.floor(box.y); y < box.y + box.height; y++)
      for (let x = Math.floor(box.x); x < box.x + box.width; x++)
        sum += worth(drawing.cellAt(y, x)) * overlap(box, { x, y, width: 1, height: 1 });
    return sum;
  };

  const sizes = nodes.map((node) => [node.offsetWidth / size, node.offsetHeight / size]);
  labelled.forEach((group, place) => {
    const [width, height] = sizes[place];
    const boxes = cellsInSight(group, drawing, seen).flatMap(([y, x]) =>
      [0, 1, 2].flatMap((gap) =>
        [
          ...[x + (1 - width) / 2, x, x + 1 - width].flatMap((left) => [
            [left, y - height - gap],
            [left, y + 1 + gap],
          ]),
          ...[x - width - gap, x + 1 + gap].map((left) => [left, y + (1 - height) / 2]),
        ].map(([x, y]) => ({
          x: clamp(x, 0, cols - width),
          y: clamp(y, 0, rows - height),
          width,
          height,
          gap,
        })),
      ),
    );
    const costs = boxes.map((box) => cost(box) + box.gap * COST.apart);
    const best = boxes[costs.indexOf(Math.min(...costs))];
    if (!best) return nodes[place].remove();
    placed.push(best);
    Object.assign(nodes[place].style, { left: `${best.x * size}px`, top: `${best.y * size}px` });
  });
}

/**
 * @param {Group} group
 * @param {Drawing} drawing
 * @param {Box} seen
 */
function cellsInSight({ cells }, drawing, seen) {
  const found = [];
  for (const index of cells) {
    const [y, x] = drawing.drawnAt(index);
    if (overlap({ x, y, width: 1, height: 1 }, seen) && found.push([y, x]) === MOST_ANCHORS) break;
  }
  return found;
}

/** @type {(a: Box, b: Box) => number} */
const overlap = (a, b) =>
  Math.max(0, Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x)) *
  Math.max(0, Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y));
