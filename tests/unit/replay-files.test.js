import { test } from "@playwright/test";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Replay, WasmGame, identify, initSync } from "../../pkg/minewise.js";

initSync({ module: readFileSync(new URL("../../pkg/minewise_bg.wasm", import.meta.url)) });

/** Each character of the name is one byte. */
const rawvf = (name) =>
  Buffer.from(
    `RawVF_Version: Rev6\nPlayer: ${name}\nMarks: On\nBoard:\n00*0\nEvents:\n0.000 lc (8 8)\n0.000 lr (8 8)\n` +
      "0.100 rc (56 8)\n0.100 rr (56 8)\n0.200 rc (56 8)\n0.200 rr (56 8)\n1.200 lc (56 8)\n1.250 lr (56 8)",
    "latin1",
  );

function wonSave() {
  const game = WasmGame.fromLayout("..*");
  game.reveal(0, 0);
  return game.save();
}

test("another program's replay gives its facts, its pointer, its question marks and its name", () => {
  const replay = Replay.fromFile(rawvf("\xCD\xF5\xBC\xCE"));
  const facts = { format: "rawvf", rows: 1, cols: 4, mines: 1, won: true, status: "won", timeMs: 1250 };
  assert.deepEqual(replay.about(), { ...facts, player: "王嘉" });
  assert.deepEqual(replay.questionMarks(), [{ row: 0, col: 3, fromMs: 200, toMs: 1250 }]);
  const { left, right, double, flagged } = replay.metrics();
  assert.deepEqual([replay.layout(), left, right, double, flagged], ["..*.", 2, 2, 0, true]);
  const { timeMs, x, buttons } = replay.pointer();
  assert.deepEqual([timeMs[6], Math.floor(x[6]), buttons[6]], [1200, 3, 1]);
  for (const name of ["J\xFCrgen", "Ren\xE9 \xC4\xD6\xDC"])
    assert.equal(Replay.fromFile(rawvf(name)).about().player, name);
});

test("a long replay becomes an EVF file that is read to its end", () => {
  const moves = "1 mv (20 8)\n1 mv (21 8)\n".repeat(15_000);
  const text = `RawVF_Version: Rev6\nBoard:\n0*0\n0 lc (8 8)\n0 lr (8 8)\n${moves}2 lc (40 8)\n2 lr (40 8)`;
  const evf = Replay.fromFile(text).toEvf({ player: "Ada", playedAt: 1_700_000_000_000 });
  assert.ok(evf.length > 150_000);
  assert.equal(identify(evf), "replay");
  const { format, won, timeMs, player, playedAt } = Replay.fromFile(evf).about();
  assert.deepEqual([format, won, timeMs, player, playedAt], ["evf", true, 2000, "Ada", 1_700_000_000_000]);
  assert.throws(() => Replay.fromFile(evf.subarray(0, -9)), {
    code: "invalid-format",
    details: { kind: "replay", format: "evf", cause: "cut-short", line: undefined },
  });
  const huge = new Uint8Array((64 << 20) + 1);
  huge.set(evf);
  assert.throws(() => Replay.fromFile(huge), /the EVF replay is too large/);
});

test("a track and the options of toEvf are checked", () => {
  const track = { timeMs: [0, 5], x: [-1, 0.5], y: [0.5, 0.5], buttons: [0, 1] };
  assert.equal(Replay.load(wonSave()).pointer(), undefined);
  const replay = Replay.load(wonSave(), track);
  assert.deepEqual([...replay.pointer().x], track.x);
  const faults = [{ x: [0] }, { y: [0, NaN] }, { timeMs: [5, 0] }, { timeMs: [0, 0.5] }, { buttons: "01" }];
  for (const pointer of [null, 7, {}, ...faults.map((fault) => ({ ...track, ...fault }))])
    assert.throws(() => Replay.load(wonSave(), pointer), { code: "invalid-argument" });
  for (const options of [null, { name: "Ada" }, { player: 7 }, { playedAt: -1 }])
    assert.throws(() => replay.toEvf(options), { code: "invalid-argument" });
});
