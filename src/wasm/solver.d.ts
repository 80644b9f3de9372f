export interface Analysis {
  /** False if the position outran the step budget, and some values are estimates. */
  exact: boolean;
  /** Each cell's chance of being a mine. It is 0 or 1 only where that is proven. */
  probabilities: Float64Array;
}

export interface Proof {
  rule: "single" | "pair" | "chain" | "mine-count";
  /** Indices of open numbers, none of which can be dropped. */
  clues: number[];
  /** Indices of flagged cells that are themselves provable. */
  knownMines: number[];
  usesMineCount: boolean;
}

export interface Hint {
  kind: "safe" | "mine" | "wrong-flag" | "guess";
  row: number;
  col: number;
  mineProbability: number;
  /** On all but guesses. */
  proof?: Proof;
  /** On guesses: why this one. */
  reason?: "start" | "endgame" | "fifty-fifty" | "lookahead" | "safest";
}
