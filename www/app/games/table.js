/** One page of games as a table. Tab stops in one row only, and the arrow keys go from row to row. */

import { clamp, h, set } from "../../shared/dom.js";
import { seconds } from "../../shared/format.js";
import { t } from "../language.js";
import { speedOf, variantOf } from "../storage/results.js";
import { button, pictureButton } from "../ui.js";
import { askToDelete, offerDownload } from "./actions.js";
import { orderOf } from "./filter.js";
import { linkToReplay } from "./links.js";
import { dateText, modeName, sizeName, timeText, words } from "./words.js";

/**
 * @typedef {import("./filter.js").Filter} Filter
 * @typedef {import("./filter.js").KeptGame} KeptGame
 */

const CONTROLS = "a, button";

/**
 * @param {KeptGame[]} games
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => void} change
 */
export function gameTable(games, filter, change) {
  const { order, reversed } = orderOf(filter);
  /** @type {(name: import("./filter.js").Order, label: string, rises?: boolean) => HTMLElement} */
  const heading = (name, label, rises = false) => {
    const sort = () => change({ sort: name === order && !reversed ? `-${name}` : name });
    const direction = rises === reversed ? "descending" : "ascending";
    return h(
      "th",
      { scope: "col", class: `col-${name}`, "aria-sort": name === order && direction },
      // For the keyboard, the list of orders does the same in one stop.
      button(label, sort, { id: `sort-${name}`, class: "quiet", tabindex: -1 }),
    );
  };
  const rows = games.map(rowOf);
  const body = h("tbody", {}, ...rows);
  followFocus(body, rows);
  const headings = h(
    "tr",
    {},
    heading("size", words.size),
    heading("mode", filter.from ? words.player : words.mode, true),
    heading("date", words.date),
    heading("result", words.result),
    heading("time", t.time, true),
    heading("bbbv", "3BV"),
    heading("speed", "3BV/s"),
    h("th", { scope: "col", class: "col-actions" }, h("span", { class: "unseen" }, words.actions)),
  );
  return h(
    "table",
    { "aria-label": filter.from ? words.imported : words.yours },
    h("thead", {}, headings),
    body,
  );
}

/** @param {KeptGame} game */
function rowOf(game) {
  const { id, hasReplay } = game;
  const [size, date, outcome] = [sizeName(game), dateText(game.at), outcomeOf(game)];
  const mode = game.imported ? (game.player ?? game.name) : modeName(variantOf(game));
  const name = words.gameName(size, outcome, timeText(game.ms), date);
  const note = game.imported ? game.format.toUpperCase() : noteOf(game);
  const notes = [game.noFlags && words.noFlags, note].filter(Boolean).join(" · ");
  const link = hasReplay ? linkToReplay(id, size, words.watch(name)) : undefined;
  const result = () => h("span", { class: game.won ? "won" : "lost" }, outcome);
  /** What a narrow screen has no column for. @type {(content: Node | string) => HTMLElement} */
  const folded = (content) => h("small", { class: "folded" }, content);
  const row = h(
    "tr",
    { class: link && "watchable" },
    h(
      "th",
      { scope: "row", class: "col-size" },
      link ?? size,
      folded(h("bdi", {}, mode)),
      folded(date),
      notes && folded(notes),
      link ? "" : h("small", {}, words.noReplay),
    ),
    h("td", { class: "col-mode" }, h("bdi", {}, mode), notes && h("small", {}, notes)),
    h("td", { class: "col-date" }, date),
    h("td", { class: "col-result" }, result()),
    h("td", { class: "col-time" }, seconds(game.ms), folded(result())),
    h("td", { class: "col-bbbv" }, String(game.bbbv), game.won ? "" : h("small", {}, words.solvedOnly)),
    h("td", { class: "col-speed" }, speedOf(game).toFixed(2)),
    h(
      "td",
      { class: "col-actions" },
      hasReplay ? action("download", id, words.download(name), () => offerDownload(game)) : "",
      action("delete", id, words.deleteGame(name), () =>
        askToDelete([game], () => words.askDeleteGame(name)),
      ),
    ),
  );
  row.addEventListener(
    "click",
    ({ target }) => /** @type {Element} */ (target).closest(CONTROLS) || link?.click(),
  );
  return row;
}

/** @param {KeptGame} game */
const outcomeOf = (game) =>
  game.won ? words.won : game.imported && game.givenUp ? words.givenUp : words.lost;

/** @param {import("../storage/results.js").Result} result */
const noteOf = ({ assisted, begunElsewhere }) =>
  assisted ? t.badges.assisted : begunElsewhere && t.badges.begunElsewhere;

/**
 * @param {"download" | "delete"} icon
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} act
 */
const action = (icon, id, label, act) => set(pictureButton(icon, label, act), { id: `${icon}-${id}` });

/**
 * @param {HTMLElement} body
 * @param {HTMLElement[]} rows
 */
function followFocus(body, rows) {
  /** @param {Element} row */
  const controlsOf = (row) => /** @type {HTMLElement[]} */ ([...row.querySelectorAll(CONTROLS)]);
  /** @param {number} current */
  const stopAt = (current) =>
    rows.forEach((row, place) =>
      controlsOf(row).forEach((node) => (node.tabIndex = place === current ? 0 : -1)),
    );
  const focused = () => rows.findIndex((row) => row.contains(document.activeElement));
  stopAt(0);
  body.addEventListener("focusin", () => stopAt(focused()));
  body.addEventListener("keydown", (event) => {
    const from = focused();
    const to = { ArrowUp: from - 1, ArrowDown: from + 1, Home: 0, End: rows.length }[event.key];
    if (to === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    const [kind] = /** @type {Element} */ (event.target).id.split("-");
    const controls = controlsOf(rows[clamp(to, 0, rows.length - 1)]);
    (controls.find(({ id }) => id.startsWith(kind)) ?? controls[0]).focus();
  });
}
