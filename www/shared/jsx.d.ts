/** The props of our tags in React's JSX. */

// @ts-ignore Only React's users have its types.
import type { DetailedHTMLProps, HTMLAttributes } from "react";

/** As in an attribute, a number may be given as text, and marks as JSON. */
type Prop<T> = T | (T extends number ? `${number}` : T extends readonly unknown[] ? string : never);

export type ReactProps<Element, Events> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & {
  [Name in Exclude<keyof Element, keyof HTMLElement>]?: Prop<Element[Name]>;
} & {
  [Type in keyof Events & string as `on${Type}`]?: (event: Events[Type]) => void;
};
