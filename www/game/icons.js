import { svg } from "../shared/dom.js";

const HEAD = "M12 2.5a9.5 9.5 0 1 0 .01 0";

/** Strokes on a 24 by 24 canvas. */
const PATHS = {
  flag: "M7 21V4l12 4.5L7 13",
  clock: "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2.5 1.5M10 2.5h4",
  hint: "M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0 1 12 0c0 4.5-3 5.5-3 8.5z",
  odds: "M6 19 18 5M7.5 5a2.5 2.5 0 1 0 .01 0M16.5 14a2.5 2.5 0 1 0 .01 0",
  undo: "M8 4 4 8.5 8 13M4 8.5h10a5.5 5.5 0 0 1 0 11h-4",
  pause: "M8.5 5v14M15.5 5v14",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.01",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  close: "M6 6l12 12M18 6 6 18",
  ready: `${HEAD}M9 9v1.5M15 9v1.5M8.5 14.5q3.5 3 7 0`,
  won: `${HEAD}M7.5 10l1.3-1.5L10 10M14 10l1.3-1.5 1.2 1.5M8 13.5h8q-1 4-4 4t-4-4`,
  lost: `${HEAD}M8 8.5l2 2m0-2-2 2M14 8.5l2 2m0-2-2 2M9 16.5q3-2.5 6 0`,
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg(
    "svg",
    { part: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: PATHS[name] }),
  );
