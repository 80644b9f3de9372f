import { test } from "@playwright/test";
import assert from "node:assert/strict";
import { packTrack, unpackTrack } from "../../www/app/storage/track.js";
import { wanderingTrack } from "../support/games.js";

test("a track comes back whole, in about four bytes a sample", () => {
  const track = wanderingTrack(5000);
  const bytes = packTrack(track);
  assert.deepEqual(unpackTrack(bytes), track);
  assert.ok(bytes.length < 4.5 * 5000);
});

test("long pauses and places off the board are kept, and a place stays in its cell", () => {
  const track = {
    timeMs: Uint32Array.of(0, 0, 2 ** 32 - 1),
    x: Float32Array.of(-3.5, 1000, 2.9999),
    y: Float32Array.of(1000, -0.001, 0),
    buttons: Uint8Array.of(7, 0, 2),
  };
  const { timeMs, x, y, buttons } = unpackTrack(packTrack(track));
  assert.deepEqual([timeMs, buttons], [track.timeMs, track.buttons]);
  assert.deepEqual(
    [x.map(Math.floor), y.map(Math.floor)],
    [track.x.map(Math.floor), track.y.map(Math.floor)],
  );
});

test("bytes that are no track are refused", () => {
  for (const bytes of [[], [2, 0, 0, 0], [1, 0, 0], [1, 0, 0, 128], [1, 0, 0, ...Array(9).fill(255), 0]])
    assert.equal(unpackTrack(Uint8Array.from(bytes)), undefined, String(bytes));
});
