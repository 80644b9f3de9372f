/** Letting the solver play on, showing each hint with its reason before acting on it. */

import { FLAG } from "../../shared/cells.js";
import { h } from "../../shared/dom.js";
import { t } from "../language.js";
import { button, byId, iconButton, select } from "../ui.js";

/** How long each reason stays up, in milliseconds. */
const PACES = { slow: 2500, steady: 900, fast: 60 };

export class Autoplay {
  /** Whether its controls stand in place of the game's tools. */
  isOpen = false;
  #element;
  #onChange;
  #pace = PACES.steady;
  /** The hint on show, which the next step acts on. @type {import("../../engine.js").Hint | undefined} */
  #shown;
  /** Set while it plays continuously. @type {ReturnType<typeof setInterval> | undefined} */
  #timer;
  /** Set while a move of its own is yet to land: a first reveal may wait for its board. @type {AbortController | undefined} */
  #moving;
  /** Both labels are always there, and one is hidden, so that the button keeps its size. @type {HTMLElement[]} */
  #labels = [];

  /**
   * @param {() => import("../../game/public.js").MinewiseGame} element The one on show.
   * @param {() => void} onChange Called when it has opened or closed.
   */
  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
  }

  open() {
    this.isOpen = true;
    // A hint for the first cell is no help, but having it opened is.
    this.#element().game?.markAssisted();
    this.#onChange();
    byId("watch").focus();
    this.#begin(true);
  }

  close() {
    this.stop();
    if (!this.isOpen) return;
    this.isOpen = false;
    this.#onChange();
  }

  controls() {
    const paces = Object.entries(PACES).map(
      ([name, ms]) => /** @type {[number, string]} */ ([ms, t.paces[name]]),
    );
    const pace = select(paces, this.#pace, (ms) => {
      this.#pace = ms;
      if (this.#timer) this.#keepPlaying(true);
    });
    Object.assign(pace, { id: "pace", ariaLabel: t.speed });
    const toggle = button("", () => (this.#timer ? this.stop() : this.#begin(true)), {
      id: "watch",
      class: "primary",
    });
    this.#labels = [t.playOn, t.stopWatching].map((label) => h("span", {}, label));
    toggle.append(...this.#labels);
    this.#showLabel();
    const oneStep = button(t.oneStep, () => this.#begin(false), { id: "one-step" });
    const done = iconButton("close", t.takeOver, () => this.close(), { class: "icon bare" });
    return h("div", { class: "autoplay" }, toggle, oneStep, pace, done);
  }

  /**
   * A move that is not its own means that the player has taken over.
   * @param {{ row: number, col: number }} move
   */
  heard({ row, col }) {
    if (!this.#moving || row !== this.#shown?.row || col !== this.#shown.col) this.close();
  }

  /** Also calls off a move that is waiting for its board. */
  stop() {
    this.#moving?.abort();
    this.#moving = this.#shown = undefined;
    this.#keepPlaying(false);
  }

  /** @param {boolean} continuously */
  #begin(continuously) {
    this.#element().game?.resume();
    this.#keepPlaying(continuously);
    this.#step();
  }

  /** @param {boolean} on */
  #keepPlaying(on) {
    clearInterval(this.#timer);
    this.#timer = on ? setInterval(() => this.#step(), this.#pace) : undefined;
    this.#showLabel();
  }

  #showLabel() {
    this.#labels.forEach((label, place) => label.classList.toggle("unused", place !== (this.#timer ? 1 : 0)));
  }

  /** Makes the move on show, if there is one, and shows the next. */
  async #step() {
    const element = this.#element();
    const { game } = element;
    if (this.#moving || !game || game.paused) return;
    if (this.#shown) {
      const { kind, row, col } = this.#shown;
      const { signal } = (this.#moving = new AbortController());
      const opens = kind !== "mine" && game.snapshot().cells[row * game.cols + col] !== FLAG;
      const made = await element.move(opens ? "reveal" : "flag", row, col, { signal });
      if (signal.aborted) return;
      if (!made) return this.stop();
      this.#moving = undefined;
    }
    this.#shown = element.hint({ moveCursor: false });
  }
}
