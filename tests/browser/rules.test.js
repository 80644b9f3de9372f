import { expectNoViolations } from "../support/axe.js";
import { expect, press, test, winUnaided } from "../support/fixtures.js";
import {
  begin,
  beginIntermediate,
  chooseRules,
  newTab,
  notice,
  open,
  preload,
  reload,
} from "../support/page.js";

const pressed = (page) => page.locator('#boards [aria-pressed="true"]');

async function playCustom(page, ...size) {
  await open(page, "Custom");
  for (const [place, value] of size.entries()) await page.getByRole("textbox").nth(place).fill(String(value));
  await page.keyboard.press("Enter");
}

const REPLACEMENTS = {
  "the selected preset": (page) => press(page, "Intermediate"),
  "another preset, and then a change of rules": async (page) => {
    await press(page, "Expert");
    await chooseRules(page, "Plain luck");
  },
  "a custom board that cannot be dealt": async (page, player) => {
    await playCustom(page, 5, 5, 23);
    await player.cell(0, 0).press("Enter");
    await page.getByRole("button", { name: "Play an ordinary board" }).waitFor();
    await page.getByRole("button", { name: "Cancel" }).press("Enter");
  },
};

for (const [name, replace] of Object.entries(REPLACEMENTS)) {
  test(`after ${name}, the game can be brought back, and finished for good`, async ({ page, visit }) => {
    const player = await visit();
    await beginIntermediate(player);
    const board = await player.board();
    await replace(page, player);
    await press(page, "Bring it back");
    expect(await player.board()).toBe(board);
    await expect(pressed(page)).toHaveText("Intermediate");
    await winUnaided(player);
    await reload(page);
    expect(await player.game((game) => [game.status, game.rows])).toEqual(["won", 16]);
  });
}

test("the menu shows the game's rule after an ordinary board was settled for", async ({ page, visit }) => {
  const player = await visit();
  await playCustom(page, 5, 5, 23);
  await player.cell(0, 0).press("Enter");
  await page.getByRole("button", { name: "Play an ordinary board" }).press("Enter");
  await expect(page.locator("#own-rules")).toHaveText("Plain luck");
  await press(page, "Menu");
  const rules = page.getByRole("button", { name: "Rules" });
  await expect(rules).toContainText("Plain luck");
  await reload(page);
  await expect(rules).toContainText("Plain luck");
  await chooseRules(page, "No guessing");
  expect(await player.game((game) => game.noGuess)).toBe(false);
  await press(page, "Beginner");
  expect(await player.game((game) => game.noGuess)).toBe(true);
});

test("switching No guessing before the first cell keeps the flags", async ({ page, visit }) => {
  const player = await visit();
  await player.cell(1, 2).click({ button: "right" });
  await chooseRules(page, "Plain luck");
  await player.shows(1, 2, 10);
  expect(await player.game((game) => [game.noGuess, game.minesLeft])).toEqual([false, 9]);
  await expect(notice(page)).toHaveCount(0);
});

test("each choice of rules deals its game, waits for one under way, and is remembered", async ({
  page,
  visit,
}) => {
  const player = await visit("#rules");
  const rules = () =>
    player.game((game) => [game.noGuess, game.firstClick, game.level, game.guesses, game.autoSingles]);
  const choice = (name) => page.getByRole("radio", { name, exact: true });
  await expect(choice("No guessing")).toBeChecked();
  await choice("No guessing").focus();
  for (const [name, firstClick, guesses] of [
    ["Forgiven guesses", "opening", "forgiven"],
    ["Strict", "opening", "strict"],
    ["Plain luck", "opening"],
    ["Classic", "safe"],
  ]) {
    await page.keyboard.press("ArrowDown");
    await expect(choice(name)).toBeFocused();
    expect(await rules()).toEqual([false, firstClick, undefined, guesses, false]);
  }
  await press(page, "Medium");
  await page.getByRole("dialog").getByRole("switch").check();
  await expect(choice("No guessing")).toBeChecked();
  await expectNoViolations(page);
  await press(page, "Play");
  await begin(player);
  const board = await player.board();

  await visit("#rules");
  await choice("Strict").check();
  await expect(page.getByRole("dialog")).toContainText("from your next game");
  await page.reload();
  await expect(choice("Strict")).toBeChecked();
  expect([await player.board(), await rules()]).toEqual([
    board,
    [true, "opening", "medium", undefined, true],
  ]);
  await page.getByRole("dialog").getByRole("button", { name: "New game" }).click();
  expect(await rules()).toEqual([false, "opening", undefined, "strict", true]);
});

test("rules that were waiting when there were only two still wait", async ({ page, site, visit }) => {
  const dealt = { noGuess: false, firstClick: "safe" };
  await preload(page, site, {
    "minewise.settings": { version: 1, settings: { noGuess: true, firstClick: "safe", dealt } },
  });
  const player = await visit("#rules");
  await expect(page.getByRole("radio", { name: "No guessing" })).toBeChecked();
  await expect(page.getByRole("dialog")).toContainText("from your next game");
  expect(await player.game((game) => [game.noGuess, game.firstClick])).toEqual([false, "safe"]);
});

test("settings follow other tabs, and leave the game there alone", async ({ page, visit }) => {
  const player = await visit();
  const other = await newTab(page);
  await open(other.page, "Settings");
  await press(page, "Expert");
  await begin(player);
  await open(page, "Settings");
  await page.getByLabel("Theme").selectOption("Dark");
  await page.getByLabel("Language").selectOption("简体中文");
  await expect(other.page.getByLabel("主题")).toHaveValue("深色");
  await expect(other.element).toHaveAttribute("theme", "dark");
  await expect(pressed(other.page)).toHaveText("高级");
  expect(await other.board()).toBe(await player.board());
});

test("a tab that has missed a change does not undo it", async ({ page, visit }) => {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  const stale = await visit();
  const other = await newTab(page);
  await open(other.page, "Settings");
  await other.page.getByLabel("Theme").selectOption("Dark");
  await page.waitForFunction(() => localStorage["minewise.settings"]);
  await expect(stale.element).toHaveAttribute("theme", "auto");
  await press(page, "Expert");
  await reload(other.page);
  await expect(other.element).toHaveAttribute("theme", "dark");
  await expect(pressed(other.page)).toHaveText("Expert");
});
