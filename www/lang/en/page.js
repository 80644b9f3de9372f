/** The page's words in English. */

import { KINDS, errors } from "./errors.js";
import { some } from "./grammar.js";
import { study } from "./study.js";

export const page = {
  errors,
  tagline: "The Minesweeper that never makes you guess, and can show you why.",
  learn: "Learn",
  toGames: "Games",
  menu: "Menu",
  newHere: "New to Minesweeper?",
  firstLesson: "Learn it in two minutes",
  noLesson: "No, thanks",
  dailyIs: "The same board for everyone",
  rules: "Rules",
  fitBoard: "Fit the board to the screen",

  odds: "Probabilities",
  helpCosts: "Using these means no record for this game",
  endsRecord: "No record for this game",
  useHelp: "Play on with help?",
  helpMeans: "This game will count as assisted, and can set no record. Your next one can.",
  neverAsk: "Do not ask again",
  acceptHelp: "Use help",
  /** @type {(why: string) => string} */
  setsNoRecord: (why) => `${why} · no record`,

  newGame: "New game",
  /** @type {(size: string) => string} */
  sizeIs: (size) => `Size: ${size}`,
  /** @type {(size: import("../../engine.js").Size) => string} */
  sizeOf: ({ rows, cols, mines }) => `${rows} × ${cols}, ${some(mines, "mine")}`,
  board: "Board",
  beginner: "Beginner",
  intermediate: "Intermediate",
  expert: "Expert",
  custom: "Custom",
  rows: "Rows",
  cols: "Columns",
  mines: "Mines",
  play: "Play",
  ruleNames: {
    noGuess: "No guessing",
    forgiven: "Forgiven guesses",
    strict: "Strict",
    luck: "Plain luck",
    classic: "Classic",
    autoSingles: "Obvious moves played",
  },
  fromNextGame: "The rules that you chose apply from your next game.",

  settings: "Settings",
  private: "Your settings, games and statistics stay on this device.",
  newRelease: "A new version of Minewise is ready.",
  reload: "Reload",
  dismiss: "Close this message",
  /** @param {("settings" | "results")[]} what */
  notKept: (what) => `Your ${what.join(" and ")} cannot be kept: this browser's storage is full or blocked.`,
  setAside: "A stored setting or result could not be read. It has been set aside, not erased.",

  daily: "Daily",
  dailyMeans: "Today's no-guess boards are the same for everyone. They change at midnight UTC.",
  /** @type {(preset: string, date: string, hard?: boolean) => string} */
  dailyTitle: (preset, date, hard) => `Daily ${preset}${hard ? " (hard)" : ""}, ${date}`,
  dailyResults: "Daily results",
  /** @type {(preset: string, date: string) => string} */
  finishDaily: (preset, date) => `Finish ${preset} of ${date}`,
  sharedBoard: "Shared board",
  backToOwn: "Back to your game",
  /** @type {(cause: string) => string} */
  cannotOpen: (cause) => `That could not be opened. ${cause}`,
  /** @type {(kind: keyof typeof KINDS) => string} */
  thatIs: (kind) => `That is ${KINDS[kind]}.`,
  /** @type {Partial<typeof KINDS>} */
  openAs: {
    save: "Open the game",
    layout: "Play it",
    link: "Open the link",
    position: "Open it in Analyse",
    statistics: "Import it into Statistics",
  },
  playedOnSince: "You have played on since this file was saved. This is where you left off.",
  openAsSaved: "Open it as it was saved",
  isPractice: "You have seen this board or its mines before, so this game is practice and sets no record.",

  share: "Share",
  boardLink: "Link to this board",
  dailyLink: "Link to this daily",
  makeLink: "Make the link",
  linkAssists: "The link holds the mines, so making it before the end marks this game as assisted.",
  replayLink: "Link to the replay",
  noBoardYet: "Open a cell, and there will be a board to share.",
  tooLong: "This is too long for a link. Send it as a file.",
  copy: "Copy",
  copied: "Copied",
  download: "Download",
  savedGame: "Saved game",
  textLayout: "Mines as text",
  mbfLayout: "Mines as MBF",
  layoutAssists: "Downloading the mines marks this game as assisted.",
  open: "Open",
  pasteHere: "Paste a link, a save, or rows of * and .",
  openPasted: "Open text",
  chooseFile: "Choose a file",

  time: "Time",
  /** @type {(seconds: string) => string} */
  seconds: (seconds) => `${seconds} s`,
  clicks: "Clicks",
  efficiency: "Efficiency",
  badges: {
    assisted: "Assisted",
    practice: "Practice",
    begunElsewhere: "Begun elsewhere",
    bestTime: "Best time!",
    bestNoFlags: "Best time without flags!",
  },
  won: "Cleared!",
  /** @type {(percent: number) => string} */
  lost: (percent) => `${percent}% cleared`,
  /** @type {(time: string) => string} */
  fasterBy: (time) => `${time} faster than ever before`,
  bbbvMeans: "The fewest clicks that clear this board without flags",
  speedMeans: "Your speed: those clicks per second",
  efficiencyMeans: "Those clicks as a share of yours",
  resumeOwn: "Resume your game",
  reviewGame: "Review game",
  sameBoard: "Same board",

  replay: "Replay",

  statistics: "Statistics",
  noResults: "Finish a game, and it will be counted here.",
  noDatabase:
    "This browser's database cannot be opened. Any results in it are missing here and from an export.",
  modes: {
    "no-guess": "No guessing",
    ordinary: "Ordinary",
    classic: "Classic first click",
    daily: "Daily",
    shared: "Shared",
  },
  games: "Games",
  winRate: "Win rate",
  streak: "Streak",
  longestStreak: "Longest",
  bestTimes: "Best times",
  timeChart: "Seconds per win",
  speedChart: "3BV/s per win",
  export: "Export",
  import: "Import",
  importing: "Importing…",
  /** @type {(added: number, present: number) => string} */
  imported: (added, present) =>
    `Added ${some(added, "game")}.${present ? ` Skipped ${present} already here.` : ""}`,
  /** @type {(cause: string) => string} */
  notImported: (cause) => `Nothing was imported. ${cause}`,
  importCancelled: "Cancelled: nothing was imported.",
  importedAnyway: "It was too late to cancel: everything was imported.",
  delete: "Delete",
  deleteThese: "Delete these",
  deleteAll: "Delete all",
  /** @type {(time: string) => string} */
  deleteTime: (time) => `Delete the game of ${time}`,
  /** @type {(time: string) => string} */
  askDeleteTime: (time) => `Delete the game of ${time}? This cannot be undone.`,
  /** @type {(count: number, category: string) => string} */
  askDeleteThese: (count, category) => `Delete ${some(count, "game")} of ${category}? This cannot be undone.`,
  /** @type {(count: number) => string} */
  askDeleteAll: (count) => `Delete ${some(count, "game")}, of every size and mode? This cannot be undone.`,
  deleted: "Deleted.",

  watch: "Watch it play",
  playOn: "Play on",
  takeOver: "Take over",
  stopWatching: "Stop",
  oneStep: "One step",
  /** @type {Record<string, string>} */
  paces: { slow: "Slow", steady: "Steady", fast: "Fast" },
  speed: "Speed",

  analysis: "Analyse",
  ...study,
};
