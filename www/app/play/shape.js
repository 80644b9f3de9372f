/** Telling the styles the board's shape, so that what stands beside it can take the width that it leaves. */

/** @param {{ rows: number, cols: number }} size */
export const showShape = ({ rows, cols }) =>
  document.documentElement.style.setProperty("--board-aspect", String(cols / rows));
