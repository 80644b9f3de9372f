/** What the header says of the board: the choice of size, or a guest's title and the way back. */

import { h, set } from "../../shared/dom.js";
import { PRESETS } from "../../shared/presets.js";
import { formatDay } from "../days.js";
import { icon } from "../icons.js";
import { t } from "../language.js";
import { today } from "../links.js";
import { goTo } from "../navigation.js";
import { PRESET_NAMES, presetOf } from "../presets.js";
import { button, iconButton, titled } from "../ui.js";
import { currentRules, rulesLabel } from "./rules.js";

/**
 * A wide screen shows every size. A narrow one shows the current one, which leads to the others.
 * Rules other than the usual ones are named beside it.
 * @param {import("./index.js").Play} play
 * @returns {{ nodes: HTMLElement[], update: () => void }} `update` shows the current size.
 */
export function sizeBar(play) {
  const sizes = [
    ...PRESET_NAMES.map((name) => button(t[name], () => play.newGame(PRESETS[name]), { id: name })),
    button(t.custom, () => goTo("custom"), { id: "custom" }),
  ];
  const [label, note] = [h("span"), h("small")];
  const toRules = button("", () => goTo("rules"), { id: "own-rules", class: "quiet", hidden: true });
  const chooser = button("", () => goTo("size"), { id: "size", class: "icon", "aria-haspopup": "dialog" });
  chooser.append(h("span", { class: "titled" }, label, " ", note), icon("down"));
  return {
    nodes: [h("div", { class: "sizes" }, ...sizes), toRules, chooser],
    update() {
      const rules = currentRules(play.games.own);
      const preset = presetOf(rules);
      for (const size of sizes) set(size, { "aria-pressed": String(size.id === (preset ?? "custom")) });
      const name = preset ? t[preset] : `${rules.rows}×${rules.cols}`;
      const unusual = rulesLabel(play.games.own, { unusualOnly: true });
      const spoken = t.sizeIs(`${name} ${unusual}`.trim());
      if (chooser.ariaLabel === spoken) return;
      chooser.ariaLabel = spoken;
      label.textContent = name;
      note.textContent = toRules.textContent = unusual;
      toRules.hidden = !unusual;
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
    daily ? dailyHeading(daily) : h("h2", {}, other),
  ];
}

/** Two short lines, which is all that a phone has room for. @param {import("../links.js").Daily} daily */
function dailyHeading({ name, date, hard }) {
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const day = formatDay(date, { year, month: "short", day: "numeric" });
  return h("h2", { "aria-label": t.dailyTitle(t[name], date, hard) }, titled(t[name], t.dailyOf(day, hard)));
}
