/** Turning the board's gestures into moves, and showing what a press would do. */

import { COVERED, FLAG, block } from "../shared/cells.js";

/**
 * @typedef {import("../engine.js").Action} Action
 *
 * @typedef {object} Player
 * @property {boolean} takesMoves
 * @property {(action: Action, row: number, col: number) => void} move
 */

/**
 * @param {import("./frame.js").Frame} frame
 * @param {() => Player} player Whoever is making the moves at the time.
 */
export function listenToBoard(frame, player) {
  const { board } = frame;

  /**
   * @param {import("../board/public.js").GestureDetail} detail
   * @returns {Action | undefined}
   */
  const actionFor = ({ gesture, cell, keyboard }) => {
    if (!player().takesMoves) return undefined;
    const open = board.codeAt(cell) < COVERED;
    // The right button often lands first in a two-button chord, and is no wasted click.
    if (gesture === "flag") return open ? undefined : "flag";
    if (gesture === "chord" || open) return "chord";
    return (frame.flagMode && !keyboard) === (gesture === "primary") ? "flag" : "reveal";
  };

  board.addEventListener("minewise-gesture", ({ detail }) => {
    const action = actionFor(detail);
    if (action) player().move(action, detail.row, detail.col);
  });

  board.addEventListener("minewise-press", (event) => {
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
