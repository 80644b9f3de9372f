import { expect, press, test, winUnaided } from "../support/fixtures.js";
import { beginIntermediate, close, open } from "../support/page.js";

const PLACES = ["Custom", "Daily", "Analyse", "Share", "Statistics", "Settings"];

test("the clock stops behind every dialog, and the keys work as soon as it closes", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await beginIntermediate(player);
  const paused = () => player.game((game) => game.paused);
  for (const place of PLACES) {
    await open(page, place);
    expect(await paused(), place).toBe(true);
    await page.keyboard.press("Escape");
    await page.keyboard.press("p");
    expect(await paused(), place).toBe(true);
    await page.keyboard.press("p");
    expect(await paused(), place).toBe(false);
  }
  await winUnaided(player);
  await open(page, "Review game");
  await press(page, "Close");
  await page.keyboard.press("n");
  expect(await player.game((game) => game.status)).toBe("ready");
});

test("a game that the player paused stays paused after a dialog", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await press(page, "Pause");
  await open(page, "Settings");
  await close(page);
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
});

test("a change of language keeps the focus, in the dialog and after it", async ({ page, visit }) => {
  const player = await visit();
  await open(page, "Settings");
  await page.getByLabel("Language").focus();
  await page.keyboard.press("End");
  await expect(page.getByRole("dialog", { name: "设置" }).getByLabel("语言")).toBeFocused();
  await close(page);
  await expect(player.cell(0, 0)).toBeFocused();
});

for (const [place, name] of [
  ["Settings", "Close"],
  ["Custom", "Play"],
]) {
  test(`a double click on ${name} in ${place} opens no cell`, async ({ page, visit }) => {
    const player = await visit();
    await press(page, "Expert");
    await open(page, place);
    await page.getByRole("button", { name, exact: true }).dblclick();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await player.events("move")).toEqual([]);
  });
}

test("a double click presses nothing that its first half brought up", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await winUnaided(player);
  await page.evaluate(() => addEventListener("minewise-tool", ({ detail }) => window.events.push(detail)));
  await page.locator("#retry").dblclick();
  await expect(page.getByRole("button", { name: "Flag mode" })).toBeVisible();
  expect(await page.evaluate(() => window.events.filter(({ tool }) => tool))).toEqual([]);
});

test("a double click on a place opens it once", async ({ page, visit }) => {
  await visit();
  for (const place of ["Custom", "Menu"]) {
    await page.getByRole("button", { name: place }).evaluate((button) => [button.click(), button.click()]);
    await page.getByRole("dialog").waitFor();
    await close(page);
  }
});
