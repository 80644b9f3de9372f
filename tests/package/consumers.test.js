import { join } from "node:path";
import { serve } from "../../scripts/static-server.js";
import { examples, test, tool, wasmFiles } from "../support/consumer.js";
import { Player, expect } from "../support/fixtures.js";

const [README_HTML] = examples("README.md", "html");
const ELEMENT = "node_modules/minewise/dist/element.js";
const tag = (src) =>
  `<!doctype html><script type="module" src="${src}"></script><minewise-game no-guess></minewise-game>`;

async function playAMove(page, url) {
  await page.goto(url);
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
}

async function playFrom(page, root, options) {
  const server = await serve(root, options);
  await playAMove(page, server.url).finally(server.close);
}

test("plain HTML fetches the package's four files and stores nothing", async ({ page, project }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  const map = `<script type="importmap">{ "imports": { "minewise/element": "./${ELEMENT}" } }</script>`;
  project.write({ "index.html": `<!doctype html>${map}${README_HTML}` });
  await playFrom(page, project.root);
  await page.keyboard.press("h");
  await expect(page.locator(".shade, [data-mark]").first()).toBeAttached();
  expect(fetched).toEqual(["", "element.js", "index.js", "minewise_bg.wasm", "explanation.js"]);
  expect(
    await page.evaluate(() => localStorage.length + sessionStorage.length + document.cookie.length),
  ).toBe(0);
});

test("the manual's board is one file, with no wasm", async ({ page, project }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url().split("/").pop()));
  const map = `<script type="importmap">{ "imports": { "minewise/board": "./node_modules/minewise/dist/board.js" } }</script>`;
  const example = examples("docs/embedding.md", "html").find((html) => html.includes("minewise-board"));
  const server = await serve(project.root, { pages: { "/index.html": `<!doctype html>${map}${example}` } });
  await page.goto(server.url).finally(server.close);
  await expect(page.getByText("exactly 1")).toBeVisible();
  await expect(page.getByRole("gridcell", { name: "covered, hint: a mine, row 2, column 3" })).toBeVisible();
  expect(fetched).toEqual(["", "board.js"]);
});

for (const [width, height] of [
  [1280, 800],
  [768, 1024],
  [390, 844],
]) {
  test(`with the manual's CSS, a ${width}×${height} page hardly shifts as the element arrives`, async ({
    page,
    project,
  }) => {
    await page.setViewportSize({ width, height });
    const css = examples("docs/embedding.md", "css").find((rules) => rules.includes(":not(:defined)"));
    const pages = {};
    const server = await serve(project.root, { pages });
    for (const preset of ["beginner", "intermediate", "expert"]) {
      pages["/index.html"] = `<!doctype html><style>${css}</style><h1>Post</h1>
        <minewise-game preset="${preset}"></minewise-game><p>${"Words that follow. ".repeat(300)}`;
      await page.goto(server.url);
      const shift = await page.evaluate(async (script) => {
        const frames = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const observer = new PerformanceObserver((list) => entries.push(...list.getEntries()));
        const entries = [];
        observer.observe({ type: "layout-shift" });
        await frames();
        await import(script);
        await document.querySelector("minewise-game").ready;
        await frames();
        return [...entries, ...observer.takeRecords()].reduce((sum, { value }) => sum + value, 0);
      }, `./${ELEMENT}`);
      expect(shift, preset).toBeLessThan(0.02);
    }
    server.close();
  });
}

test("from a second origin, as with a CDN", async ({ page, project }) => {
  const cdn = await serve(project.root, { headers: { "access-control-allow-origin": "*" } });
  await playFrom(page, project.root, { pages: { "/index.html": tag(cdn.url + ELEMENT) } }).finally(cdn.close);
});

test("from a host that serves wasm with the wrong type", async ({ page, project }) => {
  await playFrom(page, project.root, {
    pages: { "/index.html": tag(ELEMENT) },
    types: { ".wasm": "text/plain" },
  });
});

test("under a strict Content Security Policy", async ({ page, project }) => {
  const complaints = [];
  page.on(
    "console",
    (message) => /Content.Security/i.test(message.text()) && complaints.push(message.text()),
  );
  const headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
  await playFrom(page, project.root, { pages: { "/index.html": tag(ELEMENT) }, headers });
  expect(complaints).toEqual([]);
});

test("a policy that blocks wasm gets a readable message", async ({ page, project }) => {
  const headers = { "content-security-policy": "default-src 'self'" };
  const server = await serve(project.root, { pages: { "/index.html": tag(ELEMENT) }, headers });
  await page.goto(server.url);
  await expect(page.locator(".curtain")).toContainText("needs 'wasm-unsafe-eval'");
  await expect(page.locator(".curtain")).toBeVisible();
  expect(await new Player(page).events("error")).toMatchObject([{ code: "load-failed" }]);
  server.close();
});

test("the engine runs in a worker", async ({ page, project }) => {
  project.write({
    "index.html": "<!doctype html>",
    "worker.js": `import init, { WasmGame } from "./node_modules/minewise/dist/index.js";
      await init();
      postMessage(new WasmGame(9, 9, 10, { seed: 42 }).reveal(0, 0).changed.length);`,
  });
  const server = await serve(project.root);
  await page.goto(server.url);
  const opened = () =>
    new Promise((done) => (new Worker("worker.js", { type: "module" }).onmessage = (e) => done(e.data)));
  expect(await page.evaluate(opened).finally(server.close)).toBe(65);
});

for (const version of ["vite", "vite6"]) {
  test(`${version}, in dev and built`, async ({ page, project }) => {
    const vite = await import(version);
    const config = { root: project.root, configFile: false, logLevel: "error" };
    project.write({ "index.html": `<!doctype html><html lang="zh">${README_HTML}` });
    const dev = await vite.createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
    await dev.listen();
    await playAMove(page, dev.resolvedUrls.local[0]).finally(() => dev.close());

    await vite.build(config);
    expect(wasmFiles(join(project.root, "dist"))).toHaveLength(1);
    await playFrom(page, join(project.root, "dist"));
    await expect(page.getByRole("grid")).toHaveAccessibleName(/^雷区/);
  });
}

test("webpack 5, with both entries sharing one instance", async ({ page, project }) => {
  const { default: webpack } = await import("webpack");
  project.write({
    "main.js": `import "minewise/element"; import init, { WasmGame } from "minewise";
      window.shared = init().then(() => document.querySelector("minewise-game")).then(async (element) => {
        await element.ready;
        return element.game instanceof WasmGame;
      });`,
  });
  const config = {
    mode: "production",
    context: project.root,
    entry: "./main.js",
    output: { path: join(project.root, "dist") },
  };
  const stats = await new Promise((done, fail) =>
    webpack(config, (error, stats) => (error ? fail(error) : done(stats))),
  );
  expect([...stats.compilation.errors, ...stats.compilation.warnings]).toEqual([]);
  expect(wasmFiles(join(project.root, "dist"))).toHaveLength(1);
  await playFrom(page, join(project.root, "dist"), {
    pages: { "/index.html": tag("main.js").replace('type="module"', "defer") },
  });
  expect(await page.evaluate(() => window.shared)).toBe(true);
});

test("Node runs the README's example, and imports the element as a server would", ({ project }) => {
  project.write({ "main.js": `import "minewise/element";\n${examples("README.md", "js")[0]}` });
  expect(project.node("main.js")).toBe("playing 65\n");
});

test("the bot in the API's manual wins", ({ project }) => {
  project.write({ "bot.js": examples("docs/api.md", "js")[0] });
  expect(project.node("bot.js")).toBe("won\n");
});

test("analysing 100×100 takes under 32 MB, however tangled", ({ project }) => {
  project.write({
    "main.js": `import init, { WasmGame, analyze } from "minewise";
      const { memory } = await init();
      for (let seed = 0; seed < 12; seed++) {
        const [game, picks] = [2000, 1500 + 250 * seed].map((mines, i) => new WasmGame(100, 100, mines, { seed: 2 * seed + i }));
        const [mines, open] = [game, picks].map((each) => (each.reveal(0, 0), each.layout().replaceAll("\\n", "")));
        for (let i = 0; i < 10000; i++) if (open[i] === "*" && mines[i] === ".") game.reveal(Math.floor(i / 100), i % 100);
        const { cells, ...size } = game.snapshot();
        analyze({ ...size, cells: cells.map((code, i) => (open[i] === "*" ? code : 9)) });
      }
      console.log(memory.buffer.byteLength);`,
  });
  expect(Number(project.node("main.js"))).toBeLessThan(32e6);
});

test("a strict TypeScript consumer", ({ project }) => {
  const compilerOptions = {
    strict: true,
    module: "nodenext",
    target: "es2022",
    types: [],
    skipLibCheck: false,
  };
  project.write({
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "main.ts": `import "minewise/element";
      import init, { Cell, WasmGame, type Status } from "minewise";
      export function listen(): void {
        const element = document.createElement("minewise-game");
        element.rows = 5;
        const board = document.createElement("minewise-board");
        board.marks = [{ cells: [0, 1], label: "exactly 1" }];
        board.addEventListener("minewise-gesture", ({ detail }) => element.move("flag", detail.row, detail.col));
        element.addEventListener("minewise-move", (event) => event.detail.changed.at(0));
        // @ts-expect-error
        document.addEventListener("minewise-end", (event) => event.detail.nonsense);
        // @ts-expect-error
        new WasmGame(9, 9, 10, { sead: 1 });
        // @ts-expect-error
        element.game?.reveal(0, 0).nonsense;
      }
      await init();
      const game = new WasmGame(9, 9, 10, { seed: 42, firstClick: "opening" });
      const status: Status = game.reveal(0, 0).status;
      console.log(status, game.snapshot().cells[0] === Cell.Zero);`,
  });
  project.node(tool("typescript/bin/tsc"));
  expect(project.node("main.js")).toBe("playing true\n");
});

test("no export returns a lone reference, on which Node 20 can abort in a hot loop", ({ project }) => {
  project.write({
    "main.js": `import { readFileSync } from "node:fs";
      const wasm = new WebAssembly.Module(readFileSync("node_modules/minewise/dist/minewise_bg.wasm"));
      const results = WebAssembly.Module.exports(wasm).map(({ name, type }) => [name, type.results?.join()]);
      console.log(JSON.stringify(Object.fromEntries(results)));`,
  });
  const results = JSON.parse(project.node("--experimental-wasm-type-reflection", "main.js"));
  expect(results.wasmgame_hint).toBe("i32,i32,i32");
  expect(Object.keys(results).filter((name) => results[name] === "externref")).toEqual([]);
});
