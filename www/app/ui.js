/** The page's few building blocks. */

import { h } from "../element/dom.js";
import { gameWords } from "./language.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {import("../element/dom.js").Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick: () => onclick(), ...attributes }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/** A line that reads out whatever error is written into it. */
export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * Opens a modal dialog, which removes itself when closed.
 * @param {string} title
 * @param {(Node | string)[]} content
 * @param {import("../element/dom.js").Attributes} attributes
 */
export function openDialog(title, content, attributes = {}) {
  const header = h(
    "header",
    {},
    h("h2", {}, title),
    button(gameWords.close, () => dialog.close()),
  );
  const body = h("div", { class: "stack" }, header, ...content);
  const dialog = h("dialog", { "aria-label": title, ...attributes }, body);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
