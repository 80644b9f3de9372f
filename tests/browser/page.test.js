import { pathToFileURL } from "node:url";
import { expect, test } from "../support/fixtures.js";
import { chooseRules, open } from "../support/page.js";

const mines = (player) =>
  player.game((game) => [...game.layout().replaceAll("\n", "")].map((mark) => mark === "*"));

test("a game is won by clicks", async ({ visit }) => {
  const player = await visit();
  await player.cell(4, 4).click();
  for (const [index, mine] of (await mines(player)).entries()) {
    const cell = player.cell(Math.floor(index / 9), index % 9);
    if (!mine && (await cell.getAttribute("data-cell")) === "9") await cell.click();
  }
  await expect(player.message).toContainText("You won");
  await expect(player.element.locator('[data-cell="10"]')).toHaveCount(10);
  await expect(player.element.getByRole("group", { name: "Mines left" })).toHaveText("0");
});

test("a game is lost by clicks, and shows why", async ({ mount }) => {
  const player = await mount();
  await player.cell(0, 0).click();
  await player.cell(5, 0).click({ button: "right" });
  await player.cell(0, 6).click({ button: "right" });
  await player.cell(1, 6).click();
  await expect(player.message).toContainText("You lost");
  await Promise.all([
    player.shows(1, 6, 12),
    player.shows(2, 6, 11),
    player.shows(5, 0, 13),
    player.shows(0, 6, 10),
  ]);
  await player.element.getByRole("button", { name: "New game" }).click();
  await expect(player.element.locator('[data-cell="9"]')).toHaveCount(81);
});

test("presets and a custom size, which is checked", async ({ page, visit }) => {
  const player = await visit();
  await page.getByRole("button", { name: "Expert" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(480);
  await page.getByRole("button", { name: "Custom" }).click();
  await page.getByLabel("Rows", { exact: true }).fill(" ５ ");
  await page.getByLabel("Columns", { exact: true }).fill("6");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
    "The number of mines must be a whole number from 0 to 29.",
  );
  await page.keyboard.press("Control+a");
  await page.keyboard.type("4\n");
  await expect(page.getByRole("gridcell")).toHaveCount(30);
  expect(await player.game((game) => game.snapshot().mines)).toBe(4);
});

test("opened as a file, the page says what to do", async ({ page }) => {
  await page.goto(pathToFileURL("www/index.html").href);
  await expect(page.getByText("python3 -m http.server")).toBeVisible();
});

for (const missing of ["**/pkg/*", "**/*.wasm"]) {
  test(`without ${missing}, the page says what to do`, async ({ page, site }) => {
    await page.route(missing, (route) => route.fulfill({ status: 404 }));
    await page.goto(site);
    await expect(page.getByText("wasm-pack build --target web")).toBeVisible();
  });
}

test("settings are remembered, and never wipe the game", async ({ page, visit }) => {
  const player = await visit();
  expect(await player.game((game) => game.noGuess)).toBe(true);
  await page.getByRole("button", { name: "Intermediate" }).click();
  await player.cell(8, 8).click();
  const board = await player.board();
  await chooseRules(page, "Plain luck");
  await open(page, "Settings");
  await page.getByLabel("Theme").selectOption("Classic");
  await page.getByLabel("Cell size").selectOption("28 px");
  await page.getByLabel("Language").selectOption("简体中文");
  await page.getByLabel("语言").waitFor();
  await page.keyboard.press("Escape");
  expect(await player.board()).toBe(board);
  await page.getByRole("button", { name: "新游戏" }).click();
  await expect.poll(() => player.game((game) => [game.status, game.noGuess])).toEqual(["ready", false]);

  await visit();
  await expect(page.getByRole("button", { name: "中级" })).toHaveAttribute("aria-pressed", "true");
  await expect(player.element).toHaveAttribute("theme", "classic");
  await expect(player.cell(0, 0)).toHaveCSS("width", "28px");
});
