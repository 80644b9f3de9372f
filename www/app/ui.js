/** The page's controls, and other small pieces of it. */

import { h, set } from "../shared/dom.js";
import { icon } from "./icons.js";

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("../shared/dom.js").Attributes} attributes
 */
export const button = (label, onclick, attributes = {}) =>
  h("button", { type: "button", onclick: () => onclick(), ...attributes }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) => h("label", { class: "field" }, label, control);

/**
 * A switch with its label, and perhaps a line that says what it does.
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => void} onchange
 * @param {{ id?: string, detail?: string }} options
 */
export function toggle(label, checked, onchange, { id, detail } = {}) {
  const input = h("input", { id, type: "checkbox", role: "switch", checked, "aria-label": label });
  input.addEventListener("change", () => onchange(input.checked));
  return h("label", { class: "switch" }, titled(label, detail), set(input, { "aria-description": detail }));
}

/**
 * A few choices side by side, of which one is pressed: for tabs and filters.
 * @template T
 * @param {string} label Names the group for a screen reader.
 * @param {[T, string][]} options Values, each with its label.
 * @param {T} chosen
 * @param {(value: T) => void} onchange
 * @param {string} [id] With one, the focus outlasts `redraw`.
 */
export function chips(label, options, chosen, onchange, id) {
  const nodes = options.map(([value, text], place) => {
    const choose = () => {
      nodes.forEach((node, other) => set(node, { "aria-pressed": String(other === place) }));
      onchange(value);
    };
    return button(text, choose, { id: id && `${id}-${place}`, "aria-pressed": String(value === chosen) });
  });
  return h("div", { class: "chips", role: "group", "aria-label": label }, ...nodes);
}

/**
 * A wide button that leads somewhere, for a `.list` or for `.cards`.
 * @param {{ title: string, detail?: string, before?: Node | string, after?: Node | string }} parts
 * @param {() => unknown} onclick
 * @param {import("../shared/dom.js").Attributes} attributes
 */
export function item({ title, detail, before = "", after = "" }, onclick, attributes = {}) {
  const node = button("", onclick, { class: "item", ...attributes });
  node.append(before, titled(title, detail), after);
  return node;
}

/**
 * A name over a smaller line.
 * @param {string} title
 * @param {string} [detail]
 */
export const titled = (title, detail) =>
  h("span", { class: "titled" }, h("span", {}, title), detail ? h("small", {}, detail) : "");

/**
 * A button with a picture, whose label the styles may hide.
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {import("../shared/dom.js").Attributes} attributes
 */
export function iconButton(name, label, onclick, attributes = {}) {
  const node = button("", onclick, { class: "icon", "aria-label": label, title: label, ...attributes });
  node.append(icon(name), h("span", {}, label));
  return node;
}

/**
 * @template T
 * @param {[T, string][]} options Values, each with its label.
 * @param {T} chosen
 * @param {(value: T) => void} onchange
 */
export function select(options, chosen, onchange) {
  const node = h(
    "select",
    {},
    ...options.map(([value, label]) => h("option", { selected: value === chosen }, label)),
  );
  node.addEventListener("change", () => onchange(options[node.selectedIndex][0]));
  return node;
}

/**
 * Replaces an element's children. The focus stays with the control that has the same id.
 * @param {Element} parent
 * @param {(Node | string)[]} children
 * @returns {boolean} Whether the focus was lost, because there is no such control.
 */
export function redraw(parent, children) {
  const focused = document.activeElement;
  parent.replaceChildren(...children);
  if (!focused || focused === document.activeElement) return false;
  const successor = document.getElementById(focused.id);
  successor?.focus();
  return !successor;
}

/**
 * Figures, each over its name.
 * @param {[name: string, value: string | number, meaning?: string][]} pairs
 */
export const facts = (pairs) =>
  h(
    "dl",
    { class: "facts" },
    ...pairs.map(([name, value, title]) =>
      h("div", { title }, h("dt", {}, name), h("dd", {}, String(value))),
    ),
  );

/**
 * A button that shows only its icon.
 * @param {import("./icons.js").Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 */
export function pictureButton(name, label, onclick) {
  const node = button("", onclick, { class: "icon", "aria-label": label, title: label });
  node.append(icon(name));
  return node;
}
