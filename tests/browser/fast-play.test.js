import { expectNoViolations } from "../support/axe.js";
import { SEEDED, expect, press, test } from "../support/fixtures.js";
import { LINKS, begin, close, guestShown, open, reload } from "../support/page.js";

const clicks = (player) =>
  player.game((game) => game.moves().map(({ action, wasted }) => (wasted ? `wasted ${action}` : action)));

async function useButtons(page, steps) {
  for (const step of steps.split(" "))
    await page.mouse[step[0] === "+" ? "down" : "up"]({ button: step.slice(1) });
}

test("F2 and 1, 2, 3 start games from anywhere but a dialog or a field, and the help lists them", async ({
  page,
  visit,
}) => {
  const player = await visit(LINKS.daily);
  const state = () => player.game(({ cols, status }) => [cols, status]);
  await guestShown(page, "Daily");
  await page.keyboard.press("3");
  await expect.poll(state).toEqual([30, "ready"]);
  await begin(player);
  const unfinished = await player.board();
  await page.evaluate(() => document.activeElement.blur());
  await page.keyboard.press("F2");
  expect(await state()).toEqual([30, "ready"]);
  await page.keyboard.press("2");
  expect(await state()).toEqual([16, "ready"]);
  await page.keyboard.press("u");
  expect(await player.board()).toBe(unfinished);

  await page.keyboard.press("?");
  await expect(page.locator("dt", { hasText: /^(F2|1, 2, 3)$/ }).locator("visible=true")).toHaveCount(2);
  await expectNoViolations(page);
  await page.keyboard.press("1");
  await close(page);
  await open(page, "Settings");
  await page.keyboard.press("F2");
  await close(page);
  await page.keyboard.press("Control+1");
  await page.evaluate(() => document.body.appendChild(document.createElement("input")).focus());
  await page.keyboard.press("1");
  await expect(page.locator("body > input")).toHaveValue("1");
  expect(await player.board()).toBe(unfinished);
});

test("the settings for fast play reach the game, and keys follow the mouse until an arrow is used", async ({
  page,
  visit,
}) => {
  await visit();
  await open(page, "Settings");
  for (const name of ["Keys act under the mouse", "No chord on a plain click", "Tenths on the clock"])
    await page.getByRole("switch", { name }).check();
  await close(page);
  const player = await reload(page);
  await expect(player.element).toHaveAttribute("no-click-chord");
  await expect(player.element.getByRole("timer")).toHaveText("0:00.0");
  await press(page, "Beginner");
  await page.getByRole("button", { name: "Beginner", exact: true }).focus();
  await player.cell(6, 7).hover();
  for (const key of ["f", "ArrowLeft", "ArrowLeft", "f"]) await page.keyboard.press(key);
  await player.shows(6, 7, 10);
  await player.shows(6, 5, 10);
  await player.cell(1, 1).hover();
  await page.keyboard.press("Space");
  await player.shows(1, 1, 0);
  await expect(player.element.getByRole("timer")).toHaveText(/^0:\d\d\.[1-9]$/);
});

test("clicks on a number count as other programs count them, with or without a chord on a plain click", async ({
  page,
  mount,
}) => {
  const player = await mount(`${SEEDED} no-click-chord`);
  await player.cell(0, 0).click();
  await player.cell(5, 1).click({ button: "right" });
  await player.cell(4, 0).click();
  await useButtons(page, "+right -right +right +left -right -left");
  await player.shows(5, 0, 2);
  await player.element.evaluate((element) => (element.noClickChord = false));
  await player.cell(4, 0).click();
  expect(await clicks(player)).toEqual([
    "reveal",
    "flag",
    "wasted reveal",
    "wasted flag",
    "chord",
    "wasted chord",
  ]);
});
