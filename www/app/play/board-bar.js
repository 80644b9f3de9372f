/** The row that chooses the board: a preset or a custom size, and whether it may need a guess. */

import { h, set } from "../../shared/dom.js";
import { PRESETS } from "../../shared/presets.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { PRESET_NAMES, presetOf } from "../presets.js";
import { button } from "../ui.js";
import { changeRules, currentRules } from "./rules.js";

/**
 * @param {import("../../game/public.js").MinewiseGame} own
 * @param {(size: import("../../engine.js").Size) => void} play
 * @returns {{ nodes: HTMLElement[], update: () => void }} `update` shows the current rules.
 */
export function boardBar(own, play) {
  const sizes = [
    ...PRESET_NAMES.map((name) => button(t[name], () => play(PRESETS[name]), { id: name })),
    button(t.custom, () => goTo("custom"), { id: "custom" }),
  ];
  const toggle = h("input", { id: "no-guess", type: "checkbox", role: "switch" });
  toggle.addEventListener("change", () => changeRules(own, { noGuess: toggle.checked }));
  return {
    nodes: [
      ...sizes,
      button(t.daily, () => goTo("dailies"), { id: "daily" }),
      h("label", { class: "switch", title: t.noGuessMeans }, toggle, t.noGuess),
    ],
    update() {
      const rules = currentRules(own);
      for (const size of sizes)
        set(size, { "aria-pressed": String(size.id === (presetOf(rules) ?? "custom")) });
      toggle.checked = rules.noGuess;
    },
  };
}
