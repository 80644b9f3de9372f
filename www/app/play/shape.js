/** Telling the styles the board's shape, so that what stands around it can take the room that it leaves. */

/**
 * Whether a board needs all the room that a phone has.
 * @param {{ rows: number, cols: number }} size
 */
export const isLong = ({ rows, cols }) => Math.max(rows, cols) >= 24;

let shown = "";

/**
 * @param {{ rows: number, cols: number }} size
 * @returns {boolean} Whether that is news, after which a board on show must be fitted again.
 */
export function showShape({ rows, cols }) {
  if (shown === `${rows}x${cols}`) return false;
  shown = `${rows}x${cols}`;
  document.documentElement.style.setProperty("--board-aspect", String(cols / rows));
  document.documentElement.toggleAttribute("data-long-board", isLong({ rows, cols }));
  return true;
}
