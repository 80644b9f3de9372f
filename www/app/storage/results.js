/** The result of a finished game. */

import { refusal } from "../refusal.js";

/**
 * @typedef {(typeof MODES)[number]} Mode
 * @typedef {Pick<Result, "mode" | "level" | "guesses" | "autoSingles">} Variant
 * @typedef {import("../../engine.js").Size & Variant} Category Results are compared only within one.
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
 * @property {(typeof LEVELS)[number]} [level]
 * @property {(typeof GUESSES)[number]} [guesses]
 * @property {boolean} [autoSingles]
 * @property {boolean} [noFlags] It was won, and no flag was ever set.
 * @property {string} [day] A daily's date.
 *
 * @typedef {object} ImportedFacts
 * @property {string} name Of its file.
 * @property {string} format
 * @property {string} [player]
 *
 * A game from a replay file, which counts in no record. `at` is the file's date if the replay has none.
 * @typedef {ImportedFacts & Pick<Result, "id" | "at" | "rows" | "cols" | "mines" | "won" | "ms" | "bbbv" | "clicks" | "noFlags">} Imported
 */

const MODES = /** @type {const} */ (["no-guess", "ordinary", "classic", "daily", "shared"]);
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "evil"]);
const GUESSES = /** @type {const} */ (["forgiven", "strict"]);
const LATEST_DATE = 8.64e15;

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LATEST_DATE;
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @type {(choices: readonly string[]) => (value: unknown) => boolean} */
const oneOf = (choices) => (value) => choices.some((choice) => choice === value);
/** @type {(isValid: (value: unknown) => boolean) => (value: unknown) => boolean} */
const optional = (isValid) => (value) => value === undefined || isValid(value);

/** @type {Record<keyof Result, (value: unknown) => boolean>} */
const FIELDS = {
  id: (value) => typeof value === "string" && /^[\w-]{1,40}$/.test(value),
  at: isCount,
  rows: isCount,
  cols: isCount,
  mines: isCount,
  mode: oneOf(MODES),
  won: isFlag,
  assisted: isFlag,
  ms: isCount,
  bbbv: isCount,
  clicks: isCount,
  begunElsewhere: optional(isFlag),
  level: optional(oneOf(LEVELS)),
  guesses: optional(oneOf(GUESSES)),
  autoSingles: optional(isFlag),
  noFlags: optional(isFlag),
  day: optional((value) => typeof value === "string" && /^\d{4}-\d\d-\d\d$/.test(value)),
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

/**
 * The mode and all else that keeps results apart, as words such as `no-guess hard strict`.
 * @param {Variant} variant
 */
export const variantOf = ({ mode, level, guesses, autoSingles }) =>
  [mode, level, guesses, autoSingles && "auto-singles"].filter(Boolean).join(" ");

/** @param {Category} category */
export const categoryOf = (category) =>
  `${category.rows} ${category.cols} ${category.mines} ${variantOf(category)}`;

/** @param {Result} result */
export const maySetRecord = ({ won, assisted, begunElsewhere }) => won && !assisted && !begunElsewhere;

/**
 * Sorts a category's results by time, with those that set no record last.
 * @param {Result} result
 */
export const rankOf = (result) => (maySetRecord(result) ? result.ms : Infinity);

/**
 * The mode that these rules make. A no-guess board has its own rule for the first click.
 * @param {{ noGuess: boolean, firstClick: string }} rules
 * @returns {Mode}
 */
export const modeOf = ({ noGuess, firstClick }) =>
  noGuess ? "no-guess" : firstClick === "safe" ? "classic" : "ordinary";
