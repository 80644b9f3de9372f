/** English. Rows and columns arrive counted from zero, and are spoken from one. */

import { capital, some } from "./grammar.js";

/** @type {(row: number, col: number) => string} */
const place = (row, col) => `row ${row + 1}, column ${col + 1}`;

/** Cell codes 9 to 13. */
const STATES = ["covered", "flagged", "mine", "exploded mine", "wrong flag"];

/** What each kind of mark is called aloud. */
const MARKS = {
  safe: "hint: safe",
  mine: "hint: a mine",
  "wrong-flag": "hint: wrong flag",
  guess: "hint: best guess",
  "known-safe": "known to be safe",
  "known-mine": "a known mine",
  "if-safe": "safe only if the supposition holds",
  "if-mine": "a mine only if the supposition holds",
  clue: "part of the proof",
  start: "start here",
  played: "the move made",
  conflict: "in conflict",
  question: "question mark",
  satisfied: "all flagged",
};

/** @type {(code: number) => string} */
const state = (code) => STATES[code - 9] ?? (code ? `${some(code, "mine")} nearby` : "empty");

/** @param {boolean} exact */
const stuck = (exact) => (exact ? "No cell is provably safe" : "No safe cell was found");

export const board = {
  /** @type {(rows: number, cols: number) => string} */
  board: (rows, cols) => `Minefield, ${some(rows, "row")} by ${some(cols, "column")}`,
  /** @type {(code: number, row: number, col: number, shown: { risk: string, kind?: keyof typeof MARKS, notes: string[] }) => string} */
  cell: (code, row, col, { risk, kind, notes }) =>
    `${state(code)}, ${risk && `${risk}% risk, `}${kind ? `${MARKS[kind]}, ` : ""}${notes.length ? `${notes.join(", ")}, ` : ""}${place(row, col)}`,
};

export const game = {
  newGame: "New game",
  flagMode: "Flag mode",
  pause: "Pause",
  hint: "Hint",
  undo: "Undo",
  odds: "Show probabilities",
  help: "How to play",
  minesLeft: "Mines left",
  time: "Time",
  close: "Close",
  paused: "Paused",
  resume: "Resume",
  searching: "Looking for a board that needs no guess…",
  /** @type {(touch: boolean, flagMode: boolean) => string} */
  welcome(touch, flagMode) {
    const usual = touch ? "Tap to open, hold to flag." : "Click to open, right-click to flag.";
    const flagging = touch
      ? "Flag mode is on: tap to flag, hold to open."
      : "Flag mode is on: a click flags.";
    return `Open every cell but the mines. A number counts the mines around it. ${flagMode ? flagging : usual}`;
  },
  loading: "Your move is made as soon as the game has loaded…",
  replaced: "Your last game was unfinished.",
  newGameWithOffer: "New game. Undo brings back the one that was unfinished.",
  bringBack: "Bring it back",
  noHelp: "The help could not be fetched.",

  /** @type {(on: boolean) => string} */
  mode: (on) => (on ? "Flag mode: a tap flags." : "Dig mode: a tap opens."),
  nothingChanged: "Nothing changed.",
  /** @type {(on: boolean, left: number) => string} */
  flagged: (on, left) => `${on ? "Flagged" : "Flag cleared"}. ${some(left, "mine")} left.`,
  /** @type {(code: number) => string} */
  openedOne: (code) => `Opened: ${state(code)}.`,
  /** @type {(count: number) => string} */
  openedMany: (count) => `Opened ${count} cells.`,
  /** @type {(seconds: string) => string} */
  won: (seconds) => `You won in ${seconds} s!`,
  lost: "You lost: that was a mine.",
  forgiven: "That guess was forgiven: no cell was provably safe, so the mine was moved.",
  tryAgain: "Try again",
  why: "Why?",
  nextStep: "Next step",
  previousStep: "Previous step",
  loadingHint: "Loading the hint…",
  closeHint: "Close the hint",
  /** @type {(mark: import("../../board/public.js").Mark, places: string[], more: number) => string} */
  where: ({ kind, text, label }, places, more) =>
    capital(
      `${[kind ? MARKS[kind] : label, text].filter(Boolean).join(" for ")}, ${places.join("; ")}${more ? `; and ${more} more` : ""}.`,
    ),
  undone: "Move taken back.",
  /** @type {(place: string) => string} */
  startHere: (place) => `This board starts at the marked cell: ${place}.`,

  cancel: "Cancel",
  noBoard: "No board was found that starts there and needs no guess.",
  /** @type {(mines: number) => string} */
  fewerMines: (mines) => `Try ${some(mines, "mine")}`,
  levels: { easy: "Easy", medium: "Medium", hard: "Hard", evil: "Evil" },
  /** @param {string} level */
  noLevel: (level) => `No ${level} board of this size was found that starts there.`,
  /** @param {string} level */
  otherLevel: (level) => `Try ${level}`,
  ordinaryBoard: "Play an ordinary board",
  oddsExact: "Each covered cell shows its chance of being a mine, in percent.",
  oddsEstimated: "This position is too large to count exactly, so these percentages are estimates.",

  place,
  /**
   * A whole sentence from a hint's reason.
   * @type {Record<"safe" | "mine" | "wrong-flag", (reason: string) => string>}
   */
  therefore: {
    safe: (reason) => `${reason}, so the marked cell is safe.`,
    mine: (reason) => `${reason}, so the marked cell is a mine.`,
    "wrong-flag": (reason) => `${reason}, so the marked flag is wrong.`,
  },
  /**
   * By rule, from the clues' numbers, whether the cell is a mine, and the mines not yet accounted for.
   * @type {Record<import("../../engine.js").Proof["rule"], (clues: number[], mine: boolean, left: number) => string>}
   */
  reasons: {
    single([number], mine) {
      if (mine) return `This ${number} touches only ${some(number, "unopened cell")}`;
      return number
        ? `This ${number} already touches ${some(number, "proven mine")}`
        : "This empty cell touches no mine";
    },
    pair([near, far], mine) {
      const other = near === far ? `the other ${far}` : `the ${far}`;
      return mine
        ? `The ${near} needs more mines than it can share with ${other}`
        : `The ${near} must get all its missing mines from the cells it shares with ${other}`;
    },
    chain: (clues, mine) =>
      `These ${clues.length} numbers cannot all be right ${mine ? "without" : "with"} a mine there`,
    "mine-count"(clues, mine, left) {
      if (!clues.length)
        return mine ? "As many mines are left as covered cells" : "Every mine is accounted for";
      const these = clues.length === 1 ? `this ${clues[0]}` : `these ${clues.length} numbers`;
      return `The last ${left === 1 ? "mine" : `${left} mines`} cannot fit ${these} ${mine ? "without" : "with"} one there`;
    },
  },
  /** @type {Record<NonNullable<import("../../engine.js").Hint["reason"]>, (risk: string, exact: boolean) => string>} */
  guesses: {
    start: () => "Nothing is open yet, and the marked cell is a good place to start.",
    endgame: (risk, exact) => `${stuck(exact)}: the marked guess (${risk}% risk) wins most often from here.`,
    "fifty-fifty": (risk, exact) =>
      `${stuck(exact)}: guess the marked one (${risk}% risk) now, as no later move can make it less of a gamble.`,
    lookahead: (risk, exact) => `${stuck(exact)}: the marked guess (${risk}% risk) is likeliest to lead on.`,
    safest: (risk, exact) =>
      `${stuck(exact)}, and none ${exact ? "is" : "looks"} safer than the marked guess (${exact ? "" : "about "}${risk}% risk).`,
  },

  /**
   * By the `kind` in an error's details. The engine's messages are English already.
   * @type {Record<string, (facts: Record<string, string>) => string>}
   */
  errors: {
    "not-saved": () => "Progress cannot be kept: this browser's storage is full or blocked. You can play on.",
    unreadable: () => "Some stored data could not be read. It has been set aside, not erased.",
    "too-old": ({ oldest }) =>
      `This browser is too old for the game. It needs one of these, or later: ${oldest}.`,
    blocked: () =>
      "Minewise cannot start: this site's Content Security Policy needs 'wasm-unsafe-eval' in script-src.",
    "not-loaded": () =>
      "Minewise could not load minewise_bg.wasm. Check the connection, and that the file is served beside the script or named in init().",
  },
};
