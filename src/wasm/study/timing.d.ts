export interface Timing {
  /** The five longest waits of half a second or more, longest first. */
  hesitations: Hesitation[];
  wasted: WastedClicks;
  /** The patterns that the player met, simplest first. */
  patterns: PatternTime[];
  /** False if the game outran the budget, and `patterns` covers only its first part. */
  complete: boolean;
}

/** A long wait between two moves that changed the board. */
export interface Hesitation {
  /** The move that ended it. `seek(move)` shows the position during the wait. */
  move: number;
  startMs: number;
  durationMs: number;
  /** Where the player is taken to have looked. */
  row: number;
  col: number;
  /** Whether that is where the pointer rested longest. Otherwise it is the move's own cell. */
  pointer: boolean;
  /** That of the simplest safe cell near there, or else of the nearest. "guess" if there was none. */
  pattern?: Pattern;
  /** Whether that cell is within three rows and columns. */
  near: boolean;
  /** Its steps, in the position during the wait. */
  explanation?: Explanation;
}

export interface WastedClicks {
  /** The sum of the other four. */
  total: number;
  /** The clicks of each kind that changed nothing. */
  reveals: number;
  chords: number;
  flags: number;
  /** Two for each flag that was set and lifted again. */
  undoneFlags: number;
}

export interface PatternTime {
  pattern: Pattern;
  /** The moves for which it was what the player had to see, errors included. */
  count: number;
  /** Those that opened a provable mine, guessed needlessly, or chose a clearly worse guess. */
  errors: number;
  /** The sum of the waits before the others, of which each counts for at most 30 seconds. */
  timeMs: number;
}
