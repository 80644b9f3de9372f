import { doubleClick, middleOf } from "../support/fingers.js";
import { Player, expect, test } from "../support/fixtures.js";

const KEPT = 'preset="expert" seed="1" storage-key="game"';
const moveCount = (player) => player.game((game) => game.moves().length);
const entry = (page, key = "game") => page.evaluate((key) => localStorage.getItem(key), key);

async function openTab({ context, site }, attributes = KEPT) {
  const page = await context.newPage();
  await page.goto(`${site}host.html`);
  await page.evaluate((attributes) => {
    document.querySelector("main").innerHTML = `<minewise-game ${attributes}></minewise-game>`;
    return document.querySelector("minewise-game").ready;
  }, attributes);
  return new Player(page);
}

/** Opens the corner if need be, and then flags cells along the bottom row, up to so many moves in all. */
const playUpTo = (player, count) =>
  player.game((game, count) => {
    if (game.status === "ready") game.reveal(0, 0);
    while (game.moves().length < count) game.flag(15, game.moves().length);
  }, count);

test("tabs follow the one that is played, and a reload has every move", async ({ context, site, mount }) => {
  const first = await mount(KEPT);
  await playUpTo(first, 5);
  const second = await openTab({ context, site });
  await playUpTo(first, 15);
  await expect.poll(() => moveCount(second)).toBe(15);
  await playUpTo(second, 16);
  await expect.poll(() => first.game((game) => [game.moves().length, game.paused])).toEqual([16, true]);
  expect((await first.events("change")).at(-1).cause).toBe("other-tab");
  await mount(KEPT);
  expect(await moveCount(first)).toBe(16);
});

test("a tab that has not heard the news takes the newer game instead of writing over it", async ({
  context,
  site,
  mount,
}) => {
  await context.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const stale = await mount(KEPT);
  await playUpTo(stale, 2);
  // A running clock is stored each second, which would bring the news.
  await stale.game((game) => game.pause());
  const other = await openTab({ context, site });
  await playUpTo(other, 9);
  await other.game((game) => game.pause());
  await other.page.waitForTimeout(100);
  await stale.game((game) => void game.flag(0, 29));
  await expect.poll(() => moveCount(stale)).toBe(9);
  await mount(KEPT);
  expect(await moveCount(stale)).toBe(9);
});

test("a tab that is only opened and closed writes nothing", async ({ page, context, site, mount }) => {
  const player = await mount(KEPT);
  expect(await entry(page)).toBe(null);
  await playUpTo(player, 3);
  await player.game((game) => game.pause());
  await page.waitForTimeout(400);
  const before = await entry(page);
  const other = await openTab({ context, site }, 'preset="beginner" storage-key="game"');
  await other.page.goto("about:blank");
  expect([await entry(page), await player.events("change")]).toEqual([before, [expect.anything()]]);
});

test("resuming in a second window takes the clock over from the first", async ({ context, site, mount }) => {
  const first = await mount(KEPT);
  await playUpTo(first, 1);
  const second = await openTab({ context, site });
  await expect.poll(() => second.game((game) => game.elapsedMs)).toBeGreaterThan(1900);
  await second.element.getByRole("button", { name: "Resume" }).click();
  await expect.poll(() => first.game((game) => game.paused)).toBe(true);
  expect(await second.game((game) => game.paused)).toBe(false);
});

test("a game is not stored under the next player's key, whatever else is wrong meanwhile", async ({
  mount,
}) => {
  const player = await mount(KEPT);
  const set = (properties) =>
    player.element.evaluate((element, properties) => Object.assign(element, properties).ready, properties);
  await playUpTo(player, 4);
  for (const steps of [
    [{ storageKey: "second", rows: 0 }, { rows: null }],
    [{ storageKey: "third", theme: "pink" }, { theme: null }],
    [{ storageKey: null }, { storageKey: "fourth" }],
  ]) {
    for (const step of steps) await set(step);
    expect(await moveCount(player)).toBe(0);
    await set({ storageKey: "game" });
    expect(await moveCount(player)).toBe(4);
  }
});

test("forget() removes the entry", async ({ page, mount }) => {
  const player = await mount(KEPT);
  await playUpTo(player, 2);
  await player.element.evaluate((element) => (element.forget(), element.remove()));
  await page.waitForTimeout(100);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test.describe("a new game in place of an unfinished one", () => {
  const offer = (page) => page.getByRole("button", { name: "Bring it back" });

  test("offers it back, after more slips and a reload too", async ({ page, mount }) => {
    const player = await mount(KEPT);
    await playUpTo(player, 6);
    await player.cell(0, 0).press("n");
    await page.getByRole("button", { name: "New game" }).click();
    await playUpTo(player, 1);
    await page.keyboard.press("n");
    await mount(KEPT);
    expect(await moveCount(player)).toBe(0);
    await offer(page).press("Enter");
    expect(await player.game((game) => [game.moves().length, game.paused, game.assisted])).toEqual([
      6,
      false,
      false,
    ]);
    await expect(player.cell(0, 0)).toBeFocused();
    await expect(offer(page)).toHaveCount(0);

    await page.keyboard.press("n");
    await page.keyboard.press("u");
    expect(await moveCount(player)).toBe(6);
  });

  test("offers it back after the new game is lost at once", async ({ page, mount }) => {
    const player = await mount(KEPT);
    await playUpTo(player, 6);
    await player.cell(0, 0).press("n");
    await player.game((game) => void (game.reveal(0, 0), game.reveal(0, game.layout().indexOf("*"))));
    await expect(player.message).toContainText("You lost");
    await page.keyboard.press("n");
    await doubleClick(page, await middleOf(offer(page)));
    expect(await moveCount(player)).toBe(6);
    await expect(player.cell(0, 0)).toBeFocused();
  });

  test("offers it back after a board that could not be found", async ({ page, mount }) => {
    const player = await mount(KEPT);
    await playUpTo(player, 6);
    await player.element.evaluate((element) => {
      Object.assign(element, { rows: 5, cols: 5, mines: 23, noGuess: true }).newGame({ offerBack: true });
    });
    await player.cell(2, 2).click();
    await page.getByRole("button", { name: "Cancel" }).press("Enter");
    await offer(page).click();
    expect(await player.game((game) => [game.cols, game.moves().length])).toEqual([30, 6]);
  });

  test("stops offering once the new game is well under way, and never offers for a script", async ({
    page,
    mount,
  }) => {
    await page.clock.install();
    const player = await mount(KEPT);
    await playUpTo(player, 2);
    await player.cell(0, 0).press("n");
    await playUpTo(player, 1);
    await expect(offer(page)).toBeVisible();
    await page.clock.runFor(11_000);
    await expect(offer(page)).toHaveCount(0);
    await player.element.evaluate((element) => element.newGame());
    await expect(offer(page)).toHaveCount(0);
    expect(await entry(page, "replaced:game")).toBe(null);
  });
});
