import { SEEDED, expect, test } from "../support/fixtures.js";

test("flagging goes round by a question mark, which is kept and is no move", async ({ page, mount }) => {
  const attributes = `${SEEDED} question-marks storage-key="k"`;
  const player = await mount(attributes);
  const flag = (row, col) => player.cell(row, col).click({ button: "right" });
  await player.cell(0, 0).click();
  for (let click = 0; click < 5; click++) await flag(5, 0);
  await expect(player.cell(5, 0)).toHaveAccessibleName("covered, question mark, row 6, column 1");
  expect(await player.game((game) => [game.minesLeft, game.moves().length])).toEqual([10, 5]);

  await mount(attributes);
  await page.getByRole("button", { name: "Resume" }).click();
  await expect(player.cell(5, 0)).toHaveAttribute("part", "cell covered question");
  await player.element.evaluate((element) => element.newGame());
  await expect(player.cell(5, 0)).toHaveAttribute("part", "cell covered");
});

test("a number is dimmed while it has exactly its flags, and the game is not assisted", async ({ mount }) => {
  const player = await mount(`${SEEDED} dim-satisfied`);
  const one = player.cell(4, 0);
  await player.cell(0, 0).click();
  await expect(one).toHaveAttribute("part", "cell open");
  await player.game((game) => game.flag(5, 1));
  await expect(one).toHaveAttribute("part", "cell open satisfied");
  await expect(one).toHaveAccessibleName(/all flagged/);
  await player.game((game) => game.flag(5, 0));
  await expect(one).toHaveAttribute("part", "cell open");
  await player.game((game) => game.flag(5, 0));
  await expect(one).toHaveAttribute("part", "cell open satisfied");
  await player.element.evaluate((element) => (element.dimSatisfied = false));
  await expect(one).toHaveAttribute("part", "cell open");
  expect(await player.game((game) => game.assisted)).toBe(false);
});
