/** What to say of a game, and of a move in it. */

import { FLAG } from "../shared/cells.js";
import { seconds } from "../shared/format.js";

/** @typedef {import("./messages.js").Phrase} Phrase */

/**
 * What a move did, for a screen reader.
 * @param {import("../engine.js").Action} action
 * @param {import("../engine.js").Update} update
 * @returns {Phrase}
 */
export function moveReport(action, { cells, minesLeft }) {
  if (!cells.length) return (words) => words.nothingChanged;
  if (action === "flag") return (words) => words.flagged(cells[0] === FLAG, minesLeft);
  // With `auto-singles`, a move may set flags too.
  const opened = cells.filter((code) => code !== FLAG);
  return (words) => (opened.length === 1 ? words.openedOne(opened[0]) : words.openedMany(opened.length));
}

/**
 * How to start, with the device in hand and in the mode that is on when it is said.
 * @param {{ flagMode: boolean }} frame
 * @returns {Phrase}
 */
export const welcome = (frame) => (words) =>
  words.welcome(matchMedia("(pointer: coarse)").matches, frame.flagMode);

/**
 * The line under the board when there is nothing more particular to say.
 * @param {import("../engine.js").WasmGame} game
 * @param {import("./frame.js").Frame} frame
 * @returns {Phrase}
 */
export function statusReport({ status, start, elapsedMs }, frame) {
  if (status === "won") return (words) => words.won(seconds(elapsedMs));
  if (status === "lost") return (words) => words.lost;
  if (status === "playing") return () => "";
  if (!start) return welcome(frame);
  const { board } = frame;
  return (words) => words.startHere(words.place(...board.drawnAt(start[0] * board.cols + start[1])));
}
