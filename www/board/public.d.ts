/** A cell is its index, `row * cols + col`. */

import type { ReactProps } from "../shared/jsx.js";

export type MarkKind =
  | "safe"
  | "mine"
  | "wrong-flag"
  | "guess"
  | "known-safe"
  | "known-mine"
  | "if-safe"
  | "if-mine"
  | "clue"
  | "start"
  | "played"
  | "conflict";
export type Shade = "solid" | "stripes" | "dots";

/** Something drawn on one cell or on several. With no `kind` and no `text`, it is a shaded group. */
export type Mark = ({ cell: number } | { cells: readonly number[] }) & {
  /** Outlines each cell in the style of this meaning, and names it to a screen reader. */
  kind?: MarkKind;
  /** A character or two, written in each cell. */
  text?: string;
  /** Shades the cells as one group. Different shades can overlap. */
  shade?: Shade;
  /** Written once beside the group, and read out with each of its cells. */
  label?: string;
};

/** `primary` is a click, a tap or Enter, and `hold` a long press. */
export type Gesture = "primary" | "hold" | "flag" | "chord";

export interface GestureDetail {
  gesture: Gesture;
  cell: number;
  row: number;
  col: number;
  keyboard: boolean;
}

/** The player's cell size in pixels, if they have zoomed, and the top left corner in cells. */
export interface Place {
  zoom: number | null;
  x: number;
  y: number;
}

export interface MinewiseBoardEventMap {
  /** The player did something to a cell. */
  "minewise-gesture": CustomEvent<GestureDetail>;
  /** What letting go would do, or null for nothing. Cancel it to withhold the cue of a long press. */
  "minewise-press": CustomEvent<GestureDetail | null>;
  /** `place` or `cursor` has changed. */
  "minewise-view": CustomEvent<null>;
}

/** `<minewise-board>`, which draws a position and knows no rule. */
export class MinewiseBoard extends HTMLElement {
  /** The text that a game's `toString()` writes. A bad one shows a message and fires `minewise-error`. */
  position: string;
  /** All that is drawn over the position. They stay until they are replaced. */
  marks: readonly Mark[];
  /** Each cell's chance of being a mine, shown on the covered ones until the next position. */
  odds: ArrayLike<number> | null;
  /** Tells which cells carry one of the player's aids. Set it again when its answers have changed. */
  aid: ((cell: number, code: number) => "question" | "satisfied" | undefined) | null;
  /** The cell that keys act on. */
  cursor: number;
  place: Place;
  /** Whether it fires no gestures. It can still be moved about in, zoomed and read out. */
  readonly: boolean;
  theme: "auto" | "light" | "dark" | "classic" | null;
  cellSize: number | null;
  holdDelay: number | null;
  /** Whether a board that is too wide for a tall window is turned, so that its rows run downwards. */
  upright: boolean;
  /** A long press does not vibrate. */
  noVibration: boolean;
  readonly turned: boolean;
  readonly rows: number;
  readonly cols: number;

  /** Shows cell codes, such as a game's snapshot. A position of the same size keeps the view. */
  show(position: { rows: number; cols: number; cells: ArrayLike<number> }): void;
  /** Changes some cells, as a move's update lists them. Motion spreads from the cell `origin`. */
  patch(update: { changed: ArrayLike<number>; cells: ArrayLike<number> }, origin?: number): void;
  /** Shows cells as pressed, or with another code, until the next preview. */
  preview(previews: Iterable<[cell: number, look: number | "pressed"]>): void;
  /** Scrolls to these cells, the first above all, and zooms out if need be. No cells zooms back in. */
  bringIntoView(cells: Iterable<number>): void;
  /** The row and column in which a cell is seen, and by which it is named aloud. */
  drawnAt(cell: number): [row: number, col: number];
  /** The code of a cell. */
  codeAt(cell: number): number;
  /** What a screen reader hears of a cell. */
  describe(cell: number): string;
  /** Focuses the cursor's cell. */
  focus(): void;
}

declare global {
  interface HTMLElementTagNameMap {
    "minewise-board": MinewiseBoard;
  }
  interface GlobalEventHandlersEventMap extends MinewiseBoardEventMap {}
}

// @ts-ignore Only React's users have its types.
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "minewise-board": ReactProps<MinewiseBoard, MinewiseBoardEventMap>;
    }
  }
}
