import { expect, test } from "../support/fixtures.js";

const EXPERT = 'preset="expert" seed="7" no-guess';
const edges = (player) => player.element.locator('[part~="edges"]');

test.use({ viewport: { width: 390, height: 640 } });

test("a wide board is turned only on request, and only in the drawing", async ({ page, mount }) => {
  const player = await mount(EXPERT);
  await expect(page.getByRole("grid")).toHaveAccessibleName("Minefield, 16 rows by 30 columns");
  await expect(edges(player)).toHaveAttribute("part", /more-right/);

  await player.element.evaluate((element) => {
    element.style.setProperty("--minewise-cell-min", "22px");
    element.upright = true;
  });
  await expect(page.getByRole("grid")).toHaveAccessibleName("Minefield, 30 rows by 16 columns");
  await expect(edges(player)).toHaveAttribute("part", "edges more-below");
  const [[x, y], [nextX, nextY]] = [await player.centre(2, 5), await player.centre(2, 6)];
  expect([nextX - x, nextY - y]).toEqual([0, 23]);

  await player.cell(2, 5).click({ button: "right" });
  await page.keyboard.press("ArrowDown");
  await expect(player.cell(2, 6)).toBeFocused();
  await expect(player.cell(2, 6)).toHaveAccessibleName("covered, row 7, column 3");
  await page.keyboard.press("f");
  expect(await player.events("move")).toMatchObject([
    { row: 2, col: 5 },
    { row: 2, col: 6 },
  ]);

  await page.keyboard.press("Control+End");
  await expect(edges(player)).toHaveAttribute("part", "edges more-above");
  await page.setViewportSize({ width: 640, height: 390 });
  await expect(player.cell(15, 29)).toHaveAccessibleName("covered, row 16, column 30");
  await expect(player.cell(15, 29)).toBeFocused();
  await player.shows(2, 6, 10);
});

test("a hint on a turned board names its cell as the cell names itself", async ({ page, mount }) => {
  const player = await mount(`${EXPERT} upright`);
  await player.cell(3, 9).click();
  const { row, col } = await player.element.evaluate((element) => element.hint());
  expect(row).not.toBe(col);
  const place = `row ${col + 1}, column ${row + 1}`;
  await expect(player.spoken).toContainText(place);
  await expect(page.getByRole("gridcell", { name: new RegExp(`hint: .*${place}$`) })).toBeInViewport();
});
