import type {
  Action,
  ErrorCode,
  FirstClick,
  Guesses,
  Hint,
  Level,
  Status,
  Update,
  WasmGame,
} from "../engine.js";
import "../board/public.js";
import type { ReactProps } from "../shared/jsx.js";

export { registerLanguage, type Words } from "../lang/public.js";

/** Why the board changed. `rewound` is an undo, a retry or a restart. */
export type ChangeCause = "new" | "loaded" | "stored" | "other-tab" | "brought-back" | "rewound";

export interface MinewiseEventMap {
  /** The first cell was opened. */
  "minewise-start": CustomEvent<{ row: number; col: number }>;
  /** A move changed the board. */
  "minewise-move": CustomEvent<Update & { action: Action; row: number; col: number }>;
  /** The game was won or lost. */
  "minewise-end": CustomEvent<{ status: "won" | "lost"; elapsedMs: number; assisted: boolean }>;
  /** The board changed other than by a move. */
  "minewise-change": CustomEvent<{ status: Status; cause: ChangeCause }>;
  /** The player asked for a new game. Change the attributes now, or cancel the event. */
  "minewise-new": CustomEvent<null>;
  /** The player asked for a tool, by its button or its key. Cancel the event to withhold it. */
  "minewise-tool": CustomEvent<{ tool: "new" | "hint" | "odds" | "undo" | "pause" | "flag-mode" | "help" }>;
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
  /** A no-guess board that takes exactly this much reasoning. */
  level: Level | null;
  /** With either, a guess that had to be made never loses. With "strict", a needless one always does. */
  guesses: Guesses | null;
  /** Each move also opens and flags all that single numbers then force. */
  autoSingles: boolean;
  /** A save or a text layout. Every new game is on this board, whatever the settings above say. */
  board: string | null;
  /** Which of `new hint odds undo pause flag-mode help` are offered, as buttons and as keys. */
  controls: string | null;
  theme: "auto" | "light" | "dark" | "classic" | null;
  cellSize: number | null;
  holdDelay: number | null;
  storageKey: string | null;
  /** Keys act on the cell that the mouse has moved to. */
  hoverKeys: boolean;
  /** A plain click or tap on a number does not chord. */
  noClickChord: boolean;
  /** The clock shows tenths of a second. */
  tenths: boolean;
  /** Flagging a flag leaves a question mark. */
  questionMarks: boolean;
  /** A number with as many flags around it is dimmed. */
  dimSatisfied: boolean;
  /** A board that is too wide for a tall window is drawn turned. */
  upright: boolean;
  /** A long press does not vibrate. */
  noVibration: boolean;

  /** Resolves once the element, in a document, shows its current attributes' game or error. */
  readonly ready: Promise<void>;
  /** The game on show; the board follows calls to it. The element frees it when it is replaced. */
  readonly game: WasmGame | null;
  /** Starts over, as the attributes say. With `offerBack`, the player may bring back an unfinished game. */
  newGame(options?: { offerBack?: boolean }): void;
  /** Removes what is stored under `storage-key`, unless another tab has played on since. */
  forget(): void;
  /** Focuses the board, or the Resume button in front of it. */
  focus(): void;
  /** Shows the game's `hint()` and its proof on the board, and takes the cursor there unless told not to. */
  hint(options?: { moveCursor?: boolean }): Hint | undefined;
  /**
   * Makes a move as the player would, and tells whether it was made. That is at once, but for a long
   * search for a no-guess board, which shows its progress and can be cancelled.
   */
  move(action: Action, row: number, col: number, options?: { signal?: AbortSignal }): Promise<boolean>;
  /**
   * Replaces the game with a save, a text layout or an MBF layout. On a throw, nothing changes.
   * Before there is a game it waits for one, and a refusal is then fired as `minewise-error`.
   */
  load(content: string | Uint8Array): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "minewise-game": MinewiseGame;
  }
  // The events bubble, so they can be heard on any element, the document or the window.
  interface GlobalEventHandlersEventMap extends MinewiseEventMap {}
}

// @ts-ignore Only React's users have its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "minewise-game": ReactProps<MinewiseGame, MinewiseEventMap>;
    }
  }
}
