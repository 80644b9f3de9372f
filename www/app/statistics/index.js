/** The view that adds up the player's own games, one size and mode at a time. */

import { h } from "../../shared/dom.js";
import { percent } from "../../shared/format.js";
import { gamesFrom, readFilter, sizeOf, writeFilter } from "../games/filter.js";
import { linkToList, linkToReplay } from "../games/links.js";
import { categoryName, dateText, timeText, words } from "../games/words.js";
import { t } from "../language.js";
import { setArgument } from "../navigation.js";
import { speedOf, variantOf } from "../storage/results.js";
import { facts, redraw, select } from "../ui.js";
import { chart } from "./chart.js";
import { summariseAll } from "./summary.js";

/**
 * @typedef {import("./summary.js").Summary} Summary
 * @typedef {import("../storage/kept-games.js").OwnGame} OwnGame
 */

/** @param {Summary} summary */
const filterOf = ({ category }) => ({ size: sizeOf(category), mode: variantOf(category) });

/** @type {import("../games/index.js").MakeView} */
export function statisticsView(library, argument) {
  const { size, mode } = readFilter(argument);
  /** Until another is chosen, it is the one that was played last. */
  let chosen = writeFilter({ size, mode });
  const element = h("div", { class: "stack statistics" });

  function draw() {
    const summaries = summariseAll(/** @type {OwnGame[]} */ (gamesFrom(library.games, { from: "" })));
    const shown = summaries.find((summary) => writeFilter(filterOf(summary)) === chosen) ?? summaries.at(0);
    if (!shown) return void redraw(element, [h("p", { class: "card empty" }, words.noGames)]);
    const options = summaries.map(
      (each) => /** @type {[Summary, string]} */ ([each, categoryName(each.category)]),
    );
    const chooser = select(options, shown, (summary) => {
      chosen = writeFilter(filterOf(summary));
      setArgument(chosen);
      draw();
    });
    redraw(element, [
      Object.assign(chooser, { id: "category", ariaLabel: words.sizeAndMode }),
      ...report(shown),
    ]);
  }

  return { element, draw, argument: () => chosen };
}

/** @param {Summary} summary */
function report(summary) {
  const { games, assisted, winRate, streak, longestStreak, best, bestNoFlags, latestWins } = summary;
  const filter = filterOf(summary);
  const totals = h(
    "div",
    { class: "card stack" },
    facts([
      [words.played, games],
      [words.winRate, winRate === undefined ? "–" : `${percent(winRate)}%`],
      [words.streak, streak],
      [words.longestStreak, longestStreak],
      [t.badges.assisted, assisted],
    ]),
    linkToList(filter, words.seeGames(games)),
  );
  if (!best.length) return [totals, h("p", { class: "muted" }, words.noTimes)];
  /** @type {(title: string, games: OwnGame[], result: string, more: string) => HTMLElement} */
  const ranking = (title, games, result, more) =>
    h(
      "section",
      { class: "card ranking" },
      h("h3", {}, title),
      ...(games.length
        ? [
            h("ol", {}, ...games.map((game) => entry(game, result))),
            linkToList({ ...filter, result, sort: "time" }, more),
          ]
        : [h("p", { class: "muted" }, words.noTimesWithoutFlags)]),
    );
  const panels = [
    ranking(words.bestTimes, best, "timed", words.allTimes),
    ranking(words.bestWithoutFlags, bestNoFlags, "no-flags", words.allTimesWithoutFlags),
    chart(
      words.timeChart,
      latestWins.map(({ ms }) => ms / 1000),
    ),
    chart(words.speedChart, latestWins.map(speedOf)),
  ];
  return [totals, h("div", { class: "panels" }, ...panels), h("p", { class: "muted" }, words.speedMeans)];
}

/**
 * @param {OwnGame} game
 * @param {string} ranking A game may be in two.
 */
function entry(game, ranking) {
  const [time, date] = [timeText(game.ms), dateText(game.at)];
  const link = linkToReplay(game.id, time, words.watch(`${time}, ${date}`));
  link.id += `-${ranking}`;
  return h(
    "li",
    {},
    h("b", {}, game.hasReplay ? link : time),
    h("span", {}, game.hasReplay ? `${speedOf(game).toFixed(2)} 3BV/s` : words.noReplay),
    h("span", {}, date),
  );
}
