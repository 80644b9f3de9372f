/** The words of the replay in English. */

import { some } from "./grammar.js";

export const replay = {
  play: "Play",
  previousMove: "Previous move",
  nextMove: "Next move",
  speed: "Speed",
  skipPauses: "Skip pauses",
  timeline: "Timeline",
  /** @type {(seconds: string) => string} */
  seconds: (seconds) => `${seconds} s`,
  /** @type {(seconds: string, move: string) => string} */
  timeAndMove: (seconds, move) => `${seconds} seconds. ${move}`,
  actions: { reveal: "open", flag: "flag", chord: "chord" },
  /** @type {(move: number, moves: number, seconds: string, action: string, place: string) => string} */
  moveOf: (move, moves, seconds, action, place) => `Move ${move}/${moves}, ${seconds} s: ${action} ${place}.`,
  /** @type {(moves: number, seconds: string) => string} */
  endOf: (moves, seconds) => `After ${some(moves, "move")}, at ${seconds} s.`,
  pauseForVerdict: "Pause on any move to see whether it was safe, and why.",
  /** @type {(move: number, verdict: string) => string} */
  ofMove: (move, verdict) => `Move ${move}. ${verdict}`,

  outcomes: { won: "Won", lost: "Lost", playing: "Unfinished", ready: "Unfinished" },
  /** @type {Record<import("../../engine.js").Status, (seconds: string) => string>} */
  endings: {
    won: (seconds) => `Won in ${seconds} s.`,
    lost: (seconds) => `Lost after ${seconds} s.`,
    playing: (seconds) => `Left unfinished after ${seconds} s.`,
    ready: () => "No cell was opened.",
  },
  /** @type {(solved: number, bbbv: number, speed: string) => string} */
  solvedAt: (solved, bbbv, speed) =>
    `${solved === bbbv ? "All" : `${solved} of the`} ${bbbv} clicks that the board needs, at ${speed} a second.`,
  /** @type {(seconds: string) => string} */
  wouldHaveTaken: (seconds) => `At that pace it would have taken ${seconds} s.`,
  stepBackForWhy: "Go back a move to see why it was lost.",

  verdicts: "Verdicts",
  reviewing: "Reviewing the moves…",
  /** @type {(cause: string) => string} */
  notReviewed: (cause) => `The review was not finished. ${cause}`,
  grades: {
    proven: "Proven",
    "forced-guess": "Forced guess",
    "needless-guess": "Needless guess",
    mistake: "Mistake",
  },
  /** @type {(grade: string, count: number) => string} */
  gradeCount: (grade, count) => `${grade}: ${count}`,
  /** @type {(move: number, grade: string) => string} */
  guessAt: (move, grade) => `${grade}, move ${move}`,
  wasted: "This move changed nothing.",
  flagNotJudged: "A flag opens nothing, so it is not judged.",
  firstNotJudged: "The first move has nothing to go by, so it is not judged.",
  wasProven: "This move was provably safe.",
  wasMistake: "A mistake: the numbers showed that this move would hit a mine.",
  /** @type {(risk: string, marked: boolean) => string} */
  wasNeedless: (risk, marked) =>
    `A needless guess, at a ${risk}% risk: ${marked ? "the ticked cell" : "another cell"} was provably safe.`,
  /** @type {(risk: string, noSafeCell: string, best?: string) => string} */
  wasForced: (risk, noSafeCell, best) =>
    `A guess at a ${risk}% risk: ${noSafeCell}${best ? `, and the best guess had ${best === risk ? "the same" : `a ${best}%`} risk` : ""}.`,
  wasForgiven: "It was forgiven: the mine was moved.",

  whereTimeWent: "Where the time went",
  longestWaits: "Longest waits",
  findingWaits: "Looking for them…",
  whatWaitsAre: "Times when the board did not change. Choose one to see what could be proved.",
  noWaits: "The board never stood still for half a second.",
  /** @type {(length: string, start: string) => string} */
  waitAt: (length, start) => `${length}\u00a0s, from ${start}\u00a0s`,
  practise: "Practise",
  /** @type {(pattern: string) => string} */
  practisePattern: (pattern) => `Practise: ${pattern}`,
  /** @type {(seconds: string) => string} */
  waited: (seconds) => `A wait of ${seconds} s.`,
  /** @type {(pointer: boolean) => string} */
  restedAt: (pointer) => (pointer ? "pointer rested" : "next move"),
  hadToGuess: "No cell was provably safe, so it took a guess.",
  /** @type {(kind: "safe" | "mine", near: boolean, pointer: boolean) => string} */
  wasProvable(kind, near, pointer) {
    const place = pointer ? "the pointer" : "the next move";
    const found =
      kind === "safe" ? "the ticked cell was provably safe" : "the marked cell was provably a mine";
    return near ? `Near ${place}, ${found}.` : `Nothing could be proved near ${place}, but ${found}.`;
  },
  /** @type {(pattern: string) => string} */
  byPattern: (pattern) => `Pattern: ${pattern}.`,
  pace: "Pace",
  clicks: "Clicks",
  figures: {
    time: ["Time", "From the first cell opened to the last move"],
    projected: ["Projected time", "The whole board, at the pace of this game"],
    bbbv: ["3BV", "The clicks that the board needs without chords"],
    speed: ["3BV/s", "How many of those were done each second"],
    left: ["Left", "Clicks to open a cell, whether or not they did"],
    right: ["Right", "Clicks to set or clear a flag, on open cells too"],
    double: ["Chords", "Clicks to open all around a number"],
    zini: ["ZiNi", "About the fewest clicks, with flags and chords"],
    efficiency: ["Efficiency", "The 3BV done, as a share of all clicks"],
    wasted: ["Wasted", "Clicks that changed nothing. They hang under the timeline"],
    undoneFlags: ["Flags taken back", "Clicks that set a flag, and that cleared it again"],
  },
  nextWasted: "Find the next wasted click",

  thisGame: "This game",
  /** @type {(rows: number, cols: number, mines: number) => string} */
  board: (rows, cols, mines) => `${rows}×${cols}, ${some(mines, "mine")}`,
  player: "Player",
  playedAt: "Played",
  format: "Format",
  formats: {
    minewise: "Minewise",
    avf: "AVF (Minesweeper Arbiter)",
    rmv: "RMV (Viennasweeper)",
    evf: "EVF (Metasweeper and others)",
    mvf: "MVF (Minesweeper Clone)",
    rawvf: "RAWVF (text)",
  },
  noPointer: "No mouse was recorded in this game, so only its moves are shown.",
  saveEvf: "Download as EVF",
  whatEvfIs: "A replay file that other Minesweeper programs open. It says that it comes from Minewise.",

  keysTitle: "Keys",
  keys: [
    ["Space, K", "Play or pause"],
    ["← →", "A move back or on"],
    ["J, L", "Five seconds back or on"],
    ["Home, End", "The start or the result"],
    ["[ ]", "Slower or faster"],
    ["S", "Skip pauses"],
  ],
};
