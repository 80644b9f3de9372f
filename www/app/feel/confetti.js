/** Confetti over the whole window. It takes no clicks, and the compositor moves it. */

import { h } from "../../shared/dom.js";

const COLOURS = ["#ffc53d", "#ff6b57", "#4d7cfe", "#36b96b", "#a678f0"];

const layer = h("div", { class: "confetti", "aria-hidden": "true" });

/** @type {(least: number, most: number) => number} */
const between = (least, most) => least + Math.random() * (most - least);

/**
 * Fires pieces up from the two lower corners.
 * @param {number} count
 */
export async function throwConfetti(count) {
  const pieces = Array.from({ length: count }, () => h("i"));
  layer.append(...pieces);
  document.body.append(layer);
  await Promise.allSettled(pieces.map((piece, index) => fly(piece, index, count)));
  pieces.forEach((piece) => piece.remove());
  if (!layer.firstChild) layer.remove();
}

export function clearConfetti() {
  for (const animation of layer.getAnimations({ subtree: true })) animation.finish();
}

/**
 * @param {HTMLElement} piece
 * @param {number} index
 * @param {number} count A larger burst lasts longer.
 */
function fly(piece, index, count) {
  const [side, reach, height, spin] = [index % 2, between(10, 75), between(45, 100), between(-900, 900)];
  /** @type {(part: number, up: number) => string} */
  const at = (part, up) =>
    `translate(${side ? 100 - reach * part : reach * part}vw, ${-up}vh) rotate3d(1, ${side}, 1, ${spin * part}deg)`;
  piece.style.background = COLOURS[index % COLOURS.length];
  const path = [
    { transform: at(0, 0), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
    { transform: at(0.7, height), easing: "ease-in", offset: 0.35, opacity: 1 },
    { transform: at(1.2, height - 55), opacity: 0 },
  ];
  return piece.animate(path, { duration: between(1400, 2200), delay: between(0, count * 7) }).finished;
}
