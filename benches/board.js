/** Mount time and click-to-paint time in Chromium, by board size, beside minesweeper-for-web. */

import { chromium } from "@playwright/test";
import { launchOptions } from "../scripts/chromium.js";
import { serve } from "../scripts/static-server.js";
import { median, short } from "./measure.js";

const SIZES = [
  [9, 9],
  [16, 30],
  [50, 50],
  [100, 100],
  [200, 200],
  [1000, 1000],
];
/** The peer draws every cell, and would take minutes beyond this. */
const PEER_LARGEST = 40_000;

const OURS = {
  script: "/dist/element.js",
  tag: "minewise-game",
  cols: "cols",
  mines: "mines",
  cell: "[role=gridcell]",
};
const PEER = {
  script: "/node_modules/minesweeper-for-web/dist/custom-element.js",
  tag: "minesweeper-game",
  cols: "columns",
  mines: "bombs",
  cell: ".sweeper-field",
};

/**
 * Runs in the page. Each time is from the start of a frame to just after that frame's paint, so it
 * is the work done and not the wait for the display.
 * @param {{ game: typeof OURS, rows: number, cols: number, density: number }} job
 */
async function measure({ game, rows, cols, density }) {
  await import(game.script);
  const frame = () => new Promise(requestAnimationFrame);
  /** @param {() => unknown} work */
  const timed = async (work) => {
    await frame();
    await frame();
    const start = performance.now();
    await work();
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - start;
  };
  const element = /** @type {HTMLElement & { ready?: Promise<void>, updateComplete?: Promise<void> }} */ (
    document.createElement(game.tag)
  );
  const attributes = { rows, [game.cols]: cols, [game.mines]: Math.round(rows * cols * density) };
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, String(value)));
  const mount = await timed(() => {
    document.body.replaceChildren(element);
    return element.ready ?? element.updateComplete;
  });
  const cells = element.shadowRoot?.querySelectorAll(game.cell) ?? [];
  /** @type {(cell: Element, init: MouseEventInit) => Promise<number>} */
  const click = (cell, init) =>
    timed(() => {
      for (const type of ["mousedown", "mouseup", "click"])
        cell.dispatchEvent(new MouseEvent(type, { bubbles: true, detail: 1, ...init }));
      return element.updateComplete;
    });
  // Ctrl-click flags in both games.
  const flag = await click(cells[1], { ctrlKey: true });
  const open = await click(cells[cells.length >> 1], {});
  const scroller = element.shadowRoot?.querySelector(".scroller");
  let scroll = 0;
  for (let step = 0; scroller && step < 10; step++) {
    scroll += await timed(() => {
      scroller.scrollBy(0, 60);
      scroller.dispatchEvent(new Event("scroll"));
    });
  }
  return { mount, flag, open, scroll: scroll / 10, cells: cells.length };
}

const server = await serve(".", { pages: { "/index.html": "<!doctype html><body>" } });
const browser = await chromium.launch(launchOptions);

/**
 * The medians of several runs, after one that loads the code.
 * @param {Parameters<typeof measure>[0]} job
 * @param {number} runs
 */
async function medians(job, runs) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.goto(server.url);
  await page.evaluate(measure, { ...job, rows: 9, cols: 9 });
  /** @type {Awaited<ReturnType<typeof measure>>[]} */
  const results = [];
  for (let run = 0; run < runs; run++) results.push(await page.evaluate(measure, job));
  await page.close();
  return (/** @type {keyof (typeof results)[number]} */ name) =>
    short(median(results.map((result) => result[name])));
}

const table = [];
for (const [rows, cols, density = 0.2] of [...SIZES, [1000, 1000, 0]]) {
  const ours = await medians({ game: OURS, rows, cols, density }, 9);
  const area = rows * cols;
  const peer =
    area <= PEER_LARGEST
      ? await medians({ game: PEER, rows, cols, density }, area > 2500 ? 1 : 5)
      : undefined;
  table.push({
    board: `${rows}×${cols}${density ? "" : ", no mines"}`,
    cells: ours("cells"),
    "mount ms": ours("mount"),
    "flag ms": ours("flag"),
    "first click ms": ours("open"),
    "scroll ms": ours("scroll"),
    ...(peer && { "peer mount": peer("mount"), "peer flag": peer("flag"), "peer first click": peer("open") }),
  });
}
console.table(table);
console.log(
  `1000×1000 mounts in ${short(table[5]["mount ms"] / table[1]["mount ms"])} times Expert's time; the target is at most 5.`,
);
await browser.close();
server.close();
