/** How soon a site's visitor sees the board and can play, on a slow connection, and how far the page jumps. */

import { chromium } from "@playwright/test";
import { readFileSync, readdirSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/static-server.js";
import { short } from "./measure.js";

/** Chrome's own "3G" setting. */
const NETWORK = { offline: false, latency: 2000, downloadThroughput: 50_000, uploadThroughput: 50_000 };
const WINDOWS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

/** Another build of the package may be named, to measure that instead. */
const dist = process.argv[2] ?? "dist";
const [, css] = /```css\n(minewise-game:not.*?)```/s.exec(readFileSync("docs/embedding.md", "utf8")) ?? [];
const html = `<!doctype html><style>${css}</style><h1>Post</h1>
  <minewise-game preset="expert"></minewise-game><p>${"Words that follow. ".repeat(300)}`;

/** Runs in the page. Times are from the request for the element's script. */
async function measure(script = "/element.js") {
  let shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (shift += Reflect.get(entry, "value"))),
  ).observe({ type: "layout-shift" });
  const [start, element] = [performance.now(), document.querySelector("minewise-game")];
  await import(script);
  while (!element?.shadowRoot?.querySelector("[role=gridcell]")) await new Promise(requestAnimationFrame);
  const drawn = performance.now() - start;
  await element.ready;
  const ready = performance.now() - start;
  await new Promise((later) => setTimeout(later, 200));
  return { drawn, ready, shift };
}

const pages = Object.fromEntries(
  readdirSync(dist).map((name) => [`/${name}`, gzipSync(readFileSync(`${dist}/${name}`))]),
);
const server = await serve(dist, {
  pages: { ...pages, "/index.html": gzipSync(html) },
  headers: { "content-encoding": "gzip" },
});
const browser = await chromium.launch(launchOptions);
const table = [];
for (const viewport of WINDOWS) {
  const page = await browser.newPage({ viewport });
  await page.goto(server.url);
  await (await page.context().newCDPSession(page)).send("Network.emulateNetworkConditions", NETWORK);
  const { drawn, ready, shift } = await page.evaluate(measure, undefined);
  table.push({
    ...viewport,
    "drawn s": short(drawn / 1000),
    "ready s": short(ready / 1000),
    "layout shift": shift.toFixed(4),
  });
  await page.close();
}
console.table(table);
await browser.close();
server.close();
