/** What presses and releases mean, as state machines with no DOM in them. A cell is its index. */

/**
 * @typedef {import("./public.js").Gesture} Gesture
 *
 * @typedef {object} Listener
 * @property {(gesture: Gesture, cell: number) => void} act
 * @property {(gesture: Gesture | null, cell: number | null) => void} preview
 */

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
const LEFT_AND_RIGHT = 0b11;

/** How far a finger may drift, in pixels, and still be tapping. */
const SLOP = 10;

export class MouseGestures {
  #listener;
  /** What the next release will do. @type {Gesture | null} */
  #armed = null;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {number} cell
   * @param {{ button: number, buttons: number, ctrlKey: boolean }} mouse
   */
  down(cell, { button, buttons, ctrlKey }) {
    if (button > RIGHT) return;
    const both = (buttons & LEFT_AND_RIGHT) === LEFT_AND_RIGHT && !ctrlKey;
    if (both || button === MIDDLE) this.#armed = "chord";
    else this.#armed = button === LEFT && !ctrlKey ? "primary" : null;
    this.#listener.preview(this.#armed, cell);
    if (!this.#armed) this.#listener.act("flag", cell);
  }

  /**
   * @param {number | null} cell Null off the board.
   * @param {number} buttons
   */
  move(cell, buttons) {
    if (!this.#armed) return;
    if (buttons) this.#listener.preview(this.#armed, cell);
    else this.cancel();
  }

  /** @param {number | null} cell */
  up(cell) {
    const armed = this.#armed;
    this.cancel();
    if (armed && cell !== null) this.#listener.act(armed, cell);
  }

  cancel() {
    if (!this.#armed) return;
    this.#armed = null;
    this.#listener.preview(null, null);
  }
}

/** A touch acts only when the finger lifts, since until then it may yet become a pan or a pinch. */
export class TouchGestures {
  #listener;
  /** @type {{ gesture: Gesture, cell: number, x: number, y: number } | null} */
  #press = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /**
   * @param {number} cell
   * @param {{ clientX: number, clientY: number, isPrimary: boolean }} finger
   * @param {number} holdDelay
   */
  down(cell, { clientX, clientY, isPrimary }, holdDelay) {
    this.cancel();
    if (!isPrimary) return;
    /** @param {Gesture} gesture */
    const arm = (gesture) => {
      this.#press = { gesture, cell, x: clientX, y: clientY };
      this.#listener.preview(gesture, cell);
    };
    this.#timer = setTimeout(() => arm("hold"), holdDelay);
    arm("primary");
  }

  /** @param {{ clientX: number, clientY: number }} finger */
  move({ clientX, clientY }) {
    const press = this.#press;
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > SLOP) this.cancel();
  }

  up() {
    const press = this.#press;
    this.cancel();
    if (press) this.#listener.act(press.gesture, press.cell);
  }

  cancel() {
    if (!this.#press) return;
    clearTimeout(this.#timer);
    this.#press = null;
    this.#listener.preview(null, null);
  }
}
