/** The most terms that are worth writing out. */
const MOST_TERMS = 8;

/**
 * A total, with the addition if that is short enough to check.
 * @param {number[]} terms
 */
export function sum(terms) {
  const total = terms.reduce((a, b) => a + b, 0);
  return terms.length > 1 && terms.length <= MOST_TERMS ? `${terms.join(" + ")} = ${total}` : String(total);
}
