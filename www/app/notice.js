/** Short messages at the foot of the window. */

import { h } from "../shared/dom.js";
import { gameWords } from "./language.js";
import { button, byId } from "./ui.js";

/**
 * Shows a message, in place of the one before, until it is closed.
 * @param {string} text
 * @param {HTMLElement[]} actions
 */
export function notify(text, ...actions) {
  const notice = h(
    "div",
    { class: "row" },
    h("p", {}, text),
    ...actions,
    button(gameWords.close, () => notice.remove()),
  );
  byId("notice").replaceChildren(notice);
}

/** @param {"unreadable" | "not-saved"} kind */
export const reportStorage = (kind) => notify(gameWords.errors[kind]({}));
