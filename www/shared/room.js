/**
 * The shadow root of either element: a frame that fits itself to the room that the page gives the
 * host. An empty box alone asks the page for width, so fitting the cells cannot change their room.
 */

import { h } from "./dom.js";
import themes from "./styles/themes.js";
import room from "./styles/room.js";

/** Constructed sheets, which unlike a `<style>` need nothing from a CSP. @type {Map<string, CSSStyleSheet>} */
const sheets = new Map();

/**
 * Styles a shadow root, beneath the styles that it has. A browser that is too old for that does without.
 * @param {ShadowRoot} root
 * @param {string} css
 */
export function adoptStyles(root, css) {
  if (!root.adoptedStyleSheets) return;
  let sheet = sheets.get(css);
  if (!sheet) {
    sheets.set(css, (sheet = new CSSStyleSheet()));
    sheet.replaceSync(css);
  }
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets];
}

/**
 * @param {HTMLElement} host
 * @param {HTMLElement} frame
 * @param {string} css
 */
export function attachRoom(host, frame, css = "") {
  const root = host.attachShadow({ mode: "open" });
  adoptStyles(root, room + themes + css);
  root.append(h("div", { class: "width-request" }), h("div", { class: "room" }, frame));
}

/** @param {Node} node One that is in a room. */
export const rootOf = (node) => /** @type {ShadowRoot} */ (node.getRootNode());

/** @param {Node} node One that is in a room. */
export const hostOf = (node) => rootOf(node).host;

/**
 * Says what width suits the board, where the page leaves that open.
 * @param {Node} node One that is in a room.
 * @param {number} px
 */
export function askForWidth(node, px) {
  const request = /** @type {HTMLElement} */ (rootOf(node).firstElementChild);
  request.style.setProperty("--board-width", `${px}px`);
  request.classList.toggle("unflexed", !getComputedStyle(hostOf(node)).display.includes("flex"));
}
