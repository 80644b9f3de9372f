import { expect, test } from "../support/fixtures.js";

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
});

const hide = (page, hidden) =>
  page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);

test("time comes from timestamps, and stops in a hidden tab", async ({ page, mount }) => {
  const player = await mount();
  await player.game((game) => void game.reveal(0, 0));
  await page.clock.fastForward(65_000);
  await expect(page.getByRole("timer")).toHaveText("1:05");
  await hide(page, true);
  await page.clock.fastForward(600_000);
  await hide(page, false);
  await page.clock.runFor(2000);
  await expect(page.getByRole("timer")).toHaveText("1:07");
});

test("a pause hides the board and its labels, and outlasts a hidden tab", async ({ page, mount }) => {
  const player = await mount();
  await player.cell(0, 0).press("Enter");
  await page.keyboard.press("p");
  await hide(page, true);
  await hide(page, false);
  await page.clock.fastForward(5000);
  await expect(player.cell(0, 0)).toBeHidden();
  await expect(page.getByRole("gridcell")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(player.cell(0, 0)).toBeFocused();
  expect(await player.game((game) => game.elapsedMs)).toBe(0);
});
