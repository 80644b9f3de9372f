/** The dialog that chooses one of today's boards. */

import { h } from "../../shared/dom.js";
import { openDialog } from "../dialog.js";
import { t } from "../language.js";
import { today } from "../links.js";
import { PRESET_NAMES } from "../presets.js";
import { button } from "../ui.js";

/** @param {(daily: import("../links.js").Daily) => void} play Closes the dialog once the board is there. */
export function openDaily(play) {
  const choices = PRESET_NAMES.map((name) => button(t[name], () => play({ name, date: today() })));
  return openDialog(t.daily, [h("p", {}, t.dailyMeans), h("div", { class: "row start" }, ...choices)]);
}
