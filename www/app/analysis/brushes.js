/** What a press, a drag or a key does on the analysis board: ask about a cell, or paint. */

import { COVERED, FLAG, SYMBOLS } from "../../shared/cells.js";
import { h } from "../../shared/dom.js";
import { t } from "../language.js";
import { listenToStrokes } from "./strokes.js";

/**
 * Listens to the board, and returns the choice of brushes.
 * @param {import("../../board/public.js").MinewiseBoard} board
 * @param {{ ask: (cell: number) => void, paint: (cells: Iterable<number>, code: number) => void }} listener
 */
export function brushesFor(board, { ask, paint }) {
  /** The code that is painted, or null to ask. @type {number | null} */
  let brush = null;

  // A stroke's last cell comes here as well, and painting it again changes nothing.
  board.addEventListener("minewise-gesture", ({ detail: { gesture, cell } }) => {
    if (brush !== null && (gesture === "primary" || gesture === "hold")) paint([cell], brush);
    else if (gesture === "primary") ask(cell);
    else paint([cell], board.codeAt(cell) === FLAG ? COVERED : FLAG);
  });
  listenToStrokes(board, {
    isWanted: () => brush !== null,
    onDraw: (cells) => board.preview([...cells].map((cell) => [cell, brush ?? "pressed"])),
    onFinish: (cells) => brush !== null && paint(cells, brush),
  });
  /** @param {KeyboardEvent} event */
  const type = (event) => {
    const key = ["Delete", "Backspace"].includes(event.key) ? "." : event.key;
    if (!/^[0-8.]$/.test(key) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    paint([board.cursor], SYMBOLS.indexOf(key));
  };
  // Ahead of the board, where 0 resets the zoom.
  board.addEventListener("keydown", type, { capture: true });

  /** @type {(code: number | null, name?: string) => HTMLElement} */
  const choice = (code, name) => {
    const onchange = () => {
      brush = code;
      board.classList.toggle("painting", code !== null);
      // A step may have zoomed out to cells that are too small to paint.
      if (code !== null) board.bringIntoView([]);
    };
    const radio = h("input", { type: "radio", name: "brush", checked: code === brush, onchange });
    return h("label", { class: name ? "brush wide" : "brush" }, radio, h("span", {}, name ?? String(code)));
  };
  return h(
    "div",
    { role: "radiogroup", "aria-label": t.brush },
    choice(null, t.explainCell),
    choice(COVERED, t.covered),
    choice(FLAG, t.flag),
    ...Array.from({ length: COVERED }, (_, number) => choice(number)),
  );
}
