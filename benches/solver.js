/** The shipped wasm's probabilities and no-guess boards, timed beside ms-toollib in one run. */

import { mean, median, short, times } from "./measure.js";
import { PEER_LIMIT_MS, Peer } from "./peer.js";
import { readPositions } from "./positions.js";
import { engine, wasm } from "./shipped.js";

const { WasmGame, analyze } = engine;
const peer = new Peer();

/** The least ratio of the peer's median to ours. @type {Record<string, number>} */
const TARGETS = { expert: 20, large50: 20, dense170: 15, hard: 20 };

const positions = readPositions();

// V8 compiles wasm quickly at first, and well only once it has run a while.
times(20, () => positions.forEach(analyze));
const probabilities = [];
for (const name of ["expert", "dense170", "large50", "huge100", "hard"]) {
  const [ours, theirs] = /** @type {number[][]} */ ([[], []]);
  for (const position of positions.filter((known) => known.class === name)) {
    const { board, mines } = position;
    ours.push(median(times(21, () => analyze(position))));
    theirs.push(median(await peer.time({ board, mines, repeats: name === "hard" ? 1 : 5 })));
  }
  probabilities.push({
    class: name,
    "median ms": short(median(ours)),
    "slowest ms": short(Math.max(...ours)),
    "peer median ms": short(median(theirs)),
    ratio: short(median(theirs) / median(ours)),
    target: TARGETS[name] ?? "",
  });
}
console.table(probabilities);
console.log(
  `The peer is stopped after ${PEER_LIMIT_MS} ms. Wasm memory so far: ${short(wasm.memory.buffer.byteLength / 1e6)} MB.`,
);

/**
 * @param {[number, number, number]} size
 * @param {number} seed
 */
function noGuessGame([rows, cols, mines], seed) {
  const game = new WasmGame(rows, cols, mines, { seed, noGuess: true });
  game.reveal(rows >> 1, cols >> 1);
  return game;
}

const boards = [];
for (const [mines, generator, target] of /** @type {const} */ ([
  [99, "laymine_solvable", 4],
  [130, "laymine_solvable_adjust", 2],
  [170, "laymine_solvable_adjust", 0.33],
])) {
  /** @type {import("../www/engine.js").WasmGame[]} */
  const games = [];
  const ours = median(times(2000, (seed) => games.push(noGuessGame([16, 30, mines], seed))));
  const theirs = median(await peer.time({ generator, mines, repeats: 200 }));
  const bbbv = games.map((game) => {
    const mine = String(game.layout()).replaceAll("\n", "").indexOf("*");
    game.reveal(Math.floor(mine / 30), mine % 30);
    const { bbbv } = game.metrics();
    game.free();
    return bbbv;
  });
  const row = {
    "median ms": short(ours),
    "peer median ms": short(theirs),
    ratio: short(theirs / ours),
    target,
  };
  boards.push({ "no-guess": `16×30/${mines}`, ...row, "mean 3BV": Number(mean(bbbv).toFixed(1)) });
}
for (const [rows, cols, mines, repeats] of [
  [9, 9, 30, 200],
  [50, 50, 500, 200],
  [100, 100, 2000, 200],
  [1000, 1000, 200_000, 5],
]) {
  const ours = median(times(repeats, (seed) => noGuessGame([rows, cols, mines], seed).free()));
  boards.push({ "no-guess": `${rows}×${cols}/${mines}`, "median ms": short(ours) });
}
console.table(boards);
peer.close();
