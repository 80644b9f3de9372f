/** Errors in the shape of the engine's: a `code`, and the facts in `details`. */

/** @typedef {Error & { code?: string }} CodedError */

/** The most characters of someone's text that a message repeats. */
const MOST_QUOTED = 40;

/**
 * @param {string} code
 * @param {string} message
 * @param {{ kind: string } & Record<string, unknown>} details
 * @param {ErrorOptions} [options]
 */
export const codedError = (code, message, details, options) =>
  Object.assign(new Error(message, options), { code, details });

/** @param {unknown} value */
export function quote(value) {
  const text = String(value);
  return `"${text.slice(0, MOST_QUOTED)}${text.length > MOST_QUOTED ? "…" : ""}"`;
}

/**
 * @param {string} name
 * @param {unknown} given
 * @param {string} allowed
 */
export function badArgument(name, given, allowed) {
  const details = { kind: "argument", name, value: quote(given), allowed };
  return codedError("invalid-argument", `${name} must be ${allowed}, not ${details.value}`, details);
}

/**
 * Returns `given` if it is a whole number within the limits, and throws if not.
 * @param {string} name
 * @param {unknown} given
 * @param {{ min: number, max: number }} limits
 */
export function checkRange(name, given, { min, max }) {
  if (Number.isInteger(given) && Number(given) >= min && Number(given) <= max) return Number(given);
  const details = { kind: "range", name, value: quote(given), min, max };
  const message = `${name} must be a whole number from ${min} to ${max}, not ${details.value}`;
  throw codedError("invalid-argument", message, details);
}

/**
 * The `detail` of a `minewise-error` event.
 * @param {CodedError} error
 */
export const errorDetail = (error) => ({ code: error.code, message: error.message, error });
