export type ReplayFormat = "minewise" | "avf" | "rmv" | "evf" | "mvf" | "rawvf";

export interface About extends Size {
  format: ReplayFormat;
  won: boolean;
  /** A game that was given up is neither won nor lost. */
  status: Status;
  timeMs: number;
  player?: string;
  /** When it began, in ms since 1970. AVF and MVF give a local time, which is taken for UTC. */
  playedAt?: number;
}

/** The pointer's samples, as parallel arrays in order of time. */
export interface PointerTrack {
  /** The clock's reading, which is 0 until the first reveal. */
  timeMs: Uint32Array;
  /** Cells from the board's left edge: the first column runs from 0 to 1. It may be off the board. */
  x: Float32Array;
  y: Float32Array;
  /** As in a mouse event: 1 is the left button, 2 the right and 4 the middle. */
  buttons: Uint8Array;
}

export interface QuestionMark {
  row: number;
  col: number;
  fromMs: number;
  /** When it was taken off or its cell was opened, if ever. */
  toMs?: number;
}
