/** Moving about a board by keyboard, as the ARIA grid pattern lays down. */

import { clamp } from "../shared/dom.js";

const ZOOM_STEP = 4;

/**
 * Where a key takes the cursor, before it is stopped at the edges.
 * @param {KeyboardEvent} event
 * @param {[number, number]} from
 * @param {number} page Rows in view.
 * @returns {[number, number] | undefined}
 */
function destination({ key, ctrlKey }, [row, col], page) {
  /** @type {Record<string, [number, number]>} */
  const places = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - 1],
    ArrowRight: [row, col + 1],
    PageUp: [row - page, col],
    PageDown: [row + page, col],
    Home: [ctrlKey ? 0 : row, 0],
    End: [ctrlKey ? Infinity : row, Infinity],
  };
  return places[key];
}

/**
 * Runs the command that a plain key stands for. Browser shortcuts and held keys are left alone.
 * @param {KeyboardEvent} event
 * @param {Record<string, () => void>} commands By lower-case key.
 */
export function runKey(event, commands) {
  const command = commands[event.key.toLowerCase()];
  if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  if (!event.repeat) command();
}

/**
 * @param {import("./board.js").Board} board
 * @param {(gesture: import("./gestures.js").Gesture, cell: number) => void} act
 * @param {AbortSignal} signal
 */
export function listenToKeys(board, act, signal) {
  const { viewport } = board;
  const open = () => act("primary", board.cursor);
  const zoomIn = () => viewport.zoom(viewport.size + ZOOM_STEP);
  const commands = {
    enter: open,
    " ": open,
    f: () => act("flag", board.cursor),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => viewport.zoom(viewport.size - ZOOM_STEP),
    0: () => viewport.resetZoom(),
  };

  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const to = destination(event, board.coords(board.cursor), viewport.rowsInView);
    if (!to || event.altKey || event.metaKey) return runKey(event, commands);
    event.preventDefault();
    const index = clamp(to[0], 0, board.rows - 1) * board.cols + clamp(to[1], 0, board.cols - 1);
    board.moveCursor(index, { focus: true, scroll: true });
  };
  board.grid.addEventListener("keydown", handle, { signal });
}
