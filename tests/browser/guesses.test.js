import { expectNoViolations } from "../support/axe.js";
import { SEEDED, expect, press, test } from "../support/fixtures.js";

/** Where the first mine is, read from a copy so that the game is not marked. */
const firstMine = (player) =>
  player.game((game) => {
    const index = game.constructor.load(game.save()).layout().replaceAll("\n", "").indexOf("*");
    return [Math.floor(index / game.cols), index % game.cols];
  });

test("a forgiven guess is told, on screen and aloud, until the next move", async ({ page, mount }) => {
  const player = await mount('rows="2" cols="2" mines="1" guesses="forgiven"', { before: "<h1>Host</h1>" });
  await player.cell(0, 0).click();
  const mine = await firstMine(player);
  await player.cell(...mine).click();
  await player.shows(...mine, 1);
  await expect(player.message).toContainText("That guess was forgiven");
  await expect(player.spoken).toHaveText(/forgiven.*Opened: 1 mine nearby/);
  expect((await player.events("move")).map((move) => move.forgiven)).toEqual([undefined, true]);
  await expectNoViolations(page);

  const last = await firstMine(player);
  for (let twice = 0; twice < 2; twice++) await player.cell(...last).click({ button: "right" });
  await expect(player.message).toHaveText("");
  await player.cell(...last).click();
  await expect(player.message).toHaveText(/forgiven.*You won/);
  expect(await player.events("end")).toMatchObject([{ status: "won", assisted: false }]);

  await press(page, "New game");
  await player.game((game) => void game.reveal(0, 0));
  await press(page, "Hint");
  await expect(player.message).toContainText("a guess cannot lose");
});

test("a strict loss says that a cell was safe, and can say why", async ({ page, mount }) => {
  const player = await mount(`${SEEDED} guesses="strict"`);
  await player.cell(0, 0).click();
  await player.cell(8, 2).click();
  await expect(player.message).toHaveText(/strict rules.*provably safe/);
  await expect(page.getByRole("button", { name: "Why?" })).toBeVisible();
});

test("the rules are properties, are stored with the game, and are refused by name", async ({ mount }) => {
  const stored = 'rows="9" cols="9" mines="20" seed="2" storage-key="game"';
  let player = await mount(stored);
  await player.element.evaluate(
    (element) => void Object.assign(element, { guesses: "strict", autoSingles: true }),
  );
  await player.cell(4, 4).click();
  const board = await player.board();
  expect(board).toContain("F");
  await expect(player.spoken).toHaveText(`Opened ${board.match(/\d/g).length} cells.`);

  player = await mount(`${stored} guesses="strict" auto-singles`);
  expect(await player.board()).toBe(board);
  expect(await player.game((game) => [game.guesses, game.autoSingles, game.moves().length])).toEqual([
    "strict",
    true,
    1,
  ]);
  await player.element.evaluate((element) => void (element.level = "harder"));
  await expect(player.element.locator(".curtain")).toContainText(
    'level must be "easy", "medium", "hard" or "evil"',
  );
});

test("a level that is not found offers the nearest, and keeps the other rules", async ({ page, mount }) => {
  const player = await mount('rows="5" cols="5" mines="2" seed="1" level="evil" guesses="strict"');
  await player.cell(0, 0).click();
  await expect(page.locator(".curtain p")).toContainText("No Evil board");
  const nearest = await page.evaluate(() => window.events.at(-1).error.details.nearest);
  await page.getByRole("button", { name: new RegExp(`^Try ${nearest}$`, "i") }).press("Enter");
  await expect
    .poll(() => player.game((game) => [game.status, game.level, game.guesses]))
    .toEqual(["playing", nearest, "strict"]);
});
