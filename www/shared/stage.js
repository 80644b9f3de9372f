/** A stage of a hint or an explanation: marks on a board, and one sentence. */

/**
 * @typedef {import("../board/public.js").Mark} Mark
 * @typedef {import("../board/public.js").MinewiseBoard} Board
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {{ rows: number, cols: number, cells: Uint8Array }} Position
 *
 * @typedef {object} Stage One thing to look at and to read.
 * @property {(words: Words) => Mark[]} marks
 * @property {number[]} cells What to bring into view, the most important first.
 * @property {(words: Words) => string} text
 * @property {(words: Words, board: Board) => string} spoken The text, and in words what the marks show.
 * @property {number} [answer] The cell that it gives away.
 */

/** The most marks, and the most cells of each, whose places are read out. */
const MOST_SPOKEN = 8;

/**
 * Adds to a stage's text, for a screen reader, where each of its marks is.
 * @param {Omit<Stage, "spoken"> & { news?: Stage["marks"] }} parts `news` are the marks to speak of, if not all.
 * @returns {Stage}
 */
export const stage = ({ news, ...parts }) => ({
  ...parts,
  spoken(words, board) {
    const places = (news ?? parts.marks)(words)
      .slice(0, MOST_SPOKEN)
      .map((mark) => {
        const cells = "cell" in mark ? [mark.cell] : mark.cells;
        const named = cells.slice(0, MOST_SPOKEN).map((cell) => words.place(...board.drawnAt(cell)));
        return words.where(mark, named, cells.length - named.length);
      });
    return [parts.text(words), ...places].join(" ");
  },
});

/**
 * @param {Board} board
 * @param {Stage} stage
 * @param {Words} words
 */
export function showStage(board, { marks, cells }, words) {
  board.marks = marks(words);
  board.bringIntoView(cells);
}
