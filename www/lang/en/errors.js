/** What the page says of each `kind` of error, in English. Rows, columns and results arrive counted from zero. */

import { game } from "./game.js";
import { some } from "./grammar.js";

/** @type {Record<import("../../engine.js").ContentKind, string>} */
export const KINDS = {
  save: "a saved game",
  layout: "a board with its mines",
  position: "a position: a board whose mines are hidden",
  link: "a link to a game",
  statistics: "a statistics export",
  pdf: "a PDF document",
  image: "a picture",
  archive: "a compressed archive",
  replay: "a replay from another program",
  binary: "some other kind of file",
  text: "text with no link, saved game or board in it",
  empty: "empty",
};

/** @type {Record<string, string>} */
const NUMBERS = { rows: "The number of rows", cols: "The number of columns", mines: "The number of mines" };

/** @type {Record<keyof import("../../app/storage/results.js").Result, string>} */
const RESULT_PARTS = {
  id: "name",
  at: "date",
  rows: "number of rows",
  cols: "number of columns",
  mines: "number of mines",
  mode: "mode",
  won: "outcome",
  assisted: "record of help",
  ms: "time",
  bbbv: "3BV",
  clicks: "number of clicks",
  begunElsewhere: "record of where it began",
  level: "level",
  guesses: "rule for guesses",
  autoSingles: "record of automatic moves",
  noFlags: "record of flags",
  day: "daily's date",
};

const MOST_NAMED = 12;
const NO_SUCH_DAILY =
  "A daily link names beginner, intermediate or expert, and a real date such as 2027-01-31.";

/** Why another program's replay cannot be opened. @type {Record<string, string>} */
const REPLAY_FAULTS = {
  "cut-short": "is cut short",
  header: "is damaged at its start",
  board: "is damaged: its size and its mines do not agree",
  event: "is damaged: one of its mouse actions cannot be read",
  version: "is of a version that Minewise cannot read",
  mode: "is of a game mode that Minewise cannot play back",
  "too-large": "is too large to open",
  "no-moves": "has no click that opens a cell",
  result: "is damaged or cut short: it is marked as won, but its clicks do not win",
};

/** @type {Record<string, string>} */
const NOT_IN_EVF = {
  size: "a board with more than 255 rows or columns",
  length: "a game with so many mouse actions",
  position: "a game that began from a position",
  rules: "a game in which cells opened by themselves",
  "no-moves": "a game in which no cell was opened",
};

/** @type {Record<string, (facts: Record<string, any>) => string>} */
export const errors = {
  range: ({ name, min, max }) =>
    name.includes("MBF")
      ? `An MBF file holds at most ${max} rows and ${max} columns.`
      : `${NUMBERS[name] ?? "That"} must be a whole number from ${min} to ${max}.`,
  argument: ({ name }) => (name === "date" ? NO_SUCH_DAILY : "That is not one of the choices."),
  "cell-count": ({ found, expected }) =>
    `The board has ${some(found, "cell")}, but its size needs ${expected}.`,
  "out-of-bounds": () => "That cell is not on the board.",
  inconsistent({ numbers, mines }) {
    const facts = /** @type {{ row: number, col: number, number: number }[]} */ (numbers)
      .slice(0, MOST_NAMED)
      .map(({ row, col, number }) => `the ${number} in ${game.place(row, col)}`);
    if (numbers.length > MOST_NAMED) facts.push(`${numbers.length - MOST_NAMED} more`);
    if (typeof mines === "number") facts.push(`a total of ${some(mines, "mine")}`);
    return `No placing of the mines fits ${new Intl.ListFormat("en").format(facts)}.`;
  },
  "no-guess-failed": ({ mines }) => `No board with ${some(mines, "mine")} was found that needs no guess.`,
  "level-failed": ({ mines }) =>
    `No board of that level was found with this size and ${some(mines, "mine")}.`,
  "too-tangled": () => "This position is too tangled to count.",
  "not-over": () => "That needs a finished game.",
  "no-mines-yet": () => "That game has no mines yet: they are laid when the first cell is opened.",
  "too-many-moves": ({ max }) => `This game has reached the limit of ${max} moves.`,

  empty: () => "There is nothing in it.",
  "too-large": ({ max, moves }) =>
    moves
      ? `It has ${moves} moves, and the limit is ${max}.`
      : `It is larger than the limit of ${max >> 20} MiB.`,
  "board-too-large": ({ line, max }) =>
    `Line ${line} goes past the largest board, which is ${max} by ${max}.`,
  symbol: ({ line, found, allowed }) => `Line ${line} has “${found}” where one of ${allowed} belongs.`,
  "row-length": ({ line, found, expected }) =>
    `Line ${line} has ${some(found, "cell")}, but the board is ${expected} wide.`,
  "no-safe-cell": () => "The board is all mines: at least one cell must be safe.",
  "row-count": ({ found, expected }) =>
    `The size line promises ${some(expected, "row")}, but the board has ${found}.`,
  "mine-count": ({ found, expected }) =>
    `The size line promises ${some(expected, "mine")}, but the board has ${found}.`,
  "no-mine-count": () => "The position does not say how many mines it has.",
  "mixed-marks": ({ line, found, other }) =>
    `Line ${line} has “${found}”, but the board also has “${other}”. Use one mark for covered cells, and 0 for empty ones.`,
  "wrong-number": ({ line, found, expected }) =>
    `Line ${line} has a ${found} that touches ${some(expected, "mine")}.`,
  "not-a-save": () => "It is not a game saved by Minewise.",
  "newer-version": () => "The saved game needs a newer Minewise.",
  damaged: () => "The saved game is damaged or cut short.",
  "damaged-puzzle": () => "The puzzle's link is damaged or cut short.",
  "newer-puzzle": () => "The puzzle needs a newer Minewise.",
  replay: ({ format, cause, line }) =>
    `The ${format.toUpperCase()} replay ${line ? `is damaged at line ${line}` : REPLAY_FAULTS[cause]}.`,
  "evf-cannot-hold": ({ what }) => `An EVF file cannot hold ${NOT_IN_EVF[what]}.`,
  "mbf-length": () => "The MBF file is damaged or cut short.",
  "mbf-empty": () => "The MBF file has no rows or no columns.",
  "mbf-mine": ({ row, col }) =>
    `The MBF file's mine in ${game.place(row, col)} is off the board or listed twice.`,
  "wrong-kind": ({ found }) => `It is ${KINDS[/** @type {keyof typeof KINDS} */ (found)]}.`,

  "no-such-daily": () => NO_SUCH_DAILY,
  "no-such-guest": () => "This address stands for a file that is not open in this browser.",
  "unreadable-file": () => "The browser could not read the file.",
  "not-an-export": ({ line }) =>
    `It is not a statistics export, or it is damaged or cut short${line > 1 ? ` at line ${line}` : ""}.`,
  "damaged-line": ({ line }) => `Line ${line} of the export is damaged.`,
  "export-cut-short": ({ missing }) => `The export is cut short: it lacks ${some(missing, "record")}.`,
  "not-a-replay": ({ found }) => `It is ${KINDS[/** @type {keyof typeof KINDS} */ (found)]}, not a replay.`,
  "too-many-files": ({ max }) => `The folder has more than ${max} files.`,
  "no-such-game": () => "That game's replay is not kept in this browser.",
  "bad-progress": () => "The progress in Learn is damaged, or needs a newer Minewise.",
  "newer-export": () => "The export needs a newer Minewise.",
  "bad-result": ({ index, field }) =>
    `The ${RESULT_PARTS[/** @type {keyof typeof RESULT_PARTS} */ (field)]} of game ${index + 1} is missing or damaged.`,
  "storage-full": () => "This browser's storage is full.",
  "storage-blocked": () => "This browser's storage is blocked.",
  "not-fetched": () => "A part of Minewise could not be fetched. Check the connection, and reload the page.",
  unexpected: () => "Something went wrong. Reloading the page may help.",
};
