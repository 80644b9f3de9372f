/** A hint as marks on a board, and as one sentence. */

import { percent } from "./format.js";
import { stage } from "./stage.js";

/**
 * @typedef {import("../engine.js").Hint} Hint
 * @typedef {import("./stage.js").Position & { mines: number }} Position
 */

/**
 * The hint's cell, and then its clues.
 * @param {Hint} hint
 * @param {Position} position
 * @returns {{ cell: number, kind: Hint["kind"] | "clue" }[]}
 */
const hintMarks = ({ kind, row, col, proof }, { cols }) => [
  { cell: row * cols + col, kind },
  ...(proof?.clues ?? []).map((cell) => ({ cell, kind: /** @type {const} */ ("clue") })),
];

/**
 * @param {Hint} hint
 * @param {Position} position
 * @returns {(words: import("../lang/index.js").GameWords) => string}
 */
function hintSentence({ kind, proof, mineProbability, exact, reason = "safest" }, { cells, mines }) {
  if (kind === "guess" || !proof) {
    return (words) => words.guesses[reason](percent(mineProbability), exact);
  }
  const numbers = proof.clues.map((clue) => cells[clue]);
  const left = mines - proof.knownMines.length;
  return (words) => words.therefore[kind](words.reasons[proof.rule](numbers, kind === "mine", left));
}

/**
 * @param {Hint} hint
 * @param {Position} position
 */
export function hintStage(hint, position) {
  const marks = hintMarks(hint, position);
  const cells = marks.map(({ cell }) => cell);
  return stage({
    marks: () => marks,
    cells,
    answer: cells[0],
    text: hintSentence(hint, position),
  });
}
