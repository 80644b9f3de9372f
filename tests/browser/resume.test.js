import { readFileSync } from "node:fs";
import { Player, SEEDED, expect, press, test, winUnaided } from "../support/fixtures.js";
import { chooseRules } from "../support/page.js";

const KEPT = `${SEEDED} storage-key="game"`;
const stored = (page) => page.evaluate(() => ({ ...localStorage }));

test("a reload brings back the board, the clock, the view and the dig/flag switch", async ({
  page,
  mount,
}) => {
  const big = 'rows="200" cols="200" mines="9000" seed="1" storage-key="game"';
  const player = await mount(big);
  await player.cell(5, 5).click();
  for (const key of ["+", "PageDown", "PageDown", "End", "m", "p"]) await page.keyboard.press(key);
  const state = async () => [
    await player.game((game) => game.save()),
    await page
      .locator(".scroller")
      .evaluate((node) => [node.scrollLeft, node.scrollTop, node.firstChild.style.cssText]),
    await page.locator('[role=gridcell][tabindex="0"]').getAttribute("aria-label"),
    await page.locator(".flagMode").getAttribute("aria-pressed"),
  ];
  const before = await state();
  await mount(big);
  expect(await state()).toEqual(before);
  expect(before[1][0]).toBeGreaterThan(1000);
});

test("a killed tab loses nothing: moves are stored without waiting for the page to close", async ({
  page,
  context,
  mount,
  site,
}) => {
  const player = await mount(KEPT);
  await player.cell(0, 0).click();
  await player.cell(0, 6).click({ button: "right" });
  const other = await context.newPage();
  await other.goto(`${site}host.html`);
  const storedBoard = async () => {
    const { default: init, WasmGame } = await import("./engine.js");
    await init();
    return localStorage.game && WasmGame.load(JSON.parse(localStorage.game).save).toString();
  };
  await expect.poll(() => other.evaluate(storedBoard)).toBe(await player.board());
  expect(page.isClosed()).toBe(false);
});

test("a game resumes in every status", async ({ mount }) => {
  for (const [move, status] of [
    ["flag(0, 6)", "ready"],
    ["reveal(0, 0)", "playing"],
    ["reveal(1, 6)", "lost"],
  ]) {
    const player = await mount(KEPT);
    await player.game(`(game) => void game.${move}`);
    const board = await player.board();
    await mount(KEPT);
    expect([await player.board(), await player.game((game) => game.status)]).toEqual([board, status]);
    expect(await player.events("end")).toEqual([]);
  }
});

test("an element that is removed and put back later has its game", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  const board = await player.board();
  const detached = await player.element.evaluate(async (element) => {
    element.remove();
    await new Promise((done) => setTimeout(done));
    const { game } = element;
    document.body.append(element);
    await element.ready;
    return game;
  });
  expect([detached, await player.board()]).toEqual([null, board]);
});

const BROKEN_STORAGE = {
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    }),
  blocked: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("no", "SecurityError");
      },
    }),
};

for (const [name, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`with ${name} storage, play goes on and the player is told`, async ({ page, visit }) => {
    await page.addInitScript(breakStorage);
    const player = await visit();
    await player.cell(4, 4).click();
    await expect(player.element.getByRole("alert")).toContainText("Progress cannot be kept");
    await player.shows(4, 4, 0);
    expect(await player.events("error")).toMatchObject([{ code: "storage-failed" }]);
  });
}

for (const junk of [
  "{not json",
  '{"version":2}',
  '{"version":1,"save":"minewise.1.AAAA","place":{"x":0,"y":0},"cursor":0}',
]) {
  test(`${junk} is set aside, not overwritten`, async ({ page, mount }) => {
    await mount();
    await page.evaluate((junk) => (localStorage.game = junk), junk);
    const player = await mount(KEPT);
    await expect(player.element.getByRole("alert")).toContainText("set aside");
    await player.cell(0, 0).click();
    await expect.poll(async () => (await stored(page)).game).toContain("minewise.1.");
    expect(Object.values(await stored(page))).toContain(junk);
  });
}

test("all that version 1 stored opens whole", async ({ page, site, visit }) => {
  const fixture = JSON.parse(readFileSync("tests/fixtures/storage-v1.json", "utf8"));
  await page.goto(`${site}host.html`);
  await page.evaluate(
    (entries) =>
      Object.entries(entries).forEach(([key, value]) => (localStorage[key] = JSON.stringify(value))),
    fixture,
  );
  await visit();
  const player = new Player(page);
  await press(page, "Resume");
  await player.shows(5, 1, 10);
  await expect(player.element).toHaveAttribute("theme", "dark");
  await expect(player.cell(0, 0)).toHaveCSS("width", "30px");
  await press(page, "Statistics");
  await expect(page.getByRole("listitem")).toContainText("12.34 s");
  await expect
    .poll(async () => Object.keys(await stored(page)).sort())
    .toEqual(["minewise.game", "minewise.settings"]);
});

test("undo takes back a fatal move, and the loss is judged in one sentence", async ({ page, mount }) => {
  let player = await mount();
  await player.cell(0, 0).click();
  await player.cell(0, 6).click();
  await expect(player.message).toContainText("You lost on a missed deduction");
  await press(page, "Undo");
  await player.shows(0, 6, 9);
  expect(await player.game((game) => [game.status, game.assisted])).toEqual(["playing", true]);

  player = await mount();
  await player.element.evaluate((element) => element.load("*.\n.."));
  await player.cell(1, 1).click();
  await player.cell(0, 0).click();
  await expect(player.message).toHaveText(/^You lost to bad luck.*33% risk\.$/);
});

test("each storage key has its own game", async ({ mount }) => {
  const player = await mount(KEPT);
  await player.cell(0, 0).click();
  const statusUnder = (key) =>
    player.element.evaluate((element, storageKey) => Object.assign(element, { storageKey }).game.status, key);
  expect([await statusUnder("other"), await statusUnder("game")]).toEqual(["ready", "playing"]);
});

test("a window that is only left open does not write over one that is played", async ({ page, mount }) => {
  const player = await mount(KEPT);
  await player.cell(0, 0).click();
  await expect.poll(async () => (await stored(page)).game).toMatch(/minewise\.1\.[\w-]{30}/);
  await page.evaluate(() => (localStorage.game = "from another window"));
  await page.evaluate(() => dispatchEvent(new Event("pagehide")));
  expect((await stored(page)).game).toBe("from another window");
  await player.cell(5, 0).click();
  await expect.poll(async () => (await stored(page)).game).toContain("minewise.1.");
});

test("a finished game survives a reload while a change of rules is waiting", async ({ page, visit }) => {
  const player = await visit();
  await player.cell(4, 4).click();
  await chooseRules(page, "Plain luck");
  await winUnaided(player);
  await visit();
  expect(await player.game((game) => game.status)).toBe("won");
});
