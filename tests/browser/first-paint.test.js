import { Player, SEEDED, expect, test } from "../support/fixtures.js";

/** Puts an element on a page whose engine does not arrive until the returned function is called. */
async function mountEarly(page, site, attributes) {
  let release;
  const released = new Promise((done) => (release = done));
  const asked = [];
  await page.route(/engine\.js|\.wasm/, async (route) => {
    asked.push(route.request().url().split("/").pop());
    await released;
    await route.continue();
  });
  await page.goto(`${site}host.html`);
  await page.evaluate((attributes) => {
    document.querySelector("main").innerHTML = `<minewise-game ${attributes}></minewise-game>`;
  }, attributes);
  const player = new Player(page);
  const arrive = () => (release(), player.element.evaluate((element) => element.ready));
  return { player, arrive, asked };
}

test("the board is drawn at its final size, while the script and the wasm are fetched side by side", async ({
  page,
  site,
}) => {
  const { player, arrive, asked } = await mountEarly(
    page,
    site,
    'preset="expert" theme="dark" cell-size="30"',
  );
  await expect(page.getByRole("gridcell")).toHaveCount(480);
  await expect(page.getByRole("group", { name: "Mines left" })).toHaveText("99");
  await expect.poll(() => asked.toSorted()).toEqual(["engine.js", "minewise_bg.wasm"]);
  const before = await page.screenshot();
  await arrive();
  expect(before.equals(await page.screenshot())).toBe(true);
  expect(await player.game((game) => game.cols)).toBe(30);
});

test("flags and the first click count, but not the blind clicks after it", async ({ page, site }) => {
  const { player, arrive } = await mountEarly(page, site, SEEDED);
  await player.cell(1, 6).click({ button: "right" });
  await player.shows(1, 6, 10);
  await player.cell(0, 0).click();
  await expect(player.message).toContainText("as soon as the game has loaded");
  await player.cell(0, 6).click();
  await arrive();
  expect(await player.events("move")).toMatchObject([
    { action: "flag", row: 1, col: 6 },
    { action: "reveal", row: 0, col: 0, status: "playing" },
  ]);
});

test("a stored game is drawn at its own size, and a click on its stand-in is no move", async ({
  page,
  site,
  mount,
}) => {
  const before = await mount('preset="intermediate" seed="1" storage-key="game"');
  await before.cell(0, 0).click();
  const { player, arrive } = await mountEarly(page, site, 'storage-key="game"');
  await player.cell(15, 15).click();
  await arrive();
  expect(await player.game((game) => game.moves().length)).toBe(1);
});

test("a wasm that cannot be fetched is reported once, and tried again after a change", async ({
  page,
  mount,
}) => {
  await page.route(/\.wasm/, (route) => route.abort(), { times: 1 });
  const player = await mount();
  await expect(player.element.locator(".curtain")).toContainText("could not load");
  await player.element.evaluate((element) => Object.assign(element, { rows: 5 }).ready);
  await expect(page.getByRole("gridcell")).toHaveCount(45);
  expect(await player.events("error")).toMatchObject([{ code: "load-failed" }]);
});

test("what is known without the engine is what the engine says", async ({ page, site }) => {
  await page.goto(`${site}host.html`);
  const [ours, engines] = await page.evaluate(async () => {
    const [engine, cells, presets] = await Promise.all(
      ["engine", "shared/cells", "shared/presets"].map((name) => import(`./${name}.js`)),
    );
    await engine.default();
    const lost = engine.WasmGame.fromLayout("**.*.");
    [lost.flag(0, 1), lost.flag(0, 4), lost.reveal(0, 2), lost.reveal(0, 0)];
    const refusal = await Promise.resolve()
      .then(() => new engine.WasmGame(0, 1, 0))
      .catch((error) => error);
    const names = ["beginner", "intermediate", "expert"];
    const text = Array.from(lost.snapshot().cells, (code) => cells.SYMBOLS[code]).join(" ");
    return [
      [presets.PRESETS, presets.MAX_SIDE, cells.COVERED, cells.FLAG, text],
      [
        Object.fromEntries(names.map((name) => [name, engine.preset(name)])),
        refusal.details.max,
        engine.Cell.Covered,
        engine.Cell.Flag,
        lost.toString(),
      ],
    ];
  });
  expect(ours).toEqual(engines);
});
