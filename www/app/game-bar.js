/** The row under the game: how it went, and what to do with it. */

import { h } from "../shared/dom.js";
import { seconds } from "../shared/format.js";
import { t } from "./language.js";
import { openReplay } from "./replay/index.js";
import { button, facts } from "./ui.js";

/**
 * @param {import("../engine.js").WasmGame} game
 * @param {boolean} isRecord
 */
export function endBar(game, isRecord) {
  const { bbbv, bbbvSolved, bbbvPerSecond, clicks, efficiency } = game.metrics();
  const badge = game.assisted ? t.assisted : isRecord && t.newRecord;
  return [
    badge ? h("b", { class: "badge" }, badge) : "",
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
      button(t.replay, () => openReplay(game.save()), { id: "replay", class: "primary" }),
      button(t.tryAgain, () => game.retry(), { id: "retry" }),
    ),
  ];
}
