/** The words of Games and Statistics in English. */

/** @param {number} count */
const number = (count) => count.toLocaleString("en");
/** @type {(count: number, thing: string) => string} */
const some = (count, thing) => `${number(count)} ${thing}${count === 1 ? "" : "s"}`;

export const games = {
  /** @param {string[]} sentences */
  sentences: (sentences) => sentences.join(" "),
  title: "Games",
  view: "View",
  /** @type {Record<string, string>} */
  views: { games: "List", statistics: "Statistics", patterns: "Patterns" },
  noDatabase:
    "This browser's database cannot be opened. Any games in it are missing here and from an export.",

  whose: "Whose games",
  yours: "Yours",
  imported: "Imported",
  /** @type {(name: string, count: number) => string} */
  counted: (name, count) => `${name} ${number(count)}`,
  noGames: "Finish a game, and it will be kept here with its replay.",
  noImported:
    "Drop replays or a folder of them here, or choose Import. Those of Arbiter, Viennasweeper, Metasweeper and Minesweeper Clone all open. They count in none of your records.",
  noMatch: "No game fits these filters.",
  showAll: "Clear the filters",
  /** @param {number} count */
  count: (count) => some(count, "game"),
  /** @type {(first: number, last: number, count: number) => string} */
  range: (first, last, count) => `${number(first)}–${number(last)} of ${some(count, "game")}`,
  previous: "Previous",
  next: "Next",

  filter: "Filter",
  filterAndSort: "Filter and sort",
  all: "All",
  size: "Size",
  mode: "Mode",
  player: "Player",
  result: "Result",
  date: "Date",
  speed: "Speed",
  order: "Order",
  actions: "Download or delete",
  modes: { daily: "Daily", shared: "Shared" },
  /** @type {Record<string, string>} */
  results: {
    won: "Won",
    lost: "Not won",
    timed: "Won, and the time counts",
    "no-flags": "Won without flags",
    assisted: "Assisted",
  },
  /** @type {Record<string, string>} */
  periods: { today: "Today", week: "Last 7 days", month: "Last 30 days" },
  /** @param {string} speed */
  atLeast: (speed) => `≥ ${speed} 3BV/s`,
  /** Each way round. */
  orders: {
    date: ["Newest", "Oldest"],
    time: ["Shortest time", "Longest time"],
    speed: ["Highest 3BV/s", "Lowest 3BV/s"],
    bbbv: ["Highest 3BV", "Lowest 3BV"],
    size: ["Largest board", "Smallest board"],
    mode: ["By mode", "By mode, reversed"],
    result: ["Wins first", "Losses first"],
  },
  byPlayer: ["By player", "By player, reversed"],

  won: "Won",
  lost: "Lost",
  givenUp: "Given up",
  noFlags: "No flags",
  noReplay: "No replay",
  /** @type {(size: string, outcome: string, time: string, date: string) => string} */
  gameName: (size, outcome, time, date) => `${size}, ${outcome.toLowerCase()} in ${time}, ${date}`,
  /** @param {string} game */
  watch: (game) => `Watch ${game}`,
  /** @param {string} game */
  download: (game) => `Download ${game}`,
  downloadAs: "Download",
  asSave: "Minewise file",
  asSaveMeans: "Opens here and in the terminal",
  asEvf: "EVF replay",
  asEvfMeans: "For other programs, with the pointer",
  delete: "Delete",
  /** @param {string} game */
  deleteGame: (game) => `Delete ${game}`,
  /** @param {number} count */
  deleteThese: (count) => `Delete these ${number(count)} games`,
  /** @param {string} game */
  askDeleteGame: (game) => `Delete this game: ${game}? This cannot be undone.`,
  /** @type {(count: number, imported: boolean, filtered: boolean) => string} */
  askDelete: (count, imported, filtered) =>
    `Delete ${some(count, imported ? "imported game" : "game")}, ${filtered ? "all that the filters show" : "of every size and mode"}? This cannot be undone.`,
  /** @param {number} count */
  deleted: (count) => `Deleted ${some(count, "game")}.`,

  sizeAndMode: "Size and mode",
  played: "Games",
  winRate: "Win rate",
  streak: "Streak",
  longestStreak: "Longest",
  /** @param {number} count */
  seeGames: (count) => (count === 1 ? "See this game" : `See these ${number(count)} games`),
  bestTimes: "Best times",
  bestWithoutFlags: "Best without flags",
  allTimes: "All times",
  allTimesWithoutFlags: "All times without flags",
  noTimes: "Win one without help, and your best times will be here.",
  noTimesWithoutFlags: "A win in which you set no flag counts here too.",
  timeChart: "Seconds per win",
  speedChart: "3BV/s per win",
  speedMeans:
    "3BV is the fewest clicks that clear a board without flags, so 3BV/s compares your speed on easy and hard boards.",

  export: "Export",
  exportMeans: "Export puts all your games and your progress in Learn into one file, and Import restores it.",
  exporting: "Exporting…",
  /** @param {string} cause */
  notExported: (cause) => `Nothing was exported. ${cause}`,
  import: "Import",
  importFolder: "Import a folder",
  /** @param {number} files */
  importing: (files) => (files > 1 ? `Importing ${number(files)} files…` : "Importing…"),
  stop: "Stop",
  stopped: "Stopped.",
  /** @param {number} count */
  added: (count) => `Added ${some(count, "game")}.`,
  /** @param {number} count */
  skipped: (count) => `Skipped ${number(count)} already here.`,
  /** @param {number} count */
  failed: (count) => `${number(count)} could not be imported.`,
  /** @param {string} cause */
  notImported: (cause) => `Nothing was imported. ${cause}`,
  /** @param {string} cause */
  importEnded: (cause) => `The import could not go on. ${cause}`,
  showFailures: "Show which",
  notImportedTitle: "Not imported",
  /** @param {number} count */
  andMore: (count) => `And ${number(count)} more.`,
  learnProgress: "Progress in Learn",
  fromFile: "This replay was opened from a file.",
  watchIt: "Watch it",
  solvedOnly: "solved",
  keep: "Keep it",

  restLeftOut: "This browser's storage is full, so the rest was left out. Results and best games came first.",
  roomIsShort:
    "This browser's storage is full. Your results and the replays of your best games are kept first.",
  replayNotKept: "There was no room for this game's replay.",
  /** @param {import("../../app/storage/room.js").GivenUp} givenUp */
  madeRoom({ tracks = 0, bestTracks = 0, files, replays }) {
    const parts = [
      tracks + bestTracks && `the pointer's path in ${some(tracks + bestTracks, "old game")}`,
      files && some(files, "imported replay"),
      replays && `the replay${replays > 1 ? "s" : ""} of ${some(replays, "old game")}`,
    ];
    return `To make room, Minewise gave up ${new Intl.ListFormat("en").format(parts.filter((part) => typeof part === "string"))}.`;
  },
};
