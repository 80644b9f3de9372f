/** The settings dialog. Each change takes effect at once, and none touches the game in progress. */

import { LANGUAGES } from "../../lang/index.js";
import { h } from "../../shared/dom.js";
import { THEMES } from "../../shared/options.js";
import { fillDialog, openDialog } from "../dialog.js";
import { onLanguage, t } from "../language.js";
import { changeSettings, onSettings, settings } from "../storage/settings.js";
import { field, select } from "../ui.js";

/** @typedef {import("../storage/settings.js").Settings} Settings */

const CELL_SIZES = [20, 24, 28, 32, 40, 48, 64];
const HOLD_DELAYS = [150, 250, 350, 500, 750, 1000];

/** @param {(changes: Partial<Settings>) => void} changeRules */
export function openSettings(changeRules) {
  /** What the controls show, which is drawn again only if another tab changes it. */
  let shown = settings;

  /**
   * @template {"theme" | "lang" | "cellSize" | "holdDelay" | "firstClick"} Name
   * @param {Name} name
   * @param {Settings[Name][]} values
   * @param {(value: Settings[Name]) => string} label
   */
  const choice = (name, values, label, change = changeSettings) => {
    const control = select(
      values.map((value) => [value, label(value)]),
      settings[name],
      (value) => {
        shown = { ...shown, [name]: value };
        change({ [name]: value });
      },
    );
    control.id = `setting-${name}`;
    return field(t[name], control);
  };

  const content = () => [
    choice("lang", ["", ...Object.keys(LANGUAGES)], (lang) => LANGUAGES[lang] ?? t.automatic),
    choice("theme", THEMES, (theme) => t.themes[theme]),
    choice("cellSize", [null, ...CELL_SIZES], (size) => (size ? `${size} px` : t.automatic)),
    choice("holdDelay", HOLD_DELAYS, (delay) => `${delay} ms`),
    choice("firstClick", ["opening", "safe"], (rule) => t.firstClicks[rule], changeRules),
    settings.noGuess ? h("p", { class: "muted" }, t.firstClickWaits) : "",
    h("p", { class: "muted" }, t.private),
  ];

  const dialog = openDialog(t.settings, content());
  const draw = () => {
    shown = settings;
    fillDialog(dialog, t.settings, content());
  };
  const isStale = () =>
    /** @type {(keyof Settings)[]} */ (Object.keys(settings)).some(
      (name) => name !== "dealt" && settings[name] !== shown[name],
    );
  for (const stop of [onLanguage(draw), onSettings(() => isStale() && draw())])
    dialog.addEventListener("close", stop);
  return dialog;
}
