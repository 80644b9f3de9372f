// A program written against the released package. It is compiled strictly, and then run in Node.

import init, { Cell, WasmGame, advise, analyze, initSync, parsePosition, preset } from "minewise";
import type * as minewise from "minewise";

function same(found: unknown, expected: unknown): void {
  const [a, b] = [found, expected].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`expected ${b}, found ${a}`);
}

function refusal(call: () => unknown): [minewise.ErrorCode, string] | undefined {
  try {
    call();
  } catch (error) {
    const { code, details } = error as minewise.MinewiseError;
    return [code, details.kind];
  }
}

const { memory } = await init();
same([typeof initSync, memory instanceof WebAssembly.Memory], ["function", true]);
same([Cell.Zero, Cell.Eight, Cell.Covered, Cell.Flag], [0, 8, 9, 10]);
same([Cell.Mine, Cell.Exploded, Cell.WrongFlag], [11, 12, 13]);

const { rows, cols, mines }: minewise.Size = preset("beginner");
const firstClick: minewise.FirstClick = "opening";
const options: minewise.GameOptions = { seed: 42, firstClick, noGuess: false };
const game = new WasmGame(rows, cols, mines, options);
same([game.seed, game.firstClick, game.noGuess, game.start], [42, "opening", false, undefined]);
same([game.layout(), game.prepare(0, 0)], [undefined, 1]);

const update: minewise.Update = game.reveal(0, 0);
same([update.status, update.minesLeft, update.changed.length, update.cells[0]], ["playing", 10, 65, 0]);
same([game.flag(5, 1).minesLeft, [...game.chord(4, 0).changed]], [9, [45]]);
game.pause();
const snapshot: minewise.Snapshot = game.snapshot();
same([snapshot.rows, snapshot.cols, snapshot.mines, snapshot.minesLeft], [9, 9, 10, 9]);
same([snapshot.revealed, snapshot.paused, snapshot.assisted, snapshot.cells[46]], [66, true, false, 10]);
same([snapshot.status, snapshot.elapsedMs], [game.status, game.elapsedMs]);
game.resume();
same([game.paused, WasmGame.load(game.save()).toString()], [false, game.toString()]);

same(game.reveal(0, 6).status, "lost");
const moves: minewise.TimedMove[] = game.moves();
const actions: minewise.Action[] = moves.map(({ action }) => action);
same(actions, ["reveal", "flag", "chord", "reveal"]);
same([moves[1].row, moves[1].col, moves[0].timeMs, moves[1].wasted], [5, 1, 0, false]);
const review: minewise.Reviewed[] = game.review();
same([review[0].row, review[0].col, review[0].verdict, review[0].mineProbability], [4, 0, "proven", 0]);
same([game.judgeLast(), game.replay(3).judge("reveal", 0, 6)], [review[1], review[1]]);
const metrics: minewise.Metrics = game.metrics();
same([metrics.clicks, metrics.efficiency], [4, metrics.bbbvSolved / 4]);
same([metrics.bbbv >= metrics.openings + metrics.islands, metrics.bbbvPerSecond >= 0], [true, true]);
same(WasmGame.fromFile(game.toMbf()).layout(), game.layout());
same([WasmGame.load(game.saveBoard()).start, game.assisted], [[0, 0], false]);
same([game.undo().status, game.assisted], ["playing", true]);
game.retry();
same([game.start, game.reveal(5, 0).status], [[0, 0], "playing"]);
game.restart(7);
const status: minewise.Status = game.status;
same([status, game.seed, game.assisted], ["ready", 7, false]);
game.free();

const small = WasmGame.fromLayout("*..*");
small.reveal(0, 1);
const position: minewise.Position = parsePosition(small.toString(), 2);
const analysis: minewise.Analysis = analyze(position);
same([analysis.exact, [...analysis.probabilities]], [true, [0.5, 0, 0.5, 1]]);
same([...small.probabilities().probabilities], [...analysis.probabilities]);
const hint: minewise.Hint | undefined = small.hint();
const proof: minewise.Proof = { rule: "mine-count", clues: [1], knownMines: [], usesMineCount: true };
same([hint?.kind, hint?.row, hint?.col, hint?.mineProbability, hint?.proof], ["mine", 0, 3, 1, proof]);
same([advise(position), advise(position, 0, 3), advise(position, 0, 0)], [hint, hint, undefined]);
same([...parsePosition("3x1x1\nH1F").cells], [9, 1, 10]);

const refusals = [
  () => new WasmGame(0, 9, 10),
  () => small.reveal(9, 9),
  () => WasmGame.load("text"),
  () => WasmGame.load("minewise.1.AAAA"),
  () => WasmGame.load("minewise.9999.AAAA"),
  () => analyze({ rows: 1, cols: 2, mines: 1, cells: [3, 9] }),
  () => new WasmGame(2, 2, 1, { noGuess: true }).reveal(0, 0),
  () => small.metrics(),
];
same(refusals.map(refusal), [
  ["invalid-argument", "range"],
  ["out-of-bounds", "out-of-bounds"],
  ["invalid-format", "not-a-save"],
  ["invalid-format", "damaged"],
  ["invalid-format", "newer-version"],
  ["inconsistent-position", "inconsistent"],
  ["no-guess-failed", "no-guess-failed"],
  ["wrong-status", "not-over"],
]);
console.log("as released");
