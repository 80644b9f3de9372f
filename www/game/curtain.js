/** What stands in front of the board and hides it, from screen readers too. */

import { h, holdsFocus, set } from "../shared/dom.js";

/**
 * @typedef {[label: import("./messages.js").Phrase, act: () => void]} Choice
 *
 * @typedef {object} Notice
 * @property {import("./messages.js").Phrase} text
 * @property {Choice[]} [choices]
 * @property {boolean} [progress]
 */

/** Why the board may be hidden, most pressing first. */
const REASONS = /** @type {const} */ (["error", "search", "pause"]);

export class Curtain {
  node = h("div", { class: "curtain", part: "curtain", hidden: true, tabindex: -1 });
  progress = h("progress");
  #frame;
  /** @type {Partial<Record<(typeof REASONS)[number], Notice | null>>} */
  #notices = {};

  /** @param {import("./frame.js").Frame} frame */
  constructor(frame) {
    this.#frame = frame;
  }

  /** The notice on show. */
  get notice() {
    return REASONS.map((reason) => this.#notices[reason]).find(Boolean);
  }

  /**
   * @param {(typeof REASONS)[number]} reason
   * @param {Notice | null} notice Null takes it away.
   */
  set(reason, notice) {
    const before = this.notice;
    this.#notices[reason] = notice;
    if (this.notice !== before) this.draw();
  }

  /** The focus goes along, from the board to the curtain and back. */
  draw() {
    const { board, words, messages } = this.#frame;
    const [focus, { notice }] = [holdsFocus(board), this];
    this.node.hidden = !notice;
    board.classList.toggle("covered", Boolean(notice));
    this.node.replaceChildren();
    if (notice) {
      const choices = (notice.choices ?? []).map(([label, onclick]) =>
        h("button", { type: "button", part: "button", onclick }, label(words)),
      );
      const progress = notice.progress ? set(this.progress, { "aria-label": notice.text(words) }) : "";
      this.node.append(h("p", {}, notice.text(words)), progress, h("div", {}, ...choices));
      messages.announce(notice.text);
    }
    if (focus) this.#frame.focus();
  }

  focus() {
    (this.node.querySelector("button") ?? this.node).focus({ preventScroll: true });
  }
}
