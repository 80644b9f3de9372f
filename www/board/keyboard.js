/** Moving about a board by keyboard, as the ARIA grid pattern lays down. */

import { clamp } from "../shared/dom.js";
import { runKey } from "../shared/keys.js";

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
 * @param {import("./grid.js").Grid} grid
 * @param {import("./gestures.js").Listener["act"]} act
 * @param {AbortSignal} signal
 */
export function listenToKeys(grid, act, signal) {
  const { viewport } = grid;
  const open = () => act("primary", grid.cursor);
  /**
   * The next key acts on the cursor, so that is what stays in sight.
   * @param {number | null} size
   */
  const zoom = (size) => {
    viewport.zoom(size, viewport.pointOf(grid.cursor));
    grid.moveCursor(grid.cursor, { scroll: true });
  };
  const zoomIn = () => zoom(viewport.size + ZOOM_STEP);
  const commands = {
    enter: open,
    " ": open,
    f: () => act("flag", grid.cursor),
    "+": zoomIn,
    "=": zoomIn,
    "-": () => zoom(viewport.size - ZOOM_STEP),
    0: () => zoom(null),
  };

  /** @param {KeyboardEvent} event */
  const handle = (event) => {
    const { drawing } = grid;
    const page = Math.max(1, Math.floor(viewport.seen.height));
    const to = destination(event, drawing.drawnAt(grid.cursor), page);
    if (!to || event.altKey || event.metaKey) return runKey(event, commands);
    event.preventDefault();
    const cell = drawing.cellAt(clamp(to[0], 0, drawing.rows - 1), clamp(to[1], 0, drawing.cols - 1));
    grid.moveCursor(cell, { focus: true, scroll: true });
  };
  grid.node.addEventListener("keydown", handle, { signal });
}
