import { Player, expect, press, test, winUnaided } from "../support/fixtures.js";
import { fixture, inDatabase, open, preload, settled } from "../support/page.js";

/** Holds back the files that match until the function that it returns is called. */
async function hold(page, pattern) {
  let release;
  const released = new Promise((done) => (release = done));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

for (const [width, height, lang] of [
  [390, 844, "en"],
  [360, 640, "zh-CN"],
  [700, 900, "en"],
  [1280, 800, "en"],
]) {
  test(`at ${width}×${height}, the game is there before the engine and the page, and stays put`, async ({
    page,
    site,
  }) => {
    const { settings } = fixture("storage-v1")["minewise.settings"];
    await page.setViewportSize({ width, height });
    await preload(page, site, {
      "minewise.settings": { version: 1, settings: { ...settings, rows: 16, cols: 16, mines: 40, lang } },
    });
    const release = await hold(page, /\/(pkg\/|engine\.js|page\.js)/);
    await page.goto(site, { waitUntil: "commit" });
    const player = new Player(page);
    await expect(page.getByRole("gridcell")).toHaveCount(256);
    await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
    await player.cell(3, 3).click();
    const before = await player.cell(3, 3).boundingBox();
    release();
    await settled(page);
    await player.shows(3, 3, 0);
    expect(await player.cell(3, 3).boundingBox()).toEqual(before);
  });
}

test("a game that ends before the page has arrived is counted", async ({ page, site }) => {
  const release = await hold(page, "**/app/page.js");
  await page.goto(site, { waitUntil: "commit" });
  const player = new Player(page);
  await player.cell(4, 4).click();
  await player.shows(4, 4, 0);
  await winUnaided(player);
  release();
  await expect.poll(() => inDatabase(page, "results")).toMatchObject([{ won: true }]);
});

test("each place and each other language is fetched when it is first wanted", async ({ page, visit }) => {
  const folders = new Set();
  page.on("request", (request) => folders.add(/\/(?:app|lang)\/([\w-]+)\//.exec(request.url())?.[1]));
  await visit();
  expect([...folders].filter(Boolean).sort()).toEqual(["en", "feel", "learn", "play", "storage", "styles"]);
  await open(page, "Settings");
  await page.getByLabel("Language").selectOption("简体中文");
  await press(page, "关闭");
  expect([...folders].filter(Boolean).sort()).toEqual([
    "en",
    "feel",
    "learn",
    "menu",
    "play",
    "settings",
    "storage",
    "styles",
    "zh-CN",
  ]);
});

test("the advice on building is for a game that cannot load, and not for one that is slow", async ({
  page,
  site,
}) => {
  const advice = page.locator("#trouble");
  const release = await hold(page, "**/game/index.js");
  await page.goto(site, { waitUntil: "commit" });
  await expect(advice).toHaveAttribute("hidden");
  await page.route("**/app/page.js", (route) => route.abort());
  release();
  await expect(page.getByText("The rest of the page has not loaded")).toBeVisible();
  await expect(advice).toBeHidden();
  await page.route("**/game/index.js", (route) => route.abort());
  await page.reload();
  await expect(advice).toBeVisible();
});

test("an old browser is told so, even if it cannot parse the page's script", async ({ page, site }) => {
  await page.addInitScript(() => (CSS.supports = () => false));
  await page.route("**/app/main.js", (route) => route.abort());
  await page.goto(site);
  await expect(page.getByText("This browser is too old")).toBeVisible();
});
