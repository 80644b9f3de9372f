/** Making kept games and exports, and driving the place that lists them. */

import { readFileSync } from "node:fs";
import { WasmGame, initSync } from "../../pkg/minewise.js";
import { packTrack } from "../../www/app/storage/track.js";

initSync({ module: readFileSync(new URL("../../pkg/minewise_bg.wasm", import.meta.url)) });

/** The save of a finished game, which is another for each seed. */
export function finishedSave(seed, { won = true, size = [9, 9, 10] } = {}) {
  const game = new WasmGame(...size, { seed });
  game.reveal(0, 0);
  const copy = WasmGame.load(game.save());
  const marks = [...copy.layout().replaceAll("\n", "")];
  const { cells } = game.snapshot();
  for (const [index, mark] of marks.entries()) {
    if (game.status === "playing" && cells[index] === 9 && mark === (won ? "." : "*"))
      game.reveal(Math.floor(index / size[1]), index % size[1]);
  }
  const save = game.save();
  for (const each of [game, copy]) each.free();
  return save;
}

/** A pointer that wanders over a Beginner board. */
export function wanderingTrack(samples) {
  const along = (Type, value) => Type.from({ length: samples }, (_, i) => value(i));
  return {
    timeMs: along(Uint32Array, (i) => 30 * i),
    x: along(Float32Array, (i) => Math.round(64 * (4.5 + 4 * Math.sin(i / 9))) / 64),
    y: along(Float32Array, (i) => Math.round(64 * (4.5 + 4 * Math.cos(i / 14))) / 64),
    buttons: along(Uint8Array, (i) => Number(i % 20 > 16)),
  };
}

export const trackText = (samples) => Buffer.from(packTrack(wanderingTrack(samples))).toString("base64");

/** An export with these records of each part. */
export function exportWith(parts) {
  const counts = Object.fromEntries(Object.entries(parts).map(([part, { length }]) => [part, length]));
  const lines = Object.entries(parts).flatMap(([part, records]) => records.map((each) => ({ [part]: each })));
  return [{ version: 2, counts }, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/** The records of each part of an export. */
export function partsOf(exported) {
  const [{ counts }, ...lines] = String(exported).trim().split("\n").map(JSON.parse);
  return Object.fromEntries(
    Object.keys(counts).map((part) => [part, lines.flatMap((line) => line[part] ?? [])]),
  );
}

export const rows = (page) => page.locator(".game-list tbody tr");
export const times = (page) => rows(page).locator(".col-time");

/** Answers the picker of the button Import with files, given by their names. */
export async function importFiles(page, files) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    page.getByRole("button", { name: "Import", exact: true }).click(),
  ]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: "", buffer: Buffer.from(content) })),
  );
}
