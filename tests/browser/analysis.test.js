import { readFileSync } from "node:fs";
import { expectNoViolations } from "../support/axe.js";
import { fingers, middleOf } from "../support/fingers.js";
import { expect, press, test, transfer } from "../support/fixtures.js";
import { begin, close, fixture, lose, notice, open, preload, reload } from "../support/page.js";
import {
  PHONE,
  caption,
  expectStillAndOnScreen,
  marked,
  readSteps,
  spoken,
  withEngine,
} from "../support/study.js";

const cell = (page, row, col) => page.locator(`.study [data-row="${row}"][data-col="${col}"]`);
const cells = (page) => page.getByRole("dialog").getByRole("gridcell");
const text = (page) => page.getByLabel("The position as text");
const mines = (page) => page.getByRole("textbox", { name: "Mines" });
const choose = (page, name) => page.getByRole("radio", { name, exact: true }).check();
const tool = (page, name) => page.getByRole("dialog").getByRole("button", { name });
/** A Beginner board that is covered below these rows. */
const beginnerWith = (...rows) => [...rows, ...Array(9 - rows.length).fill(".........")].join("\n");

async function analyse(page, visit, position) {
  const player = await visit();
  await open(page, "Analyse");
  await caption(page).waitFor();
  if (position) {
    await transfer(page, "paste", position);
    await expect(cells(page)).not.toHaveCount(81);
  }
  return player;
}

test("a position is pasted, questioned, edited and corrected", async ({ page, visit }) => {
  await analyse(page, visit, "\uFEFF4 X 2 x 2\r\n11hh \r\nHHHH\r\n");
  await expect(cells(page)).toHaveText(["1", "1", "0", "50", "50", "50", "0", "50"]);
  await expect(caption(page)).toHaveText("The cell in row 1, column 3 is safe.");
  await cell(page, 1, 2).click();
  await expect(caption(page)).toHaveText("The cell in row 2, column 3 is safe.");
  await expect(cell(page, 1, 2)).toHaveAttribute("data-mark", "safe");
  await cell(page, 1, 3).click();
  await expect(caption(page)).toHaveText(
    "The numbers do not settle the cell in row 2, column 4: its risk is 50%.",
  );
  await cell(page, 1, 2).click({ button: "right" });
  await expect(caption(page)).toHaveText("The flag in row 2, column 3 is wrong: that cell is safe.");
  await page.keyboard.press("f");

  await cell(page, 0, 0).press("3");
  await expect(caption(page)).toHaveText("No placing of the mines fits the 3 in row 1, column 1.");
  await expect(cell(page, 0, 0)).toHaveAttribute("data-mark", "conflict");
  await choose(page, "Covered");
  await cell(page, 0, 0).click();
  await expect(caption(page)).toContainText("No cell is provably safe");
  await expect(text(page)).toHaveValue(".1..\n....");

  await text(page).fill("1 . .\n\n. .");
  await expect(caption(page)).toHaveText("Line 3 has 2 cells, but the board is 3 wide.");
  await text(page).fill("1 . .");
  await expect(caption(page)).toContainText("1 is assumed");
  await mines(page).fill("2");
  await expect(cells(page)).toHaveText(["1", "100", "100"]);
  await text(page).fill("hello");
  await expect(caption(page)).toContainText("Type one line a row");
  await text(page).fill(". . 1");
  await expect(cells(page)).toHaveText(["100", "100", "1"]);
  await mines(page).fill("many");
  await expect(caption(page)).toHaveText("The number of mines must be a whole number from 0 to 2.");
  await mines(page).fill("１");
  await expect(cells(page)).toHaveText(["0", "100", "1"]);
  await tool(page, "Undo").click();
  await expect(mines(page)).toHaveValue("2");
});

test("the game in progress counts as help when it is analysed, and a lost one opens too", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await press(page, "Expert");
  await begin(player);
  await open(page, "Analyse");
  await expect(cells(page)).toHaveCount(480);
  expect(await player.game((game) => game.assisted)).toBe(true);
  await close(page);
  await lose(player);
  await open(page, "Analyse");
  await expect(caption(page)).toHaveText(/ is safe\.$/);
  await expect(mines(page)).toHaveValue("99");
});

test("a cell's steps go forward and back by keyboard, and are read out with their places", async ({
  page,
  visit,
}) => {
  await analyse(page, visit, "5x2x2\n11211\nHHHHH");
  await cell(page, 1, 1).press("Enter");
  await expect(caption(page)).toHaveText("The cell in row 2, column 2 is a mine.");
  expect((await readSteps(page)).at(-1)).toContain("mine");
  await tool(page, "Why?").press("Enter");
  await expect(spoken(page)).toContainText(/row 1, column \d/);
  await expect(tool(page, "Next step")).toBeFocused();
  await expectNoViolations(page);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 1, 3)).toHaveText("100");
});

test("the best guess is shown although a mine is left unflagged", async ({ page, visit }) => {
  await analyse(page, visit, "6x1x2\n1HHHHH");
  await expect(caption(page)).toContainText("25% risk");
  await expect(marked(page, "guess")).toHaveCount(1);
});

test("a position with no mine count opens with one that fits, and says so", async ({ page, visit }) => {
  await visit();
  await transfer(page, "paste", "3 . 4 . 3\n. . . . .");
  await press(page, "Open it in Analyse");
  await expect(caption(page)).toContainText("The position has no mine count, so 6 is assumed");
  await expect(marked(page, "conflict")).toHaveCount(0);
  await mines(page).fill("");
  await mines(page).fill("6");
  await expect(caption(page)).not.toContainText("assumed");
});

test("a drag of the mouse paints every cell on its way, as one step", async ({ page, visit }) => {
  await analyse(page, visit);
  await expect(tool(page, "Undo")).toBeDisabled();
  await choose(page, "Flag");
  await page.mouse.move(...(await middleOf(cell(page, 0, 1))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(cell(page, 0, 6))));
  await expect(cell(page, 0, 3)).toHaveAttribute("data-cell", "10");
  await page.mouse.move(...(await middleOf(cell(page, 1, 6))));
  await page.mouse.up();
  const painted = beginnerWith(".FFFFFF..", "......F..");
  await expect(text(page)).toHaveValue(painted);

  await page.keyboard.press("Control+z");
  await expect(text(page)).toHaveValue(beginnerWith());
  await expect(tool(page, "Undo")).toBeDisabled();
  await page.keyboard.press("Control+Shift+Z");
  await press(page, "Cover all");
  await tool(page, "Undo").click();
  await expect(text(page)).toHaveValue(painted);
  await tool(page, "Redo").click();
  await expect(text(page)).toHaveValue(beginnerWith());
});

test("a painted position is offered again, after a reload and on another game", async ({ page, visit }) => {
  await analyse(page, visit);
  await cell(page, 0, 0).press("1");
  await close(page);
  await begin(await reload(page));
  for (const slip of [true, false]) {
    await open(page, "Analyse");
    await expect(notice(page)).toHaveText("Your painted position is kept until you paint another.");
    await expect(cell(page, 4, 4)).toHaveAttribute("data-cell", "0");
    if (!slip) break;
    await cell(page, 8, 8).press("8");
    await page.keyboard.press("u");
    await close(page);
  }
  await press(page, "Bring it back");
  await expect(text(page)).toHaveValue(beginnerWith("1........"));
  await expect(cell(page, 0, 0)).toBeFocused();
});

test("a position kept in version 1 opens, and a damaged one is set aside", async ({ page, site, visit }) => {
  const stored = fixture("analysis-v1");
  await preload(page, site, stored);
  await analyse(page, visit);
  await press(page, "Bring it back");
  await expect(text(page)).toHaveValue("11..\nF...");
  await expect(caption(page)).toContainText("2 is assumed");

  await preload(page, site, { "minewise.analysis": { ...stored["minewise.analysis"], cells: "11" } });
  await analyse(page, visit);
  await expect(notice(page)).toContainText("set aside");
  expect(await page.evaluate(() => Object.keys(localStorage).join())).toContain(
    "unreadable:minewise.analysis",
  );
});

test("the player is told when a painted position cannot be kept", async ({ page, visit }) => {
  await analyse(page, visit);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await cell(page, 0, 0).press("1");
  await expect(notice(page)).toContainText("This position cannot be kept");
  await expect(cell(page, 0, 1)).toHaveText("33");
});

test("a position that outruns the count is explained as far as it can be", async ({ page, visit }) => {
  await analyse(page, visit);
  await page.evaluate((save) => (window.save = save), readFileSync("tests/data/lattice.minewise", "utf8"));
  const position = await withEngine(page, ({ WasmGame }) => {
    const game = WasmGame.load(window.save);
    return `${game.cols}x${game.rows}x${game.mines}\n${game}`;
  });
  await transfer(page, "paste", position);
  await expect(caption(page)).toContainText("its odds are estimates");
  await cell(page, 0, 0).press("Enter");
  await expect(caption(page)).toContainText("No proof was found for the cell in row 1, column 1");
  await cell(page, 19, 16).press("Enter");
  await expect(caption(page)).toContainText("The cell in row 20, column 17 is safe.");
  expect((await readSteps(page)).length).toBeGreaterThan(0);
});

test("a 1000×1000 position is read and solved in a worker, and scrolled to its safe cell", async ({
  page,
  visit,
}) => {
  await analyse(page, visit);
  const rows = Array(1000).fill("H".repeat(1000));
  rows[999] = `${"H".repeat(998)}11`;
  await transfer(page, "paste", `1000x1000x150000\n${rows.join("\n")}`);
  await expect(caption(page)).toHaveText(/^The cell in row (999|1000), column 998 is safe\.$/);
  await expect(marked(page, "safe")).toBeInViewport();
  expect(page.workers().length).toBeGreaterThan(0);
  await cell(page, 999, 999).press("8");
  await expect(caption(page)).toHaveText("No placing of the mines fits the 8 in row 1000, column 1000.");
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("one finger paints a stroke, and two move the board and paint nothing", async ({ page, visit }) => {
    const wide = Array(30).fill(".".repeat(30));
    await analyse(page, visit, `30x30x99\n${wide.join("\n")}`);
    await caption(page).waitFor();
    const touch = await fingers(page);
    await expectStillAndOnScreen(page, async () => {
      await choose(page, "Flag");
      const [[x, y], [farX]] = [await middleOf(cell(page, 2, 1)), await middleOf(cell(page, 2, 5))];
      await touch.drag([x, y, farX - x, 0]);
      wide[2] = ".FFFFF".padEnd(30, ".");
      await expect(text(page)).toHaveValue(wide.join("\n"));

      await touch.down([200, 200]);
      await touch.drag([200, 200, -40, -40], [260, 200, -40, -40]);
      await expect.poll(async () => (await middleOf(cell(page, 2, 5)))[0]).toBeLessThan(farX - 20);
      await tool(page, "Undo").tap();
      await expect(text(page)).not.toHaveValue(/F/);
    });
    await expectNoViolations(page);
  });
});

test("a typed position is scrolled to what is said of it", async ({ page, visit }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await visit();
  await press(page, "Analyse");
  await text(page).fill([...Array(15).fill(".".repeat(30)), `${".".repeat(29)}0`].join("\n"));
  await expect(page.getByRole("dialog").locator('[data-mark="safe"]')).toBeInViewport({ ratio: 0.9 });
});
