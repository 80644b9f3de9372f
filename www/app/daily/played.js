/** What this browser has played of the dailies. */

import { dailyGame } from "../play/daily-game.js";
import { PRESET_NAMES } from "../presets.js";
import { dailyResults } from "../storage/dailies.js";
import { readAll } from "../storage/database.js";
import { idsOfGame } from "../storage/fingerprint.js";
import { waitingRecords } from "../storage/records.js";
import { isDay } from "../days.js";

/**
 * @typedef {import("../links.js").Daily} Daily
 * @typedef {Daily & import("./streak.js").Finished} Finished
 * @typedef {{ finished: Finished[], unfinished: Daily[] }} Played
 */

/** Only the latest days with unfinished boards are shown, as each day's boards must be made to name them. */
const UNFINISHED_DAYS = 7;

/**
 * A day's boards: each preset's plain one, then its hard one.
 * @param {string} date
 * @returns {Daily[]}
 */
export const dailiesOf = (date) =>
  PRESET_NAMES.flatMap((name) => [false, true].map((hard) => ({ name, date, hard })));

/**
 * @template {Daily} Entry
 * @param {Entry[]} entries
 * @param {Daily} daily
 */
export const entryFor = (entries, { name, date, hard }) =>
  entries.find((entry) => entry.name === name && entry.date === date && entry.hard === hard);

/**
 * It never rejects: what cannot be read counts as not played.
 * @returns {Promise<Played>}
 */
export async function readPlayed() {
  const [results, stored] = await Promise.all([dailyResults(), readAll("boards").catch(() => [])]);
  const finished = results.filter(({ date }) => isDay(date));
  const boards = new Map([...stored, ...waitingRecords("boards")].map((board) => [board.id, board]));
  const begun = [...boards.values()].filter(({ day, opened, ended }) => day && opened && !ended);
  const days = [...new Set(begun.map(({ day = "" }) => day))].filter(isDay).sort().reverse();
  const unfinished = days
    .slice(0, UNFINISHED_DAYS)
    .flatMap(dailiesOf)
    .filter((daily) =>
      begun.some(
        ({ id, day, hard }) => day === daily.date && Boolean(hard) === daily.hard && id === boardIdOf(daily),
      ),
    );
  return { finished, unfinished };
}

/** @type {Map<string, string>} */
const boardIds = new Map();

/** @param {Daily} daily */
function boardIdOf(daily) {
  const key = JSON.stringify(daily);
  if (!boardIds.has(key)) {
    const game = dailyGame(daily);
    boardIds.set(key, idsOfGame(game).boardId);
    game.free();
  }
  return boardIds.get(key);
}
