/** Analyse's heavy work, which runs in a worker. */

import init, { analyze, explain, lesson, parsePosition } from "../../engine.js";
import { PRESETS } from "../../shared/presets.js";

/**
 * @typedef {import("./position.js").Position} Position
 * @typedef {import("../../engine.js").MinewiseError} MinewiseError
 * @typedef {{ details: MinewiseError["details"] }} Refusal
 */

/** The share of mines that is tried first on a board of no usual size. */
const USUAL_DENSITY = 0.16;
/** The most counts that are tried, and the most cells that they may analyse between them. */
const SEARCH = { counts: 60, cells: 4_000_000 };

/**
 * What the engine refuses is an answer here: a job that throws loses its worker, and a position is
 * often wrong while it is being typed or painted.
 * @template Output
 * @param {() => Output} work
 * @returns {Promise<Output | Refusal>}
 */
async function orRefusal(work) {
  await init();
  try {
    return work();
  } catch (error) {
    const { details } = /** @type {MinewiseError} */ (error);
    if (!details) throw error;
    return { details };
  }
}

/**
 * Reads a position. One that does not say how many mines it has takes `mines`, or else the count of
 * `previous` if it is that position `edited`, or else one that is assumed.
 * @param {{ content: string | Uint8Array, mines?: number, previous?: import("../../engine.js").Size, edited?: boolean }} source
 * @returns {Promise<Position | Refusal>}
 */
export const read = ({ content, mines, previous, edited }) =>
  orRefusal(() => {
    try {
      return parsePosition(content);
    } catch (error) {
      if (/** @type {MinewiseError} */ (error).details?.kind !== "no-mine-count") throw error;
    }
    const position = parsePosition(content, 0);
    if (mines !== undefined) return { ...position, mines };
    if (edited && previous?.rows === position.rows && previous.cols === position.cols)
      return { ...position, mines: previous.mines };
    return { ...position, mines: assumeMines(position, previous), assumed: true };
  });

/**
 * The count nearest to the usual one that fits the numbers, as far as a short search can tell.
 * @param {Position} position
 * @param {import("../../engine.js").Size} [previous]
 */
function assumeMines(position, previous) {
  const { rows, cols, cells } = position;
  const alike = [previous, ...Object.values(PRESETS)].find(
    (size) => size?.rows === rows && size.cols === cols && Number.isInteger(size.mines),
  );
  const usual = alike?.mines ?? Math.round(cells.length * USUAL_DENSITY);
  for (let tried = 0; tried < Math.min(SEARCH.counts, SEARCH.cells / cells.length); tried++) {
    // Above and below by turns: one by one at first, and then in ever longer strides.
    const round = Math.ceil(tried / 2);
    const mines = usual + (tried % 2 ? 1 : -1) * Math.max(round, Math.floor(1.25 ** round) - 1);
    try {
      analyze({ ...position, mines });
      return mines;
    } catch (error) {
      const { details } = /** @type {MinewiseError} */ (error);
      if (details.kind === "inconsistent" && details.mines === undefined) break;
    }
  }
  return usual;
}

/**
 * The odds, with why `cell` is what it is, or without a cell the best move.
 * @param {{ position: Position, cell?: [row: number, col: number] }} question
 */
export const study = ({ position, cell }) =>
  orRefusal(() => {
    const best = cell ? undefined : lesson(position);
    return { ...analyze(position), best, explanation: cell ? explain(position, ...cell) : best?.explanation };
  });
