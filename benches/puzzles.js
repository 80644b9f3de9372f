/** The time to make a puzzle of each pattern, and to study an Expert game, in wasm. */

import { mean, median, short } from "./measure.js";

/** @type {typeof import("../www/engine.js")} */
const engine = await import(new URL("../dist/study-node.js", import.meta.url).href);
await engine.default();
const { Cell, Replay, WasmGame, makePuzzle, patternNames } = engine;

const PUZZLES = 200;
const GAMES = 200;

/** Processor time, which other programs disturb less than the clock. @param {() => unknown} work */
function cpuMs(work) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** @type {(what: string, ms: number[]) => object} */
const row = (what, ms) => ({
  what,
  "median ms": short(median(ms)),
  "mean ms": short(mean(ms)),
  "slowest ms": short(Math.max(...ms)),
});

/** A game played to its end with luck in every guess, and now and then a needless one. @param {number} seed */
function carelessGame(seed) {
  const game = new WasmGame(16, 30, 99, { seed });
  game.reveal(8, 15);
  const mines = Replay.load(game.save()).layout().replaceAll("\n", "");
  for (let next = game.lesson(), hard = seed; next; next = game.lesson()) {
    const inDoubt = next.explanation?.steps.find((step) => step.shared)?.shared?.cells;
    const wanted = inDoubt && hard++ % 3 === 0 ? inDoubt : [next.row * 30 + next.col];
    const { cells } = game.snapshot();
    const isSafe = (/** @type {number} */ index) => mines[index] === "." && cells[index] === Cell.Covered;
    const cell = wanted.find(isSafe) ?? cells.findIndex((_, index) => isSafe(index));
    game.reveal(Math.floor(cell / 30), cell % 30);
  }
  const replay = Replay.load(game.save());
  game.free();
  return replay;
}

for (const pattern of patternNames())
  for (let seed = 0; seed < 20; seed++) makePuzzle(PUZZLES + seed, { pattern });
const made = patternNames().map((pattern) =>
  row(
    pattern,
    Array.from({ length: PUZZLES }, (_, seed) => cpuMs(() => makePuzzle(seed, { pattern }))),
  ),
);
const replays = Array.from({ length: GAMES }, (_, seed) => carelessGame(seed));
const mistakes = replays.flatMap((replay) => replay.mistakes());
console.table([
  ...made,
  row(
    "timing()",
    replays.map((replay) => cpuMs(() => replay.timing())),
  ),
  row(
    "mistakes()",
    replays.map((replay) => cpuMs(() => replay.mistakes())),
  ),
]);
console.log(`${mean(replays.map((replay) => replay.moves().length))} moves a game`);
console.log(`${mistakes.filter(({ puzzle }) => puzzle).length} of ${mistakes.length} mistakes have a puzzle`);
