import { expectNoViolations } from "../support/axe.js";
import { expect, pick, press, test, transfer, winUnaided } from "../support/fixtures.js";
import { LINKS, begin, beginIntermediate, close, guestShown, notice, open } from "../support/page.js";

for (const [width, height] of [
  [390, 844],
  [844, 390],
  [1280, 800],
]) {
  test(`at ${width}×${height} a notice is in sight and covers neither the result nor the header`, async ({
    page,
    visit,
  }) => {
    await page.setViewportSize({ width, height });
    const player = await visit();
    await press(page, "Expert");
    await begin(player);
    await winUnaided(player);
    await transfer(page, "paste", "hello");
    await expect(notice(page)).toBeInViewport({ ratio: 1 });
    const box = await page.locator("#notice").boundingBox();
    for (const other of [".result", "body > header"]) {
      const { y, height } = await page.locator(other).boundingBox();
      expect(y >= box.y + box.height || y + height <= box.y, other).toBe(true);
    }
  });
}

/** A board that is played again is practice, and a notice says so for as long as it is. */
async function practise(player) {
  await beginIntermediate(player);
  await winUnaided(player);
  await press(player.page, "Same board");
}

test("a notice goes into a dialog and out again, follows the language, and leaves with its cause", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await practise(player);
  await open(page, "Settings");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("practice");
  await expectNoViolations(page);
  await page.getByLabel("Language").selectOption("简体中文");
  await close(page);
  await expect(notice(page)).toContainText("练习");
  await press(page, "新游戏");
  await expect(notice(page)).toHaveCount(0);
});

test("an error leaves when a board opens, a move is made or a dialog comes", async ({ page, visit }) => {
  const player = await visit();
  for (const goOn of [
    () => begin(player),
    () => transfer(page, "paste", LINKS.daily).then(() => guestShown(page, "Daily")),
    () => open(page, "Share"),
  ]) {
    await transfer(page, "paste", "hello");
    await expect(notice(page)).toHaveCount(1);
    await goOn();
    await expect(notice(page)).toHaveCount(0);
  }
});

test("the warning about storage leaves once it works again, with nothing lost", async ({ page, visit }) => {
  await visit();
  await open(page, "Settings");
  await page.evaluate(() => {
    window.setItem = Storage.prototype.setItem;
    Storage.prototype.setItem = () => Storage.missing();
  });
  await page.getByLabel("Theme").selectOption("Dark");
  await expect(notice(page)).toContainText("cannot be kept");
  await page.evaluate(() => void (Storage.prototype.setItem = window.setItem));
  await page.getByLabel("Cell size").selectOption("28 px");
  await expect(notice(page)).toHaveCount(0);
  expect(await page.evaluate(() => JSON.parse(localStorage["minewise.settings"]).settings)).toMatchObject({
    theme: "dark",
    cellSize: 28,
  });
});

test("a notice that is closed stays closed, and hands the focus to the game", async ({ page, visit }) => {
  const player = await visit();
  await practise(player);
  await page.getByRole("button", { name: "Close this message" }).press("Enter");
  await expect(player.element).toBeFocused();
  await begin(player);
  await open(page, "Settings");
  await expect(notice(page)).toHaveCount(0);
});

test("a place that cannot be fetched says so", async ({ page, visit }) => {
  await visit();
  for (const [file, place] of [
    ["share/index.js", "Share"],
    ["games/jobs.js", "Statistics"],
  ]) {
    await page.context().route(`**/${file}`, (route) => route.abort());
    await press(page, place);
    await expect(notice(page)).toContainText("could not be fetched");
    await press(page, "Close this message");
  }
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a form's and an import's errors are in Chinese", async ({ page, visit }) => {
    await visit();
    await open(page, "自定义");
    await page.getByLabel("列数").fill("");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText("列数必须是 1 到 1000 之间的整数。");
    await close(page);
    await open(page, "统计");
    await pick(page, "导入", '{"version": 1, "results": [');
    await expect(notice(page)).toHaveText(/^没有导入任何内容。[^a-z]+$/);
  });
});
