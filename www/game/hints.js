/** Showing a hint: its cell and clues on the board, and its reason in one sentence. */

import { percent } from "../shared/format.js";

/**
 * @typedef {import("../engine.js").Hint} Hint
 * @typedef {{ cols: number, mines: number, cells: Uint8Array }} Position
 */

/** The most clues whose places are read out. */
const MOST_SPOKEN = 8;

/**
 * @param {Hint} hint
 * @param {Position} position
 * @returns {[number, import("../board/board.js").Mark][]}
 */
export const hintMarks = ({ kind, row, col, proof }, { cols }) => [
  ...(proof?.clues ?? []).map((clue) => /** @type {[number, "clue"]} */ ([clue, "clue"])),
  [row * cols + col, kind],
];

/**
 * @param {Hint} hint
 * @param {Position} position
 * @returns {import("./frame.js").Phrase}
 */
export function hintSentence({ kind, proof, mineProbability, reason = "safest" }, { cells, mines }) {
  if (kind === "guess" || !proof) {
    return (words) => words.guesses[reason](percent(mineProbability));
  }
  const numbers = proof.clues.map((clue) => cells[clue]);
  const left = mines - proof.knownMines.length;
  return (words) => words.therefore[kind](words.reasons[proof.rule](numbers, kind === "mine", left));
}

/**
 * The cursor goes to the cell, so that one key acts on the hint.
 * @param {import("./frame.js").Frame} frame
 * @param {Hint} hint
 * @param {Position} position
 */
export function showHint(frame, hint, position) {
  const { board } = frame;
  const sentence = hintSentence(hint, position);
  const marks = hintMarks(hint, position);
  board.mark(marks);
  board.moveCursor(hint.row * board.cols + hint.col, { scroll: true });
  frame.say(sentence);
  frame.announce((words) => {
    const spoken = marks.slice(-MOST_SPOKEN - 1).reverse();
    const labels = spoken.map(([index, mark]) =>
      words.cell(board.cells[index], ...board.coords(index), mark, ""),
    );
    return `${sentence(words)} ${labels.join("; ")}`;
  });
}
