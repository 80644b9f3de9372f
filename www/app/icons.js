/** The page's pictures. */

import { svg } from "../shared/dom.js";

/** Strokes on a 24 by 24 canvas. */
const PATHS = {
  analysis: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5 20 20",
  back: "M15 5l-7 7 7 7",
  clock: "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2.5 1.5M10 2.5h4",
  close: "M6 6l12 12M18 6 6 18",
  custom: "M4 9V4h5M20 15v5h-5M4 4l6 6M20 20l-6-6",
  daily: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4M9.5 15l2 2 3.5-3.5",
  delete: "M5 7h14M10 7V4.5h4V7M7 7l1 13h8l1-13",
  down: "M7 10l5 5 5-5",
  download: "M12 4v11M8 11.5l4 3.5 4-3.5M5 19h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M7 21V4l12 4.5L7 13",
  games: "M7.5 4h9v5a4.5 4.5 0 0 1-9 0zM7.5 6H4q0 5 4 5M16.5 6H20q0 5-4 5M12 13.5V20M8.5 20h7",
  help: "M8 8.5a4 4 0 1 1 6 3.5c-1.3.8-2 1.5-2 3M12 19.5v.01",
  learn: "M12 5 2.5 9.5 12 14l9.5-4.5zM6.5 12v4.5q5.5 4 11 0V12M21.5 9.5V15",
  menu: "M4 7h16M4 12h16M4 17h16",
  mistakes: "M4 5v5h5M4.6 10A8 8 0 1 1 5 15.5",
  puzzles: "M12 3a9 9 0 1 0 .01 0M12 7.5a4.5 4.5 0 1 0 .01 0M12 12v.01",
  next: "M18 6v12M6 6l8 6-8 6z",
  pause: "M9 5v14m6-14v14",
  previous: "M6 6v12M18 6l-8 6 8 6z",
  redo: "m15 5 5 5-5 5m5-5H9a4.5 4.5 0 0 0 0 9h3",
  rules: "M12 3.5 5 6v6q0 6 7 8.5 7-2.5 7-8.5V6zM9 12l2.2 2.2L15 10",
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 5a2 2 0 1 0 .01 0M9 15a2 2 0 1 0 .01 0",
  share: "M12 15V4M8 7.5 12 4l4 3.5M5 12v8h14v-8",
  statistics: "M6 20v-7m6 7V4m6 16V9",
  tick: "M5 12.5l5 5L19 7.5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  watch: "M8 5v14l11-7z",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {Icon} name */
export const icon = (name) =>
  svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: PATHS[name] }));
