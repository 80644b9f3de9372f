/** Which games a list shows and in which order, as it stands in the address. */

import { DAY_MS } from "../days.js";
import { presetOf } from "../presets.js";
import { maySetRecord, speedOf, variantOf } from "../storage/results.js";

/**
 * @typedef {import("../storage/kept-games.js").KeptGame} KeptGame
 * @typedef {keyof typeof TESTS} Criterion
 * @typedef {keyof typeof ORDERS} Order
 *
 * An empty value leaves out no game. `sort` is an `Order`, with `-` before it for the other way round.
 * @typedef {Record<Criterion | "from" | "sort" | "page", string>} Filter
 */

/** @type {Readonly<Filter>} */
export const NO_FILTER = {
  from: "",
  size: "",
  mode: "",
  result: "",
  date: "",
  speed: "",
  sort: "",
  page: "",
};

/** @param {import("../../engine.js").Size} size */
export const sizeOf = (size) => presetOf(size) ?? `${size.rows}x${size.cols}x${size.mines}`;

/** An imported game has no mode, and its player's name stands there. @param {KeptGame} game */
export const modeOrPlayer = (game) => (game.imported ? (game.player ?? "") : variantOf(game));

/** @param {KeptGame} game */
const isTimed = (game) => (game.imported ? game.won : maySetRecord(game));

/** @satisfies {Record<string, (game: KeptGame) => unknown>} */
export const RESULTS = {
  won: ({ won }) => won,
  lost: ({ won }) => !won,
  timed: isTimed,
  "no-flags": (game) => isTimed(game) && game.noFlags,
  assisted: (game) => !game.imported && game.assisted,
};

/** How many days each reaches back, today among them. */
export const PERIODS = { today: 1, week: 7, month: 30 };

/** From a criterion's value, the test of a game. @satisfies {Record<string, (value: string) => (game: KeptGame) => unknown>} */
const TESTS = {
  size: (size) => (game) => sizeOf(game) === size,
  mode: (mode) => (game) => modeOrPlayer(game) === mode,
  result: (result) => RESULTS[/** @type {keyof typeof RESULTS} */ (result)],
  date(date) {
    const days = PERIODS[/** @type {keyof typeof PERIODS} */ (date)];
    const [since, until] = days
      ? [new Date(Date.now() - (days - 1) * DAY_MS).setHours(0, 0, 0, 0), Infinity]
      : [0, 1].map((later) => new Date(Number(date) + later, 0).getTime());
    return ({ at }) => at >= since && at < until;
  },
  speed: (least) => (game) => speedOf(game) >= Number(least),
};

/** The key that each order sorts by, lowest first. @satisfies {Record<string, (game: KeptGame) => number | string>} */
export const ORDERS = {
  date: ({ at }) => -at,
  time: ({ ms }) => ms,
  speed: (game) => -speedOf(game),
  bbbv: ({ bbbv }) => -bbbv,
  size: ({ rows, cols, mines }) => -(rows * cols + mines / (rows * cols)),
  mode: modeOrPlayer,
  result: (game) => -(Number(game.won) + Number(isTimed(game))),
};

/** @type {Partial<Record<keyof Filter, (value: string) => boolean>>} */
const IS_VALID = {
  from: (value) => value === "imported",
  result: (value) => Object.hasOwn(RESULTS, value),
  date: (value) => Object.hasOwn(PERIODS, value) || /^\d{4}$/.test(value),
  speed: (value) => /^\d{1,3}(\.\d{1,2})?$/.test(value),
  sort: (value) => Object.hasOwn(ORDERS, value.replace(/^-/, "")),
  page: (value) => /^[1-9]\d{0,6}$/.test(value),
};

/**
 * What means nothing is passed over.
 * @param {string} argument Such as `size=expert&result=won&sort=time`.
 * @returns {Filter}
 */
export function readFilter(argument) {
  const given = new URLSearchParams(argument);
  const filter = { ...NO_FILTER };
  for (const name of /** @type {(keyof Filter)[]} */ (Object.keys(filter))) {
    const value = given.get(name) ?? "";
    if (IS_VALID[name]?.(value) ?? true) filter[name] = value;
  }
  return filter;
}

/** @param {Partial<Filter>} filter */
export const writeFilter = (filter) =>
  String(new URLSearchParams(Object.entries(filter).filter(([, value]) => value)));

/** @param {Filter} filter */
export const criteriaOf = (filter) =>
  /** @type {Criterion[]} */ (Object.keys(TESTS)).filter((name) => filter[name]);

/** @param {Filter} filter */
export const orderOf = ({ sort }) => ({
  order: /** @type {Order} */ (sort.replace(/^-/, "") || "date"),
  reversed: sort.startsWith("-"),
});

/**
 * The player's own games or the imported ones: no list mixes the two.
 * @param {KeptGame[]} games
 * @param {Pick<Filter, "from">} filter
 */
export const gamesFrom = (games, { from }) => games.filter(({ imported }) => !imported === !from);

/**
 * The games that pass, in order. Among equals the newest is first.
 * @param {KeptGame[]} games
 * @param {Filter} filter
 */
export function select(games, filter) {
  const tests = criteriaOf(filter).map((name) => TESTS[name](filter[name]));
  const { order, reversed } = orderOf(filter);
  // A loss on the second click is quick, but it is no fast game.
  const winsFirst = Number(order === "time" || order === "speed");
  const sign = reversed ? -1 : 1;
  return gamesFrom(games, filter)
    .filter((game) => tests.every((passes) => passes(game)))
    .map((game) => ({ game, key: ORDERS[order](game) }))
    .sort(
      (a, b) =>
        winsFirst * (Number(b.game.won) - Number(a.game.won)) ||
        sign * (Number(a.key > b.key) - Number(a.key < b.key)) ||
        b.game.at - a.game.at,
    )
    .map(({ game }) => game);
}
