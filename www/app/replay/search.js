/** Finding a moment among things that are in order of time. */

/**
 * How many of `count` things happen no later than `timeMs`.
 * @param {number} timeMs
 * @param {number} count
 * @param {(index: number) => number} timeOf
 */
export function countUpTo(timeMs, count, timeOf) {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (timeOf(middle) <= timeMs) low = middle + 1;
    else high = middle;
  }
  return low;
}
