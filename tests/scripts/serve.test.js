/** The server behind scripts/start, compiled and run as that does it. */

import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { Player, expect, test } from "../support/fixtures.js";
import { freePort } from "../support/webdriver.js";

test.describe.configure({ mode: "default" });

const PROGRAM = "target/serve-under-test";
let port, server;

test.beforeAll(async () => {
  execFileSync("rustc", ["--edition", "2024", "-o", PROGRAM, "scripts/serve.rs"]);
  port = await freePort();
  server = spawn(PROGRAM, [port]);
  expect(String(await once(server.stderr, "data"))).toContain("==> Minewise is at");
});
test.afterAll(() => server.kill());

/** Not with `fetch`, which would tidy the path. */
async function ask(path, headers) {
  const [response] = await once(get({ host: "127.0.0.1", port, path, headers }), "response");
  return response.resume();
}

test("it serves a playable game, beside a connection that says nothing", async ({ page }) => {
  const idle = connect(port, "127.0.0.1");
  await page.goto(`http://127.0.0.1:${port}/?from=start`);
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
  idle.destroy();
});

test("a file is sent again only if it has changed", async () => {
  const { headers } = await ask("/pkg/minewise_bg.wasm");
  expect(headers).toMatchObject({ "content-type": "application/wasm", "cache-control": "no-cache" });
  const held = { "if-none-match": headers.etag };
  expect((await ask("/pkg/minewise_bg.wasm", held)).statusCode).toBe(304);
  expect((await ask("/pkg/minewise.js", held)).statusCode).toBe(200);
});

test("it serves nothing outside the site", async () => {
  for (const path of [
    "/../Cargo.toml",
    "/pkg/../Cargo.toml",
    `/${process.cwd()}/Cargo.toml`,
    "/Cargo.toml",
    "/app",
  ]) {
    expect((await ask(path)).statusCode, path).toBe(404);
  }
});

test("a port in use is named", () => {
  const { status, stderr } = spawnSync(PROGRAM, [port], { encoding: "utf8" });
  expect([status, stderr]).toEqual([1, expect.stringContaining(`cannot serve on port ${port}`)]);
});
