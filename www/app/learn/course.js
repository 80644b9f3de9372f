/** The course: its lessons in order, each with a position that shows its pattern at its plainest. */

import { parsePosition, puzzleFrom } from "../../engine.js";

/** The mines on each board, and then its rows. @type {Record<string, [number, string]>} */
const EXAMPLES = {
  single: [1, "0000/0011/001./001."],
  "1-1": [3, "...../...../11111/00000"],
  "1-2": [6, "....../....../.2123./.1001."],
  "1-2-1": [3, ".../.../121/000"],
  "1-2-2-1": [3, "..../..../1221/0000"],
  reduction: [4, ".../.../232/1F1"],
  hole: [4, "...../...../..1../11111/00000"],
  pair: [4, "..../.14./...."],
  corner: [4, "..../..../12../01.."],
  chain: [4, "12.1./...../....."],
  counting: [2, "01...10/01...10"],
  guess: [5, "2..../...../...1./....."],
};

/** @type {Record<string, import("../../engine.js").Pattern[]>} */
export const CHAPTERS = {
  basics: ["single", "1-1", "1-2", "1-2-1", "1-2-2-1"],
  shapes: ["reduction", "hole", "pair", "corner"],
  endings: ["chain", "counting", "guess"],
};

export const PATTERNS = Object.values(CHAPTERS).flat();

/** @param {string} pattern */
export function exampleOf(pattern) {
  const [mines, rows] = EXAMPLES[pattern];
  return puzzleFrom(parsePosition(rows.replaceAll("/", "\n"), mines));
}
