/** The reasoning that clears a board, in the rounds of a player who tries the simplest first. */
export interface Logic {
  level: Level;
  /** The rounds that needed two numbers together. */
  pairs: number;
  /** The rounds that needed more numbers, or the mine count. */
  deep: number;
}

export interface Measure {
  /** 3BV: the fewest reveals that clear the board. */
  bbbv: number;
  /** Connected regions of zeros. */
  openings: number;
  /** Connected groups of the numbers that touch no zero. */
  islands: number;
  /** Greedy ZiNi: the clicks that clear the board with flags and chords. */
  zini: number;
  /** `null` if logic cannot clear the board from the start, and `undefined` without a start. */
  logic?: Logic | null;
}
