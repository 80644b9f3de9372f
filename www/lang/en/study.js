/** The words of the replay and of Analyse, in English. */

import { some } from "./grammar.js";

export const study = {
  explanation: "Explanation",
  working: "Working it out…",
  /** @type {(sentences: string[]) => string} */
  sentences: (sentences) => sentences.filter(Boolean).join(" "),

  playReplay: "Play",
  previousMove: "Previous move",
  nextMove: "Next move",
  timeline: "Timeline",
  reviewing: "Reviewing the moves…",
  /** @type {(cause: string) => string} */
  notReviewed: (cause) => `The review was not finished. ${cause}`,
  actions: { reveal: "open", flag: "flag", chord: "chord" },
  /** @type {(move: number, moves: number, seconds: string, action: string, place: string) => string} */
  moveOf: (move, moves, seconds, action, place) => `Move ${move}/${moves}, ${seconds} s: ${action} ${place}.`,
  /** @type {(moves: number, seconds: string) => string} */
  endOf: (moves, seconds) => `After ${some(moves, "move")}, at ${seconds} s.`,
  endOfGame: "The end of the game.",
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

  brush: "What a click or a drag does",
  explainCell: "Explain",
  covered: "Covered",
  flag: "Flag",
  redo: "Redo",
  coverAll: "Cover all",
  positionText: "The position as text",
  pastePosition: "Type or paste a position",
  analysisHelp:
    "With Explain, pick a covered cell to see why it is safe or a mine. The other tools paint, and two fingers then move the board. On the board you can also type 0 to 8, F or Delete, and paste or drop a .mine file.",
  /** @type {Record<"safe" | "mine" | "wrong-flag", (place: string) => string>} */
  findings: {
    safe: (place) => `The cell in ${place} is safe.`,
    mine: (place) => `The cell in ${place} is a mine.`,
    "wrong-flag": (place) => `The flag in ${place} is wrong: that cell is safe.`,
  },
  /** @type {(place: string, risk: string, exact: boolean) => string} */
  notSettled: (place, risk, exact) =>
    `${exact ? "The numbers do not settle" : "No proof was found for"} the cell in ${place}: its risk is ${risk}%.`,
  nothingLeft: "Every safe cell is open.",
  oddsAreEstimates: "This position is too large to count, so its odds are estimates.",
  /** @type {(mines: number) => string} */
  minesAssumed: (mines) => `The position has no mine count, so ${mines} is assumed: correct it under Mines.`,
  whatToType: "Type one line a row: 0 to 8 for an open cell, a dot for a covered one, and F for a flag.",
  paintedEarlier: "Your painted position is kept until you paint another.",
  bringPositionBack: "Bring it back",
  keptPosition: {
    "not-saved":
      "This position cannot be kept after you close it: this browser's storage is full or blocked.",
    unreadable: "The position that you painted earlier could not be read. It has been set aside, not erased.",
  },
};
