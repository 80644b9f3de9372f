/** Feeds a grid's mouse, pen and touch events to the gestures, but only those that were meant for it. */

import {
  cameUnderPointer,
  isVirtual,
  movedUnderPointer,
  stopsScroll,
  watchPresses,
} from "../shared/presses.js";
import { MouseGestures, TouchGestures } from "./gestures.js";

/** A click this soon after a release, in milliseconds, belongs to that release. */
const CLICK_ECHO = 100;

/**
 * @param {import("./grid.js").Grid} grid
 * @param {AbortSignal} signal
 * @param {import("./gestures.js").Listener & { holdDelay: () => number, isActive: () => boolean }} listener
 */
export function listenToPointer(grid, signal, listener) {
  const mouse = new MouseGestures(listener);
  const touch = new TouchGestures({
    preview: (gesture, cell) => listener.preview(grid.viewport.isTooSmallToTap ? null : gesture, cell),
    act: (gesture, cell) =>
      grid.viewport.isTooSmallToTap ? grid.viewport.endOverview(cell) : listener.act(gesture, cell),
  });
  const { scroller } = grid.viewport;
  /** What the latest press on the grid came from. @type {"mouse" | "touch" | "screen reader" | "accident"} */
  let source = "mouse";
  let releasedAt = -Infinity;

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {(event: HTMLElementEventMap[Type], cell: number | null) => void} handle
   */
  const on = (type, handle) =>
    grid.node.addEventListener(type, (event) => handle(event, grid.indexOf(event.target)), { signal });

  /** @param {PointerEvent} event */
  const sourceOf = (event) => {
    if (isVirtual(event)) return "screen reader";
    if (cameUnderPointer(scroller) || movedUnderPointer(scroller)) return "accident";
    if (event.pointerType === "mouse" || event.button !== 0) return "mouse";
    return stopsScroll() ? "accident" : "touch";
  };

  watchPresses(signal, scroller);
  on("pointerdown", (event, cell) => {
    source = sourceOf(event);
    if (source !== "touch" || cell === null) return;
    grid.moveCursor(cell);
    touch.down(cell, event, listener.holdDelay());
  });
  on("pointermove", (event) => touch.move(event));
  on("pointercancel", () => touch.cancel());
  on("pointerup", (event) => {
    if (source === "mouse") return;
    releasedAt = event.timeStamp;
    if (stopsScroll()) touch.cancel();
    else touch.up();
  });

  // Mouse events, because pointer events do not report a second button going down.
  on("mousedown", (event, cell) => {
    event.preventDefault();
    if (cell === null || source !== "mouse") return;
    grid.moveCursor(cell, { focus: true });
    mouse.down(cell, event);
  });
  on("mousemove", (event, cell) => mouse.move(cell, event.buttons));
  on("mouseleave", (event) => mouse.move(null, event.buttons));
  on("mouseup", (event, cell) => {
    releasedAt = event.timeStamp;
    mouse.up(cell);
  });

  // Assistive technology may send a click with no press before it, or after one that is no use.
  on("click", (event, cell) => {
    const alone = event.detail === 0 && event.timeStamp - releasedAt > CLICK_ECHO;
    if (cell === null || !(alone || source === "screen reader")) return;
    grid.moveCursor(cell);
    listener.act("primary", cell);
  });

  // Linux pastes on the middle button's release. Android asks for the menu on a long press, and iOS does not.
  for (const type of /** @type {const} */ (["mouseup", "auxclick", "contextmenu"]))
    on(type, (event) => listener.isActive() && event.button <= 2 && event.preventDefault());

  // A press ends with any other press anywhere, any release elsewhere, and the loss of the window.
  const cancel = () => [mouse, touch].forEach((gestures) => gestures.cancel());
  const anywhere = { signal, capture: true };
  addEventListener("pointerdown", cancel, anywhere);
  addEventListener(
    "mouseup",
    (event) => event.composedPath().includes(grid.node) || mouse.cancel(),
    anywhere,
  );
  addEventListener("blur", cancel, { signal });
  signal.addEventListener("abort", cancel);
}
