/** The shipped wasm's boards of each level, beside random and plain no-guess ones. */

import { mean, short } from "./measure.js";
import { engine } from "./shipped.js";

const { WasmGame, measure, preset } = engine;
/** The most plain no-guess boards that an evil Expert one may cost. */
const TARGET = 300;

/** Processor time, which other work on the machine does not add to. */
const cpuMs = () => process.cpuUsage().user / 1000;

/**
 * The first reveals go all over the board.
 * @param {string} name
 * @param {ConstructorParameters<typeof WasmGame>[3]} options
 * @param {number} count
 */
function boards(name, options, count) {
  const { rows, cols, mines } = preset(name);
  const before = cpuMs();
  const made = Array.from({ length: count }, (_, seed) => {
    const index = (seed * 61) % (rows * cols);
    const [row, col] = [Math.floor(index / cols), index % cols];
    const game = new WasmGame(rows, cols, mines, { ...options, seed });
    let slices = 1;
    while (game.prepare(row, col) < 1) slices++;
    game.reveal(row, col);
    return { game, start: [row, col], slices };
  });
  const ms = (cpuMs() - before) / count;
  const measures = made.map(({ game, start }) => measure(String(game.layout()), start));
  made.forEach(({ game }) => game.free());
  const logics = measures.flatMap(({ logic }) => logic ?? []);
  const slices = made.map(({ slices }) => slices);
  return {
    "mean ms": short(ms),
    "mean slices": short(mean(slices)),
    "most slices": Math.max(...slices),
    "mean 3BV": short(mean(measures.map(({ bbbv }) => bbbv))),
    pairs: short(mean(logics.map(({ pairs }) => pairs))),
    deep: short(mean(logics.map(({ deep }) => deep))),
  };
}

// V8 compiles wasm quickly at first, and well only once it has run a while.
boards("expert", { noGuess: true }, 2000);
boards("expert", { level: "evil" }, 10);
for (const name of ["beginner", "intermediate", "expert"]) {
  const table = {
    random: boards(name, {}, 2000),
    plain: boards(name, { noGuess: true }, 2000),
    easy: boards(name, { level: "easy" }, 2000),
    medium: boards(name, { level: "medium" }, 200),
    hard: boards(name, { level: "hard" }, 200),
    evil: boards(name, { level: "evil" }, 200),
  };
  console.log(name);
  console.table(table);
  const ratio = short(table.evil["mean ms"] / table.plain["mean ms"]);
  if (name === "expert")
    console.log(`An evil board takes as long as ${ratio} plain ones. Target: ${TARGET}.`);
}
