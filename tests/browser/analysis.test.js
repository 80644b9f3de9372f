import { expect, press, test, transfer } from "../support/fixtures.js";

test("a position is pasted, questioned, edited and corrected", async ({ page, visit }) => {
  await visit();
  await press(page, "Analyse");
  const dialog = page.getByRole("dialog");
  const caption = dialog.getByRole("status");
  const cell = (row, col) => dialog.locator(`[data-row="${row}"][data-col="${col}"]`);

  await transfer(page, "paste", "\uFEFF4 X 2 x 2\r\n11hh \r\nHHHH\r\n");
  await expect(dialog.getByRole("gridcell")).toHaveText(["1", "1", "0", "50", "50", "50", "0", "50"]);
  await expect(caption).toContainText("the other 1, so the marked cell is safe");
  await cell(1, 2).click();
  await expect(cell(1, 2)).toHaveAttribute("data-mark", "safe");
  await cell(1, 3).click();
  await expect(caption).toHaveText("The numbers do not settle that cell.");

  await cell(0, 0).press("3");
  await expect(caption).toHaveText("no layout fits the 3 at (0, 0).");
  await expect(cell(0, 0)).toHaveAttribute("data-mark", "conflict");
  await press(page, "Covered");
  await cell(0, 0).click();
  await expect(caption).toContainText("No cell is provably safe");
  await expect(dialog.getByLabel("The position as text")).toHaveValue(".1..\n....");

  await dialog.getByLabel("The position as text").fill("1 . .\n\n. .");
  await expect(caption).toHaveText("line 3 has 2 cells, but the board is 3 wide.");
  await dialog.getByLabel("The position as text").fill("1 . .");
  await expect(dialog.getByRole("gridcell")).toHaveText(["1", "100", "100"]);
  await dialog.getByLabel("Mines").fill("1");
  await expect(dialog.getByRole("gridcell")).toHaveText(["1", "100", "0"]);
});

test("analysing the game in progress counts as help", async ({ page, visit }) => {
  const player = await visit();
  await press(page, "Expert");
  await player.cell(4, 4).click();
  await press(page, "Analyse");
  await expect(page.getByRole("dialog").getByRole("gridcell")).toHaveCount(480);
  expect(await player.game((game) => game.assisted)).toBe(true);
});

test("it plays on a step at a time or continuously, saying why", async ({ page, visit }) => {
  const player = await visit();
  await press(page, "Intermediate");
  await player.cell(8, 8).click();
  await press(page, "One step");
  await expect(player.message).toContainText("so the marked cell is");
  await press(page, "One step");
  expect(await player.events("move")).toHaveLength(2);
  await page.getByLabel("Speed").selectOption("Fast");
  await press(page, "Watch it play");
  await expect(player.message).toContainText("You won", { timeout: 60_000 });
  expect(await player.events("end")).toMatchObject([{ assisted: true }]);
});

test("it plays on after waiting for a large no-guess board", async ({ page, visit }) => {
  const player = await visit();
  await player.element.evaluate(
    (element) => void Object.assign(element, { rows: 600, cols: 600, mines: 72_000 }),
  );
  await page.getByLabel("Speed").selectOption("Fast");
  await press(page, "Watch it play");
  await expect.poll(async () => (await page.evaluate(() => window.events.length)) > 6).toBe(true);
  expect(await player.game((game) => game.assisted)).toBe(true);
});
