/** The result of a finished game. */

import { refusal } from "../refusal.js";

/**
 * @typedef {(typeof MODES)[number]} Mode
 * @typedef {import("../../engine.js").Size & { mode: Mode }} Category Results are compared only within one.
 *
 * @typedef {object} Result
 * @property {string} id The same for every ending of one game.
 * @property {number} at When it ended, in milliseconds since 1970.
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {Mode} mode
 * @property {boolean} won
 * @property {boolean} assisted
 * @property {number} ms
 * @property {number} bbbv The 3BV that was solved.
 * @property {number} clicks
 * @property {boolean} [begunElsewhere] It came as a save with moves that this browser never saw.
 */

const MODES = /** @type {const} */ (["no-guess", "ordinary", "classic", "daily", "shared"]);
const LATEST_DATE = 8.64e15;

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LATEST_DATE;
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

/** @type {Record<keyof Result, (value: unknown) => boolean>} */
const FIELDS = {
  id: (value) => typeof value === "string" && /^[\w-]{1,40}$/.test(value),
  at: isCount,
  rows: isCount,
  cols: isCount,
  mines: isCount,
  mode: (value) => MODES.some((mode) => mode === value),
  won: isFlag,
  assisted: isFlag,
  ms: isCount,
  bbbv: isCount,
  clicks: isCount,
  begunElsewhere: (value) => value === undefined || isFlag(value),
};

/**
 * A result's own fields, out of anything that has them all.
 * @param {Record<string, unknown> | null} stored
 * @param {number} index In its list.
 */
export function readResult(stored, index = 0) {
  /** @type {Record<string, unknown>} */
  const result = {};
  for (const [field, isValid] of Object.entries(FIELDS)) {
    const value = stored?.[field];
    if (!isValid(value)) throw refusal("bad-result", { index, field });
    if (value !== undefined) result[field] = value;
  }
  return /** @type {Result} */ (result);
}

/** @param {Category} category */
export const categoryOf = ({ rows, cols, mines, mode }) => `${rows} ${cols} ${mines} ${mode}`;

/** @param {Result} result */
export const maySetRecord = ({ won, assisted, begunElsewhere }) => won && !assisted && !begunElsewhere;

/**
 * Sorts a category's results by time, with those that set no record last.
 * @param {Result} result
 */
export const rankOf = (result) => (maySetRecord(result) ? result.ms : Infinity);

/**
 * The mode that these rules make. A no-guess board has its own rule for the first click.
 * @param {import("./settings.js").Rules} rules
 * @returns {Mode}
 */
export const modeOf = ({ noGuess, firstClick }) =>
  noGuess ? "no-guess" : firstClick === "safe" ? "classic" : "ordinary";
