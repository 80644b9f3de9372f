import { expectNoViolations } from "../support/axe.js";
import { expect, test as base } from "../support/fixtures.js";

const POSITION = `
  1 2 1 0
  . . F X
  . . . !`;

const test = base.extend({
  /** Puts one board with these attributes on a page that has nothing else of ours. */
  draw: ({ page, site }, use) =>
    use(async (attributes) => {
      await page.goto(`${site}board.html`);
      await page.evaluate((attributes) => {
        window.heard = [];
        addEventListener("minewise-gesture", ({ detail }) =>
          window.heard.push(`${detail.gesture} ${detail.cell}`),
        );
        document.querySelector("main").innerHTML =
          `<h1>Post</h1><minewise-board ${attributes}></minewise-board>`;
      }, attributes);
      return page.locator("minewise-board");
    }),
});

const cell = (page, row, col) => page.locator(`[data-row="${row}"][data-col="${col}"]`);
const codes = (page) =>
  page.getByRole("gridcell").evaluateAll((all) => all.map((node) => +node.dataset.cell));
const heard = (page) => page.evaluate(() => window.heard);

test("it draws the text that a game prints, however that was typed, and loads no engine", async ({
  page,
  draw,
}) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  const board = await draw(`position="${POSITION}"`);
  for (const position of [POSITION, "1210/..fx/...!", "\uFEFF１２１０\r\n.\t.\tF\tX\r\n\r\n. . . ! "]) {
    await board.evaluate((element, position) => (element.position = position), position);
    expect(await codes(page)).toEqual([1, 2, 1, 0, 9, 9, 10, 12, 9, 9, 9, 13]);
    expect(await board.evaluate((element) => element.position)).toBe("1 2 1 0\n. . F X\n. . . !");
  }
  expect(fetched.filter((url) => /wasm|engine|pkg|zh-CN/.test(url))).toEqual([]);
});

test("gestures come out as events, and change nothing", async ({ page, draw }) => {
  await draw(`position="${POSITION}"`);
  await cell(page, 1, 0).click();
  await cell(page, 1, 1).click({ button: "right" });
  await cell(page, 0, 1).click({ button: "middle" });
  await cell(page, 2, 0).press("Enter");
  expect(await heard(page)).toEqual(["primary 4", "flag 5", "chord 1", "primary 8"]);
  await expect(cell(page, 1, 1)).toHaveAttribute("data-cell", "9");
});

test("a read-only board fires none, and can still be read cell by cell", async ({ page, draw }) => {
  await draw(`readonly position="${POSITION}"`);
  await cell(page, 1, 0).click();
  for (const key of ["Enter", "f", "ArrowUp"]) await page.keyboard.press(key);
  await expect(cell(page, 0, 0)).toBeFocused();
  await expect(cell(page, 0, 0)).toHaveAccessibleName("1 mine nearby, row 1, column 1");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-readonly", "true");
  expect(await heard(page)).toEqual([]);
});

test("marks, texts and labelled groups are drawn and spoken, as text", async ({ page, draw }) => {
  const marks = [
    { cell: 1, kind: "clue" },
    { cell: 8, text: "<b>" },
    { cells: [4, 5], label: "<i>exactly 1", shade: "stripes" },
    { cells: [5, 9], shade: "dots" },
  ];
  const board = await draw(`position="${POSITION}" marks='${JSON.stringify(marks)}'`);
  await expect(cell(page, 0, 1)).toHaveAttribute("data-mark", "clue");
  await expect(cell(page, 2, 0).locator(".text")).toHaveAttribute("data-text", "<b>");
  await expect(cell(page, 1, 1)).toHaveAccessibleName("covered, <i>exactly 1, row 2, column 2");
  await expect(cell(page, 1, 1).locator(".shade")).toHaveCount(2);
  const [label, clue] = [
    await page.getByText("<i>exactly 1").boundingBox(),
    await cell(page, 0, 1).boundingBox(),
  ];
  expect(label.y >= clue.y + clue.height || label.x >= clue.x + clue.width).toBe(true);
  await expectNoViolations(page);
  await board.evaluate((element) => (element.marks = []));
  await expect(board.locator("[data-mark], .shade, .label, .text")).toHaveCount(0);
});

test("it brings cells into view, zooming out if need be, without moving what is around it", async ({
  page,
  draw,
}) => {
  await page.setViewportSize({ width: 390, height: 600 });
  const board = await draw('style="max-height: 400px"');
  await board.evaluate((element) =>
    element.show({ rows: 99, cols: 99, cells: new Uint8Array(99 * 99).fill(9) }),
  );
  const show = (...cells) => board.evaluate((element, cells) => element.bringIntoView(cells), cells);
  const box = await board.boundingBox();
  await show(50 * 99 + 50, 60 * 99 + 70);
  for (const [row, col] of [
    [50, 50],
    [60, 70],
  ])
    await expect(cell(page, row, col)).toBeInViewport({ ratio: 0.9 });
  expect(await board.boundingBox()).toEqual(box);
  await show(90 * 99 + 90, 0);
  await expect(cell(page, 90, 90)).toBeInViewport({ ratio: 1 });
  await show(5);
  await expect(cell(page, 0, 5)).toHaveCSS("width", "32px");
});

test("bad input is named on the page and in an event, until it is put right", async ({ page, draw }) => {
  const board = await draw(`position="${POSITION}"`);
  const faults = [
    ["position", "1 2\n1 %", 'has "%" on line 2', "1"],
    ["position", "1 2\n1", "has 1 cells on line 2, but is 2 wide", "1"],
    ["marks", "[{", "marks must be a list in JSON", "[]"],
    ["marks", '[{"cell":0,"kind":"odd"}]', 'not "odd"', "[]"],
    ["theme", "pink", "theme must be auto, light, dark or classic", "dark"],
  ];
  for (const [name, bad, message, good] of faults) {
    await board.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, bad]);
    await expect(page.getByRole("alert")).toContainText(message);
    await board.evaluate((element, [name, value]) => element.setAttribute(name, value), [name, good]);
    await expect(page.getByRole("alert")).toBeHidden();
  }
  expect(await page.evaluate(() => window.events.length)).toBe(faults.length);
  await expect(
    board.evaluate((element) => element.show({ rows: 1, cols: 2, cells: [1, 99] })),
  ).rejects.toThrow("each of cells must be a whole number from 0 to 13");
});

test("it speaks the nearest language", async ({ page, draw }) => {
  await draw('lang="zh" position="1 ."');
  await expect(cell(page, 0, 1)).toHaveAccessibleName("未翻开，第 1 行第 2 列");
});
