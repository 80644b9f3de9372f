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
  /** @param {("settings" | "results" | "progress")[]} what */
  notKept: (what) => `Your ${what.join(" and ")} cannot be kept: this browser's storage is full or blocked.`,
  setAside: "A stored setting or result could not be read. It has been set aside, not erased.",

  daily: "Daily",
  /** @type {(preset: string, date: string, hard?: boolean) => string} */
  dailyTitle: (preset, date, hard) => `Daily ${preset}${hard ? " (hard)" : ""}, ${date}`,
  /** @type {(day: string, hard?: boolean) => string} */
  dailyOf: (day, hard) => `${hard ? "Hard daily" : "Daily"}, ${day}`,
  dailyResults: "Daily results",
  sharedBoard: "Shared board",
  backToOwn: "Back to your game",
  /** @type {(cause: string) => string} */
  cannotOpen: (cause) => `That could not be opened. ${cause}`,
  /** @type {(kind: keyof typeof KINDS) => string} */
  thatIs: (kind) => `That is ${KINDS[kind]}.`,
  /** @type {Partial<typeof KINDS>} */
  openAs: {
    replay: "Watch it",
    save: "Open the game",
    layout: "Play it",
    link: "Open the link",
    position: "Open it in Analyse",
    statistics: "Import it into Statistics",
  },
  /** @param {number} count */
  thoseAre: (count) => `Those are ${count} files.`,
  importThem: "Import them into Games",
  emptyFolder: "That folder has no files in it.",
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
