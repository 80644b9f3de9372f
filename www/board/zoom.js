/** Pinching and Ctrl+wheel. Panning is the browser's own scrolling, so it chains to the page. */

/**
 * @param {import("./viewport.js").Viewport} viewport
 * @param {AbortSignal} signal
 */
export function listenToZoom(viewport, signal) {
  const { scroller } = viewport;
  const options = { signal, passive: false };
  /** @type {{ spread: number, size: number, anchor: import("./viewport.js").Point } | null} */
  let pinch = null;

  /** @param {TouchEvent} event */
  const follow = (event) => {
    if (event.touches.length !== 2) {
      pinch = null;
      return;
    }
    if (event.cancelable) event.preventDefault();
    const [a, b] = event.touches;
    const spread = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY) || 1;
    const middle = { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2 };
    pinch ??= { spread, size: viewport.size, anchor: viewport.toBoard(middle) };
    viewport.zoom((pinch.size * spread) / pinch.spread, middle, pinch.anchor);
  };

  // A touch keeps reporting to the cell it began on, even after zooming has removed that cell.
  scroller.addEventListener(
    "touchstart",
    (event) => {
      const target = /** @type {HTMLElement} */ (event.target);
      pinch = null;
      follow(event);
      target.addEventListener("touchmove", follow, options);
      target.addEventListener("touchend", () => target.removeEventListener("touchmove", follow), {
        once: true,
      });
    },
    options,
  );

  scroller.addEventListener(
    "wheel",
    (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const step = Math.max(1, Math.min(4, Math.abs(event.deltaY) / 10));
      viewport.zoom(viewport.size - Math.sign(event.deltaY) * step, { x: event.clientX, y: event.clientY });
    },
    options,
  );
}
