import { SEEDED, expect, test, winUnaided } from "../support/fixtures.js";

async function press(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key);
}

test("the board is one tab stop, and its keys stop at the edges", async ({ page, mount }) => {
  const player = await mount();
  const steps = [
    ["Tab Tab", 0, 0],
    ["ArrowLeft ArrowUp", 0, 0],
    ["End ArrowRight ArrowDown", 1, 8],
    ["Home PageDown", 8, 0],
    ["ArrowRight PageUp", 0, 1],
    ["Control+End", 8, 8],
    ["Tab Shift+Tab", 8, 8],
    ["Control+Home", 0, 0],
  ];
  for (const [keys, row, col] of steps) {
    await press(page, keys);
    await expect(player.cell(row, col)).toBeFocused();
    await expect(player.cell(row, col)).toHaveCSS("outline-width", "3px");
  }
  await expect(page.locator('[role=gridcell][tabindex="0"]')).toHaveCount(1);
});

test("keys open, flag, chord, list themselves and start again", async ({ page, mount }) => {
  const player = await mount();
  await press(
    page,
    "Tab Tab Enter ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowRight F ArrowLeft ArrowUp Space",
  );
  await player.shows(5, 0, 2);
  await press(page, "? n");
  await expect(page.getByRole("dialog")).toContainText("Page Up");
  await press(page, "Escape");
  await player.shows(5, 0, 2);
  await press(page, "n");
  await player.shows(5, 0, 9);
  await expect(player.cell(4, 0)).toBeFocused();
});

test("keys act only while the game has the focus", async ({ page, mount }) => {
  const player = await mount(SEEDED, { after: "<input>" });
  await player.cell(0, 0).click();
  await page.locator("input").pressSequentially("fnhp ");
  expect(await player.game((game) => [game.status, game.paused, game.assisted])).toEqual([
    "playing",
    false,
    false,
  ]);
});

test("a million cells: few are drawn, in order, and the focus survives scrolling", async ({
  page,
  mount,
}) => {
  const player = await mount('rows="1000" cols="1000" mines="0"');
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "1000");
  await press(page, "Tab Tab Control+End ArrowUp");
  await expect(player.cell(998, 999)).toBeInViewport();
  await page.locator(".scroller").evaluate((node) => node.scrollTo(9000, 9000));
  await expect(player.cell(285, 285)).toHaveAttribute("aria-colindex", "286");
  await expect(player.cell(998, 999)).toBeFocused();
  await press(page, "Enter");
  await player.shows(285, 285, 0);
  const order = await page
    .getByRole("gridcell")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.row * 1000 + +dataset.col));
  expect(order).toEqual(order.toSorted((a, b) => a - b));
  await press(page, "ArrowLeft");
  await expect(player.cell(998, 998)).toBeInViewport();
});

test("at most 5,000 cells are drawn, even tiny ones on a huge screen", async ({ page, mount }) => {
  await page.setViewportSize({ width: 3840, height: 2160 });
  await mount('rows="1000" cols="1000" cell-size="16"');
  await page.locator(".scroller").evaluate((node) => node.scrollTo(5005, 5005));
  await expect(page.locator('[data-row="120"][data-col="120"]')).toBeAttached();
  expect(await page.locator("[role=gridcell]").count()).toBeLessThanOrEqual(5000);
});

test("the focus follows a hint, however far away", async ({ page, mount }) => {
  const player = await mount('rows="100" cols="100" mines="2000" seed="1" no-guess');
  await player.cell(3, 3).click();
  await press(page, "Control+End h h h h h h");
  await expect(page.locator('[data-mark="safe"]:focus')).toBeInViewport();
});

test("the page never drops the focus", async ({ page, visit }) => {
  const player = await visit();
  const activate = (name) => page.getByRole("button", { name }).last().press("Enter");
  await activate("Menu");
  await activate("Daily");
  await page.getByRole("dialog", { name: "Daily" }).waitFor();
  await activate("Beginner");
  await expect(player.cell(4, 4)).toBeFocused();
  await press(page, "Enter");
  await winUnaided(player);
  await activate("Same board");
  await expect(player.cell(4, 4)).toBeFocused();
  await press(page, "n");
  await expect(player.cell(0, 0)).toBeFocused();
});
