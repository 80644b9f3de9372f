/** The values that the elements' attributes may take. */

export const THEMES = ["auto", "light", "dark", "classic"];
export const HOLD_DELAY = { min: 100, max: 2000, usual: 350 };
export const CELL_SIZE = { min: 16, max: 96 };

/**
 * Digits become a number. Anything else stays text, so that the engine's refusal can quote it.
 * @param {string | undefined} typed
 */
export const numberOrText = (typed) =>
  /** @type {number | undefined} */ (typed && /^[+-]?\d+$/.test(typed) ? Number(typed) : typed);
