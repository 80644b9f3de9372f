import type { Action, ErrorCode, FirstClick, Hint, Status, Update, WasmGame } from "../engine.js";

export interface MinewiseEventMap {
  /** The first cell was opened. */
  "minewise-start": CustomEvent<{ row: number; col: number }>;
  /** A move changed the board. */
  "minewise-move": CustomEvent<Update & { action: Action; row: number; col: number }>;
  /** The game was won or lost. */
  "minewise-end": CustomEvent<{ status: "won" | "lost"; elapsedMs: number; assisted: boolean }>;
  /** The board changed other than by a move: a new or loaded game, an undo or a retry. */
  "minewise-change": CustomEvent<{ status: Status }>;
  /** The player asked for a new game. Change the attributes now, or cancel the event. */
  "minewise-new": CustomEvent<null>;
  /** Something went wrong, and the element shows a message about it. */
  "minewise-error": CustomEvent<{
    code: ErrorCode | "load-failed" | "storage-failed";
    message: string;
    error: Error;
  }>;
}

/** `<minewise-game>`. Each setting mirrors its attribute, and is `null` without it. */
export class MinewiseGame extends HTMLElement {
  preset: "beginner" | "intermediate" | "expert" | null;
  rows: number | null;
  cols: number | null;
  mines: number | null;
  seed: number | null;
  noGuess: boolean;
  firstClick: FirstClick | null;
  theme: "auto" | "light" | "dark" | "classic" | null;
  cellSize: number | null;
  holdDelay: number | null;
  storageKey: string | null;

  /** Resolves once the element, in a document, shows its current attributes' game or error. */
  readonly ready: Promise<void>;
  /** The game on show; the board follows calls to it. The element frees it when it is replaced. */
  readonly game: WasmGame | null;
  /** Starts over, as the attributes say. */
  newGame(): void;
  /** Focuses the board, or the Resume button in front of it. */
  focus(): void;
  /** Shows a hint and its proof on the board, as the Hint button does. */
  hint(): Hint | undefined;
  /** Makes a move as the player would: a long search for a no-guess board shows its progress. */
  move(action: Action, row: number, col: number): void;
  /** Replaces the game with a save, a text layout or an MBF layout. On a throw, nothing changes. */
  load(content: string | Uint8Array): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "minewise-game": MinewiseGame;
  }
  // The events bubble, so they can be heard on any element, the document or the window.
  interface GlobalEventHandlersEventMap extends MinewiseEventMap {}
}
