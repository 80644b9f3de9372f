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
 * @property {boolean} [givenUp] It was neither won nor lost.
 *
 * A game from a replay file, which counts in no record. `at` is the file's date if the replay has none.
 * @typedef {ImportedFacts & Pick<Result, "id" | "at" | "rows" | "cols" | "mines" | "won" | "ms" | "bbbv" | "clicks" | "noFlags">} Imported
 */

const MODES = /** @type {const} */ (["no-guess", "ordinary", "classic", "daily", "shared"]);
const LEVELS = /** @type {const} */ (["easy", "medium", "hard", "evil"]);
const GUESSES = /** @type {const} */ (["forgiven", "strict"]);
const LATEST_DATE = 8.64e15;
/** Of a file or a player. */
export const LONGEST_NAME = 255;
const BEST_TIMES = 5;

/** @param {unknown} value */
const isCount = (value) => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= LATEST_DATE;
/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isName = (value) => typeof value === "string" && value.length <= LONGEST_NAME;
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

const { id, at, rows, cols, mines, won, ms, bbbv, clicks, noFlags } = FIELDS;
/** @type {Record<keyof Imported, (value: unknown) => boolean>} */
const IMPORTED_FIELDS = {
  ...{ id, at, rows, cols, mines, won, ms, bbbv, clicks, noFlags },
  name: isName,
  format: isName,
  player: optional(isName),
  givenUp: optional(isFlag),
};

/**
 * A result's own fields, out of anything that has them all.
 * @param {Record<string, unknown> | null} stored
 * @param {number} index In its list.
 */
export const readResult = (stored, index = 0) => /** @type {Result} */ (readFields(FIELDS, stored, index));

/** @param {Record<string, unknown> | null} stored */
export const readImported = (stored) => /** @type {Imported} */ (readFields(IMPORTED_FIELDS, stored, 0));

/**
 * @param {Record<string, (value: unknown) => boolean>} fields
 * @param {Record<string, unknown> | null} stored
 * @param {number} index
 */
function readFields(fields, stored, index) {
  /** @type {Record<string, unknown>} */
  const result = {};
  for (const [field, isValid] of Object.entries(fields)) {
    const value = stored?.[field];
    if (!isValid(value)) throw refusal("bad-result", { index, field });
    if (value !== undefined) result[field] = value;
  }
  return result;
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

/**
 * With automatic moves, many boards clear themselves at the first click, and that is no one's time.
 * @param {Result} result
 */
export const maySetRecord = ({ won, assisted, begunElsewhere, autoSingles, ms }) =>
  won && !assisted && !begunElsewhere && !(autoSingles && ms === 0);

/**
 * Sorts a category's results by time, with those that set no record last.
 * @param {Result} result
 */
export const rankOf = (result) => (maySetRecord(result) ? result.ms : Infinity);

/**
 * @template {Result} R
 * @param {R[]} results
 * @returns {R[][]} Each in the order of `results`.
 */
export function byCategory(results) {
  /** @type {Map<string, R[]>} */
  const groups = new Map();
  for (const result of results) {
    const category = categoryOf(result);
    if (!groups.get(category)?.push(result)) groups.set(category, [result]);
  }
  return [...groups.values()];
}

/**
 * The best times of one category, among all games and among those won without a flag.
 * @template {Result} R
 * @param {R[]} results
 */
export function bestTimes(results) {
  const timed = results.filter(maySetRecord).sort((a, b) => a.ms - b.ms);
  return {
    best: timed.slice(0, BEST_TIMES),
    bestNoFlags: timed.filter(({ noFlags }) => noFlags).slice(0, BEST_TIMES),
  };
}

/**
 * The games that are among the best times of their categories.
 * @param {Result[]} results
 */
export const idsOfBest = (results) =>
  new Set(
    byCategory(results).flatMap((group) =>
      Object.values(bestTimes(group))
        .flat()
        .map(({ id }) => id),
    ),
  );

/** @param {{ bbbv: number, ms: number }} game */
export const speedOf = ({ bbbv, ms }) => (ms ? (bbbv * 1000) / ms : 0);

/**
 * The mode that these rules make. A no-guess board has its own rule for the first click.
 * @param {{ noGuess: boolean, firstClick: string }} rules
 * @returns {Mode}
 */
export const modeOf = ({ noGuess, firstClick }) =>
  noGuess ? "no-guess" : firstClick === "safe" ? "classic" : "ordinary";
