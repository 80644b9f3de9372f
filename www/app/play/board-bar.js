/** The row that chooses the board: a preset or a custom size, and whether it may need a guess. */

import { h, set } from "../../shared/dom.js";
import { PRESETS } from "../../shared/presets.js";
import { t } from "../language.js";
import { openPlace } from "../places.js";
import { PRESET_NAMES, presetOf } from "../presets.js";
import { button } from "../ui.js";
import { changeRules, currentRules } from "./rules.js";

/**
 * @param {import("../../game/public.js").MinewiseGame} own
 * @param {(size: import("../../engine.js").Size) => void} play
 * @param {(daily: import("../links.js").Daily) => void} playDaily
 * @returns {{ nodes: HTMLElement[], update: () => void }} `update` shows the current rules.
 */
export function boardBar(own, play, playDaily) {
  const custom = () =>
    openPlace(import("../custom/index.js"), ({ openCustom }) => openCustom(currentRules(own), play));
  const daily = () => openPlace(import("../daily/index.js"), ({ openDaily }) => openDaily(playDaily));
  const sizes = [
    ...PRESET_NAMES.map((name) => button(t[name], () => play(PRESETS[name]), { id: name })),
    button(t.custom, custom, { id: "custom" }),
  ];
  const toggle = h("input", { id: "no-guess", type: "checkbox", role: "switch" });
  toggle.addEventListener("change", () => changeRules(own, { noGuess: toggle.checked }));
  return {
    nodes: [
      ...sizes,
      button(t.daily, daily, { id: "daily" }),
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
