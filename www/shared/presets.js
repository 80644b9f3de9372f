/** The engine's sizes, for drawing a board before the engine has arrived. A test keeps them true. */

export const PRESETS = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
};

/** The most rows, and the most columns, of any board. */
export const MAX_SIDE = 1000;

/**
 * Whether a board can have this many rows or columns.
 * @param {unknown} count
 */
export const isSide = (count) => Number.isInteger(count) && Number(count) >= 1 && Number(count) <= MAX_SIDE;
