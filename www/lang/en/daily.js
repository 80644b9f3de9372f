/** The words of the Daily place in English. */

import { some } from "./grammar.js";

export const daily = {
  means: "Everyone gets the same boards, and none needs a guess. The hard ones need deeper reasoning.",
  /** @type {(hours: number, minutes: number) => string} */
  next: (hours, minutes) => `New boards in ${hours ? `${hours} h ` : ""}${minutes} min, at midnight UTC.`,
  /** @param {string} date */
  today: (date) => `Today, ${date}`,
  toToday: "Today",
  /** @param {string} preset */
  hardOf: (preset) => `${preset} (hard)`,
  notPlayed: "Not played",
  unfinished: "Unfinished",
  /** @param {string} time */
  won: (time) => `Won in ${time}`,
  /** @param {string} time */
  wonWithHelp: (time) => `Won with help in ${time}`,
  lost: "Lost",
  /** @type {(board: string, date: string) => string} */
  finish: (board, date) => `Finish ${board} of ${date}`,

  streak: "Current streak",
  longest: "Longest streak",
  boardsWon: "Boards won",
  streakRule: "Win any of today's boards without help to add a day.",
  streakKept: "Today counts. Come back tomorrow for the next.",

  previousMonth: "Previous month",
  nextMonth: "Next month",
  /** @type {(date: string, wins: number, tried: boolean) => string} */
  dayLabel: (date, wins, tried) =>
    wins ? `${date}: ${some(wins, "win")}` : tried ? `${date}: played` : date,

  /** @param {string} date */
  heading: (date) => `Minewise Daily ${date}`,
  /** @type {(board: string, outcome: string) => string} */
  line: (board, outcome) => `${board}: ${outcome}`,
  /** @param {number} days */
  inARow: (days) => `${days} days in a row`,
  copy: "Copy the result",
  selected: "Selected, for you to copy",
};
