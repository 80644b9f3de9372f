/** What Settings offers, section by section. The words for each are under its name in `lang/TAG/settings.js`. */

import { LANGUAGES } from "../../lang/index.js";
import { THEMES } from "../../shared/options.js";

/**
 * @typedef {object} Row A switch, or with `values` a list to choose from.
 * @property {keyof import("../storage/settings.js").Settings} name
 * @property {unknown[]} [values] Null and "" are shown as automatic.
 * @property {(value: any) => string} [show] For values that have no words.
 * @property {() => boolean} [when] Whether this device has any use for it.
 */

/** @type {Record<keyof typeof import("../../lang/en/settings.js").settings.sections, Row[]>} */
export const SECTIONS = {
  look: [
    { name: "lang", values: ["", ...Object.keys(LANGUAGES)], show: (tag) => LANGUAGES[tag] },
    { name: "theme", values: THEMES },
    { name: "cellSize", values: [null, 20, 24, 28, 32, 40, 48, 64], show: (size) => `${size} px` },
  ],

  playing: [{ name: "asksBeforeHelp" }, { name: "questionMarks" }, { name: "dimSatisfied" }],

  feel: [
    { name: "sound" },
    { name: "vibration", when: () => "vibrate" in navigator },
    { name: "holdDelay", values: [150, 250, 350, 500, 750, 1000], show: (delay) => `${delay} ms` },
  ],

  fast: [
    { name: "hoverKeys", when: () => matchMedia("(any-hover: hover)").matches },
    { name: "noClickChord" },
    { name: "tenths" },
  ],
};
