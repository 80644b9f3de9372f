import type { Explanation } from "../engine.js";
import type { Mark, MinewiseBoard } from "./public.js";

export { registerLanguage, type Words } from "../lang/public.js";

/** One thing to look at and to read. */
export interface ShownStep {
  text: string;
  /** The text, and for a screen reader where its marks are. */
  spoken: string;
  marks: Mark[];
  /** Puts its marks on the board, and scrolls to them. */
  show(): void;
}

/** The steps of an explanation of the board's position, in the board's language. */
export function stepsOf(board: MinewiseBoard, explanation: Explanation): Promise<ShownStep[]>;
