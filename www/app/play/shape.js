/** Telling the styles the board's shape, so that what stands beside it can take the width that it leaves. */

let shown = 0;

/**
 * @param {{ rows: number, cols: number }} size
 * @returns {boolean} Whether that is news, after which a board on show must be fitted again.
 */
export function showShape({ rows, cols }) {
  if (shown === cols / rows) return false;
  shown = cols / rows;
  document.documentElement.style.setProperty("--board-aspect", String(shown));
  return true;
}
