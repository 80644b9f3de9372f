import { test } from "@playwright/test";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { WasmGame, identify, initSync, parsePosition } from "../../pkg/minewise.js";

const { memory } = initSync({ module: readFileSync(new URL("../../pkg/minewise_bg.wasm", import.meta.url)) });

test("a large binary file is named without coming into the wasm's memory", () => {
  const before = memory.buffer.byteLength;
  for (const byte of [0, 0xff]) {
    const file = new Uint8Array(30 << 20).fill(byte);
    assert.equal(identify(file), "binary");
    for (const [read, wanted] of [
      [WasmGame.fromFile, "game"],
      [parsePosition, "position"],
    ]) {
      assert.throws(() => read(file), {
        code: "invalid-format",
        details: { kind: "wrong-kind", found: "binary", wanted },
      });
    }
  }
  assert.ok(memory.buffer.byteLength - before < 1 << 20);
});

test("a large text is read to its end, as a string or as bytes", () => {
  const text = `${"💣".padEnd(401, ".")}\n`.repeat(400);
  for (const content of [text, new TextEncoder().encode(text)]) {
    assert.equal(identify(content), "layout");
    assert.equal(WasmGame.fromFile(content).snapshot().mines, 400);
  }
});

test("identify refuses what is neither a string nor bytes, or is too large", () => {
  assert.throws(() => identify(7), { code: "invalid-argument" });
  assert.throws(() => identify(new Uint8Array((64 << 20) + 1)), {
    details: { kind: "too-large", max: 64 << 20 },
  });
});
