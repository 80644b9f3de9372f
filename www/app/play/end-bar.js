/** The row under a finished game: how it went, and what to do with it. */

import { h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { button, facts } from "../ui.js";

/**
 * @param {import("../../engine.js").WasmGame} game
 * @param {import("./standing.js").Standing["badge"]} badge
 */
export function endBar(game, badge) {
  const { bbbv, bbbvSolved, bbbvPerSecond, clicks, efficiency } = game.metrics();
  return [
    badge ? h("b", { class: "badge" }, t.badges[badge]) : "",
    facts([
      [t.time, t.seconds(seconds(game.elapsedMs))],
      ["3BV", bbbvSolved === bbbv ? bbbv : `${bbbvSolved}/${bbbv}`],
      ["3BV/s", bbbvPerSecond.toFixed(2)],
      [t.clicks, clicks],
      [t.efficiency, `${Math.round(efficiency * 100)}%`],
    ]),
    h(
      "div",
      { class: "row" },
      button(t.replay, () => goTo("review"), { id: "replay", class: "primary" }),
      button(t.tryAgain, () => game.retry(), { id: "retry" }),
    ),
  ];
}
