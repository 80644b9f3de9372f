/** A position as the engine's `toString()` writes it, and as cell codes. */

import { SYMBOLS } from "../shared/cells.js";
import { badArgument, checkRange, codedError } from "../shared/errors.js";
import { MAX_SIDE } from "../shared/presets.js";

/** @typedef {{ rows: number, cols: number, cells: Uint8Array }} Position */

const SIDE = { min: 1, max: MAX_SIDE };
const LONGEST_TEXT = 8 * MAX_SIDE * MAX_SIDE;

/** @type {Position} */
export const NO_POSITION = { rows: 0, cols: 0, cells: new Uint8Array() };

/**
 * Blanks, case and width make no difference, and a slash may end a row.
 * @param {string} text
 * @returns {Position}
 */
export function readPosition(text) {
  if (text.length > LONGEST_TEXT) throw unreadable("is too large", { kind: "too-large", max: LONGEST_TEXT });
  /** @type {number[][]} */
  const rows = [];
  text.split(/\r\n|[\r\n/]/).forEach((typed, place) => {
    const line = place + 1;
    const codes = Array.from(typed.replace(/[\s\u200b]/g, ""), (found) => {
      const code = SYMBOLS.indexOf(found.normalize("NFKC").toUpperCase());
      if (code >= 0) return code;
      const details = { kind: "symbol", line, found, allowed: "0-8 . F * X !" };
      throw unreadable(`has "${found}" on line ${line}, where one of ${details.allowed} belongs`, details);
    });
    if (!codes.length) return;
    const [found, expected] = [codes.length, (rows[0] ?? codes).length];
    const details = { kind: "row-length", line, found, expected };
    if (found !== expected)
      throw unreadable(`has ${found} cells on line ${line}, but is ${expected} wide`, details);
    checkRange("rows", rows.push(codes), SIDE);
  });
  return rows.length
    ? copyPosition({ rows: rows.length, cols: rows[0].length, cells: rows.flat() })
    : NO_POSITION;
}

/** @type {(problem: string, details: { kind: string } & Record<string, unknown>) => Error} */
const unreadable = (problem, details) => codedError("invalid-format", `the position ${problem}`, details);

/**
 * A checked copy, which the caller cannot change behind the board's back.
 * @param {{ rows: number, cols: number, cells: ArrayLike<number> }} position
 * @returns {Position}
 */
export function copyPosition({ rows, cols, cells }) {
  const area = checkRange("rows", rows, SIDE) * checkRange("cols", cols, SIDE);
  if (cells?.length !== area) throw badArgument("the length of cells", cells?.length, String(area));
  checkCodes(cells);
  return { rows, cols, cells: new Uint8Array(cells) };
}

/** @param {ArrayLike<number>} codes */
export function checkCodes(codes) {
  const max = SYMBOLS.length - 1;
  for (let i = 0; i < codes.length; i++) {
    const code = codes[i];
    if (code >>> 0 !== code || code > max) checkRange("each of cells", code, { min: 0, max });
  }
}

/** @param {Position} position */
export const writePosition = ({ rows, cols, cells }) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from(cells.subarray(row * cols, (row + 1) * cols), (code) => SYMBOLS[code]).join(" "),
  ).join("\n");
