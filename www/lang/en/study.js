/** The words of Analyse, and of the steps that it shares with the replay, in English. */

export const study = {
  explanation: "Explanation",
  working: "Working it out…",
  /** @type {(sentences: string[]) => string} */
  sentences: (sentences) => sentences.filter(Boolean).join(" "),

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
