/** Following a drag over a board, by mouse, pen or finger. */

/**
 * @typedef {{ x: number, y: number }} Point
 *
 * @typedef {object} StrokeListener
 * @property {() => boolean} isWanted
 * @property {(cells: Set<number>) => void} onDraw Hears of the cells so far, and of none when a stroke is over.
 * @property {(cells: Set<number>) => void} onFinish Does not hear of a stroke that became a pinch.
 */

/** In pixels: how far a tap may drift, and how far apart the line between two events is sampled. */
const [SLOP, STRIDE] = [8, 4];

/**
 * @param {import("../../board/public.js").MinewiseBoard} board
 * @param {StrokeListener} listener
 */
export function listenToStrokes(board, listener) {
  /** The latest press, until a stroke has begun with it. @type {PointerEvent | undefined} */
  let press;
  board.addEventListener("pointerdown", (event) => (press = event), { capture: true });
  // The board announces only the presses that were meant for it.
  board.addEventListener("minewise-press", ({ detail }) => {
    if (!press || detail?.gesture !== "primary" || !listener.isWanted()) return;
    follow(board, press, detail.cell, listener);
    press = undefined;
  });
}

/**
 * @param {import("../../board/public.js").MinewiseBoard} board
 * @param {PointerEvent} press
 * @param {number} first
 * @param {StrokeListener} listener
 */
function follow(board, press, first, { onDraw, onFinish }) {
  const stroke = new AbortController();
  const options = { signal: stroke.signal, capture: true };
  const cells = new Set([first]);
  /** @type {Point} */
  let from = press;
  const end = () => {
    stroke.abort();
    onDraw(new Set());
  };

  /** @param {PointerEvent} to */
  const extend = (to) => {
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const isTap = from === press && press.pointerType !== "mouse" && length < SLOP;
    if (to.pointerId !== press.pointerId || isTap) return;
    for (let left = length; left > 0; left -= STRIDE) {
      const share = left / length;
      const cell = cellUnder(board, {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
      if (cell !== undefined) cells.add(cell);
    }
    from = to;
    onDraw(cells);
  };
  /** @param {PointerEvent} event */
  const finish = (event) => {
    if (event.pointerId !== press.pointerId) return;
    extend(event);
    end();
    onFinish(cells);
  };
  addEventListener("pointermove", extend, options);
  addEventListener("pointerup", finish, options);
  for (const type of ["pointerdown", "pointercancel"]) addEventListener(type, end, options);
  addEventListener("blur", end, { signal: stroke.signal });
  onDraw(cells);
}

/**
 * @param {import("../../board/public.js").MinewiseBoard} board
 * @param {Point} point
 */
function cellUnder({ shadowRoot, cols }, { x, y }) {
  const node = /** @type {HTMLElement | null | undefined} */ (shadowRoot?.elementFromPoint(x, y));
  const { row, col } = node?.dataset ?? {};
  return row === undefined ? undefined : Number(row) * cols + Number(col);
}
