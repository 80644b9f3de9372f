/** The time and length of the simplest explanation before every move of Expert games, in wasm. */

import { median, short, times } from "./measure.js";
import { engine } from "./shipped.js";

const { Cell, WasmGame, advise, analyze, explain } = engine;

const GAMES = 300;
const FRAME_MS = 16.7;

/** @type {Map<string, { ms: number, steps: number, supposes: boolean }[]>} */
const measured = new Map();

/**
 * @param {string} name
 * @param {import("../www/engine.js").Position} position
 */
function measure(name, position) {
  const ms = Math.min(...times(3, () => explain(position)));
  const steps = explain(position)?.steps ?? [];
  if (!measured.has(name)) measured.set(name, []);
  measured.get(name)?.push({ ms, steps: steps.length, supposes: steps.some((step) => step.suppose) });
}

for (let seed = 0; seed < GAMES; seed++) {
  const game = new WasmGame(16, 30, 99, { seed, noGuess: true });
  for (let next = game.lesson(); next; next = game.lesson()) {
    const bare = game.snapshot();
    if (next.explanation) {
      const { probabilities } = analyze(bare);
      const cells = bare.cells.map((cell, index) => (probabilities[index] === 1 ? Cell.Flag : cell));
      const flagged = { ...bare, cells };
      const rule = advise(flagged)?.proof?.rule;
      measure(`${rule}, mines flagged`, flagged);
      measure(`${rule}, no flags`, bare);
    }
    game.reveal(next.row, next.col);
  }
  game.free();
}

console.table(
  [...measured.keys()].sort().map((name) => {
    const found = measured.get(name) ?? [];
    const [ms, steps] = [found.map((one) => one.ms), found.map((one) => one.steps)];
    return {
      proof: name,
      positions: found.length,
      "median steps": median(steps),
      "most steps": Math.max(...steps),
      supposing: found.filter((one) => one.supposes).length,
      "median ms": short(median(ms)),
      "slowest ms": short(Math.max(...ms)),
      "target ms": FRAME_MS,
    };
  }),
);
