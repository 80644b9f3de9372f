/** Feeds a board's mouse, pen and touch events to the gestures, through delegated listeners. */

import { MouseGestures, TouchGestures } from "./gestures.js";

/** A click this soon after a release, in milliseconds, belongs to that release. */
const CLICK_ECHO = 100;

/**
 * @param {import("./board.js").Board} board
 * @param {import("./gestures.js").Listener & { holdDelay: number }} listener
 * @param {AbortSignal} signal
 */
export function listenToPointer(board, listener, signal) {
  const mouse = new MouseGestures(listener);
  const touch = new TouchGestures(listener);
  let releasedAt = -Infinity;
  let touchedLast = false;

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type], cell: number | null) => void} handle
   */
  const on = (type, handle) =>
    board.grid.addEventListener(type, (event) => handle(event, board.indexOf(event.target)), { signal });

  // Mouse events, because pointer events do not report a second button going down.
  on("mousedown", (event, cell) => {
    event.preventDefault();
    if (cell === null || touchedLast) return;
    board.moveCursor(cell, { focus: true });
    mouse.down(cell, event);
  });
  on("mousemove", (event, cell) => mouse.move(cell, event.buttons));
  on("mouseleave", (event) => mouse.move(null, event.buttons));
  on("mouseup", (event, cell) => {
    releasedAt = event.timeStamp;
    mouse.up(cell);
  });

  on("pointerdown", (event, cell) => {
    touchedLast = event.pointerType !== "mouse" && event.button === 0;
    if (!touchedLast || cell === null) return;
    board.moveCursor(cell);
    touch.down(cell, event, listener.holdDelay);
  });
  on("pointermove", (event) => touch.move(event));
  on("pointercancel", () => touch.cancel());
  on("pointerup", (event) => {
    if (!touchedLast) return;
    releasedAt = event.timeStamp;
    touch.up();
  });

  // Assistive technology may send a click with no press before it.
  on("click", (event, cell) => {
    const alone = event.detail === 0 && event.timeStamp - releasedAt > CLICK_ECHO;
    if (alone && cell !== null) listener.act("primary", cell);
  });
  // Never a move: Android sends this on a long press, and iOS does not.
  on("contextmenu", (event) => event.preventDefault());

  const cancel = () => [mouse, touch].forEach((gestures) => gestures.cancel());
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
