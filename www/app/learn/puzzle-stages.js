/** What is shown and said of an answer to a puzzle, or as a hint. The judging is the engine's. */

import { checkAnswer } from "../../engine.js";
import { FLAG, coords } from "../../shared/cells.js";
import { numbersOf, stepStages } from "../../shared/explanation.js";
import { percent } from "../../shared/format.js";
import { statement, verdictWithSteps } from "../study/stages.js";
import { words } from "./words.js";

/**
 * @typedef {import("../../engine.js").Puzzle} Puzzle
 * @typedef {import("../../engine.js").Explanation} Explanation
 * @typedef {"safe" | "mine"} Claim
 */

/** @type {(puzzle: Puzzle, cell: number, claim: Claim) => ReturnType<typeof checkAnswer>} */
export const check = ({ code, position }, cell, claim) => checkAnswer(code, ...coords(cell, position), claim);

/**
 * Why an answer is wrong: the proof of the opposite, a layout that contradicts it, or a better guess.
 * @param {Puzzle} puzzle
 * @param {number} cell
 * @param {Claim} claim
 * @param {ReturnType<typeof check>} verdict
 */
export function refutation(
  { position, minesLeft },
  cell,
  claim,
  { explanation, layout, risk = 0, bestRisk = 0 },
) {
  if (explanation) return verdictWithSteps(position, words.disproved[claim], explanation);
  if (!layout) {
    const text = words.riskier(percent(risk), percent(bestRisk));
    return [statement(text, [{ cell, kind: "played", label: `${percent(risk)}%` }])];
  }
  const mines = layout.filter((mine) => position.cells[mine] !== FLAG);
  return [
    statement(words.uncertain(claim, minesLeft !== undefined), [
      // A label would cover the numbers that the player is to check.
      { cell, shade: "solid" },
      { cells: mines, kind: "if-mine" },
    ]),
  ];
}

/**
 * The steps to each of these certain cells, the shortest first.
 * @param {Puzzle} puzzle
 * @param {number[]} cells
 */
export const explanationsOf = (puzzle, cells) =>
  cells
    .flatMap((cell) => check(puzzle, cell, "safe").explanation ?? [])
    .sort((a, b) => a.steps.length - b.steps.length);

/**
 * The numbers to look at, and then the steps, for the easiest of these cells.
 * @param {Puzzle} puzzle
 * @param {number[]} cells
 */
export function hintStages(puzzle, cells) {
  const { position, best } = puzzle;
  if (best.length)
    return [statement(words.guessHint), statement(words.safest, [{ cells: best, kind: "guess" }])];
  const [explanation] = explanationsOf(puzzle, cells);
  const numbers = numbersOf(explanation);
  const counts = explanation.steps.some(({ total }) => total);
  return [
    statement(words.lookAt(numbers.length, counts), clueMarks(explanation)),
    ...stepStages(explanation, position),
  ];
}

/**
 * @param {Explanation[]} explanations
 * @returns {import("../../board/public.js").Mark[]}
 */
export function clueMarks(...explanations) {
  const cells = [...new Set(explanations.flatMap((each) => [...each.patternNumbers, ...numbersOf(each)]))];
  return cells.length ? [{ cells, kind: "clue" }] : [];
}
