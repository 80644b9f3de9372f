import { readFileSync } from "node:fs";
import { Player, downloaded, expect, pick, press, test, transfer } from "../support/fixtures.js";
import { LINKS, guestShown, open, reload } from "../support/page.js";

const layout = (player) => player.game((game) => game.layout());

test("a board link carries the mines and the start, so logic still clears it", async ({
  page,
  browser,
  visit,
}) => {
  const player = await visit();
  await player.cell(2, 7).click();
  await press(page, "Share");
  await press(page, "Make the link");
  const link = await page.getByLabel("Link to this board").inputValue();

  const friend = new Player(await browser.newPage());
  await friend.page.goto(`${link}.`);
  await expect(friend.cell(2, 7)).toHaveAttribute("data-mark", "start");
  await friend.cell(8, 0).click();
  await friend.shows(8, 0, 9);
  await friend.cell(2, 7).click();
  expect([await friend.board(), await friend.game((game) => game.assisted)]).toEqual([
    await player.board(),
    false,
  ]);
  expect(await layout(friend)).toBe(await layout(player));
  await friend.page.close();
});

test("opening a link destroys neither the player's game nor another guest", async ({ page, visit }) => {
  const player = await visit();
  await press(page, "Expert");
  await player.cell(4, 4).click();
  const own = await player.board();
  await visit(LINKS.board);
  await expect(player.cell(0, 0)).toHaveAttribute("data-mark", "start");
  await player.cell(0, 0).click();
  const guest = await player.board();
  await visit(LINKS.daily);
  await expect(page.getByRole("heading", { name: "Daily Beginner, 2027-01-31" })).toBeVisible();
  await page.reload();
  await visit(LINKS.board);
  await expect.poll(() => player.board()).toBe(guest);
  await press(page, "Back to your game");
  expect(await player.board()).toBe(own);
});

test("on a phone, a guest's start is in view, and each game comes back to where it was scrolled", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const player = await visit();
  await press(page, "Expert");
  await player.cell(8, 28).click();
  await transfer(page, "paste", "#daily=expert.2027-01-31");
  await guestShown(page, "Daily");
  await expect(player.cell(8, 15)).toBeInViewport({ ratio: 1 });
  await player.cell(8, 15).click();
  await page.keyboard.press("Control+End");
  await reload(page);
  await expect(player.cell(15, 29)).toBeInViewport();
  await press(page, "Back to your game");
  await press(page, "Resume");
  await expect(player.cell(8, 28)).toBeInViewport();
});

test("the daily board depends on the UTC date alone", async ({ browser, site }) => {
  const daily = async (timezoneId, time) => {
    const player = new Player(await browser.newPage({ timezoneId, locale: "en" }));
    await player.page.clock.setFixedTime(new Date(time));
    await player.page.goto(site);
    await player.page.locator("body[data-ready]").waitFor();
    await open(player.page, "Daily");
    await player.page.locator("#daily-beginner").click();
    await expect(player.cell(4, 4)).toHaveAttribute("data-mark", "start");
    return layout(player).finally(() => player.page.close());
  };
  const known = readFileSync("tests/fixtures/daily-beginner-2027-01-31.txt", "utf8").trim();
  expect(await daily("Pacific/Auckland", "2027-01-31T23:30Z")).toBe(known);
  expect(await daily("America/Los_Angeles", "2027-01-31T00:30Z")).toBe(known);
  expect(await daily("UTC", "2027-02-01T00:30Z")).not.toBe(known);
});

test("layouts come in by paste, drop and picker, and go out as text and MBF", async ({ page, visit }) => {
  const player = await visit();
  await transfer(page, "paste", "\uFEFF*.. \r\n\r\n..*\r\n");
  await expect(page.getByRole("gridcell")).toHaveCount(6);
  await press(page, "Share");
  expect(String(await downloaded(page, "Mines as text"))).toBe("*..\n..*\n");
  expect([...(await downloaded(page, "Mines as MBF"))]).toEqual([3, 2, 0, 2, 0, 0, 2, 1]);
  await pick(page, "Choose a file", [4, 1, 0, 1, 3, 0]);
  await expect(page.getByRole("gridcell")).toHaveCount(4);
  await transfer(page, "drop", [...Buffer.from("\uFEFF.*\n..\n.*\n..", "utf16le")]);
  await expect(page.getByRole("gridcell")).toHaveCount(8);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Shared board" })).toBeVisible();
  expect(await layout(player)).toBe(".*\n..\n.*\n..");
});

test("a board too large for a link is offered as a file", async ({ page, visit }) => {
  const player = await visit();
  await transfer(page, "paste", `*${".".repeat(299)}\n`.repeat(300));
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "300");
  await press(page, "Share");
  await press(page, "Make the link");
  const file = await downloaded(page, "Download: Link to this board");
  expect(
    await player.game((game, save) => game.constructor.load(save).layout() === game.layout(), String(file)),
  ).toBe(true);
});
