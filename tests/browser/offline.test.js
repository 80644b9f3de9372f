import { readFileSync } from "node:fs";
import { siteFiles } from "../../scripts/site-files.js";
import { Player, expect } from "../support/fixtures.js";
import { HOME, REBUILT_WASM, WASM, loadLateParts, smallSite, test } from "../support/offline.js";

const WORKER_0_1_0 = readFileSync("tests/fixtures/service-worker-0.1.0.js");

const version = (page) => page.evaluate(() => window.version);
const notices = (page) => page.evaluate(() => window.notices);
const releases = (page) =>
  page.evaluate(async () => (await caches.keys()).filter((name) => !name.endsWith("notes")));
const lateParts = (page) => page.evaluate(loadLateParts);

/** Moves the worker's clock on. */
const skipHours = (context, hours) =>
  context.serviceWorkers()[0].evaluate((ms) => {
    const now = Date.now;
    Date.now = () => now() + ms;
  }, hours * 3_600_000);

const redirect = (from, to) => (path, response) =>
  path === from && response.writeHead(302, { location: to }).end();

function uploadOurPage(host) {
  host.clear();
  host.upload({ "/files.json": JSON.stringify(siteFiles()) });
}

async function playOurPage(page) {
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
}

test("www/files.json lists the page's files", () => {
  const listed = JSON.parse(readFileSync("www/files.json", "utf8"));
  expect(listed, "www/files.json is out of date: run `npm run list-files`").toEqual(siteFiles());
});

test("the page has the title by which the worker tells it from another project", () => {
  expect(readFileSync("www/index.html", "utf8")).toContain("<title>Minewise</title>");
});

test("the page is installable, and plays offline after one visit", async ({ page, host }) => {
  uploadOurPage(host);
  await host.firstVisit();
  const cdp = await page.context().newCDPSession(page);
  const { errors, data } = await cdp.send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  host.close();
  const failed = [];
  page.on("requestfailed", (request) => failed.push(request.url()));
  await page.goto(`${host.url}index.html?from=home`);
  await playOurPage(page);
  expect(failed).toEqual([]);
});

test("the page offers a new release, and reloads into it", async ({ page, host }) => {
  uploadOurPage(host);
  await host.firstVisit();
  host.upload({ "/app/main.js": `window.version = 2;\n${readFileSync("www/app/main.js", "utf8")}` });
  await host.reload();
  await expect(page.getByText("A new version")).toBeVisible();
  expect(await version(page)).toBeUndefined();
  await page.getByRole("button", { name: "Reload" }).click();
  await page.waitForFunction(() => window.version === 2);
});

test("a visitor who holds the worker of 0.1.0 gets our page, whole", async ({ page, host }) => {
  host.upload({ "/service-worker.js": WORKER_0_1_0 });
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const [old] = await releases(page);

  uploadOurPage(host);
  await page.reload();
  expect(await version(page)).toBe(1);
  await expect.poll(() => releases(page), { timeout: 45_000 }).not.toContain(old);
  await expect.poll(() => notices(page)).toBeGreaterThan(0);
  host.close();
  await page.reload();
  await playOurPage(page);
  expect(await releases(page)).toHaveLength(1);
});

test("a visitor whom the worker of 0.1.0 locked out with a stored redirect gets in again", async ({
  page,
  host,
}) => {
  host.upload({ "/service-worker.js": WORKER_0_1_0 });
  host.intercept = redirect("/", "/index.html");
  await page.goto(host.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  await expect(page.goto(host.url)).rejects.toThrow("ERR_FAILED");

  uploadOurPage(host);
  // Chromium looks for a new worker only once the visits have paused.
  await expect(() => page.goto(host.url)).toPass({ intervals: [3000] });
  await playOurPage(page);
});

test("what loads on demand is there offline, even in the first visit", async ({ page, host }) => {
  await host.firstVisit();
  host.close();
  expect(await lateParts(page)).toEqual([1, 1, WASM.length]);
});

test("a visit asks about two files, and about all of them once a day", async ({ page, context, host }) => {
  await host.firstVisit();
  host.upload({ "/late.js": "export default 2;" });
  host.requests.length = 0;
  await host.visit();
  const browsersOwn = ["/service-worker.js", "/favicon.ico"];
  expect(host.requests.filter((path) => !browsersOwn.includes(path))).toEqual([
    "/files.json",
    "/pkg/minewise_bg.wasm",
  ]);

  await skipHours(context, 25);
  await host.visit();
  await host.visit();
  expect(await lateParts(page)).toEqual([2, 2, WASM.length]);
});

test("a visit finds a rebuilt wasm, and any upload that touches the list", async ({ page, host }) => {
  await host.firstVisit();
  host.upload({ "/pkg/minewise_bg.wasm": REBUILT_WASM });
  await host.visit();
  await host.visit();
  expect(await lateParts(page)).toEqual([1, 1, REBUILT_WASM.length]);

  host.upload(smallSite(2, { "/pkg/minewise_bg.wasm": REBUILT_WASM }));
  host.intercept = (path, response) =>
    void response.setHeader("last-modified", "Fri, 01 Jan 2027 00:00:00 GMT");
  await host.visit();
  await host.visit();
  expect(await version(page)).toBe(2);
});

test("an open page keeps its release through two more and a stopped worker", async ({
  page,
  context,
  host,
}) => {
  const older = await context.newPage();
  await host.firstVisit();
  await older.goto(host.url);
  for (const next of [2, 3]) {
    host.upload(smallSite(next, { "/pkg/minewise_bg.wasm": REBUILT_WASM }));
    await skipHours(context, 2);
    await host.reload();
  }
  await skipHours(context, 2);
  await host.reload();
  await skipHours(context, 2);
  await host.reload();
  expect(await releases(page), "the second release is dropped").toHaveLength(2);

  const cdp = await context.newCDPSession(page);
  await cdp.send("ServiceWorker.enable");
  await cdp.send("ServiceWorker.stopAllWorkers");
  expect([await notices(older), await lateParts(older)]).toEqual([2, [1, 1, WASM.length]]);
  expect(await lateParts(page)).toEqual([3, 3, REBUILT_WASM.length]);
});

const answer =
  (when, status, body = "") =>
  (path, response) =>
    when.test(path) && response.writeHead(status, { "content-type": "text/html" }).end(body);
const serving = (name, body) => (path, response) => path === name && response.end(body());

test("a half-uploaded release is not taken until it is whole", async ({ page, host }) => {
  await host.firstVisit();
  host.upload(smallSite(2));
  let uploaded = 0;
  const otherGlue = readFileSync("pkg/minewise.js", "utf8");
  const halves = {
    "a file is missing": answer(/late/, 404),
    "the home page stands in for a file": answer(/late/, 200, HOME),
    "the list is missing": answer(/files/, 404),
    "the list is cut short": serving("/files.json", () => '{ "minewise": ['),
    "the wasm is cut short": serving("/pkg/minewise_bg.wasm", () => WASM.subarray(0, 5000)),
    "the wasm needs a newer script": serving("/pkg/minewise.js", () =>
      otherGlue.replaceAll("__wbg_", "__old_"),
    ),
    "the script needs a newer wasm": serving("/pkg/minewise.js", () => `${otherGlue}\n() => wasm.added();`),
    "files are still arriving": serving("/late.js", () => `export default ${++uploaded};`),
    "the server is down": answer(/./, 503),
  };
  for (const [half, intercept] of Object.entries(halves)) {
    host.intercept = intercept;
    await host.reload();
    await host.reload();
    expect([await version(page), await lateParts(page)], half).toEqual([1, [1, 1, WASM.length]]);
  }
  host.intercept = () => {};
  await host.reload();
  await host.reload();
  expect(await version(page)).toBe(2);
});

for (const [from, to] of [
  ["/", "/index.html"],
  ["/index.html", "/"],
]) {
  test(`a host may redirect ${from} to ${to}`, async ({ page, host }) => {
    host.intercept = redirect(from, to);
    await host.firstVisit();
    host.close();
    for (const path of ["", "index.html"]) {
      await page.goto(host.url + path);
      expect(await version(page)).toBe(1);
    }
  });
}

test("a host may change the HTML on every request", async ({ page, host }) => {
  host.intercept = (path, response) =>
    /^\/(index.html)?$/.test(path) &&
    response
      .writeHead(200, { "content-type": "text/html", vary: "*" })
      .end(`${HOME}<!-- ${host.requests.length} -->`);
  await host.firstVisit();
  await host.reload();
  expect(await notices(page)).toBe(0);
  host.upload(smallSite(2));
  await host.reload();
  host.close();
  await page.reload();
  expect(await version(page)).toBe(2);
});

test("a change to the HTML alone arrives too", async ({ page, host }) => {
  await host.firstVisit();
  host.upload({ "/index.html": `${HOME}<p>Edited` });
  await host.reload();
  await host.reload();
  await expect(page.getByText("Edited")).toBeVisible();
});

const OTHER = '<title>Other</title><a href="dead.html">Other, which mentions Minewise</a>';
for (const [project, intercept] of Object.entries({
  "with a dead link": (path, response) =>
    answer(/./, path === "/" || path === "/index.html" ? 200 : 404, OTHER)(path, response),
  "with no home page": answer(/./, 404, OTHER),
  "that answers every path with its home page": answer(/./, 200, OTHER),
  "with a files.json of its own": (path, response) =>
    serving("/files.json", () => '["index.html"]')(path, response) || answer(/./, 200, OTHER)(path, response),
})) {
  test(`the worker gives way to another project ${project}`, async ({ page, host }) => {
    await host.firstVisit();
    host.intercept = intercept;
    await host.visit();
    await page.reload();
    await expect(page).toHaveTitle("Other");
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length))
      .toBe(0);
    expect(await page.evaluate(() => caches.keys())).toEqual([]);
  });
}
