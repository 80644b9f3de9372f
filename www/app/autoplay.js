/** Letting the solver play on, showing each hint with its reason before acting on it. */

import { Cell } from "../engine.js";
import { h } from "../shared/dom.js";
import { t } from "./language.js";
import { button, select } from "./ui.js";

/** How long each reason stays up, in milliseconds. */
const PACES = { slow: 2500, steady: 900, fast: 60 };

export class Autoplay {
  #element;
  #onChange;
  #pace = PACES.steady;
  /** The hint on show, which the next step acts on. @type {import("../engine.js").Hint | undefined} */
  #shown;
  /** Set while it plays continuously. @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  /** Whether a move of its own is yet to land. A first reveal may wait for its board. */
  #moving = false;

  /**
   * @param {() => import("../game/public.js").MinewiseGame} element The one on show.
   * @param {() => void} onChange Called when `controls` would differ.
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
    // Whatever else changes the board makes the hint stale, and means the player has taken over.
    for (const type of ["move", "change", "end", "error"]) {
      addEventListener(`minewise-${type}`, () => {
        if (this.#moving && type === "move") this.#landed();
        else this.stop();
      });
    }
  }

  controls() {
    const paces = Object.entries(PACES).map(
      ([name, ms]) => /** @type {[number, string]} */ ([ms, t.paces[name]]),
    );
    const pace = select(paces, this.#pace, (ms) => {
      this.#pace = ms;
      if (this.#timer) this.#start();
    });
    Object.assign(pace, { id: "pace", ariaLabel: t.speed });
    const toggle = () => (this.#timer ? this.stop() : this.#start());
    const step = () => {
      this.#halt();
      this.#step();
    };
    return [
      h(
        "div",
        { class: "row" },
        button(this.#timer ? t.stopWatching : t.watch, toggle, { id: "watch" }),
        button(t.oneStep, step, { id: "one-step" }),
        pace,
      ),
    ];
  }

  stop() {
    this.#shown = undefined;
    this.#moving = false;
    this.#halt();
  }

  #halt() {
    if (!this.#timer) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#onChange();
  }

  #start() {
    clearInterval(this.#timer);
    this.#timer = setInterval(() => this.#element().game?.paused || this.#step(), this.#pace);
    this.#onChange();
    this.#step();
  }

  /** Makes the move on show, or shows one if there is none. */
  #step() {
    const element = this.#element();
    const hint = this.#shown;
    if (this.#moving || !element.game) return;
    if (!hint) return this.#landed();
    const { cols, cells } = element.game.snapshot();
    const flagged = cells[hint.row * cols + hint.col] === Cell.Flag;
    this.#moving = true;
    element.move(hint.kind === "mine" || flagged ? "flag" : "reveal", hint.row, hint.col);
  }

  #landed() {
    this.#moving = false;
    this.#shown = this.#element().hint();
  }
}
