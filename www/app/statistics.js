/** The statistics dialog. */

import { h } from "../shared/dom.js";
import { percent, seconds } from "../shared/format.js";
import { presetOf } from "./board-bar.js";
import { chart } from "./chart.js";
import { acceptTransfers, download, pickerButton } from "./files.js";
import { t } from "./language.js";
import { allResults, exportResults, importResults } from "./results.js";
import { categoryOf, speedOf, summarise } from "./summary.js";
import { button, facts, openDialog, select } from "./ui.js";

/** @typedef {import("./results.js").Result} Result */

const CHARTED_WINS = 50;

export function openStatistics() {
  const body = h("div", { class: "stack" });
  const status = h("p", { role: "status" });
  /** @type {import("./files.js").Receiver} */
  const receive = (content) => {
    try {
      status.textContent = t.imported(importResults(content));
      draw(body);
    } catch (error) {
      status.textContent = t.notStatistics(/** @type {Error} */ (error).message);
    }
  };
  const save = button(t.export, () => download("minewise-statistics.json", exportResults()));
  const transfer = h("div", { class: "row start" }, save, pickerButton(t.import, receive));
  draw(body);
  acceptTransfers(
    openDialog(t.statistics, [body, transfer, status, h("p", { class: "muted" }, t.private)]),
    receive,
  );
}

/**
 * Starts at the size and mode that was played last.
 * @param {HTMLElement} body
 */
function draw(body) {
  const results = allResults();
  const latest = new Map(results.toReversed().map((result) => [categoryOf(result), nameOf(result)]));
  if (!latest.size) return body.replaceChildren(h("p", {}, t.noResults));
  const details = h("div", { class: "stack" });
  /** @param {string} category */
  const show = (category) =>
    details.replaceChildren(...report(results.filter((result) => categoryOf(result) === category)));
  const [[first]] = latest;
  const chooser = select([...latest], first, show);
  chooser.ariaLabel = t.board;
  show(first);
  body.replaceChildren(chooser, details);
}

/** @param {Result} result */
function nameOf(result) {
  const name = presetOf(result);
  return `${name ? t[name] : `${result.rows}×${result.cols}/${result.mines}`} · ${t.modes[result.mode]}`;
}

/** @param {Result[]} results */
function report(results) {
  const { games, assisted, wins, winRate, streak, longestStreak, best } = summarise(results);
  const totals = facts([
    [t.games, games],
    [t.winRate, winRate === undefined ? "–" : `${percent(winRate)}%`],
    [t.streak, streak],
    [t.longestStreak, longestStreak],
    [t.assisted, assisted],
  ]);
  if (!wins.length) return [totals];
  /** @param {Result} result */
  const entry = ({ ms, at }) =>
    h(
      "li",
      {},
      h("b", {}, t.seconds(seconds(ms))),
      ` ${new Date(at).toLocaleDateString(document.documentElement.lang)}`,
    );
  const charted = wins.slice(-CHARTED_WINS);
  return [
    totals,
    h("div", {}, h("h3", {}, t.bestTimes), h("ol", {}, ...best.map(entry))),
    chart(
      t.timeChart,
      charted.map(({ ms }) => ms / 1000),
    ),
    chart(t.speedChart, charted.map(speedOf)),
  ];
}
