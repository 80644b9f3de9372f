/** The panel of a finished game: how it went, and what to do next. */

import { h } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { icon } from "../icons.js";
import { t } from "../language.js";
import { goTo } from "../navigation.js";
import { button, facts } from "../ui.js";

/**
 * @param {import("../../engine.js").WasmGame} game
 * @param {import("./standing.js").Standing} standing
 * @param {import("./index.js").Play} play
 */
export function resultPanel(game, { badge, beatenMs }, play) {
  const { bbbv, bbbvSolved, bbbvPerSecond, clicks, efficiency } = game.metrics();
  const daily = play.games.guest?.daily;
  const won = game.status === "won";
  const best = badge === "bestTime" || badge === "bestNoFlags";
  const heading = h(
    "div",
    { class: "heading" },
    won ? h("div", { class: "medal" }, icon(best ? "games" : "tick")) : "",
    h(
      "h2",
      {},
      won
        ? t.won
        : t.lost(Math.floor((100 * game.snapshot().revealed) / (game.rows * game.cols - game.mines))),
    ),
    badge ? h("b", { class: "badge" }, t.badges[badge]) : "",
    best && beatenMs ? h("p", {}, t.fasterBy(t.seconds(seconds(beatenMs - game.elapsedMs)))) : "",
  );
  const figures = facts([
    [t.time, t.seconds(seconds(game.elapsedMs))],
    ["3BV", bbbvSolved === bbbv ? bbbv : `${bbbvSolved}/${bbbv}`, t.bbbvMeans],
    ["3BV/s", bbbvPerSecond.toFixed(2), t.speedMeans],
    [t.clicks, clicks],
    [t.efficiency, game.autoSingles ? "–" : `${Math.round(efficiency * 100)}%`, t.efficiencyMeans],
  ]);
  const actions = h(
    "div",
    { class: "actions" },
    nextButton(play),
    daily ? button(t.dailyResults, () => goTo("dailies", daily.date), { id: "daily-results" }) : "",
    button(t.reviewGame, () => goTo("review"), { id: "replay" }),
    button(t.sameBoard, () => game.retry(), { id: "retry" }),
  );
  return h("div", { class: `result ${game.status}${best ? " best" : ""}` }, heading, figures, actions);
}

/**
 * After a guest, a new game would cost the player the one that has been waiting.
 * @param {import("./index.js").Play} play
 */
function nextButton(play) {
  const attributes = { id: "next-game", class: "primary" };
  return play.games.guest && play.games.own.game?.status === "playing"
    ? button(t.resumeOwn, () => play.router.goHome(), attributes)
    : button(t.newGame, () => play.newGame(), attributes);
}
