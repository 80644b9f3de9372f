/** Learn's words in English, but for what each pattern's lesson says. */

import { some } from "./grammar.js";

/**
 * @typedef {import("../../app/learn/device.js").Device} Device
 * @typedef {{ open: string, flag: string, chord: string }} Gestures Each is the start of a sentence.
 */

/** @type {Record<Device, Gestures>} */
const GESTURES = {
  touch: { open: "Tap", flag: "Touch and hold", chord: "Tap" },
  mouse: { open: "Click", flag: "Right-click", chord: "Click" },
  keyboard: { open: "Press Enter on", flag: "Press F on", chord: "Press Enter on" },
};
/** @type {Record<Device, Gestures>} */
const IN_FLAG_MODE = {
  ...GESTURES,
  touch: { open: "Touch and hold", flag: "Tap", chord: "Tap" },
  mouse: { open: "Turn flag mode off, and click", flag: "Click", chord: "Click" },
};

/** @param {number} ms */
function wait(ms) {
  const [minutes, hours] = [Math.max(1, Math.round(ms / 60_000)), Math.round(ms / 3_600_000)];
  return minutes < 60
    ? some(minutes, "minute")
    : hours < 24
      ? some(hours, "hour")
      : some(Math.round(hours / 24), "day");
}

export const learn = {
  /** @param {string[]} parts */
  sentences: (...parts) => parts.filter(Boolean).join(" "),
  title: "Learn",
  toHome: "All of Learn",
  noSuchTopic: "There is no lesson at that address. These are all the lessons.",
  /** @param {number} count */
  minesLeft: (count) => `${some(count, "mine")} left`,
  /** @type {(device: Device, flagMode: boolean) => Gestures} */
  gestures: (device, flagMode) => (flagMode ? IN_FLAG_MODE : GESTURES)[device],

  first: {
    title: "First lesson",
    invite: "Play your first lesson",
    means: "Open, count, flag and chord, in two minutes",
    /** @type {(place: number, count: number) => string} */
    step: (place, count) => `Step ${place} of ${count}`,
    arrows: "The arrow keys move about the board.",
    praise: {
      open: "",
      flag: "Flagged!",
      count: "Safe, as you knew.",
      flagTwo: "Both found.",
      chord: "That is the whole game.",
    },
    reasons: {
      open: "Six mines hide here. You win by opening all the other cells.",
      flag: "A number counts the mines in the eight cells around it. This 1 has just one covered cell there, so that is a mine.",
      count: "Now this 1 has its mine, so its other covered cell is safe.",
      flagTwo: "Your turn: where are the mines of this 2?",
      chord: "Now a shortcut, the chord: a number that has all its flags opens the rest around it.",
      finish: "Finish the board yourself: nothing can go wrong here.",
    },
    /** @type {Record<"open" | "flag" | "count" | "flagTwo" | "chord" | "finish", (gestures: Gestures) => string>} */
    requests: {
      open: ({ open }) => `${open} the ticked cell.`,
      flag: ({ flag }) => `${flag} the mine to flag it.`,
      count: ({ open }) => `${open} the safe cell.`,
      flagTwo: ({ flag }) => `${flag} each mine.`,
      chord: ({ chord }) => `${chord} the marked 1.`,
      finish: ({ open, flag }) => `${open} a safe cell. ${flag} a mine.`,
    },
    slips: {
      elsewhere: "Not that one yet.",
      opensMine: "The right cell! But opening a mine ends a game, so it gets a flag.",
      flagsSafe: "The right cell! But it is safe, and flags are for mines.",
      earlyChord: "A chord works only when a number has as many flags as it says.",
      mine: "That is a mine, and would end a real game. Here it is covered again: flag it, and play on.",
      wrongFlag:
        "The crossed flag is wrong, so that chord would hit a mine. Take the flag off as you set it.",
    },
    twoMines: "This 2 has just two covered cells around it, so both are mines.",
    oneMore: "That is one. There is one more.",
    goOn: "Keep going, one number at a time.",
    won: "You cleared the board! You are ready for a real game.",
    play: "Play a game",
    toCourse: "See the course",
  },

  /** @type {Record<string, string>} */
  chapters: { basics: "Along a wall", shapes: "Patterns in disguise", endings: "When patterns run out" },
  /** @param {string} name */
  upNext: (name) => `Up next: ${name}`,
  /** @type {(count: number, all: number) => string} */
  learnedCount: (count, all) => `${count} of ${all} lessons learned`,
  /** @type {(place: number, count: number) => string} */
  lesson: (place, count) => `Lesson ${place} of ${count}`,
  practise: "Practise",
  /** @type {(solved: number, needed: number) => string} */
  drilled: (solved, needed) =>
    solved < needed ? `${solved} of ${needed} puzzles` : `Learned · ${solved} solved`,
  /** @type {(clean: number, tries: number) => string} */
  lately: (clean, tries) => `Lately ${clean} of ${tries} right`,
  shaky: "Needs practice",
  /** @param {number} count */
  toLearn: (count) => `${count} more without a slip, and this lesson is learned.`,
  nowLearned: "You have learned this one!",
  nextLesson: "Next lesson",
  itsLesson: "See the lesson",

  puzzle: "Puzzle",
  puzzles: "Puzzles",
  solvePuzzles: "Solve puzzles",
  /** @type {(value: number, change: number) => string} */
  rating: (value, change) =>
    `Rating ${value}${change ? ` (${change > 0 ? "+" : "−"}${Math.abs(change)})` : ""}`,
  goals: {
    /** @param {number} count */
    all: (count) =>
      count === 1 ? "One cell is certain. Find it." : `${count} cells are certain. Find them.`,
    guess: "Nothing is certain here, so you must guess.",
    "needless-guess": "In one of your games you guessed here, though a cell was certainly safe. Find one.",
    "proven-mine": "In one of your games you opened a mine that these numbers give away. Find it.",
    /** @param {string} name */
    pattern: (name) => `You missed this pattern on a wider board: ${name}.`,
  },
  /** By what is to be found. @type {Record<"any" | "safe" | "mine" | "safest", (gestures: Gestures) => string>} */
  howToAnswer: {
    any: ({ open, flag }) => `${open} a safe cell. ${flag} a mine.`,
    safe: ({ open }) => `${open} a safe cell.`,
    mine: ({ flag }) => `${flag} the mine to flag it.`,
    safest: ({ open }) => `${open} the safest cell.`,
  },
  /** @type {(done: number, count: number) => string} */
  found: (done, count) => `${done} of ${count} found`,
  right: { safe: "Yes, that is safe.", mine: "Yes, that is a mine." },
  /** @param {number} count */
  toGo: (count) => `${count} to go.`,
  /** By what the player claimed. */
  disproved: {
    safe: "No: the numbers show that this is a mine.",
    mine: "No: the numbers show that this is safe.",
  },
  /** @type {(claim: "safe" | "mine", counts: boolean) => string} */
  uncertain: (claim, counts) =>
    `That is not certain. Mines on the dots would fit every number${counts ? " and the count" : ""}, and ${claim === "safe" ? "one of them is on your cell" : "leave your cell safe"}.`,
  /** @type {(risk: string, best: string) => string} */
  riskier: (risk, best) => `That cell has a ${risk}% risk, and another has only ${best}%. Try again.`,
  onlyGuess: "No mine is certain here, so nothing needs a flag. Open the safest cell.",
  guessHint:
    "For each number, compare the mines that it still needs with its covered cells. Do the same for the cells that touch no number.",
  safest: "Of all the layouts that fit, the fewest put a mine where it is marked.",
  /** @type {(count: number, counts: boolean) => string} */
  lookAt: (count, counts) =>
    count
      ? `Look at the marked ${count === 1 ? "number" : "numbers"}${counts ? ", and at how many mines are left" : ""}.`
      : "Look at how many mines are left.",
  /** @type {(clean: boolean) => string} */
  solved: (clean) => (clean ? "Solved, without a slip!" : "Solved."),
  /** @param {string} risk */
  bestGuess: (risk) => `Yes: at ${risk}%, no cell is safer.`,
  /** @param {string} name */
  patternWas: (name) => `The pattern: ${name}.`,
  next: "Next",
  more: "More",
  link: "Share this puzzle",
  linkMeans: "Link to the puzzle",

  mistakes: "Your mistakes",
  mistakesMean:
    "When you guess though a cell was safe, or open a mine that the numbers gave away, that position comes here as a puzzle. It returns after 1, 3 and 7 days, until you have it for good.",
  noMistakes: "There is nothing to put right.",
  yourGuess: "your guess",
  /** @param {number} count */
  due: (count) => (count ? `${count} to solve` : "No more for now"),
  /** @param {number} ms */
  nextIn: (ms) => `Next in ${wait(ms)}`,
  /** @param {number} ms */
  nextMistake: (ms) => `That is all for now. The next one comes back in ${wait(ms)}.`,
  /** @param {number} ms */
  comesBack: (ms) => `It comes back in ${wait(ms)}.`,
  putRight: "You have put this one right for good.",
  /** @param {number} count */
  putRightCount: (count) => (count ? `${count} put right` : "None yet"),
};
