/** Timing helpers. */

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} values */
export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/**
 * The milliseconds of each of `repeats` calls.
 * @param {number} repeats
 * @param {(repeat: number) => unknown} work
 */
export const times = (repeats, work) =>
  Array.from({ length: repeats }, (_, repeat) => {
    const start = performance.now();
    work(repeat);
    return performance.now() - start;
  });

/** @param {number} value */
export const short = (value) => Number(value.toPrecision(3));
