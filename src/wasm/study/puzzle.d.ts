/** What a player has to see. `patternNames()` lists them, simplest first. */
export type Pattern =
  | "single"
  | "1-1"
  | "1-2"
  | "1-2-1"
  | "1-2-2-1"
  | "reduction"
  | "hole"
  | "pair"
  | "corner"
  | "chain"
  | "counting"
  | "guess";

export interface PuzzleOptions {
  pattern?: Pattern;
  /** From 400 to 2400. The puzzle comes as near to it as a few tries do. */
  rating?: number;
}

/** A whole board of at most 9×9, whose flags are all provable. Cells are given by index. */
export interface Puzzle {
  /** It carries the position, and is safe in a link. */
  code: string;
  /** The simplest pattern that settles any cell. */
  pattern: Pattern;
  rating: number;
  position: { rows: number; cols: number; mines: number; cells: Uint8Array };
  /** The position, as `<minewise-board>` takes it. */
  text: string;
  /** The mines less the flags, where the player needs that. Otherwise show no count. */
  minesLeft?: number;
  /** Every cell that is provably safe. */
  safe: number[];
  /** Every provable mine that has no flag. */
  mines: number[];
  /** The steps to the simplest safe cell, or failing that to the simplest mine. */
  explanation?: Explanation;
  /** In a guess, the safest cells. */
  best: number[];
  /** In a guess, each cell's chance of being a mine. */
  probabilities?: number[];
}

export interface Answer {
  /** Whether the answer is provable or, in a guess, opens one of the safest cells. */
  right: boolean;
  /** The steps, if the cell is certain. Those of a wrong answer prove the opposite. */
  explanation?: Explanation;
  /** If it is not, all the mines of a layout that fits the puzzle and contradicts the answer. */
  layout?: number[];
  /** In a guess, the cell's chance of being a mine, and the least of any cell. */
  risk?: number;
  bestRisk?: number;
}

export interface Mistake {
  kind: "needless-guess" | "proven-mine";
  /** The move's index in `moves()`, and its cell. */
  move: number;
  row: number;
  col: number;
  /** Whether it lost the game. */
  fatal: boolean;
  /** The pattern that the player missed. */
  pattern: Pattern;
  /** That part of the board, unless no piece of 9×9 proves the cell by that pattern. */
  puzzle?: Puzzle;
  /** The puzzle's index of the cell that was missed: the mine, or the safe cell that was at hand. */
  cell?: number;
  /** The puzzle's index of the move's cell, if that is covered there. */
  clicked?: number;
}
