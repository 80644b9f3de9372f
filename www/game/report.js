/** What to say of a game, and of a move in it. */

import { Cell } from "../engine.js";
import { percent, seconds } from "../shared/format.js";

/** @typedef {import("./frame.js").Phrase} Phrase */

/**
 * What a move did, for a screen reader.
 * @param {import("../engine.js").Action} action
 * @param {import("../engine.js").Update} update
 * @returns {Phrase}
 */
export function moveReport(action, { cells, minesLeft }) {
  if (!cells.length) return (words) => words.nothingChanged;
  if (action === "flag") return (words) => words.flagged(cells[0] === Cell.Flag, minesLeft);
  return (words) => (cells.length === 1 ? words.openedOne(cells[0]) : words.openedMany(cells.length));
}

/**
 * The line under the board when there is nothing more particular to say.
 * @param {import("../engine.js").WasmGame} game
 * @returns {Phrase}
 */
export function statusReport({ status, start, elapsedMs }) {
  if (status === "won") return (words) => words.won(seconds(elapsedMs));
  if (status === "lost") return (words) => words.lost;
  if (status === "playing") return () => "";
  if (start) return (words) => words.startHere(words.place(...start));
  const touch = matchMedia("(pointer: coarse)").matches;
  return (words) => (touch ? words.welcomeTouch : words.welcome);
}

/**
 * Whether a loss was bad luck or a missed deduction.
 * @param {import("../engine.js").WasmGame} game
 * @returns {Phrase}
 */
export function lossReport(game) {
  const last = game.judgeLast();
  if (!last) return (words) => words.lost;
  if (last.mineProbability === 1) return (words) => words.lostOnMine;
  const risk = percent(last.mineProbability);
  return (words) => (last.verdict === "forced-guess" ? words.lostForced(risk) : words.lostNeedless(risk));
}
