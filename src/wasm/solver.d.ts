export interface Analysis {
  /** False if the position outran the step budget, and some values are estimates. */
  exact: boolean;
  /** Each cell's chance of being a mine. It is 0 or 1 only where that is proven. */
  probabilities: Float64Array;
}

/** Covered cells, flagged or not, by index and in ascending order. */
export interface Deductions {
  /** False if the position outran the step budget. Each cell listed is still proven, but others may be missing. */
  exact: boolean;
  safe: number[];
  mines: number[];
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
  /** False if the count outran its budget. A guess then means that no safe cell was found. */
  exact: boolean;
  /** On all but guesses. */
  proof?: Proof;
  /** On guesses: why this one. */
  reason?: "start" | "endgame" | "fifty-fifty" | "lookahead" | "safest";
}

/** A cell to open, with the steps that show it safe if there are any. */
export interface Lesson extends Omit<Hint, "kind" | "proof"> {
  kind: "safe" | "wrong-flag" | "guess";
  /** On all but guesses. */
  explanation?: Explanation;
}

/**
 * Why one cell is safe or a mine. Cells are given by index. `knownMines`, and the cells that an
 * earlier step showed to be all safe or all mines, are settled: a step need not cite them.
 */
export interface Explanation {
  kind: "safe" | "mine";
  row: number;
  col: number;
  /** The flagged cells that the steps take as mines. Each is itself provable. */
  knownMines: number[];
  /** The last one settles the cell, and none is unused. */
  steps: Step[];
  /** A known shape, in any rotation and after subtracting settled mines. */
  pattern?: "1-1" | "1-2" | "1-2-1" | "1-2-2-1" | "hole" | "corner" | "counting";
  /** The open numbers that make up that shape. */
  patternNumbers: number[];
}

/** These covered cells hold from `min` to `max` mines. */
export interface Group {
  cells: number[];
  min: number;
  max: number;
}

/** A group of cells that were not settled before, and why it holds what it does. */
export interface Step extends Group {
  rule: StepRule;
  /** The open numbers that it follows from. */
  numbers: number[];
  /** Whether it uses the number of mines on the whole board. */
  total: boolean;
  /** The earlier steps that it follows from, counted from zero. */
  from: number[];
  /** It assumes one cell's value. */
  suppose?: true;
  /** It ends the innermost supposition. Its group is that cell, settled the other way. */
  impossible?: true;
  /** The total, `numbers` and `from` as this step sees them, in the order that its rule gives. */
  premises: Premise[];
  /** What the first premise has in common with the others, and the mines that must lie there. */
  shared?: Group;
}

/** An open number, an earlier step or, with neither, the mine total, less its settled cells. */
export interface Premise extends Group {
  number?: number;
  step?: number;
  /** Its settled mines, which `min` and `max` already allow for. */
  mines: number[];
}

/** The kind of inference. A and B are the first two premises. */
export type StepRule =
  | "all-safe" // A has all its mines.
  | "all-mines" // A needs as many mines as it has cells.
  | "subset" // B lies within A and holds an exact number.
  | "at-least" // B allows only `shared.max` mines in the shared cells.
  | "at-most" // B needs `shared.min` mines in the shared cells.
  | "part-at-least" // A's other cells cannot take all its mines.
  | "part-at-most" // These cells are among A's.
  | "count-at-most" // A is the total, and the others share no cell and need `shared.min`.
  | "count-at-least" // A is the total, and the others share no cell and take at most `shared.max`.
  | "suppose"
  | "too-many" // Impossible: A has too many mines.
  | "too-few" // Impossible: A has too few cells.
  | "clash" // Impossible: A needs `shared.min` in the shared cells, and B allows `shared.max`.
  | "count-too-many" // Impossible: the others need `shared.min`, more than are left.
  | "count-too-few" // Impossible: with `shared.max` in the others, the rest have no room.
  | "every-layout"; // Alone, where no steps were found: every way to satisfy the numbers agrees.
