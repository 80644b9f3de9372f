/** The game's words on show: the line under the board, a lasting warning, and what is only spoken. */

import { h, holdsFocus, set } from "../shared/dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {(words: Words) => string} Phrase Text that follows the language when it changes.
 * @typedef {{ label: Phrase, act?: () => void, icon?: import("./icons.js").Icon }} Button Without `act` it is disabled.
 * @typedef {{ before?: Button, after?: Button }} Buttons Those on either side of the line.
 */

/** What the line can be about, most pressing first. Each returns when those before it have gone. */
const TOPICS = /** @type {const} */ (["advice", "offer", "odds", "status"]);
const SIDES = /** @type {const} */ (["before", "after"]);

export class Messages {
  #text = h("p", { class: "message", part: "message" });
  /** They stay the same nodes, so that the focus stays on one while it is pressed again and again. */
  #buttons = SIDES.map((side) =>
    h("button", {
      type: "button",
      part: `button step ${side}`,
      hidden: true,
      onclick: () => this.#shown?.[side]?.act?.(),
    }),
  );
  line = h("div", { class: "line", part: "line" }, this.#buttons[0], this.#text, this.#buttons[1]);
  warning = h("p", { class: "warning", part: "warning", role: "alert" });
  spoken = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #words;
  #onFocusLost;
  /** @type {Partial<Record<(typeof TOPICS)[number], (Buttons & { phrase: Phrase }) | null>>} */
  #said = {};
  /** @type {Phrase | null} */
  #warned = null;

  /**
   * @param {Words} words
   * @param {() => void} onFocusLost Called when a button that had the focus has gone.
   */
  constructor(words, onFocusLost) {
    this.#words = words;
    this.#onFocusLost = onFocusLost;
  }

  /** @param {Words} words */
  translate(words) {
    this.#words = words;
    this.warn(this.#warned);
    this.redraw();
  }

  /**
   * @param {(typeof TOPICS)[number]} topic
   * @param {Phrase | null} phrase Null ends the topic.
   * @param {Buttons} [buttons]
   */
  say(topic, phrase, buttons) {
    if (!phrase && !this.#said[topic]) return;
    this.#said[topic] = phrase && { phrase, ...buttons };
    this.redraw();
  }

  get #shown() {
    return TOPICS.map((topic) => this.#said[topic]).find(Boolean);
  }

  redraw() {
    const [shown, line] = [this.#shown, this.#text];
    this.#buttons.forEach((node, side) => this.#drawButton(node, shown?.[SIDES[side]]));
    this.line.classList.toggle("with-buttons", Boolean(shown?.before ?? shown?.after));
    const text = shown?.phrase(this.#words) ?? "";
    if (line.textContent === text) return;
    line.textContent = text;
    const overflows = () => text !== "" && line.scrollHeight > line.clientHeight;
    line.classList.remove("long");
    const long = overflows();
    line.classList.toggle("long", long);
    // A line that has to scroll must be within the keyboard's reach.
    set(line, { tabindex: long && overflows() ? 0 : null });
  }

  /**
   * @param {HTMLButtonElement} node
   * @param {Button | undefined} button
   */
  #drawButton(node, button) {
    if (!button && holdsFocus(node)) this.#onFocusLost();
    node.hidden = !button;
    if (!button) return;
    const label = button.label(this.#words);
    const name = button.icon && label;
    if (node.ariaLabel !== (name ?? null) || (!name && node.textContent !== label))
      node.replaceChildren(button.icon ? icon(button.icon) : label);
    set(node, { "aria-label": name, title: name, "aria-disabled": !button.act && "true" });
  }

  /** @param {Phrase | null} phrase It stays while play goes on. */
  warn(phrase) {
    this.#warned = phrase;
    const text = phrase?.(this.#words) ?? "";
    if (this.warning.textContent !== text) this.warning.textContent = text;
  }

  /**
   * Tells a screen reader. A new node each time makes it repeat an equal text.
   * @param {Phrase} phrase
   */
  announce(phrase) {
    this.spoken.replaceChildren(h("span", {}, phrase(this.#words)));
  }
}
