/** The choice of size, where the header has no room to show them all. */

import { set, svg } from "../../shared/dom.js";
import { PRESETS } from "../../shared/presets.js";
import { closeDialogs, openDialog } from "../dialog.js";
import { t } from "../language.js";
import { currentRules } from "../play/rules.js";
import { PRESET_NAMES, presetOf } from "../presets.js";
import { entry, leadTo, list, otherWaysToPlay } from "./entry.js";

/** @type {import("../places.js").Place["open"]} */
export function open(_, play) {
  const rules = currentRules(play.games.own);
  const chosen = presetOf(rules);
  const presets = PRESET_NAMES.map((name, place) => {
    const start = () => {
      closeDialogs();
      play.newGame(PRESETS[name]);
    };
    const row = entry(tiles(place + 2), t[name], t.sizeOf(PRESETS[name]), start);
    return set(row, { "aria-current": name === chosen && "true" });
  });
  const custom = entry("custom", t.custom, chosen ? undefined : t.sizeOf(rules), leadTo("custom"));
  return openDialog(
    t.newGame,
    [list(...presets, set(custom, { "aria-current": !chosen && "true" })), otherWaysToPlay(play)],
    { class: "sheet" },
  );
}

/**
 * A picture of a board.
 * @param {number} side In cells.
 */
function tiles(side) {
  const lines = Array.from({ length: side + 1 }, (_, line) => 3 + (18 * line) / side);
  const d = lines.map((at) => `M3 ${at}h18M${at} 3v18`).join("");
  return svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d }));
}
