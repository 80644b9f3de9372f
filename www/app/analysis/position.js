/** A position on the analysis board. It is never changed: an edit makes another. */

import { SYMBOLS } from "../../shared/cells.js";

/**
 * `mines` is text while what was typed is no number, so that the engine can say what is wrong with it.
 * @typedef {import("../../engine.js").Size & { cells: Uint8Array, assumed?: boolean }} Position
 */

const CHARACTERS = new TextEncoder().encode(SYMBOLS);

/**
 * One character for each cell, with nothing between the rows.
 * @param {Uint8Array} cells
 */
export const writeCells = (cells) => new TextDecoder().decode(cells.map((code) => CHARACTERS[code]));

/** @param {string} text What `writeCells` wrote. */
export const readCells = (text) => new TextEncoder().encode(text).map((byte) => CHARACTERS.indexOf(byte));

/** @param {Position} position */
export function writeRows({ rows, cols, cells }) {
  const text = writeCells(cells);
  return Array.from({ length: rows }, (_, row) => text.slice(row * cols, (row + 1) * cols)).join("\n");
}

/**
 * @param {Position} position
 * @param {Iterable<number>} painted
 * @param {number} code
 */
export function paint(position, painted, code) {
  const cells = position.cells.slice();
  for (const cell of painted) cells[cell] = code;
  return { ...position, cells };
}

/** @type {(a: Position, b: Position) => boolean} */
const areAsLarge = (a, b) => a.rows === b.rows && a.cols === b.cols;

/**
 * The first cell that differs, or -1 if none does or they cannot be compared.
 * @type {(a: Position, b: Position) => number}
 */
export const firstChange = (a, b) =>
  areAsLarge(a, b) ? a.cells.findIndex((code, cell) => code !== b.cells[cell]) : -1;

/** @type {(a: Position, b: Position) => boolean} */
export const areSame = (a, b) =>
  areAsLarge(a, b) && a.mines === b.mines && !a.assumed === !b.assumed && firstChange(a, b) < 0;
