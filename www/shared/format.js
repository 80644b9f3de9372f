/** Turning the engine's facts into the player's language. */

/** @typedef {import("../lang/index.js").GameWords} Words */

/**
 * A chance as a whole percentage, without the sign. Only a certainty reads 0 or 100.
 * @param {number} chance
 */
export function percent(chance) {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1";
  return rounded === 100 && chance < 1 ? ">99" : String(rounded);
}

/** @param {number} ms */
export function clock(ms, tenths = false) {
  const whole = Math.floor(ms / 1000);
  const fraction = tenths ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}${fraction}`;
}

/** @param {number} ms */
export const seconds = (ms) => (ms / 1000).toFixed(2);

/**
 * An error as a sentence. The engine's own English stands wherever a language has no wording.
 * @param {unknown} thrown
 * @param {Pick<Words, "errors">} words
 */
export function explainError(thrown, words) {
  const { message, details } = /** @type {import("../engine.js").MinewiseError} */ (thrown);
  const facts = /** @type {Record<string, string>} */ (details);
  return words.errors[details?.kind]?.(facts) ?? `${message}.`;
}
