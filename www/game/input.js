/** Turning the board's gestures into moves, and showing what a press would do. */

import { hostHas } from "../shared/attributes.js";
import { COVERED, FLAG, block } from "../shared/cells.js";

/**
 * @typedef {import("../engine.js").Action} Action
 * @typedef {import("../board/public.js").GestureDetail} GestureDetail
 *
 * @typedef {object} Player
 * @property {boolean} takesMoves
 * @property {import("./aids.js").Aids} [aids]
 * @property {(action: Action, row: number, col: number) => void} move
 */

/**
 * @param {import("./frame.js").Frame} frame
 * @param {() => Player} player Whoever is making the moves at the time.
 */
export function listenToBoard(frame, player) {
  const { board } = frame;
  /** A right-click on an open cell, which counts once it is let go without becoming a chord. @type {GestureDetail | null} */
  let idleClick = null;
  /** The cell that the mouse has moved on since the last key. @type {DOMStringMap | null} */
  let hovered = null;

  /**
   * @param {GestureDetail} detail
   * @returns {Action | undefined}
   */
  const actionFor = ({ gesture, cell, keyboard }) => {
    if (!player().takesMoves) return undefined;
    if (gesture === "flag" || gesture === "chord") return gesture;
    const click = gesture === "primary" && !keyboard;
    if (board.codeAt(cell) < COVERED && !(click && hostHas(board, "no-click-chord"))) return "chord";
    return (frame.flagMode && !keyboard) === (gesture === "primary") ? "flag" : "reveal";
  };

  /** @param {GestureDetail} detail */
  const act = (detail) => {
    const action = actionFor(detail);
    if (action === "flag" && player().aids?.flag(detail.cell) === false) return;
    if (action) player().move(action, detail.row, detail.col);
  };

  board.addEventListener("minewise-gesture", ({ detail }) => {
    if (detail.gesture !== "flag" || board.codeAt(detail.cell) >= COVERED) act(detail);
    else if (!detail.keyboard) idleClick = detail;
  });
  board.addEventListener("mouseup", () => {
    if (idleClick) act(idleClick);
    idleClick = null;
  });

  board.addEventListener(
    "mousemove",
    ({ target }) => (hovered = /** @type {HTMLElement} */ (target).dataset),
  );
  board.addEventListener("mouseleave", () => (hovered = idleClick = null));
  board.addEventListener(
    "keydown",
    () => {
      if (hovered?.row && hostHas(board, "hover-keys"))
        board.cursor = Number(hovered.row) * board.cols + Number(hovered.col);
      hovered = null;
    },
    true,
  );

  board.addEventListener("minewise-press", (event) => {
    idleClick = null;
    const action = event.detail && actionFor(event.detail);
    if (!event.detail || !action) {
      event.preventDefault();
      return board.preview([]);
    }
    const { gesture, cell } = event.detail;
    // A finger that is held sees its flag at once, though only lifting it makes the move.
    if (gesture === "hold" && action === "flag")
      board.preview([[cell, board.codeAt(cell) === FLAG ? COVERED : FLAG]]);
    else board.preview((action === "chord" ? block(cell, board) : [cell]).map((each) => [each, "pressed"]));
  });
}
