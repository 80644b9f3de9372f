/** Small makers of stages, for the verdicts that come before an explanation's steps. */

import { FLAG } from "../../shared/cells.js";
import { numbersOf, stepStages } from "../../shared/explanation.js";
import { stage } from "../../shared/stage.js";

/**
 * @typedef {import("../../shared/stage.js").Position} Position
 * @typedef {import("../../board/public.js").Mark} Mark
 * @typedef {import("../../engine.js").Explanation} Explanation
 */

/** @type {(at: { row: number, col: number }, size: { cols: number }) => number} */
export const cellAt = ({ row, col }, { cols }) => row * cols + col;

/**
 * A sentence with its marks, which are brought into view with the first above all.
 * @param {string} text
 * @param {Mark[]} marks
 * @param {Mark[]} background Marks that are not worth zooming out for.
 */
export const statement = (text, marks = [], background = []) =>
  stage({
    text: () => text,
    marks: () => [...background, ...marks.toReversed()],
    news: () => [...marks, ...background],
    cells: marks.flatMap((mark) => ("cell" in mark ? mark.cell : mark.cells)),
  });

/**
 * What an explanation shows of its cell.
 * @param {Explanation} explanation
 * @param {Position} position
 */
export const findingOf = (explanation, position) =>
  explanation.kind === "safe" && position.cells[cellAt(explanation, position)] === FLAG
    ? "wrong-flag"
    : explanation.kind;

/**
 * A verdict with the explained cell and its numbers marked, and then the steps.
 * @param {Position} position
 * @param {string} verdict
 * @param {Explanation} explanation
 * @param {Mark[]} others More to mark beside the verdict.
 */
export function verdictWithSteps(position, verdict, explanation, others = []) {
  const kind = findingOf(explanation, position);
  const numbers = numbersOf(explanation);
  /** @type {Mark[]} */
  const marks = [{ cell: cellAt(explanation, position), kind }, ...others];
  return [
    statement(verdict, marks, numbers.length ? [{ cells: numbers, kind: "clue" }] : []),
    ...stepStages(explanation, position, { wrongFlag: kind === "wrong-flag" }),
  ];
}
