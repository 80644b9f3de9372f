/** How long Games takes with 10,000 games, each with its replay and pointer track: to restore, open, sort and export. */

import { chromium } from "@playwright/test";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/static-server.js";
import { packTrack } from "../www/app/storage/track.js";
import { median, short } from "./measure.js";

const GAMES = 10_000;
/** A minute of movement. */
const SAMPLES = 2000;
const REPEATS = 5;
const FOR_EVER = { timeout: 0 };

const folder = mkdtempSync(join(tmpdir(), "minewise-games-"));
const file = join(folder, "export.jsonl");
const [save] = /minewise\.1\.[\w-]+/.exec(readFileSync("tests/fixtures/export-v2.jsonl", "utf8")) ?? [];
const steps = Array.from({ length: SAMPLES }, (_, step) => step);
const packed = packTrack({
  timeMs: Uint32Array.from(steps, (step) => 30 * step),
  x: Float32Array.from(steps, (step) => 8 + 7 * Math.sin(step / 30)),
  y: Float32Array.from(steps, (step) => 8 + 7 * Math.cos(step / 47)),
  buttons: Uint8Array.from(steps, (step) => Number(step % 20 > 16)),
});
const track = Buffer.from(packed).toString("base64");
const results = Array.from({ length: GAMES }, (_, n) => ({
  ...{ id: `game-${n}`, at: Date.now() - n * 1e6, rows: 16, cols: 16, mines: 40, mode: "no-guess" },
  ...{ won: n % 3 > 0, assisted: false, ms: 30_000 + ((n * 7919) % 60_000), bbbv: 60, clicks: 90 },
}));
const [replays, tracks] = [results.map(({ id }) => ({ id, save })), results.map(({ id }) => ({ id, track }))];
writeFileSync(file, exportWith({ results, replays, tracks }));

/** @param {Record<string, object[]>} parts */
function exportWith(parts) {
  const counts = Object.fromEntries(Object.entries(parts).map(([part, { length }]) => [part, length]));
  const lines = Object.entries(parts).flatMap(([part, all]) => all.map((record) => ({ [part]: record })));
  return [{ version: 2, counts }, ...lines].map((line) => `${JSON.stringify(line)}\n`).join("");
}

/**
 * Runs in the page: clicks, and waits for the frame that shows the list anew.
 * @param {string} selector
 */
async function clickForList(selector) {
  const before = document.querySelector("tbody");
  await new Promise((changed) => {
    const observer = new MutationObserver(() => document.querySelector("tbody") !== before && changed(true));
    observer.observe(document.body, { childList: true, subtree: true });
    /** @type {HTMLElement} */ (document.querySelector(selector)).click();
  });
  await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
}

const server = await serve("www", {});
// A profile on disk, as a player has: a private window keeps its database in another way.
const context = await chromium.launchPersistentContext(join(folder, "profile"), {
  ...launchOptions,
  locale: "en",
  serviceWorkers: "block",
});
const devtools = await context.browser()?.newBrowserCDPSession();
const page = await context.newPage();
/** @param {string} name */
const press = (name) => page.getByRole("button", { name, exact: true }).click();

/**
 * The seconds of CPU time that all the browser's processes spend on `work`.
 * @param {() => Promise<unknown>} work
 */
async function cpuSeconds(work) {
  const processes = async () => (await devtools?.send("SystemInfo.getProcessInfo"))?.processInfo ?? [];
  const before = new Map((await processes()).map(({ id, cpuTime }) => [id, cpuTime]));
  await work();
  return short(
    (await processes()).reduce((sum, { id, cpuTime }) => sum + cpuTime - (before.get(id) ?? 0), 0),
  );
}

async function measureList() {
  const [opening, sorting] = /** @type {number[][]} */ ([[], []]);
  for (let repeat = 0; repeat < REPEATS; repeat++) {
    await page.goto(server.url);
    await page.locator("body[data-ready]").waitFor();
    opening.push(await cpuSeconds(() => page.evaluate(clickForList, "#to-games")));
    sorting.push(await cpuSeconds(() => page.evaluate(clickForList, "#sort-time")));
  }
  return { open: median(opening), sort: median(sorting) };
}

/** @param {string} path */
async function restore(path) {
  await page.goto(`${server.url}#games`);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press("Import")]);
  return cpuSeconds(async () => {
    await chooser.setFiles(path);
    await page.getByText("Added").waitFor(FOR_EVER);
  });
}

writeFileSync(join(folder, "few.jsonl"), exportWith({ results: results.slice(0, 50) }));
await restore(join(folder, "few.jsonl"));
const few = await measureList();
const restoring = await restore(file);
const many = await measureList();
let bytes = 0;
const exporting = await cpuSeconds(async () => {
  const [download] = await Promise.all([page.waitForEvent("download", FOR_EVER), press("Export")]);
  bytes = statSync(await download.path()).size;
});
console.log(`Seconds of CPU time. The export has ${short(bytes / 1e6)} MB.`);
console.table({ "50 games": few, [`${GAMES} games`]: { ...many, restore: restoring, export: exporting } });
await context.close();
server.close();
rmSync(folder, { recursive: true });
