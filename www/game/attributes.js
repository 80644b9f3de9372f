/** The element's attributes: mirroring them as properties, and reading them into settings. */

import { preset } from "../engine.js";
import { CELL_SIZE, HOLD_DELAY, THEMES, numberOrText } from "../shared/options.js";

/**
 * What decides the board. Numbers are checked by the engine, when the game is made.
 * @typedef {object} Deal
 * @property {number} rows
 * @property {number} cols
 * @property {number} mines
 * @property {import("../engine.js").GameOptions} options
 *
 * @typedef {object} Look
 * @property {string} theme
 * @property {number | undefined} cellSize
 * @property {number} holdDelay
 */

/** `lang` is observed too, but every element mirrors it already. */
export const ATTRIBUTES = {
  preset: String,
  rows: Number,
  cols: Number,
  mines: Number,
  seed: Number,
  "no-guess": Boolean,
  "first-click": String,
  theme: String,
  "cell-size": Number,
  "hold-delay": Number,
  "storage-key": String,
};

/** @param {string} attribute */
const propertyName = (attribute) => attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());

/**
 * Gives a class one property for each attribute.
 * @param {HTMLElement} prototype
 */
export function mirrorAttributes(prototype) {
  for (const [name, type] of Object.entries(ATTRIBUTES)) {
    Object.defineProperty(prototype, propertyName(name), {
      configurable: true,
      enumerable: true,
      /** @this {HTMLElement} */
      get() {
        if (type === Boolean) return this.hasAttribute(name);
        return type === Number ? toNumber(text(this, name)) : this.getAttribute(name);
      },
      /** @this {HTMLElement} */
      set(value) {
        if (type === Boolean) this.toggleAttribute(name, Boolean(value));
        else if (value === null || value === undefined) this.removeAttribute(name);
        else this.setAttribute(name, value);
      },
    });
  }
}

/**
 * Takes over properties that were set before the element was defined, which hide the mirrors.
 * @param {HTMLElement} element
 */
export function adoptEarlyProperties(element) {
  for (const name of Object.keys(ATTRIBUTES).map(propertyName)) {
    if (!Object.hasOwn(element, name)) continue;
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
const text = (element, name) =>
  element.getAttribute(name)?.normalize("NFKC").trim().toLowerCase() || undefined;

/** @param {string | undefined} typed */
const toNumber = (typed) => (typed === undefined ? null : Number(typed));

/**
 * `rows`, `cols` and `mines` each override the preset, whose density fills in for `mines`.
 * @param {Element} element
 * @returns {Deal}
 */
export function readDeal(element) {
  const base = preset(text(element, "preset") ?? "beginner");
  const [rows = base.rows, cols = base.cols, mines, seed] = ["rows", "cols", "mines", "seed"].map((name) =>
    numberOrText(text(element, name)),
  );
  const firstClick = /** @type {import("../engine.js").FirstClick} */ (text(element, "first-click"));
  return {
    rows,
    cols,
    mines: mines ?? Math.round((base.mines * rows * cols) / (base.rows * base.cols)),
    options: { seed, firstClick, noGuess: element.hasAttribute("no-guess") },
  };
}

/**
 * @param {Element} element
 * @returns {Look}
 */
export function readLook(element) {
  const theme = text(element, "theme") ?? "auto";
  if (!THEMES.includes(theme)) {
    const details = { kind: "argument", name: "theme", value: `"${theme}"`, allowed: THEMES.join(", ") };
    throw refusal(`theme must be one of ${details.allowed}, not ${details.value}`, details);
  }
  return {
    theme,
    cellSize: bounded(element, "cell-size", CELL_SIZE),
    holdDelay: bounded(element, "hold-delay", HOLD_DELAY) ?? HOLD_DELAY.usual,
  };
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {{ min: number, max: number }} limits
 */
function bounded(element, name, { min, max }) {
  const typed = text(element, name);
  const number = numberOrText(typed?.replace(/ ?(px|ms)$/, ""));
  if (number === undefined || (Number.isInteger(number) && number >= min && number <= max)) return number;
  const details = { kind: "range", name, value: `"${typed}"`, min, max };
  throw refusal(`${name} must be a whole number from ${min} to ${max}, not ${details.value}`, details);
}

/**
 * @param {string} message
 * @param {object} details
 */
const refusal = (message, details) =>
  Object.assign(new Error(message), { code: "invalid-argument", details });
