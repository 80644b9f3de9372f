/**
 * The results of finished games. Each has a storage key of its own, so there is no list to read,
 * change and write back, and two tabs cannot erase each other's games.
 */

import { StoredValue, unwrap, wrap } from "../shared/storage.js";
import { fingerprint } from "./links.js";
import { reportStorage } from "./notice.js";

/**
 * @typedef {(typeof MODES)[number]} Mode
 * @typedef {object} Result
 * @property {string} id The same for every ending of one board.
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
 */

const MODES = /** @type {const} */ (["no-guess", "ordinary", "classic", "daily", "shared"]);
const PREFIX = "minewise.result.";
const MOST_IMPORTED = 50_000;
const LATEST_DATE = 8.64e15;

/** This visit's results, which count even if storage refuses them. @type {Map<string, Result>} */
const recent = new Map();

/** @param {string} id */
const slotOf = (id) => new StoredValue(PREFIX + id, reportStorage);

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
};

/**
 * @param {Record<string, unknown> | null} stored
 * @param {number} place In its list.
 */
function check(stored, place = 0) {
  const fields = Object.entries(FIELDS).map(([name, isValid]) => {
    const value = stored?.[name];
    if (isValid(value)) return [name, value];
    throw new Error(`result ${place + 1} has ${name}: ${String(JSON.stringify(value)).slice(0, 40)}`);
  });
  return /** @type {Result} */ (Object.fromEntries(fields));
}

/**
 * Keeps a result, unless its board has one already. Tells whether it was new.
 * @param {Result} result
 */
function add(result) {
  const slot = slotOf(result.id);
  if (recent.has(result.id) || slot.read(check)) return false;
  recent.set(result.id, result);
  slot.write(result);
  return true;
}

/**
 * Records a board's first ending: what follows an undo or a retry is practice.
 * @param {import("../engine.js").WasmGame} game
 * @param {Mode} [guestMode]
 * @returns {Result | undefined} The result, if it was the first.
 */
export function recordResult(game, guestMode) {
  const { rows, cols, mines, status, assisted, elapsedMs } = game.snapshot();
  const { bbbvSolved, clicks } = game.metrics();
  const ownMode = game.noGuess ? "no-guess" : game.firstClick === "safe" ? "classic" : "ordinary";
  const id = fingerprint(`${game.seed} ${game.layout()}`);
  const mode = guestMode ?? ownMode;
  const result = {
    id,
    at: Date.now(),
    rows,
    cols,
    mines,
    mode,
    won: status === "won",
    assisted,
    ms: elapsedMs,
    bbbv: bbbvSolved,
    clicks,
  };
  return add(result) ? result : undefined;
}

/** Every result, oldest first. */
export function allResults() {
  const results = new Map(recent);
  /** @type {string[]} */
  let keys = [];
  try {
    keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    reportStorage("not-saved");
  }
  for (const key of keys) {
    const result = slotOf(key.slice(PREFIX.length)).read(check);
    if (result) results.set(result.id, result);
  }
  return [...results.values()].sort((a, b) => a.at - b.at);
}

export const exportResults = () => `${wrap({ results: allResults() })}\n`;

/**
 * Adds the results of an export to those here. If any is unreadable, it adds none.
 * @param {string | Uint8Array} content
 * @returns {number} How many were new.
 */
export function importResults(content) {
  const { results } = unwrap((typeof content === "string" ? content : decode(content)).trim());
  if (!Array.isArray(results) || results.length > MOST_IMPORTED)
    throw new Error(`not a list of up to ${MOST_IMPORTED} results`);
  return results.map(check).filter(add).length;
}

/** @param {Uint8Array} bytes */
const decode = (bytes) => new TextDecoder({ 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]]).decode(bytes);
