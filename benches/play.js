/** Classic Expert games a second on one core, with every move going through `hint()` in wasm. */

import { readPositions } from "./positions.js";
import { median, short, times } from "./measure.js";
import { Peer } from "./peer.js";
import { engine } from "./shipped.js";

const GAMES = 5000;

let [wins, slowestHint] = [0, 0];

/** @param {number} seed */
function play(seed, timeHints = false) {
  const game = new engine.WasmGame(16, 30, 99, { seed, firstClick: "safe" });
  for (;;) {
    const asked = timeHints ? performance.now() : 0;
    const hint = game.hint();
    if (timeHints) slowestHint = Math.max(slowestHint, performance.now() - asked);
    if (!hint) break;
    game[hint.kind === "mine" ? "flag" : "reveal"](hint.row, hint.col);
  }
  wins += Number(game.status === "won" && !timeHints);
  game.free();
}

// This also warms V8 up.
times(GAMES, (seed) => play(seed, true));
const [totalMs] = times(1, () => times(GAMES, play));

const peer = new Peer();
const theirs = [];
for (const { board, mines } of readPositions().filter((known) => known.class === "expert")) {
  theirs.push(median(await peer.time({ board, mines, repeats: 5 })));
}
peer.close();

console.table([
  {
    games: GAMES,
    wins,
    "games a second": short((GAMES * 1000) / totalMs),
    target: 240,
    "slowest hint ms": short(slowestHint),
    "peer's Expert position ms": short(median(theirs)),
    "games per peer position": short((median(theirs) * GAMES) / totalMs),
  },
]);
