/** Buttons that are pressed again and again, and so never move or drop the focus. */

import { svg } from "../../shared/dom.js";
import { button } from "../ui.js";

/** Strokes on a 24 by 24 canvas. */
const ICONS = {
  previous: "M6 6v12M18 6l-8 6 8 6z",
  next: "M18 6v12M6 6l8 6-8 6z",
  play: "M8 5v14l11-7z",
  pause: "M9 5v14m6-14v14",
  flag: "M7 21V4l12 4.5L7 13",
  clock: "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2.5 1.5M10 2.5h4",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
};

/** @param {keyof typeof ICONS} icon */
export const picture = (icon) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[icon] }));

/**
 * @param {keyof typeof ICONS} icon
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function pictureButton(icon, label, onclick) {
  const node = button("", onclick, { class: "icon", "aria-label": label, title: label });
  node.append(picture(icon));
  return node;
}

/**
 * Shows whether a button has anything to do. With `disabled`, it would lose the focus.
 * @param {HTMLElement} control
 * @param {boolean} usable
 */
export const setUsable = (control, usable) => control.setAttribute("aria-disabled", String(!usable));

/**
 * Runs the command of a key that may be held down, unless something nearer has used it.
 * @param {HTMLElement} node
 * @param {Record<string, () => void>} commands By the key's name.
 */
export const onKeys = (node, commands) =>
  node.addEventListener("keydown", (event) => {
    const command = commands[event.key];
    const taken = event.defaultPrevented || /** @type {Element} */ (event.target).matches("input, select");
    if (!command || taken || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    command();
  });
