/** The board and all that surrounds it: counters, buttons and their keys. It holds no game. */

import { game as english } from "../lang/en/game.js";
import { h, holdsFocus, set } from "../shared/dom.js";
import { clock } from "../shared/format.js";
import { runKey } from "../shared/keys.js";
import { isOver } from "../shared/status.js";
import { Curtain } from "./curtain.js";
import { ask } from "./events.js";
import { openHelp } from "./help.js";
import { icon } from "./icons.js";
import { Messages } from "./messages.js";

/**
 * @typedef {import("../board/public.js").MinewiseBoard} Board
 * @typedef {keyof typeof BUTTONS} Tool
 * @typedef {Tool | "back"} Command
 */

/** Each button's key, picture and public name, in the order in which they stand. */
const BUTTONS = /** @type {const} */ ({
  newGame: ["N", "ready", "new"],
  help: ["?", "help", "help"],
  pause: ["P", "pause", "pause"],
  undo: ["U", "undo", "undo"],
  odds: ["O", "odds", "odds"],
  hint: ["H", "hint", "hint"],
  flagMode: ["M", "flag", "flag-mode"],
});
const TOOLS = /** @type {Tool[]} */ (Object.keys(BUTTONS));

export class Frame {
  words = english;
  /** Whichever copy of the package defined the tag. */
  board = new /** @type {new (options: object) => Board} */ (
    /** @type {unknown} */ (customElements.get("minewise-board"))
  )({ shadow: false });
  messages = new Messages(english, () => this.focus());
  curtain = new Curtain(this);
  help = h("dialog", { part: "help" });
  #minesLeft = h("span", { part: "value" });
  #time = h("span", { part: "value" });
  #counter = h("div", { class: "meter", part: "counter", role: "group" }, icon("flag"), this.#minesLeft);
  #timer = h("div", { class: "meter", part: "timer", role: "timer" }, icon("clock"), this.#time);
  #onCommand;
  /** @type {import("./curtain.js").Notice} */
  #pauseNotice = {
    text: (words) => words.paused,
    choices: [[(words) => words.resume, () => this.run("pause")]],
  };

  /** @param {(command: Command) => void} onCommand Hears "help" as the help opens, and as it closes. */
  constructor(onCommand) {
    this.#onCommand = onCommand;
    /** @param {Tool} command */
    const button = (command) => {
      const [key, picture, name] = BUTTONS[command];
      const onclick = () => this.run(command);
      const attributes = {
        type: "button",
        part: `button tool-${name}${command === "newGame" ? "" : " tool"}`,
        class: command,
        "aria-keyshortcuts": key,
        onclick,
      };
      return h("button", attributes, icon(picture));
    };
    this.buttons = /** @type {Record<Tool, HTMLButtonElement>} */ (
      Object.fromEntries(TOOLS.map((command) => [command, button(command)]))
    );
    const { newGame, ...tools } = this.buttons;
    const { line, warning, spoken } = this.messages;
    set(this.board, { part: "stage" }).append(this.curtain.node);
    this.node = h(
      "div",
      { class: "frame", part: "frame", "data-theme": "auto" },
      h("div", { class: "bar", part: "bar" }, this.#counter, newGame, this.#timer),
      this.board,
      h(
        "div",
        { class: "foot", part: "foot" },
        line,
        h("div", { class: "tools", part: "tools" }, ...Object.values(tools)),
      ),
      h("slot", { name: "aside" }),
      warning,
      spoken,
      this.help,
    );
    const keys = Object.fromEntries(
      TOOLS.map((command) => [BUTTONS[command][0].toLowerCase(), () => this.run(command)]),
    );
    keys.b = () => this.run("back");
    this.node.addEventListener("keydown", (event) => this.help.open || runKey(event, keys));
    this.help.addEventListener("close", () => {
      onCommand("help");
      // The browser cannot return the focus to a cell that was behind the curtain.
      if (!holdsFocus(this.node) || holdsFocus(this.help)) this.focus();
    });
    this.flagMode = false;
  }

  /**
   * @param {string} lang
   * @param {import("../lang/index.js").GameWords} words
   */
  translate(lang, words) {
    if (this.node.lang === lang) return;
    this.words = words;
    this.node.lang = this.board.lang = lang;
    for (const command of TOOLS)
      set(this.buttons[command], {
        "aria-label": words[command],
        title: `${words[command]} (${BUTTONS[command][0]})`,
      });
    set(this.#counter, { "aria-label": words.minesLeft });
    set(this.#timer, { "aria-label": words.time });
    this.messages.translate(words);
    this.curtain.draw();
  }

  /** Whether a click or a tap flags. */
  get flagMode() {
    return this.buttons.flagMode.getAttribute("aria-pressed") === "true";
  }

  set flagMode(on) {
    this.showPressed("flagMode", on);
    this.messages.redraw();
  }

  /**
   * @param {Tool} command
   * @param {boolean} on
   */
  showPressed(command, on) {
    set(this.buttons[command], { "aria-pressed": String(on) }).part.toggle("pressed", on);
  }

  /** @param {{ status: import("../engine.js").Status, minesLeft: number }} state */
  showState({ status, minesLeft }) {
    this.#minesLeft.textContent = String(minesLeft);
    if (this.node.dataset.status === status) return;
    this.node.dataset.status = status;
    set(this.buttons.newGame, { part: `button tool-new ${status}` }).replaceChildren(
      icon(status === "playing" ? "ready" : status),
    );
    set(this.buttons.pause, { "aria-disabled": status !== "playing" && "true" });
    set(this.buttons.hint, { "aria-disabled": isOver(status) && "true" });
  }

  /** @param {boolean} paused */
  showPaused(paused) {
    this.showPressed("pause", paused);
    this.curtain.set("pause", paused ? this.#pauseNotice : null);
  }

  /** @param {number} ms */
  showTime(ms, tenths = false) {
    this.#time.textContent = clock(ms, tenths);
  }

  /**
   * Shows an error in place of everything, or stops showing it.
   * @param {import("./messages.js").Phrase | null} text
   */
  showError(text) {
    set(this.node, { "data-broken": Boolean(text) });
    for (const part of this.node.querySelectorAll(".bar, .foot")) set(part, { hidden: Boolean(text) });
    this.curtain.set("error", text && { text });
  }

  /** Focuses the board, or the curtain in front of it. */
  focus() {
    (this.curtain.notice ? this.curtain : this.board).focus();
  }

  /** @param {Command} command */
  run(command) {
    if (this.node.hasAttribute("data-broken")) return;
    if (command !== "back" && !ask(this.node, "tool", { tool: BUTTONS[command][2] })) return;
    if (command === "help") openHelp(this.help, this.words);
    if (command === "flagMode") {
      this.flagMode = !this.flagMode;
      this.messages.announce((words) => words.mode(this.flagMode));
    }
    this.#onCommand(command);
  }
}
