/** The game's words on show: the line under the board, a lasting warning, and what is only spoken. */

import { h, holdsFocus, set } from "../shared/dom.js";

/**
 * @typedef {import("../lang/index.js").GameWords} Words
 * @typedef {(words: Words) => string} Phrase Text that follows the language when it changes.
 * @typedef {[label: Phrase, act: () => void]} Choice
 */

/** What the line can be about, most pressing first. Each returns when those before it have gone. */
const TOPICS = /** @type {const} */ (["advice", "offer", "odds", "status"]);

export class Messages {
  line = h("p", { class: "message", part: "message" });
  warning = h("p", { class: "warning", part: "warning", role: "alert" });
  spoken = h("div", { class: "unseen", role: "status", "aria-live": "polite" });
  #words;
  #onFocusLost;
  /** @type {Partial<Record<(typeof TOPICS)[number], { phrase: Phrase, choice?: Choice } | null>>} */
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
   * @param {Choice} [choice] A button to go with it.
   */
  say(topic, phrase, choice) {
    this.#said[topic] = phrase && { phrase, choice };
    this.redraw();
  }

  redraw() {
    const { line } = this;
    const { phrase, choice } = TOPICS.map((topic) => this.#said[topic]).find(Boolean) ?? {};
    const [text = "", label = ""] = [phrase?.(this.#words), choice?.[0](this.#words)];
    if (line.textContent === text + label) return;
    const focus = holdsFocus(line);
    line.replaceChildren(
      text,
      choice ? h("button", { type: "button", part: "button", onclick: choice[1] }, label) : "",
    );
    // A line that has to scroll must be within the keyboard's reach.
    set(line, { tabindex: text && line.scrollHeight > line.clientHeight ? 0 : null });
    if (focus) this.#onFocusLost();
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
