/** The engine's cell codes, for code that runs without the engine. 0 to 8 are open numbers. */

export const COVERED = 9;
export const FLAG = 10;

/** The character of each code in a position's text. */
export const SYMBOLS = "012345678.F*X!";

/**
 * The row and column of a cell's index.
 * @param {number} index
 * @param {{ cols: number }} board
 * @returns {[number, number]}
 */
export const coords = (index, { cols }) => [Math.floor(index / cols), index % cols];

/**
 * A cell and those that touch it.
 * @param {number} index
 * @param {{ rows: number, cols: number }} board
 */
export function block(index, { rows, cols }) {
  const [row, col] = coords(index, { cols });
  /** @type {(at: number, count: number) => number[]} */
  const near = (at, count) => [at - 1, at, at + 1].filter((n) => n >= 0 && n < count);
  return near(row, rows).flatMap((r) => near(col, cols).map((c) => r * cols + c));
}

/** @typedef {{ top: number, bottom: number, left: number, right: number }} Span Rows and columns, ends excluded. */

/**
 * The smallest rectangle around some cells, as they are drawn.
 * @param {readonly number[]} cells
 * @param {{ drawnAt: (cell: number) => [number, number] }} board
 * @returns {Span}
 */
export function spanOf(cells, board) {
  let [top, bottom, left, right] = [Infinity, 0, Infinity, 0];
  for (const index of cells) {
    const [row, col] = board.drawnAt(index);
    [top, bottom] = [Math.min(top, row), Math.max(bottom, row + 1)];
    [left, right] = [Math.min(left, col), Math.max(right, col + 1)];
  }
  return { top, bottom, left, right };
}
