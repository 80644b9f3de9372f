/** What both elements do with attributes: mirror them as properties, and read those of the look. */

import { set } from "./dom.js";
import { badArgument, checkRange } from "./errors.js";
import { CELL_SIZE, HOLD_DELAY, THEMES, numberOrText } from "./options.js";
import { hostOf } from "./room.js";

/** @typedef {Record<string, StringConstructor | NumberConstructor | BooleanConstructor>} AttributeTypes */

/** `lang` belongs with these, but every element mirrors it already. */
export const LOOK_ATTRIBUTES = {
  theme: String,
  "cell-size": Number,
  "hold-delay": Number,
  upright: Boolean,
  "no-vibration": Boolean,
};

/** On a server there is no `HTMLElement`, and importing an element must still work. */
export const BaseElement =
  globalThis.HTMLElement ?? /** @type {typeof HTMLElement} */ (/** @type {unknown} */ (Object));

/**
 * Defines a tag, unless there is no DOM or another copy of the package came first.
 * @param {string} tag
 * @param {CustomElementConstructor} element
 */
export function define(tag, element) {
  if (globalThis.customElements && !customElements.get(tag)) customElements.define(tag, element);
}

/**
 * An attribute's name, and its property's as HTML reads it: a server that renders `noGuess` gives `noguess`.
 * @param {string} name
 */
export const spellings = (name) => [name, name.replaceAll("-", "")];

/**
 * An attribute as it was written, in either spelling.
 * @param {Element} element
 * @param {string} name
 */
export const attribute = (element, name) =>
  element.getAttribute(name) ?? element.getAttribute(spellings(name)[1]);

/**
 * Whether a boolean attribute is on. Vue writes one that is bound to false as "false".
 * @param {Element} element
 * @param {string} name
 */
export const isOn = (element, name) =>
  attribute(element, name) !== null && attributeText(element, name) !== "false";

/**
 * Whether a boolean attribute is on, on the element whose room a node is in.
 * @param {Node} node
 * @param {string} name
 */
export const hostHas = (node, name) => isOn(hostOf(node), name);

/**
 * Gives a class one property for each attribute.
 * @param {HTMLElement} prototype
 * @param {AttributeTypes} attributes
 */
export function mirrorAttributes(prototype, attributes) {
  for (const [name, type] of Object.entries(attributes)) {
    const property = name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
    Object.defineProperty(prototype, property, {
      configurable: true,
      enumerable: true,
      /** @this {HTMLElement} */
      get() {
        if (type === Boolean) return isOn(this, name);
        if (type === String) return attribute(this, name);
        const typed = attributeText(this, name);
        return typed === undefined ? null : Number(typed);
      },
      /** @this {HTMLElement} */
      set(value) {
        const text = type === Boolean ? Boolean(value) && value !== "false" : value?.toString();
        set(this, { [spellings(name)[1]]: null, [name]: text });
      },
    });
  }
}

/**
 * Takes over properties that were set before the element was defined, which hide its setters.
 * @param {HTMLElement} element
 * @param {object} prototype
 */
export function adoptEarlyProperties(element, prototype) {
  for (const name of Object.keys(element)) {
    if (!Object.getOwnPropertyDescriptor(prototype, name)?.set) continue;
    const value = Reflect.get(element, name);
    Reflect.deleteProperty(element, name);
    Reflect.set(element, name, value);
  }
}

/**
 * An attribute without regard to case, width or spaces. A blank one counts as absent.
 * @param {Element} element
 * @param {string} name
 */
export const attributeText = (element, name) =>
  attribute(element, name)?.normalize("NFKC").trim().toLowerCase() || undefined;

/**
 * Throws on a bad value.
 * @param {Element} element
 */
export function readLook(element) {
  const theme = attributeText(element, "theme") ?? "auto";
  if (!THEMES.includes(theme))
    throw badArgument("theme", theme, THEMES.join(", ").replace(/,(?=[^,]*$)/, " or"));
  /** @type {(name: string, limits: { min: number, max: number }) => number | undefined} */
  const bounded = (name, limits) => {
    const typed = numberOrText(attributeText(element, name)?.replace(/ ?(px|ms)$/, ""));
    return typed === undefined ? undefined : checkRange(name, typed, limits);
  };
  return {
    theme,
    cellSize: bounded("cell-size", CELL_SIZE),
    holdDelay: bounded("hold-delay", HOLD_DELAY) ?? HOLD_DELAY.usual,
    upright: isOn(element, "upright"),
  };
}
