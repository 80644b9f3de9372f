/** The settings dialog. Each change takes effect at once, and none touches the game in progress. */

import { THEMES } from "../shared/options.js";
import { h } from "../shared/dom.js";
import { LANGUAGES } from "../lang/index.js";
import { t } from "./language.js";
import { field, openDialog, select } from "./ui.js";

/** @typedef {import("./settings.js").Settings} Settings */

const CELL_SIZES = [20, 24, 28, 32, 40, 48, 64];
const HOLD_DELAYS = [150, 250, 350, 500, 750, 1000];

/**
 * @param {Settings} settings
 * @param {(changes: Partial<Settings>) => void} change
 */
export function openSettings(settings, change) {
  /**
   * @template {"theme" | "lang" | "cellSize" | "holdDelay" | "firstClick"} Name
   * @param {Name} name
   * @param {[Settings[Name], string][]} options
   */
  const choice = (name, options) => {
    const control = select(options, settings[name], (value) => {
      change({ [name]: value });
      if (name !== "lang") return;
      dialog.close();
      openSettings(settings, change).querySelector("select")?.focus();
    });
    return field(t[name], control);
  };
  /** @type {<T>(values: T[], label: (value: T) => string) => [T, string][]} */
  const labelled = (values, label) => values.map((value) => [value, label(value)]);

  const dialog = openDialog(t.settings, [
    choice(
      "lang",
      labelled(["", ...Object.keys(LANGUAGES)], (lang) => LANGUAGES[lang] ?? t.automatic),
    ),
    choice(
      "theme",
      labelled(THEMES, (theme) => t.themes[theme]),
    ),
    choice(
      "cellSize",
      labelled([null, ...CELL_SIZES], (size) => (size ? `${size} px` : t.automatic)),
    ),
    choice(
      "holdDelay",
      labelled(HOLD_DELAYS, (delay) => `${delay} ms`),
    ),
    choice("firstClick", [
      ["opening", t.opening],
      ["safe", t.safeOnly],
    ]),
    h("p", { class: "muted" }, t.private),
  ]);
  return dialog;
}
