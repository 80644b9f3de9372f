/** The statistics dialog. */

import { h } from "../../shared/dom.js";
import { percent, seconds } from "../../shared/format.js";
import { openDialog, restoreFocus } from "../dialog.js";
import { acceptTransfers, pickerButton } from "../files.js";
import { t } from "../language.js";
import { presetOf } from "../presets.js";
import { categoryOf } from "../storage/results.js";
import { button, facts, redraw, select } from "../ui.js";
import { askToDelete, exportResults, importResults, loadStatistics } from "./actions.js";
import { chart } from "./chart.js";
import { speedOf } from "./summary.js";

/** @typedef {import("./summary.js").Summary} Summary */

/** @param {import("../files.js").Content} [toImport] */
export async function openStatistics(toImport) {
  let { summaries, complete } = await loadStatistics();
  /** Until another is chosen, it is the one that was played last. */
  let chosen = "";
  const body = h("div", { class: "stack" });

  const draw = () => {
    const summary = summaries.find(({ category }) => categoryOf(category) === chosen) ?? summaries.at(0);
    const content = summary
      ? [chooser(summary), ...report(summary, refresh), deleters(summary)]
      : [h("p", {}, t.noResults)];
    if (redraw(body, [...content, complete ? "" : h("p", { class: "problem" }, t.noDatabase)]))
      restoreFocus();
  };
  const refresh = async () => {
    if (!dialog.open) return;
    ({ summaries, complete } = await loadStatistics().catch(() => ({ summaries, complete })));
    draw();
  };
  /** @param {Summary} shown */
  const chooser = (shown) => {
    const options = summaries.map((summary) => /** @type {[Summary, string]} */ ([summary, nameOf(summary)]));
    const control = select(options, shown, ({ category }) => {
      chosen = categoryOf(category);
      draw();
    });
    return Object.assign(control, { id: "category", ariaLabel: t.board });
  };
  /** @param {Summary} shown */
  const deleters = (shown) => {
    const total = summaries.reduce((sum, { games }) => sum + games, 0);
    const category = categoryOf(shown.category);
    return h(
      "div",
      { class: "row start" },
      button(t.deleteThese, () =>
        askToDelete({ category }, () => t.askDeleteThese(shown.games, nameOf(shown)), refresh),
      ),
      button(t.deleteAll, () => askToDelete({}, () => t.askDeleteAll(total), refresh)),
    );
  };

  /** @param {import("../files.js").Content} content */
  const add = (content) => importResults(content).then(refresh);
  // An export that is damaged may be any text, and the import says what is wrong with it.
  const openers = { statistics: add, text: add };
  draw();
  const dialog = openDialog(t.statistics, [
    body,
    h("div", { class: "row start" }, button(t.export, exportResults), pickerButton(t.import, openers)),
    h("p", { class: "muted" }, t.private),
  ]);
  acceptTransfers(dialog, openers);
  if (toImport) add(toImport);
  return dialog;
}

/** @param {Summary} summary */
function nameOf({ category }) {
  const name = presetOf(category);
  return `${name ? t[name] : `${category.rows}×${category.cols}/${category.mines}`} · ${t.modes[category.mode]}`;
}

/**
 * @param {Summary} summary
 * @param {() => void} onDeleted
 */
function report({ games, assisted, winRate, streak, longestStreak, best, latestWins }, onDeleted) {
  const totals = facts([
    [t.games, games],
    [t.winRate, winRate === undefined ? "–" : `${percent(winRate)}%`],
    [t.streak, streak],
    [t.longestStreak, longestStreak],
    [t.badges.assisted, assisted],
  ]);
  if (!best.length) return [totals];
  /** @param {import("../storage/results.js").Result} result */
  const entry = ({ id, ms, at }) => {
    const time = () => t.seconds(seconds(ms));
    const label = t.deleteTime(time());
    const remove = () => askToDelete({ id }, () => t.askDeleteTime(time()), onDeleted);
    return h(
      "li",
      {},
      h("b", {}, time()),
      ` ${new Date(at).toLocaleDateString(document.documentElement.lang)} `,
      button("×", remove, { class: "dismiss", "aria-label": label, title: label }),
    );
  };
  return [
    totals,
    h("div", {}, h("h3", {}, t.bestTimes), h("ol", {}, ...best.map(entry))),
    chart(
      t.timeChart,
      latestWins.map(({ ms }) => ms / 1000),
    ),
    chart(t.speedChart, latestWins.map(speedOf)),
  ];
}
