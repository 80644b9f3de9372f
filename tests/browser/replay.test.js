import { expectNoViolations } from "../support/axe.js";
import { expect, press, test, winUnaided } from "../support/fixtures.js";
import { LINKS, open } from "../support/page.js";

test("a replay steps, scrubs and plays by keyboard, and shows what a needless guess missed", async ({
  page,
  visit,
}) => {
  await visit(LINKS.replay);
  const dialog = page.getByRole("dialog", { name: "Replay" });
  const caption = dialog.getByRole("status");
  await expect(dialog).toContainText("Proven: 1");
  await dialog.getByRole("button", { name: "Needless guess, move 5" }).press("Enter");
  await expect(caption).toHaveText(/needless guess with a 100% risk\..*so the marked cell is safe\.$/);
  await expect(dialog.locator('[data-mark="played"]')).toHaveAccessibleName(/^covered.*row 2, column 7$/);
  await expect(dialog.locator('[data-mark="safe"]')).toHaveCount(1);
  await expect(dialog.locator('[data-mark="clue"]')).not.toHaveCount(0);

  await dialog.getByRole("slider").press("ArrowLeft");
  await expect(caption).toHaveText("Move 4 of 5, at 2.20 s: chord row 5, column 1. It was provably safe.");
  await dialog.getByRole("button", { name: "Back" }).press("Enter");
  await expect(caption).toContainText("Move 3 of 5");
  await dialog.getByLabel("Speed").selectOption("8×");
  await dialog.getByRole("button", { name: "Play" }).press("Space");
  await expect(caption).toHaveText("The end of the game.");
  await expect(dialog.locator('[data-cell="12"]')).toHaveCount(1);
});

test("the end shows the metrics, and the same board can be tried again, assisted", async ({
  page,
  visit,
}) => {
  const player = await visit(LINKS.board);
  await player.cell(0, 0).click();
  await winUnaided(player);
  await expect(page.locator("#after dt")).toHaveText(["Time", "3BV", "3BV/s", "Clicks", "Efficiency"]);
  await expect(page.locator("#after dd").nth(1)).toHaveText("7");
  await press(page, "Try this board again");
  await player.cell(0, 0).click();
  expect(await player.game((game) => [game.snapshot().revealed, game.assisted])).toEqual([65, true]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the ${colorScheme} page or in its dialogs`, async ({ page, visit }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const player = await visit();
    await expectNoViolations(page);
    await player.cell(4, 4).click();
    await winUnaided(player);
    await page.getByRole("switch").click();
    await expectNoViolations(page);
    for (const name of ["Custom", "Daily", "Settings", "Statistics", "Share", "Analyse", "Replay"]) {
      await open(page, name);
      await expectNoViolations(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("a replay leaves the address when it is closed, and Back closes any dialog", async ({
  page,
  site,
  visit,
}) => {
  await visit(LINKS.replay);
  await press(page, "Close");
  await expect(page).toHaveURL(site);
  await visit(LINKS.daily);
  await open(page, "Share");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
