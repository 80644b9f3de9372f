/** The board and all that surrounds it: counters, buttons and their keys. It holds no game. */

import { game as english } from "../lang/en/game.js";
import { h, holdsFocus, set } from "../shared/dom.js";
import { badArgument } from "../shared/errors.js";
import { clock } from "../shared/format.js";
import { runKey } from "../shared/keys.js";
import { isOver } from "../shared/status.js";
import { Curtain } from "./curtain.js";
import { ask } from "./events.js";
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
const NAMES = /** @type {string[]} */ (TOOLS.map((tool) => BUTTONS[tool][2]));

export class Frame {
  /** @type {import("../lang/index.js").GameWords} */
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
  /** What each key that is on offer does. @type {Record<string, () => void>} */
  #keys = {};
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
    this.node.addEventListener("keydown", (event) => this.help.open || runKey(event, this.#keys));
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
    if (this.node.lang === lang && this.words === words) return;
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

  /**
   * Offers some of the tools, as buttons and as keys. Throws on an unknown name.
   * @param {string | null} list Their public names, or null for all.
   */
  offer(list) {
    const names = list === null ? NAMES : (list.toLowerCase().match(/[^\s,]+/g) ?? []).map(String);
    for (const name of names)
      if (!NAMES.includes(name)) throw badArgument("controls", name, `some of ${NAMES.join(" ")}`);
    this.#keys = { b: () => this.run("back") };
    for (const tool of TOOLS) {
      const [[key, , name], button] = [BUTTONS[tool], this.buttons[tool]];
      const offered = names.includes(name);
      if (offered) this.#keys[key.toLowerCase()] = () => this.run(tool);
      else if (holdsFocus(button)) this.focus();
      button.hidden = !offered;
    }
    if (!this.offers("flagMode")) this.flagMode = false;
  }

  /** @param {Tool} tool */
  offers(tool) {
    return !this.buttons[tool].hidden;
  }

  /** Whether a click or a tap flags. */
  get flagMode() {
    return this.buttons.flagMode.getAttribute("aria-pressed") === "true";
  }

  set flagMode(on) {
    this.showPressed("flagMode", on && this.offers("flagMode"));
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
    if (command === "help") this.#openHelp();
    if (command === "flagMode") {
      this.flagMode = !this.flagMode;
      this.messages.announce((words) => words.mode(this.flagMode));
    }
    this.#onCommand(command);
  }

  /** Most players never open it, so its contents are fetched when one does. It takes the keys at once. */
  async #openHelp() {
    this.help.showModal();
    try {
      (await import("./help.js")).fillHelp(this);
    } catch {
      this.help.close();
      this.messages.warn((words) => words.noHelp);
    }
  }
}
