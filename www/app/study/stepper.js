/** An explanation, one stage at a time: marks on a board, a sentence, and buttons to go on and back. */

import { h } from "../../shared/dom.js";
import { showStage } from "../../shared/explanation.js";
import { gameWords, t } from "../language.js";
import { button } from "../ui.js";
import { onKeys, setUsable } from "./controls.js";

/** @typedef {import("../../shared/stage.js").Stage} Stage */

/** An answer that comes sooner than this needs no word about the wait. */
const NOTICEABLE_MS = 300;

export class Stepper {
  #board;
  #onStage;
  /** @type {Stage[]} */
  #stages = [];
  #place = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #waiting;
  #caption = h("p", { class: "caption", "aria-hidden": "true" });
  #spoken = h("p", { class: "spoken", role: "status" });
  /** It can be focused so that a keyboard can scroll a long sentence. */
  #sentence = h("div", { class: "sentence", tabindex: 0 }, this.#caption, this.#spoken);
  #back = button(gameWords.previousStep, () => this.#go(this.#place - 1));
  #on = button(gameWords.why, () => this.goOn(), { class: "primary" });
  node = h(
    "div",
    { class: "stepper", role: "group", "aria-label": t.explanation },
    this.#sentence,
    this.#back,
    this.#on,
  );

  /**
   * @param {import("../../board/public.js").MinewiseBoard} board
   * @param {(place: number) => void} [onStage] Hears which stage is on show, counted from zero.
   */
  constructor(board, onStage) {
    this.#board = board;
    this.#onStage = onStage;
    onKeys(this.node, {
      ArrowLeft: () => this.#go(this.#place - 1),
      ArrowRight: () => this.goOn(),
    });
    this.#offerSteps();
  }

  /**
   * Shows the first of these stages.
   * @param {Stage[]} stages A verdict, and then its steps.
   * @param {{ scroll?: boolean, silent?: boolean, problem?: boolean }} options
   */
  show(stages, { scroll = true, silent = false, problem = false } = {}) {
    clearTimeout(this.#waiting);
    this.#stages = stages;
    this.node.removeAttribute("aria-busy");
    this.#spoken.setAttribute("aria-live", silent ? "off" : "polite");
    this.#caption.classList.toggle("problem", problem);
    this.#go(0, scroll);
  }

  /**
   * Withdraws the stages until the next are shown.
   * @param {import("../../board/public.js").Mark[]} marks What the board shows meanwhile.
   */
  wait(marks = []) {
    clearTimeout(this.#waiting);
    [this.#stages, this.#place] = [[], 0];
    this.#board.marks = marks;
    this.node.setAttribute("aria-busy", "true");
    this.#offerSteps();
    this.#waiting = setTimeout(() => {
      this.#caption.classList.remove("problem");
      this.#say(t.working, t.working);
    }, NOTICEABLE_MS);
  }

  /** Shows the next stage, if there is one. */
  goOn() {
    this.#go(this.#place + 1);
  }

  /** @param {number} place */
  #go(place, scroll = true) {
    const stage = this.#stages[place];
    if (!stage) return;
    this.#place = place;
    this.#onStage?.(place);
    if (scroll) showStage(this.#board, stage, gameWords);
    else this.#board.marks = stage.marks(gameWords);
    this.#say(stage.text(gameWords), stage.spoken(gameWords, this.#board));
    this.#offerSteps();
  }

  /**
   * @param {string} text
   * @param {string} spoken
   */
  #say(text, spoken) {
    this.#caption.textContent = text;
    this.#spoken.textContent = spoken;
    this.#sentence.scrollTop = 0;
  }

  #offerSteps() {
    setUsable(this.#back, this.#place > 0);
    setUsable(this.#on, this.#place + 1 < this.#stages.length);
    this.#on.textContent = this.#place ? gameWords.nextStep : gameWords.why;
  }
}
