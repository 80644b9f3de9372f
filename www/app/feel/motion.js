/** The board's motion after a move. No cell leaves its place, so the next click lands where it is aimed. */

/**
 * @typedef {import("./index.js").Moment} Moment
 * @typedef {{ cell: Element, root: ShadowRoot, row: number, col: number }} Scene
 */

/** @type {(root: ShadowRoot, row: number, col: number) => Element | null} */
const cellAt = (root, row, col) => root.querySelector(`[data-row="${row}"][data-col="${col}"]`);

/** @type {(colour: string, percent: number) => string} */
const thin = (colour, percent) => `color-mix(in srgb, ${colour} ${percent}%, transparent)`;

/** @type {Partial<Record<Moment, (scene: Scene) => void>>} */
const MOTIONS = {
  open: ({ cell }) => glow(cell, 30),
  unflag: ({ cell }) => glow(cell, 25),
  flood: ({ cell }) => glow(cell, 45),
  chord({ root, row, col }) {
    for (const down of [-1, 0, 1])
      for (const across of [-1, 0, 1]) glow(cellAt(root, row + down, col + across), down || across ? 18 : 40);
  },
  flag({ cell }) {
    const transform = ["rotate(-20deg) scale(0.3)", "rotate(5deg) scale(1.12)", "none"];
    const timing = { duration: 220, easing: "ease-out", pseudoElement: "::before" };
    cell.animate({ transform, transformOrigin: Array(3).fill("25% 95%") }, timing);
  },
  lost(scene) {
    wave(scene, thin("#e5282d", 55), 650);
    const translate = [0, -5, 5, -3, 2, 0].map((px) => `${px}px`);
    scene.root.querySelector('[part~="tool-new"]')?.animate({ translate }, 360);
  },
  won: (scene) => wave(scene, thin("#ffc53d", 75), 1000),
};

/**
 * @param {Element} element
 * @param {Moment} moment
 * @param {{ row: number, col: number }} move
 */
export function animateMove({ shadowRoot: root }, moment, { row, col }) {
  const cell = root && cellAt(root, row, col);
  if (cell) MOTIONS[moment]?.({ cell, root, row, col });
}

/**
 * Lights a cell up behind its number, which can be read at once.
 * @param {Element | null} cell
 * @param {number} percent
 */
function glow(cell, percent) {
  const boxShadow = `inset 0 0 0 48px ${thin("var(--accent)", percent)}`;
  cell?.animate([{ boxShadow, offset: 0 }], { duration: 260, easing: "ease-out" });
}

/**
 * Sends a ring of colour from the move across all of the board that is in view.
 * @param {Scene} scene
 * @param {string} colour
 * @param {number} duration
 */
function wave({ cell, root }, colour, duration) {
  const view = root.querySelector('[part~="edges"]');
  if (!view) return;
  const [from, box] = [cell.getBoundingClientRect(), view.getBoundingClientRect()];
  const [x, y] = [from.x + from.width / 2 - box.x, from.y + from.height / 2 - box.y];
  const backgroundImage = `radial-gradient(closest-side, transparent 45%, ${colour} 80%, transparent)`;
  /** @param {number} radius */
  const ring = (radius) => ({
    backgroundImage,
    backgroundRepeat: "no-repeat",
    backgroundSize: `${2 * radius}px ${2 * radius}px`,
    backgroundPosition: `${x - radius}px ${y - radius}px`,
  });
  view.animate([ring(0), ring(2.2 * Math.hypot(box.width, box.height))], { duration, easing: "ease-in" });
}
