/** Between points of the window and places on a board, which may be zoomed, scrolled or drawn upright. */

/**
 * @typedef {{ x: number, y: number }} Point On a board, in cells: x runs along the columns.
 * @typedef {{ rows: number, cols: number }} Size
 */

/** @param {Element} element */
const gridOf = (element) => element.shadowRoot?.querySelector('[role="grid"]');

/**
 * Calls `listener` whenever a board's cells may have moved, by scrolling or by a change of size.
 * @param {Element} board
 * @param {() => void} listener
 */
export function onBoardMoved(board, listener) {
  const observer = new ResizeObserver(listener);
  for (const part of [board, gridOf(board)]) if (part) observer.observe(part);
  board.addEventListener("minewise-view", listener);
}

/**
 * @param {Element} element A game or a board.
 * @param {Size} size
 */
function measure(element, { rows, cols }) {
  const box = gridOf(element)?.getBoundingClientRect();
  if (!box?.width) return undefined;
  const upright = (box.width - box.height) * (cols - rows) < 0;
  return { box, upright, cellSize: box.width / (upright ? rows : cols) };
}

/**
 * Where on the board an event happened, unless the board is hidden.
 * @param {Element} element
 * @param {Size} size
 * @param {{ clientX: number, clientY: number }} event
 * @returns {Point | undefined}
 */
export function toCells(element, size, { clientX, clientY }) {
  const drawn = measure(element, size);
  if (!drawn) return undefined;
  const [across, down] = [clientX - drawn.box.x, clientY - drawn.box.y].map((px) => px / drawn.cellSize);
  return drawn.upright ? { x: down, y: across } : { x: across, y: down };
}

/**
 * Where a place on the board is drawn, in pixels from the element's corner.
 * @param {Element} element
 * @param {Size} size
 * @param {Point} point
 */
export function toPixels(element, size, { x, y }) {
  const drawn = measure(element, size);
  if (!drawn) return undefined;
  const { box, upright, cellSize } = drawn;
  const corner = element.getBoundingClientRect();
  const [across, down] = upright ? [y, x] : [x, y];
  return { x: box.x - corner.x + across * cellSize, y: box.y - corner.y + down * cellSize, cellSize };
}
