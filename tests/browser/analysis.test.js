import { expect, press, test, transfer } from "../support/fixtures.js";
import { open } from "../support/page.js";

test("a position is pasted, questioned, edited and corrected", async ({ page, visit }) => {
  await visit();
  await open(page, "Analyse");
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
  await expect(caption).toHaveText("No placing of the mines fits the 3 in row 1, column 1.");
  await expect(cell(0, 0)).toHaveAttribute("data-mark", "conflict");
  await press(page, "Covered");
  await cell(0, 0).click();
  await expect(caption).toContainText("No cell is provably safe");
  await expect(dialog.getByLabel("The position as text")).toHaveValue(".1..\n....");

  await dialog.getByLabel("The position as text").fill("1 . .\n\n. .");
  await expect(caption).toHaveText("Line 3 has 2 cells, but the board is 3 wide.");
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
