/** What lessons and puzzles are made of: a line of progress, a board, a sentence and buttons, all on screen. */

import { COVERED, FLAG, block } from "../../shared/cells.js";
import { h, set } from "../../shared/dom.js";
import { gameWords } from "../language.js";
import { onKeys } from "../study/controls.js";
import { createBoard } from "../study/dialog.js";
import { Stepper } from "../study/stepper.js";
import { button, iconButton } from "../ui.js";
import { device } from "./device.js";
import { words } from "./words.js";

/**
 * @typedef {import("../../engine.js").Action} Action
 * @typedef {import("../../shared/stage.js").Stage} Stage
 * @typedef {import("../../lang/en/learn.js").Gestures} Gestures
 * @typedef {"right" | "wrong" | "done"} Mood Colours the sentence.
 */

export class Exercise {
  /** The player's cell size suits their games, and these boards must fit. */
  board = Object.assign(createBoard(), { cellSize: null });
  status = h("div", { class: "status" });
  actions = h("div", { class: "actions" });
  #stepper;
  #flagMode = false;
  #showsHint = false;
  /** The instruction on show, and the gestures that it names. @type {{ gestures: Gestures, repeat: () => void } | undefined} */
  #instruction;

  /** @param {(place: number) => void} [onStage] */
  constructor(onStage) {
    this.#stepper = new Stepper(this.board, onStage);
    this.node = h("div", { class: "exercise" }, this.status, this.board, this.#stepper.node, this.actions);
    for (const type of ["pointerdown", "keydown", "focusin", "click"])
      this.node.addEventListener(type, () => {
        if (this.#instruction?.gestures !== this.#gestures) this.#instruction?.repeat();
      });
  }

  /**
   * @param {Stage[]} stages
   * @param {Mood} [mood]
   */
  say(stages, mood) {
    this.#instruction = undefined;
    this.#showsHint = false;
    set(this.node, { "data-mood": mood });
    this.#stepper.show(stages);
  }

  /**
   * Says what to do, and says it anew if the player takes up another device or changes the flag mode.
   * @param {(gestures: Gestures) => Stage} word
   * @param {Mood} [mood]
   */
  instruct(word, mood) {
    this.say([word(this.#gestures)], mood);
    this.#instruction = { gestures: this.#gestures, repeat: () => this.instruct(word, mood) };
  }

  /**
   * Hears the gestures that make a move in a game, and shows what a press would do.
   * @param {(action: Action, cell: number) => void} onMove
   */
  listen(onMove) {
    const { board } = this;
    board.addEventListener("minewise-gesture", ({ detail }) => {
      const action = this.#actionFor(detail);
      if (action) onMove(action, detail.cell);
    });
    board.addEventListener("minewise-press", (event) => {
      const action = event.detail && this.#actionFor(event.detail);
      if (!event.detail || !action) {
        event.preventDefault();
        return board.preview([]);
      }
      const { gesture, cell } = event.detail;
      const cells = action === "chord" ? block(cell, board) : [cell];
      const flags = gesture === "hold" && action === "flag";
      board.preview(cells.map((each) => [each, flags ? FLAG : "pressed"]));
    });
  }

  /**
   * As in a game, H presses it too, and each further press takes the hint a step on.
   * @param {() => void} showHint
   */
  hintButton(showHint) {
    const press = () => {
      if (this.#showsHint) return this.#stepper.goOn();
      showHint();
      this.#showsHint = true;
    };
    const node = button(gameWords.hint, press, { "aria-keyshortcuts": "H" });
    const byKey = () => node.isConnected && press();
    onKeys(this.node, { h: byKey, H: byKey });
    return node;
  }

  /** For a player who cannot hold a finger down, or would rather not. */
  flagButton() {
    const toggle = () => set(node, { "aria-pressed": String((this.#flagMode = !this.#flagMode)) });
    const node = iconButton("flag", gameWords.flagMode, toggle, {
      class: "icon bare",
      "aria-pressed": "false",
    });
    return node;
  }

  /** How to open, flag and chord with the device in hand. */
  get #gestures() {
    return words.gestures(device, this.#flagMode);
  }

  /** A keyboard's next key is for the board. */
  focusBoard() {
    if (device === "keyboard") this.board.focus();
  }

  /**
   * @param {import("../../board/public.js").GestureDetail} detail
   * @returns {Action | undefined}
   */
  #actionFor({ gesture, cell, keyboard }) {
    const open = this.board.codeAt(cell) < COVERED;
    if (gesture === "flag") return open ? undefined : "flag";
    if (gesture === "chord" || open) return "chord";
    return (this.#flagMode && !keyboard) === (gesture === "primary") ? "flag" : "reveal";
  }
}

/**
 * A row of dots, of which the first `done` are filled.
 * @param {number} done
 * @param {number} all
 * @param {string} [label] Says the same to a screen reader, unless words beside it do.
 */
export const dots = (done, all, label) =>
  h(
    "span",
    { class: "dots", role: label && "img", "aria-label": label },
    ...Array.from({ length: all }, (_, place) => h("i", { class: place < done && "filled" })),
  );
