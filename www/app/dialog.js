/** Modal dialogs. The page hears when they come and go, and stops the game meanwhile. */

import { h } from "../shared/dom.js";
import { gameWords } from "./language.js";
import { button, redraw } from "./ui.js";

/** The open dialogs, the topmost last. @type {HTMLDialogElement[]} */
const stack = [];
/** @type {(() => void)[]} */
const listeners = [];

export const topDialog = () => stack.at(-1);

/** @param {() => void} listener Called after any dialog has opened or closed. */
export const onDialogs = (listener) => void listeners.push(listener);

/**
 * Opens a dialog, which removes itself when closed.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {import("../shared/dom.js").Attributes} attributes
 */
export function openDialog(title, content, attributes = {}) {
  const dialog = h("dialog", attributes, h("div", { class: "stack" }));
  fillDialog(dialog, title, content);
  document.body.append(dialog);
  stack.push(dialog);
  dialog.showModal();
  if (dialog.matches(".sheet")) dialog.addEventListener("click", (event) => closeIfOutside(dialog, event));
  // The `close` event can come a frame late, and the next key would be lost.
  new MutationObserver(() => dialog.open || discard(dialog)).observe(dialog, { attributeFilter: ["open"] });
  listeners.forEach((listener) => listener());
  return dialog;
}

/**
 * @param {HTMLDialogElement} dialog
 * @param {MouseEvent} event
 */
function closeIfOutside(dialog, { target, clientX: x, clientY: y, detail }) {
  const { left, top, right, bottom } = dialog.getBoundingClientRect();
  // The second half of a double click was meant for what opened the dialog.
  if (target === dialog && detail === 1 && (x < left || x > right || y < top || y > bottom)) dialog.close();
}

/**
 * Replaces what a dialog shows. The focus stays with the control that has the same id.
 * @param {HTMLDialogElement} dialog
 * @param {string} title
 * @param {(Node | string)[]} content
 */
export function fillDialog(dialog, title, content) {
  const close = button(gameWords.close, () => dialog.close());
  dialog.setAttribute("aria-label", title);
  const body = /** @type {Element} */ (dialog.firstElementChild);
  if (redraw(body, [h("header", {}, h("h2", {}, title), close), ...content])) close.focus();
}

/**
 * Opens a dialog that fills the screen, for a big place. Its header stays while the rest scrolls.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {string} name A class for the place's own styles.
 */
export const openScreen = (title, content, name = "") =>
  openDialog(title, content, { class: `screen ${name}` });

/** @param {HTMLDialogElement} [kept] One that stays open, with those behind it. */
export function closeDialogs(kept) {
  for (const dialog of stack.slice(kept ? stack.indexOf(kept) + 1 : 0).toReversed()) {
    dialog.close();
    discard(dialog);
  }
}

/** Gives the focus to the game, whose keys need it, or to the dialog in front of the game. */
export function restoreFocus() {
  const home = topDialog()?.querySelector("button") ?? document.querySelector("#games > :not([hidden])");
  /** @type {HTMLElement | null} */ (home)?.focus();
}

/** @param {HTMLDialogElement} dialog */
function discard(dialog) {
  if (!stack.includes(dialog)) return;
  stack.splice(stack.indexOf(dialog), 1);
  dialog.remove();
  listeners.forEach((listener) => listener());
  if (!stack.length) restoreFocus();
}
