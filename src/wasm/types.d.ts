export type Status = "ready" | "playing" | "won" | "lost";
export type FirstClick = "opening" | "safe";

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
}

export interface Update {
  status: Status;
  minesLeft: number;
  /** The index of each cell whose code changed, once. */
  changed: Uint32Array;
  /** The new code of each of those cells. */
  cells: Uint8Array;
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

export type ErrorCode =
  | "invalid-argument"
  | "out-of-bounds"
  | "invalid-format"
  | "inconsistent-position"
  | "no-guess-failed"
  | "wrong-status";

/** What every refused call throws. */
export interface MinewiseError extends Error {
  code: ErrorCode;
  /** The facts behind the message, for wording it in another language. */
  details: { kind: string } & Record<string, unknown>;
}
