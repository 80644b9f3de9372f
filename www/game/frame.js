/** All that surrounds the board: counters, buttons, the message line, the curtain and the help. */

import { Board } from "../board/board.js";
import { h, holdsFocus, set } from "../shared/dom.js";
import { icon } from "./icons.js";
import { runKey } from "../board/keyboard.js";
import { isOver } from "../shared/status.js";
import { clock } from "../shared/format.js";

/**
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {(words: Words) => string} Phrase Text that follows the language when it changes.
 * @typedef {keyof typeof KEYS} Command
 *
 * @typedef {object} Curtain What is shown in place of the board.
 * @property {Phrase} text
 * @property {[Phrase, () => void][]} [choices]
 * @property {boolean} [progress]
 */

/** The key of each button. */
const KEYS = { newGame: "N", undo: "U", hint: "H", odds: "O", flagMode: "M", pause: "P", help: "?" };

export class Frame {
  /** @type {(command: Command) => void} */
  onCommand = () => {};
  progress = h("progress");
  #words;
  #minesLeft = h("span", { class: "value" });
  #time = h("span", { class: "value" });
  #counter = h("div", { class: "meter", part: "counter", role: "group" }, icon("flag"), this.#minesLeft);
  #timer = h("div", { class: "meter", part: "timer", role: "timer" }, icon("clock"), this.#time);
  #message = h("p", { class: "message", part: "message" });
  #warning = h("p", { class: "warning", part: "warning", role: "alert" });
  #live = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #curtain = h("div", { class: "curtain", part: "curtain", hidden: true, tabindex: -1 });
  #help = h("dialog", { part: "help" });
  /** @type {Phrase} */
  #said = () => "";
  /** @type {Phrase} */
  #warned = () => "";
  /** @type {Curtain | null} */
  #covering = null;

  /** An error, which outranks any other curtain. @type {Curtain | null} */
  #failure = null;

  /** @param {Words} words */
  constructor(words) {
    this.#words = words;
    this.board = new Board(words);
    this.board.viewport.stage.append(this.#curtain);
    /** @type {(command: Command, picture: Parameters<typeof icon>[0]) => HTMLButtonElement} */
    const button = (command, picture) =>
      h(
        "button",
        {
          type: "button",
          part: "button",
          class: command,
          "aria-keyshortcuts": KEYS[command],
          onclick: () => this.#run(command),
        },
        icon(picture),
      );
    this.buttons = {
      newGame: button("newGame", "ready"),
      help: button("help", "help"),
      pause: button("pause", "pause"),
      undo: button("undo", "undo"),
      odds: button("odds", "odds"),
      hint: button("hint", "hint"),
      flagMode: button("flagMode", "flag"),
    };
    const { newGame, ...tools } = this.buttons;
    const keys = Object.fromEntries(
      Object.entries(KEYS).map(([command, key]) => [
        key.toLowerCase(),
        () => this.#run(/** @type {Command} */ (command)),
      ]),
    );
    this.node = h(
      "div",
      { class: "frame", part: "frame" },
      h("div", { class: "bar", part: "bar" }, this.#counter, newGame, this.#timer),
      this.board.viewport.stage,
      h(
        "div",
        { class: "foot" },
        this.#message,
        h("div", { class: "tools", part: "tools" }, ...Object.values(tools)),
      ),
      this.#warning,
      this.#live,
      this.#help,
    );
    this.node.addEventListener("keydown", (event) => {
      if (!this.#help.open) runKey(event, keys);
    });
  }

  /**
   * @param {string} lang
   * @param {Words} words
   */
  translate(lang, words) {
    this.#words = this.board.words = words;
    this.node.lang = lang;
    for (const [name, button] of Object.entries(this.buttons)) {
      const command = /** @type {Command} */ (name);
      set(button, { "aria-label": words[command], title: `${words[command]} (${KEYS[command]})` });
    }
    set(this.#counter, { "aria-label": words.minesLeft });
    set(this.#timer, { "aria-label": words.time });
    set(this.progress, { "aria-label": words.dealing });
    this.say(this.#said);
    this.#warning.textContent = this.#warned(words);
    if (this.#covering) this.#drawCurtain(this.#covering);
  }

  /** @param {{ status: import("../engine.js").Status, minesLeft: number }} state */
  showState({ status, minesLeft }) {
    this.#minesLeft.textContent = String(minesLeft);
    if (this.node.dataset.status === status) return;
    this.node.dataset.status = status;
    this.buttons.newGame.replaceChildren(icon(status === "playing" ? "ready" : status));
    set(this.buttons.pause, { "aria-disabled": status !== "playing" && "true" });
    set(this.buttons.hint, { "aria-disabled": isOver(status) && "true" });
  }

  /** @param {number} ms */
  showTime(ms) {
    this.#time.textContent = clock(ms);
  }

  /**
   * Writes the line under the board.
   * @param {Phrase} phrase
   */
  say(phrase) {
    this.#said = phrase;
    const text = phrase(this.#words);
    if (this.#message.textContent === text) return;
    this.#message.textContent = text;
    // A line that has to scroll must be within the keyboard's reach.
    set(this.#message, {
      tabindex: text && this.#message.scrollHeight > this.#message.clientHeight ? 0 : null,
    });
  }

  /**
   * Writes a line that stays while play goes on.
   * @param {Phrase} phrase
   */
  warn(phrase) {
    this.#warned = phrase;
    this.#warning.textContent = phrase(this.#words);
  }

  /**
   * Tells a screen reader. A new node each time makes it repeat an equal text.
   * @param {Phrase} phrase
   */
  announce(phrase) {
    this.#live.replaceChildren(h("span", {}, phrase(this.#words)));
  }

  /**
   * Hides the board, from screen readers too, or shows it again. The focus goes along.
   * @param {Curtain | null} curtain
   */
  cover(curtain) {
    const shown = this.#failure ?? curtain;
    if (shown !== this.#covering) this.#drawCurtain(shown);
  }

  /**
   * Shows an error in place of everything, or stops showing it.
   * @param {Phrase | null} text
   */
  fail(text) {
    if (!text && !this.#failure) return;
    this.#failure = text && { text };
    set(this.node, { "data-broken": Boolean(text) });
    this.cover(null);
  }

  /** Focuses the board, or the curtain in front of it. */
  focus() {
    if (this.#covering)
      (this.#curtain.querySelector("button") ?? this.#curtain).focus({ preventScroll: true });
    else if (this.board.rows) this.board.moveCursor(this.board.cursor, { focus: true });
  }

  /** @param {Curtain | null} curtain */
  #drawCurtain(curtain) {
    const { stage } = this.board.viewport;
    const focus = holdsFocus(stage);
    this.#covering = curtain;
    this.#curtain.hidden = !curtain;
    stage.classList.toggle("covered", Boolean(curtain));
    if (!curtain) {
      this.#curtain.replaceChildren();
      if (focus) this.focus();
      return;
    }
    const choices = (curtain.choices ?? []).map(([label, onclick]) =>
      h("button", { type: "button", part: "button", onclick }, label(this.#words)),
    );
    const text = h("p", {}, curtain.text(this.#words));
    this.#curtain.replaceChildren(text, curtain.progress ? this.progress : "", h("div", {}, ...choices));
    this.announce(curtain.text);
    if (focus) this.focus();
  }

  get covered() {
    return this.#covering !== null;
  }

  /** @param {Command} command */
  #run(command) {
    if (this.#failure) return;
    if (command === "help") this.#showHelp();
    else this.onCommand(command);
  }

  #showHelp() {
    const words = this.#words;
    const rows = words.controls.flatMap(([input, effect]) => [h("dt", {}, input), h("dd", {}, effect)]);
    const close = h(
      "button",
      { type: "button", part: "button", onclick: () => this.#help.close() },
      words.close,
    );
    set(this.#help, { "aria-label": words.help });
    this.#help.replaceChildren(
      h("header", {}, h("h2", {}, words.help), close),
      h("p", {}, words.rules),
      h("dl", {}, ...rows),
    );
    this.#help.showModal();
  }
}
