import { expectNoViolations } from "../support/axe.js";
import { expect, test } from "../support/fixtures.js";
import {
  LINKS,
  beginIntermediate,
  close,
  fixture,
  guestShown,
  open,
  preload,
  reload,
} from "../support/page.js";

const dialog = (page) => page.getByRole("dialog");
const address = (page) => expect.poll(() => new URL(page.url()).hash);

test("a place outlasts a reload, and Back, Forward and Close lead to and from it", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await beginIntermediate(player);
  const board = await player.board();
  await open(page, "Settings");
  await address(page).toBe("#settings");
  await reload(page);
  await expect(dialog(page)).toHaveAccessibleName("Settings");
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await page.goForward();
  await expect(dialog(page)).toHaveAccessibleName("Settings");
  await close(page);
  await address(page).toBe("");
  expect(await player.board()).toBe(board);
  // Closing went back, so the history is no longer than it was.
  await page.goBack();
  expect(page.url()).toBe("about:blank");
});

test("a place opens over a guest, which is still behind it after a reload", async ({ page, visit }) => {
  await visit(LINKS.daily);
  await guestShown(page, "Daily");
  await open(page, "Share");
  await address(page).toBe("#share");
  await reload(page);
  await expect(page.getByLabel("Link to this daily")).toHaveValue(/#daily=/);
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await guestShown(page, "Daily");
  await address(page).toMatch(/^#daily=/);
});

test("a link to a place closes on the game, and one with nothing to show leaves the address", async ({
  page,
  visit,
}) => {
  await visit("#custom");
  await expect(dialog(page)).toHaveAccessibleName("Custom");
  await close(page);
  await address(page).toBe("");
  await visit("#review");
  await address(page).toBe("");
  await visit("#constructor=%");
  await expect(page.getByRole("gridcell")).toHaveCount(81);
  await expect(dialog(page)).toHaveCount(0);
});

test("How to play is a place, leads to the keys, and gives the focus back to the board", async ({
  page,
  visit,
}) => {
  const player = await visit("#menu");
  await page.getByRole("button", { name: "How to play" }).click();
  await expect(dialog(page)).toContainText("Right-click a cell");
  await expectNoViolations(page);
  await page.goBack();
  await expect(dialog(page)).toHaveCount(0);
  await page.goForward();
  await address(page).toBe("#help");
  await page.getByRole("button", { name: "All keys and controls" }).click();
  await expect(dialog(page)).toContainText("Page Down");
  await address(page).toBe("");
  await close(page);
  await expect(player.cell(0, 0)).toBeFocused();
});

test("the first release's settings open whole, beside the usual value of each newer one", async ({
  page,
  site,
  visit,
}) => {
  const stored = fixture("storage-v1")["minewise.settings"];
  await preload(page, site, { "minewise.settings": stored });
  await visit("#settings");
  await page.getByRole("switch", { name: "Ask before giving help" }).uncheck();
  expect(await page.evaluate(() => JSON.parse(localStorage["minewise.settings"]))).toMatchObject({
    version: 1,
    settings: { ...stored.settings, asksBeforeHelp: false, sound: false },
  });
});
