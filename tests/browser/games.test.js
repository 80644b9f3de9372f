import { Replay } from "../../pkg/minewise.js";
import { expectNoViolations } from "../support/axe.js";
import { downloaded, expect, pick, press, test, winUnaided } from "../support/fixtures.js";
import { exportWith, finishedSave, rows, times } from "../support/games.js";
import { beginIntermediate, inDatabase, lose, newTab, notice, result } from "../support/page.js";

const DAY = 86_400_000;
const EXPERT = { rows: 16, cols: 30, mines: 99 };
const filter = (page, name) => page.getByRole("combobox", { name });

test("a finished game is listed in every tab, and is watched, downloaded and deleted there", async ({
  page,
  site,
  visit,
}) => {
  const player = await visit();
  const { page: other } = await newTab(page, `${site}#games`);
  await expect(other.getByRole("dialog")).toContainText("Finish a game");
  await beginIntermediate(player);
  for (const col of [2, 5]) await player.cell(2, col).hover();
  await player.cell(8, 8).click({ button: "middle" });
  await winUnaided(player);
  const save = await player.game((game) => game.save());
  await expect(rows(other)).toHaveText([/^Intermediate.*No guessing.*No flags.*Won/]);
  await beginIntermediate(player);
  await lose(player);
  await expect(rows(other)).toHaveText([/Lost/, /Won/]);

  await rows(other).last().locator(".col-bbbv").click();
  await expect(other.getByRole("dialog")).toHaveCount(2);
  await expect(other).toHaveURL(/#game=[\w-]+$/);
  await other.reload();
  await expect(other.getByRole("dialog").getByRole("gridcell").first()).toBeVisible();
  await other.goBack();
  await expect(rows(other)).toHaveCount(2);

  const download = rows(other).last().getByRole("button", { name: "Download" });
  await download.click();
  expect(String(await downloaded(other, "Minewise file Opens here and in the terminal"))).toBe(save);
  await download.click();
  const evf = await downloaded(other, "EVF replay For other programs, with the pointer");
  expect(Replay.fromFile(evf).about()).toMatchObject({ format: "evf", won: true, mines: 40 });
  for (const own of [evf, save]) {
    await pick(other, "Import", own);
    await expect(notice(other)).toHaveText("Added 0 games. Skipped 1 already here.");
  }

  await press(other, "Yours 2");
  expect(await inDatabase(page, "tracks", "count")).toBeGreaterThan(0);
  await rows(other).first().getByRole("link").focus();
  for (const key of ["Tab", "Tab", "ArrowDown", "Enter"]) await other.keyboard.press(key);
  await expect(other.getByRole("dialog", { name: "Delete" })).toContainText("Intermediate, won in");
  await press(other, "Delete");
  await expect(rows(other)).toHaveText([/Lost/]);
  await expect(rows(other).getByRole("link")).toBeFocused();
  await rows(other).getByRole("button", { name: "Delete" }).click();
  await press(other, "Delete");
  await expect(notice(other)).toHaveText("Deleted 1 game.");
  for (const store of ["results", "replays", "tracks"])
    expect(await inDatabase(page, store, "count")).toBe(0);
  await other.goto(`${site}#game=gone`);
  await expect(notice(other)).toHaveText("That game's replay is not kept in this browser.");
});

test("the list filters, sorts and turns pages, all in its address, and statistics lead into it", async ({
  page,
  visit,
}) => {
  const now = Date.now();
  const results = [
    result("a", { ...EXPERT, at: now, ms: 90_000, bbbv: 180 }),
    result("b", { ...EXPERT, at: now - 3 * DAY, ms: 60_000, bbbv: 150, noFlags: true }),
    result("c", { ...EXPERT, at: now - 20 * DAY, ms: 1000, bbbv: 9, won: false }),
    result("d", { ...EXPERT, at: now - 21 * DAY, ms: 50_000, bbbv: 160, assisted: true }),
    result("e", { ...EXPERT, at: now - 22 * DAY, ms: 70_000, bbbv: 70, level: "evil" }),
    ...Array.from({ length: 60 }, (_, n) => result(`old-${n}`, { at: Date.UTC(2020, 5, 1 + n), ms: 20_000 })),
  ];
  await visit("#games");
  await pick(page, "Import", exportWith({ results, replays: [{ id: "b", save: finishedSave(1) }] }));
  await expect(rows(page)).toHaveCount(50);
  await expect(rows(page).first()).toContainText("No replay");
  await press(page, "Next");
  await expect(page.getByText("51–65 of 65 games")).toBeFocused();

  const shows = (...seconds) =>
    expect(times(page)).toHaveText(seconds.map((time) => RegExp(`^${time}\\.00`)));
  await filter(page, "Size").selectOption("Expert");
  await shows(90, 60, 1, 50, 70);
  await filter(page, "Order").selectOption("Highest 3BV/s");
  await shows(50, 60, 90, 70, 1);
  await page.getByRole("columnheader", { name: "Time" }).getByRole("button").click();
  await shows(50, 60, 70, 90, 1);
  await expect(page.getByRole("columnheader", { name: "Time" })).toHaveAttribute("aria-sort", "ascending");
  for (const [name, option, ...seconds] of [
    ["Mode", "No guessing · Evil", 70],
    ["Result", "Not won", 1],
    ["Result", "Assisted", 50],
    ["Date", "Last 7 days", 60, 90],
    ["Date", "2020"],
    ["Speed", "≥ 3 3BV/s", 50, 1],
  ]) {
    await filter(page, name).selectOption(option);
    await shows(...seconds);
    await filter(page, name).selectOption("All");
  }
  await page.reload();
  await shows(50, 60, 70, 90, 1);
  await expectNoViolations(page);

  await press(page, "Statistics");
  await expect(page.getByRole("listitem")).toHaveText([/^60\.00/, /^90\.00.*No replay/, /^60\.00/]);
  await expectNoViolations(page);
  await page.getByRole("link", { name: "Watch 60.00" }).first().click();
  await expect(page).toHaveURL(/#game=b$/);
  await expect(page.getByRole("dialog")).toHaveCount(2);
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "All times", exact: true }).click();
  await shows(60, 90);

  await page.setViewportSize({ width: 360, height: 640 });
  expect(await page.getByRole("dialog").evaluate((node) => node.scrollWidth)).toBeLessThanOrEqual(360);
  await expectNoViolations(page);
  await press(page, "Delete these 2 games");
  await press(page, "Delete");
  await press(page, "Clear the filters");
  await expect(page.getByText("1–50 of 63 games")).toBeFocused();
  await press(page, "Close");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
