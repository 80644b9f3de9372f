import type { board, game } from "./en/game.js";
import type { howToPlay } from "./en/help.js";
import type { steps } from "./en/steps.js";

/** Any of these phrases, at any depth. */
type Some<T> = T extends string | unknown[] | Function ? T : { [Name in keyof T]?: Some<T[Name]> };

/** What the elements show and say. Rows and columns arrive counted from zero. */
export type Words = Some<typeof board & typeof game & { howToPlay: typeof howToPlay; steps: typeof steps }>;

/** Adds a language for `lang` to name, or replaces one. English stands in for each missing phrase. */
export function registerLanguage(tag: string, words: Words): void;
