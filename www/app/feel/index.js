/** How the page's games answer their player: motion, sound and vibration. None of it holds up a move. */

import { FLAG } from "../../shared/cells.js";
import { useStyles } from "../loading.js";
import { onSettings, settings } from "../storage/settings.js";
import { clearConfetti, throwConfetti } from "./confetti.js";
import { animateMove } from "./motion.js";
import { playSound } from "./sound.js";

useStyles(new URL("./board.css", import.meta.url));

/**
 * @typedef {"open" | "flood" | "chord" | "flag" | "unflag" | "lost" | "won" | "best"} Moment
 * @typedef {GlobalEventHandlersEventMap["minewise-move"]["detail"]} Move
 */

/** Milliseconds on, off, on and so forth. @type {Record<Moment, number[]>} */
const VIBRATIONS = {
  open: [6],
  flood: [14],
  chord: [10],
  flag: [18],
  unflag: [8],
  lost: [70, 40, 180],
  won: [25, 70, 25, 70, 70],
  best: [25, 70, 25, 70, 25, 70, 220],
};

const stillness = matchMedia("(prefers-reduced-motion: reduce), (forced-colors: active)");

export function startFeel() {
  let frame = 0;
  addEventListener("minewise-move", ({ target, detail }) => {
    // Of a script's many moves in one frame, only the last is answered.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => answer(/** @type {Element} */ (target), detail));
  });
  addEventListener("minewise-change", () => {
    cancelAnimationFrame(frame);
    clearConfetti();
  });
  let { sound } = settings;
  onSettings(() => {
    if (settings.sound && !sound && document.hasFocus()) playSound("flood");
    ({ sound } = settings);
  });
}

/** For a win that has turned out to be a personal best. It comes on top of the win's own answer. */
export function celebrateBest() {
  requestAnimationFrame(() => {
    signal("best");
    if (!stillness.matches) throwConfetti(120);
  });
}

/**
 * @param {Element} element
 * @param {Move} move
 */
function answer(element, move) {
  const moment = momentOf(move);
  signal(moment, move.cells[0]);
  if (stillness.matches) return;
  animateMove(element, moment, move);
  if (moment === "won") throwConfetti(36);
}

/**
 * @param {Move} move
 * @returns {Moment}
 */
function momentOf({ action, status, cells }) {
  if (status === "won" || status === "lost") return status;
  if (action === "flag") return cells[0] === FLAG ? "flag" : "unflag";
  if (action === "chord") return "chord";
  return cells.length > 1 ? "flood" : "open";
}

/**
 * @param {Moment} moment
 * @param {number} [number] What an opened cell shows.
 */
function signal(moment, number) {
  if (settings.sound) playSound(moment, number);
  if (settings.vibration && navigator.userActivation.hasBeenActive) navigator.vibrate?.(VIBRATIONS[moment]);
}
