/** The words of the view of patterns across games, in English. */

/** @param {number} count */
const number = (count) => count.toLocaleString("en");
/** @type {(count: number, thing: string) => string} */
const some = (count, thing) => `${number(count)} ${thing}${count === 1 ? "" : "s"}`;

export const trends = {
  noGames: "Finish a game, and you will see here which patterns cost you time.",
  nothingToStudy:
    "There is nothing to show yet. Only games played without help count, from their second move on.",
  studying: "Studying the replays…",
  /** @param {number} games */
  waiting: (games) => `${some(games, "game")} to go`,
  /** @type {(games: number, assisted: number) => string} */
  from: (games, assisted) =>
    `From ${some(games, "game")}${assisted ? `, leaving out ${number(assisted)} played with help` : ""}.`,

  /** @param {string} pattern */
  costliest: (pattern) => `Most time to gain: ${pattern}`,
  /** @param {string} time */
  costPerGame: (time) => `${time} a game, beyond the pace of moves that need one number`,
  practise: "Practise",
  /** @param {string} pattern */
  practiseThis: (pattern) => `Practise: ${pattern}`,
  unmet: "Not met in these games:",

  toFind: "to find, on average",
  noRightMove: "no right move to time",
  /** @type {(errors: number, moves: number) => string} */
  wrong: (errors, moves) => `wrong: ${number(errors)} of ${some(moves, "move")}`,
  /** @param {string} time */
  faster: (time) => `${time} faster lately`,
  /** @param {string} time */
  slower: (time) => `${time} slower lately`,
  /** @param {number} points */
  fewer: (points) => `${points} fewer wrong in 100 moves lately`,
  /** @param {number} points */
  more: (points) => `${points} more wrong in 100 moves lately`,
  steady: "Steady",
  noTrend: "Too few for a trend",

  meanings: [
    "A move counts under the pattern of its simplest proof, with flags or without. Its time is the wait since the move before, up to 30 seconds.",
    "A move is wrong if it opens a provable mine, guesses while a cell is provably safe, or picks a clearly worse guess. It counts under the pattern that was missed.",
    "“Lately” sets the later half of these games against the earlier half. Each line runs from the oldest games to the newest.",
  ],
};
