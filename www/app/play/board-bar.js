/** What the header says of the board: the choice of size, or a guest's title and the way back. */

import { h, set } from "../../shared/dom.js";
import { PRESETS } from "../../shared/presets.js";
import { icon } from "../icons.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { PRESET_NAMES, presetOf } from "../presets.js";
import { button, iconButton } from "../ui.js";
import { currentRules } from "./rules.js";

/**
 * A wide screen shows every size. A narrow one shows the current one, which leads to the others.
 * @param {import("./index.js").Play} play
 * @returns {{ nodes: HTMLElement[], update: () => void }} `update` shows the current size.
 */
export function sizeBar(play) {
  const sizes = [
    ...PRESET_NAMES.map((name) => button(t[name], () => play.newGame(PRESETS[name]), { id: name })),
    button(t.custom, () => goTo("custom"), { id: "custom" }),
  ];
  const label = h("span");
  const chooser = button("", () => goTo("size"), { id: "size", class: "icon", "aria-haspopup": "dialog" });
  chooser.append(label, icon("down"));
  return {
    nodes: [h("div", { class: "sizes" }, ...sizes), chooser],
    update() {
      const rules = currentRules(play.games.own);
      const preset = presetOf(rules);
      for (const size of sizes) set(size, { "aria-pressed": String(size.id === (preset ?? "custom")) });
      const name = preset ? t[preset] : `${rules.rows}×${rules.cols}`;
      if (label.textContent !== name) label.textContent = name;
      chooser.ariaLabel = t.sizeIs(name);
    },
  };
}

/**
 * @param {import("./games.js").Guest} guest
 * @param {() => void} goHome
 */
export function guestBar({ daily, element }, goHome) {
  const other = element.game?.seed === undefined ? t.sharedBoard : t.savedGame;
  return [
    iconButton("back", t.backToOwn, goHome, { id: "back" }),
    h("h2", {}, daily ? t.dailyTitle(t[daily.name], daily.date, daily.hard) : other),
  ];
}
