export type Status = "ready" | "playing" | "won" | "lost";
export type FirstClick = "opening" | "safe";
export type Level = "easy" | "medium" | "hard" | "evil";
export type Guesses = "forgiven" | "strict";

export interface Size {
  rows: number;
  cols: number;
  mines: number;
}

export interface GameOptions {
  /** From 0 to 4294967295. Random by default. */
  seed?: number;
  /** "opening" (the default) keeps the first 3×3 block clear, "safe" only the first cell. */
  firstClick?: FirstClick;
  /** Lay the mines so that logic alone clears the board. False by default. */
  noGuess?: boolean;
  /** A no-guess board that takes exactly this much reasoning. It implies `noGuess`. */
  level?: Level;
  /** With either, a guess that had to be made never loses. With "strict", a needless one always does. */
  guesses?: Guesses;
  /** Each move also opens and flags all that single numbers then force. False by default. */
  autoSingles?: boolean;
}

export interface Update {
  status: Status;
  minesLeft: number;
  /** The index of each cell whose code changed, once. */
  changed: Uint32Array;
  /** The new code of each of those cells. */
  cells: Uint8Array;
  /** The move would have opened a mine, had the rule for `guesses` not laid the mines again. */
  forgiven?: true;
}

export interface Snapshot extends Size {
  minesLeft: number;
  /** Open safe cells. */
  revealed: number;
  status: Status;
  elapsedMs: number;
  paused: boolean;
  assisted: boolean;
  cells: Uint8Array;
}

export interface Position extends Size {
  /**
   * One code for each cell: 0 to 8 open, 9 covered, 10 flag. A snapshot will do: the mines that a loss
   * shows count as covered cells, and its wrong flags as flags.
   */
  cells: Uint8Array | readonly number[];
}

export type Action = "reveal" | "flag" | "chord";

export interface TimedMove {
  action: Action;
  row: number;
  col: number;
  timeMs: number;
  /** Whether it changed nothing. */
  wasted: boolean;
  /** As in its `Update`. */
  forgiven?: true;
}

export interface Metrics {
  /** 3BV: the fewest reveals that clear the board. */
  bbbv: number;
  bbbvSolved: number;
  openings: number;
  islands: number;
  /** All moves, wasted ones included. */
  clicks: number;
  /** Solved 3BV per click. */
  efficiency: number;
  /** Solved 3BV per second, or 0 for a game that took no time. */
  bbbvPerSecond: number;
  /** Greedy ZiNi: the clicks that clear the board with flags and chords, for one who sees the mines. */
  zini: number;
  /** Clicks by kind: reveals, flags and chords, wasted ones included. */
  left: number;
  right: number;
  double: number;
  /** Whether a flag was ever set. */
  flagged: boolean;
}

export interface Reviewed {
  row: number;
  col: number;
  verdict: "proven" | "forced-guess" | "needless-guess";
  /** The chance that the move opened at least one mine. */
  mineProbability: number;
  /** False if the count outran its budget. A forced guess then means that no safe cell was found. */
  exact: boolean;
}

/** Its explanations are of the position before the move: `replay(move)`, or a replay's `seek(move)`. */
export interface Loss {
  kind: "first-move" | "proven-mine" | "needless-guess" | "forced-guess";
  /** The fatal move's index in `moves()`. */
  move: number;
  /** The cell that was revealed or chorded. */
  row: number;
  col: number;
  /** The chance that the move would open at least one mine. */
  mineProbability: number;
  /** False if the count outran its budget. A forced guess then means that no safe cell was found. */
  exact: boolean;
  /** Whether it was the first move, or a forced guess about as good as the best. */
  badLuck: boolean;
  /** It was a needless guess under `guesses: "strict"`, which loses whatever its chance. */
  strict?: true;
  /** Why a cell that it opened was a mine, if that was provable. */
  mine?: Explanation;
  /** The flag that misled a chord, and why its cell was safe if that was provable. */
  wrongFlag?: { row: number; col: number; explanation?: Explanation };
  /** The simplest safe cell, or else the best guess. Absent on the first move, and beside `mine`. */
  instead?: Lesson;
}

export type ErrorCode =
  | "invalid-argument"
  | "out-of-bounds"
  | "invalid-format"
  | "inconsistent-position"
  | "no-guess-failed"
  | "over-budget"
  | "wrong-status"
  | "load-failed"
  | "not-initialized"
  | "freed";

/** What every refused call throws. */
export interface MinewiseError extends Error {
  code: ErrorCode;
  /** The facts behind the message, for wording it in another language. */
  details: { kind: string } & Record<string, unknown>;
}
