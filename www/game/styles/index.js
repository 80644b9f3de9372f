import board from "./board.js";
import frame from "./frame.js";
import themes from "./themes.js";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/** One constructed sheet for every element: unlike a `<style>`, it needs nothing from a CSP. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(frame + board + themes);
  }
  return sheet;
}
