import { expect, test } from "../support/fixtures.js";

test("the smallest page reveals, flags, chords and starts again", async ({ page, site }) => {
  await page.addInitScript(() => (crypto.getRandomValues = (bytes) => (bytes.fill(0).set([42]), bytes)));
  await page.goto(`${site}minimal.html`);
  const cell = (row, col) => page.locator("#grid button").nth(row * 9 + col);
  const status = page.getByRole("status");
  await cell(4, 4).click();
  await expect(status).toHaveText("playing, 10 mines left");

  // A 1 with one covered neighbour shows a mine, and another 1 beside that mine can be chorded.
  const labels = await page.locator("#grid button").evaluateAll((all) => all.map((node) => node.ariaLabel));
  const covered = (index) =>
    [...labels.keys()].filter(
      (next) =>
        labels[next] === "Covered" &&
        Math.abs((next % 9) - (index % 9)) <= 1 &&
        Math.abs(Math.floor(next / 9) - Math.floor(index / 9)) <= 1,
    );
  const ones = [...labels.keys()].filter((index) => labels[index] === "One");
  const mines = ones.map(covered).flatMap((cells) => (cells.length === 1 ? cells : []));
  const chord = ones.find((one) => covered(one).length > 1 && covered(one).some((c) => mines.includes(c)));
  const mine = covered(chord).find((index) => mines.includes(index));
  await cell(0, mine).click({ button: "right" });
  await expect(status).toHaveText("playing, 9 mines left");
  await cell(0, chord).click();
  for (const index of covered(chord).filter((index) => index !== mine))
    await expect(cell(0, index)).toHaveClass("open");

  await page.getByRole("button", { name: "New game" }).click();
  await expect(page.locator("#grid .open")).toHaveCount(0);
});
