/** The buttons and keys that run a replay. */

import { clamp, h, set } from "../../shared/dom.js";
import { runKey } from "../../shared/keys.js";
import { icon } from "../icons.js";
import { gameWords } from "../language.js";
import { onKeys, setUsable } from "../study/controls.js";
import { button, pictureButton, select } from "../ui.js";
import { words } from "./words.js";

/**
 * @typedef {object} Commands
 * @property {() => void} playOrPause
 * @property {(moves: number) => void} step
 * @property {(ms: number) => void} jump
 */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const JUMP_MS = 5000;

export class Transport {
  #commands;
  #back;
  #toggle;
  #on;
  #speed;
  #skip;

  /**
   * @param {import("./playback.js").Playback} playback
   * @param {Commands} commands
   */
  constructor(playback, commands) {
    this.#commands = commands;
    this.#back = pictureButton("previous", words.previousMove, () => commands.step(-1));
    this.#on = pictureButton("next", words.nextMove, () => commands.step(1));
    this.#toggle = set(pictureButton("watch", words.play, commands.playOrPause), {
      autofocus: true,
      class: "icon primary",
    });
    this.#speed = select(
      SPEEDS.map((value) => [value, `${value}×`]),
      playback.speed,
      (value) => (playback.speed = value),
    );
    this.#speed.ariaLabel = words.speed;
    const switchSkipping = () => {
      playback.skipsPauses = !playback.skipsPauses;
      set(this.#skip, { "aria-pressed": String(playback.skipsPauses) });
    };
    this.#skip = button(words.skipPauses, switchSkipping, { class: "skip", "aria-pressed": "false" });
    this.node = h("div", { class: "transport" }, this.#back, this.#toggle, this.#on, this.#speed, this.#skip);
  }

  /** @param {{ playing: boolean, atStart: boolean, atEnd: boolean }} state */
  show({ playing, atStart, atEnd }) {
    const label = playing ? gameWords.pause : words.play;
    setUsable(this.#back, !atStart);
    setUsable(this.#on, !atEnd);
    if (this.#toggle.title === label) return;
    set(this.#toggle, { "aria-label": label, title: label }).replaceChildren(
      icon(playing ? "pause" : "watch"),
    );
  }

  /** @param {HTMLDialogElement} dialog */
  listenToKeys(dialog) {
    const { playOrPause, step, jump } = this.#commands;
    onKeys(dialog, {
      ArrowLeft: () => step(-1),
      ArrowRight: () => step(1),
      Home: () => jump(-Infinity),
      End: () => jump(Infinity),
    });
    const anywhere = {
      k: playOrPause,
      j: () => jump(-JUMP_MS),
      l: () => jump(JUMP_MS),
      "[": () => this.#changeSpeed(-1),
      "]": () => this.#changeSpeed(1),
      s: () => this.#skip.click(),
    };
    /** @param {KeyboardEvent} event */
    const run = (event) => {
      const usesSpace = /** @type {Element} */ (event.target).matches("button, select, summary");
      runKey(event, usesSpace ? anywhere : { ...anywhere, " ": playOrPause });
    };
    dialog.addEventListener("keydown", run);
  }

  /** @param {number} steps */
  #changeSpeed(steps) {
    this.#speed.selectedIndex = clamp(this.#speed.selectedIndex + steps, 0, SPEEDS.length - 1);
    this.#speed.dispatchEvent(new Event("change"));
  }
}
