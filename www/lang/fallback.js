/** Filling the gaps in a translation. */

/**
 * English stands in for each phrase that is missing, or is not of the same kind as the English one.
 * @template T
 * @param {T} english
 * @param {any} words
 * @returns {T}
 */
export function withFallback(english, words) {
  if (words?.constructor !== english?.constructor) return english;
  if (words.constructor !== Object) return words;
  const filled = { ...words };
  for (const name in english) filled[name] = withFallback(english[name], words[name]);
  return filled;
}
