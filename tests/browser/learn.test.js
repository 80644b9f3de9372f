import { expectNoViolations } from "../support/axe.js";
import { fingers, middleOf } from "../support/fingers.js";
import { expect, test, transfer } from "../support/fixtures.js";
import {
  cell,
  control,
  expectWhole,
  markedCells,
  puzzleOnShow,
  solve,
  status,
  stored,
  title,
} from "../support/learn.js";
import { notice, settled } from "../support/page.js";
import { PHONE, caption } from "../support/study.js";

const visit = async (page, site, hash) => {
  await page.goto(site + hash);
  await title(page).waitFor();
};

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("the first lesson is played by touch, and no slip ends it", async ({ page, site }) => {
    await visit(page, site, "#learn=first");
    const finger = await fingers(page);
    const says = async (text) => {
      await expect(caption(page)).toContainText(text);
      await expectWhole(page);
    };
    const hold = async (index) => {
      await finger.down(await middleOf(cell(page, index)));
      await expect(cell(page, index)).toHaveAttribute("data-cell", "10");
      await finger.up();
    };
    await says("Tap the ticked cell");
    await finger.taps(...Array(2).fill(await middleOf(cell(page, 8))));
    await says(/^A number counts.*Touch and hold/s);
    await cell(page, 48).tap();
    await says("Not that one yet");
    await cell(page, 18).tap();
    await says("opening a mine ends a game");
    await hold(18);
    await cell(page, 25).tap();
    await control(page, "Flag mode").tap();
    await says("Tap each mine");
    for (const index of [5, 12, 25, 35]) await cell(page, index).tap();
    await control(page, "Flag mode").tap();
    await expect(status(page)).toContainText("Step 6 of 6");

    await cell(page, 21).tap();
    await says("as many flags");
    await cell(page, 28).tap();
    await says("covered again");
    await expect(cell(page, 28)).toHaveAttribute("data-cell", "9");
    await hold(37);
    await cell(page, 29).tap();
    await says("The crossed flag is wrong");
    expect(await markedCells(page, "wrong-flag")).toEqual([35]);
    await expectNoViolations(page);
    await cell(page, 35).click({ button: "right" });
    for (const index of [6, 13, 35, 36, 42, 43, 44]) await cell(page, index).tap();
    await says("You cleared the board");
    await control(page, "Play a game").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);
    expect(await stored(page)).toMatchObject({ firstLesson: true, mistakes: [] });
  });

  for (const locale of ["en-GB", "zh-CN"]) {
    test.describe(locale, () => {
      test.use({ locale });

      test("each pattern has a lesson that shows it, and a drill, all whole on the screen", async ({
        page,
        site,
      }) => {
        await visit(page, site, "#learn");
        await expectNoViolations(page);
        const [patterns, examples] = await page.evaluate(async () => {
          const { PATTERNS, exampleOf } = await import("/app/learn/course.js");
          return [
            (await import("/engine.js")).patternNames(),
            PATTERNS.map((name) => exampleOf(name).pattern),
          ];
        });
        expect(examples).toEqual(patterns);
        for (const pattern of patterns) {
          await page.evaluate((pattern) => (location.hash = `#learn=${pattern}`), pattern);
          const on = page.locator(".stepper .primary");
          await page.locator(".exercise minewise-board[readonly]").waitFor();
          await expect(status(page)).toContainText(` ${patterns.indexOf(pattern) + 1} `);
          const stages = [];
          for (await expectWhole(page); await on.isEnabled(); await expectWhole(page)) {
            await on.press("Enter");
            stages.push([...(await markedCells(page, "safe")), ...(await markedCells(page, "mine"))]);
          }
          const answers = stages.pop();
          expect(new Set(stages.flat()), `${pattern} proves its answers`).toEqual(new Set(answers));
          await page.locator(".actions .primary").press("Enter");
          await expect(page.locator(".status .dots")).toBeVisible();
          await expect(page.locator(".status strong")).toHaveCount(+["counting", "guess"].includes(pattern));
          await expectWhole(page);
        }
      });
    });
  }
});

test("the first lesson names the keys, and the mouse once that is used", async ({ page, site }) => {
  await visit(page, site, "#learn");
  await page.locator("#learn-next").press("Enter");
  await expect(caption(page)).toContainText("arrow keys");
  for (const key of ["ArrowDown", "ArrowRight", "Enter", "ArrowDown", ...Array(3).fill("ArrowRight")])
    await page.keyboard.press(key);
  await expect(page.locator(".stepper").getByRole("status")).toContainText(/Press F.*row 2, column 4/s);
  await page.keyboard.press("f");
  await expect(caption(page)).toContainText("Press Enter on the safe cell");
  await caption(page).click();
  await expect(caption(page)).toContainText("Click the safe cell");
});

test("a wrong answer is disproved, the rating follows, and a link leads to the same puzzle", async ({
  page,
  site,
}) => {
  await visit(page, site, "#learn=puzzles");
  const first = await puzzleOnShow(page);
  await page.reload();
  await control(page, "Next").click({ force: true });
  await solve(page, first);
  await expect(caption(page)).toContainText("without a slip");
  const { value: raised } = (await stored(page)).rating;
  expect(raised).toBeGreaterThan(600);
  await control(page, "Next").press("Enter");

  const puzzle = await puzzleOnShow(page);
  const { safe, mines, cells, cols } = puzzle;
  expect(puzzle.code).not.toBe(first.code);
  await cell(page, safe[0]).click({ button: "right" });
  await expect(caption(page)).toContainText("show that this is safe");
  await control(page, "Why?").click();
  await expect(caption(page)).toContainText(", so ");
  const doubtful = cells.findIndex((code, index) => code === 9 && ![...safe, ...mines].includes(index));
  for (const button of ["left", "right"]) {
    await cell(page, doubtful).click({ button });
    const layout = [
      ...(await markedCells(page, "if-mine")),
      ...cells.flatMap((code, i) => (code === 10 ? i : [])),
    ];
    const touch = (a, b) =>
      Math.abs((a % cols) - (b % cols)) < 2 && Math.abs(((a / cols) | 0) - ((b / cols) | 0)) < 2;
    expect(
      cells.map((code, i) => (code < 9 ? layout.filter((mine) => touch(mine, i)).length : code)),
    ).toEqual(cells);
    expect(layout.includes(doubtful)).toBe(button === "left");
  }
  await expectNoViolations(page);
  await solve(page, puzzle);
  await expect(caption(page)).toContainText("Solved.");
  const after = await stored(page);
  expect([after.rating.tries, after.rating.value < raised]).toEqual([2, true]);

  await page.goto(`${puzzle.link}).`);
  await expect(title(page)).toHaveText("Puzzle");
  await control(page, "Hint").click();
  expect(await markedCells(page, "clue")).not.toEqual([]);
  await page.keyboard.press("h");
  await expect(caption(page)).toContainText(", so ");
  await solve(page, puzzle);
  await expect(caption(page)).toContainText("Solved.");
  expect(await stored(page)).toEqual(after);
  await page.keyboard.press("Escape");
  await page.goto(site);
  await settled(page);
  await transfer(page, "paste", `Try ${first.link.replace(/.{9}$/, "\r\n> $&")}. It is easy!`);
  expect((await puzzleOnShow(page)).code).toBe(first.code);
  await page.goto(puzzle.link.slice(0, -3));
  await expect(page.getByRole("dialog")).toContainText("link is damaged");
  await control(page, "Solve puzzles").click();
  await expect(title(page)).toHaveText("Puzzles");
  await page.goto(puzzle.link.replace(/.{9}$/, "%20$&%20is%20hard"));
  await expect(title(page)).toHaveText("Puzzle");
  expect((await puzzleOnShow(page)).code).toBe(puzzle.code);
});

test("five clean solutions learn a pattern in every tab, and Back and reload work", async ({
  page,
  site,
}) => {
  const other = await page.context().newPage();
  await visit(other, site, "#learn=constructor");
  await expect(notice(other)).toContainText("no lesson at that address");
  await visit(page, site, "#learn");
  await page.locator("#learn-1-1").click();
  await control(page, "Practise").press("Enter");
  for (let solved = 1; solved <= 5; solved++) {
    await solve(page, await puzzleOnShow(page));
    if (solved < 5) await control(page, "Next").press("Enter");
  }
  await expect(caption(page)).toContainText("You have learned");
  await expect(other.locator("#learn-1-1")).toContainText("5 of 5 right");
  await control(page, "Next lesson").press("Enter");
  await expect(title(page)).toHaveText("1-2");
  await page.reload();
  await expect(title(page)).toHaveText("1-2");
  await page.goBack();
  await expect(status(page)).toContainText("Learned");
  await control(page, "All of Learn").click();
  await expect(page.locator("#learn-1-1")).toBeFocused();

  await visit(other, site, "#learn=guess.drill");
  const { best, cells } = await puzzleOnShow(other);
  await cell(
    other,
    cells.findIndex((code, index) => code === 9 && !best.includes(index)),
  ).click();
  await expect(caption(other)).toContainText("another has only");
  await cell(other, best[0]).click();
  await expect(caption(other)).toContainText("no cell is safer");
  await expect(page.locator("#learn-guess")).toContainText("0 of 1 right");
  await expect(page.locator("#learn-1-1")).toContainText("5 of 5 right");
});
