import { svg } from "../../shared/dom.js";

/** Strokes on a 24 by 24 canvas. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  on: "M9 5l7 7-7 7",
  flag: "M7 21V4l12 4.5L7 13",
  link: "M10 14a4 4 0 0 0 5.7 0l3-3A4 4 0 0 0 13 5.3l-1 1M14 10a4 4 0 0 0-5.7 0l-3 3A4 4 0 0 0 11 18.7l1-1",
  play: "M8 5v14l11-7z",
  puzzles: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.01",
  mistakes: "M4 5v5h5M4.6 10A8 8 0 1 1 5 15.5",
  done: "M5 13l4.5 4.5L19 7",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
