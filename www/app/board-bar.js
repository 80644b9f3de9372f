/** The row that chooses the board: a preset or a custom size, and whether it may need a guess. */

import { preset } from "../engine.js";
import { h } from "../shared/dom.js";
import { askCustomSize } from "./custom.js";
import { t } from "./language.js";
import { button, openDialog } from "./ui.js";

export const PRESETS = /** @type {const} */ (["beginner", "intermediate", "expert"]);

/**
 * The preset that has this size, if any.
 * @param {import("../engine.js").Size} size
 */
export const presetOf = ({ rows, cols, mines }) =>
  PRESETS.find((name) => Object.values(preset(name)).join() === [rows, cols, mines].join());

/**
 * @param {import("./settings.js").Settings} settings
 * @param {{ play: (size: import("../engine.js").Size) => void, setNoGuess: (on: boolean) => void, playDaily: (name: string) => void }} actions
 */
export function boardBar(settings, { play, setNoGuess, playDaily }) {
  const current = presetOf(settings) ?? "custom";
  /** @type {(name: (typeof PRESETS)[number] | "custom", onclick: () => void) => HTMLElement} */
  const choice = (name, onclick) =>
    button(t[name], onclick, { id: name, "aria-pressed": String(name === current) });
  const toggle = h("input", { id: "no-guess", type: "checkbox", role: "switch", checked: settings.noGuess });
  toggle.addEventListener("change", () => setNoGuess(toggle.checked));
  return [
    ...PRESETS.map((name) => choice(name, () => play(preset(name)))),
    choice("custom", () => askCustomSize(settings, play)),
    button(t.daily, () => askDaily(playDaily), { id: "daily" }),
    h("label", { class: "switch", title: t.noGuessMeans }, toggle, t.noGuess),
  ];
}

/** @param {(name: string) => void} choose */
function askDaily(choose) {
  const choices = PRESETS.map((name) =>
    button(t[name], () => {
      dialog.close();
      choose(name);
    }),
  );
  const dialog = openDialog(t.daily, [
    h("p", {}, t.dailyMeans),
    h("div", { class: "row start" }, ...choices),
  ]);
}
