/** The controls that filter and sort the list. They offer only the sizes, modes and years that it has. */

import { h } from "../../shared/dom.js";
import { chips, select } from "../ui.js";
import { NO_FILTER, ORDERS, PERIODS, RESULTS, gamesFrom, modeOrPlayer, sizeOf } from "./filter.js";
import { modeName, sizeName, words } from "./words.js";

/**
 * @typedef {import("./filter.js").Filter} Filter
 * @typedef {import("./filter.js").KeptGame} KeptGame
 * @typedef {[value: string, label: string][]} Options
 */

const SPEEDS = ["0.5", "1", "1.5", "2", "3", "4", "5"];
/** A list of choices with more is of no use. */
const MOST_OPTIONS = 200;

/**
 * The choice between the player's own games and the imported ones.
 * @param {KeptGame[]} games
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => void} change
 */
export function sourceChips(games, filter, change) {
  /** @type {(from: string, name: string) => [string, string]} */
  const option = (from, name) => [from, words.counted(name, gamesFrom(games, { from }).length)];
  const options = [option("", words.yours), option("imported", words.imported)];
  return chips(words.whose, options, filter.from, (from) => change({ ...NO_FILTER, from }), "from");
}

/**
 * @param {KeptGame[]} games Before they are filtered.
 * @param {Filter} filter
 * @param {(changes: Partial<Filter>) => void} change
 * @param {(keyof Filter)[]} [only] The controls to offer, if not all.
 */
export function filterBar(games, filter, change, only) {
  /** @type {(name: keyof Filter, label: string, options: Options) => HTMLElement | string} */
  const chooser = (name, label, options) => {
    if (only && !only.includes(name)) return "";
    const chosen = filter[name];
    // An address may ask for what no game has.
    if (!options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
    const control = select(options, chosen, (value) => change({ [name]: value }));
    control.id = `filter-${name}`;
    return h("label", { class: chosen && "chosen" }, h("span", { class: "eyebrow" }, label), control);
  };
  /** @type {(options: Options) => Options} */
  const orAll = (options) => [["", words.all], ...options.slice(0, MOST_OPTIONS)];

  const sizes = distinct(games, ({ rows, cols, mines }) => `${rows} ${cols} ${mines}`).sort(
    (a, b) => ORDERS.size(b) - ORDERS.size(a),
  );
  const modes = [...new Set(games.map(modeOrPlayer))].filter(Boolean).sort();
  const years = [...new Set(games.map(({ at }) => String(new Date(at).getFullYear())))].reverse();
  const results = Object.keys(RESULTS).filter(
    (result) => !filter.from || !["timed", "assisted"].includes(result),
  );
  return h(
    "div",
    { class: "filters", role: "group", "aria-label": words.filterAndSort },
    chooser("size", words.size, orAll(sizes.map((size) => [sizeOf(size), sizeName(size)]))),
    chooser(
      "mode",
      filter.from ? words.player : words.mode,
      orAll(modes.map((mode) => [mode, filter.from ? mode : modeName(mode)])),
    ),
    chooser("result", words.result, orAll(results.map((result) => [result, words.results[result]]))),
    chooser(
      "date",
      words.date,
      orAll([...Object.keys(PERIODS), ...years].map((date) => [date, words.periods[date] ?? date])),
    ),
    chooser("speed", words.speed, orAll(SPEEDS.map((speed) => [speed, words.atLeast(speed)]))),
    chooser("sort", words.order, sorts(filter)),
  );
}

/**
 * @param {Filter} filter
 * @returns {Options}
 */
const sorts = ({ from, sort }) =>
  Object.entries(words.orders).flatMap(([order, labels]) => {
    const [first, reversed] = from && order === "mode" ? words.byPlayer : labels;
    return /** @type {Options} */ ([
      [order === "date" && sort !== order ? "" : order, first],
      [`-${order}`, reversed],
    ]);
  });

/**
 * @param {KeptGame[]} games
 * @param {(game: KeptGame) => string} keyOf
 */
const distinct = (games, keyOf) => [...new Map(games.map((game) => [keyOf(game), game])).values()];
