import { expect, press, test } from "../support/fixtures.js";
import { beginIntermediate, open } from "../support/page.js";

const setBoard = (player, size) =>
  player.element.evaluate((element, size) => void Object.assign(element, size), size);

/** Sets it going at this speed. */
async function watch(page, speed) {
  await press(page, "Watch it play");
  await page.getByLabel("Speed").selectOption(speed);
}

test("it plays on a step at a time or continuously, saying why", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await watch(page, "Slow");
  await expect(player.message).toContainText("so the marked cell is");
  await press(page, "One step");
  expect(await player.events("move")).toHaveLength(2);
  await page.getByLabel("Speed").selectOption("Fast");
  await press(page, "Play on");
  await expect(player.message).toContainText("You won", { timeout: 60_000 });
  expect(await player.events("end")).toMatchObject([{ assisted: true }]);
});

test("it leaves the player's cursor alone, and stops when they take over", async ({ page, visit }) => {
  const player = await visit();
  await press(page, "Expert");
  await player.cell(8, 15).click();
  await watch(page, "Fast");
  await expect.poll(async () => (await player.events("move")).length).toBeGreaterThan(5);
  await expect(player.cell(8, 15)).toHaveAttribute("tabindex", "0");
  await player.game((game) => {
    const last = game.snapshot().cells.lastIndexOf(9);
    game.flag(Math.floor(last / 30), last % 30);
  });
  await expect(page.locator("#watch")).toHaveCount(0);
});

test("its button keeps its place, and a dialog stops it", async ({ page, visit }) => {
  await page.clock.install();
  const player = await visit();
  const boxes = () => Promise.all(["#watch", "#one-step"].map((id) => page.locator(id).boundingBox()));
  await watch(page, "Slow");
  await press(page, "Stop");
  const before = await boxes();
  await press(page, "Play on");
  await expect(page.locator("#watch")).toHaveAccessibleName("Stop");
  expect(await boxes()).toEqual(before);
  await open(page, "Settings");
  const moves = await player.events("move");
  await page.clock.runFor(10_000);
  expect(await player.events("move")).toEqual(moves);
});

test("it plays on after waiting for a large no-guess board", async ({ page, visit }) => {
  const player = await visit();
  await setBoard(player, { rows: 600, cols: 600, mines: 72_000 });
  await watch(page, "Fast");
  await expect.poll(() => player.game((game) => game.moves().length), { timeout: 60_000 }).toBeGreaterThan(3);
  expect(await player.game((game) => game.assisted)).toBe(true);
});

for (const name of ["Cancel", "Stop"]) {
  test(`after ${name} during a slow deal, it makes no move`, async ({ page, visit }) => {
    const player = await visit();
    await setBoard(player, { rows: 1000, cols: 1000, mines: 600_000 });
    await watch(page, "Fast");
    await page.getByRole("progressbar").waitFor();
    await page.getByRole("button", { name }).press("Enter");
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    await expect(page.locator("#watch")).toHaveAccessibleName("Play on");
    expect(await player.game((game) => game.status)).toBe("ready");
  });
}
