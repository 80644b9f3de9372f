/**
 * Whether a press was meant for what it landed on. It was not if that came or moved under the
 * pointer during the same tap or double click, or if the finger came down to stop a scroll.
 */

/**
 * @typedef {{ event: PointerEvent, path: EventTarget[], target: Element, box: string, endedAt: number }} Press
 *   `target` is the control that it landed on, or else the innermost element, and `box` is where that was when it ended.
 */

/** Presses this close in time and place are one gesture. */
const SAME_GESTURE = { ms: 500, mousePx: 8, touchPx: 28 };
/** What scrolled this recently, in milliseconds, is still moving. */
const STILL_MOVING = 120;
const CONTROLS = "button, a, input, label, summary";

/** The latest press, last, and those just before it in the same place. @type {Press[]} */
let gesture = [];
/** Whether the latest press became a pan, and whether the one before it did. */
let [panning, wasPanning] = [false, false];
let scrolledAt = -Infinity;

/**
 * VoiceOver on iOS sends such events, at the wrong target, ahead of a click at the right one.
 * @param {PointerEvent} event
 */
export const isVirtual = (event) => event.width === 0 && event.height === 0;

/**
 * Follows every press in the window. Any number of callers share what is seen.
 * @param {AbortSignal} [signal]
 * @param {Element} [scroller] One inside a shadow root, whose scrolling the window does not hear.
 */
export function watchPresses(signal, scroller) {
  const options = { capture: true, passive: true, signal };
  addEventListener("pointerdown", (event) => begin(event), options);
  addEventListener("pointerup", (event) => end(event), options);
  addEventListener("pointercancel", () => (panning = true), options);
  for (const target of [window, scroller])
    target?.addEventListener("scroll", () => (scrolledAt = performance.now()), options);
}

/** @type {(a: PointerEvent, b: PointerEvent) => boolean} */
const areNear = (a, b) =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) <=
  (b.pointerType === "mouse" ? SAME_GESTURE.mousePx : SAME_GESTURE.touchPx);

/** @param {PointerEvent} event */
function begin(event) {
  if (gesture.at(-1)?.event === event) return;
  gesture = gesture.filter(
    (press) => event.timeStamp - press.endedAt < SAME_GESTURE.ms && areNear(press.event, event),
  );
  const path = event.composedPath();
  const innermost = /** @type {Element} */ (path[0]);
  const target = innermost.closest?.(CONTROLS) ?? innermost;
  if (isVirtual(event)) gesture = [];
  else gesture.push({ event, path, target, box: boxOf(target), endedAt: event.timeStamp });
  [panning, wasPanning] = [false, panning];
}

/** @param {Element} target */
const boxOf = (target) => JSON.stringify(target.getBoundingClientRect?.());

/** Whether what a press landed on has moved or gone since. @param {Press} press */
const hasMoved = ({ target, box }) => box !== boxOf(target);

/** @param {PointerEvent} event */
function end(event) {
  const latest = gesture.at(-1);
  if (!latest) return;
  Object.assign(latest, { endedAt: event.timeStamp, box: boxOf(latest.target) });
  // The quickest flick is over before the browser has cancelled its pointer.
  panning = !areNear(latest.event, event);
}

/**
 * Whether some press of the latest gesture landed on something else, which has since made way for
 * `control`: by moving or going, or by being where that is now.
 * @param {Element} control
 */
export function cameUnderPointer(control) {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  // A control that was drawn again under the same id is the same to the player.
  /** @param {EventTarget} target */
  const isControl = (target) =>
    target === control || (control.id && Reflect.get(target, "id") === control.id);
  return gesture.some((press) => {
    const { clientX: x, clientY: y } = press.event;
    return (
      !press.path.some(isControl) && (hasMoved(press) || (x > left && x < right && y > top && y < bottom))
    );
  });
}

/**
 * Whether something in `container` was pressed earlier in the latest gesture, and has moved since.
 * @param {Element} container
 */
export const movedUnderPointer = (container) =>
  gesture.some((press) => press.path.includes(container) && hasMoved(press));

/**
 * Whether the latest press came down on something that a flick had left moving. A busy page may hear of
 * the last of that movement only after the press, so ask again at the release.
 */
export const stopsScroll = () =>
  wasPanning && (gesture.at(-1)?.event.timeStamp ?? Infinity) - scrolledAt < STILL_MOVING;

/**
 * Swallows each click on a control under `root` that came under the pointer.
 * @param {Node} root
 * @param {AbortSignal} [signal]
 */
export function guardClicks(root, signal) {
  watchPresses(signal);
  /** @param {Event} event */
  const guard = (event) => {
    const control = /** @type {Element} */ (event.target).closest?.(CONTROLS);
    // Keys and scripts click with no press, and so with no count of presses.
    const pressed =
      /** @type {MouseEvent} */ (event).detail > 0 &&
      event.timeStamp - (gesture.at(-1)?.endedAt ?? -Infinity) < SAME_GESTURE.ms;
    if (!pressed || !control || !cameUnderPointer(control)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  // The second press would take the focus from wherever the first has sent it.
  root.addEventListener(
    "mousedown",
    (event) => gesture.slice(0, -1).some(hasMoved) && event.preventDefault(),
    { signal },
  );
  root.addEventListener("click", guard, { capture: true, signal });
}
