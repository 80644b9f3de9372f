import { downloaded, expect, pick, press, test, winUnaided } from "../support/fixtures.js";
import {
  beginIntermediate,
  exportOf,
  fixture,
  inDatabase,
  inEveryThread,
  lose,
  newTab,
  notice,
  open,
  result,
  totals,
} from "../support/page.js";

const EXPORT = JSON.stringify(fixture("statistics-v1"), null, 2);
const many = (count) =>
  exportOf(Array.from({ length: count }, (_, n) => result(`r${n}`, { at: n, ms: n + 1000 })));

test("two tabs add to one set of statistics, in which help sets no record", async ({ page, visit }) => {
  const first = await visit();
  const second = await newTab(page);
  await beginIntermediate(first);
  await lose(first);
  await press(page, "Try again");
  await winUnaided(first);
  await beginIntermediate(second);
  await winUnaided(second);
  await beginIntermediate(first);
  await press(page, "Hint");
  await winUnaided(first);
  await expect.poll(() => inDatabase(page, "replays", "count")).toBe(3);

  await open(page, "Statistics");
  await expect(totals(page)).toHaveText(["3", "50%", "1", "1", "1"]);
  await expect(page.getByRole("listitem")).toHaveCount(1);
  await expect(page.getByRole("img", { name: /per win/ })).toHaveCount(2);
});

test("statistics are exported and imported, without doubles or half imports", async ({ page, visit }) => {
  await visit();
  await open(page, "Statistics");
  const NO_EXPORT = "It is not a statistics export, or it is damaged or cut short.";
  for (const [bad, cause] of [
    [EXPORT.replace('"ms": 4000', '"ms": "x"'), "The time of game 2 is missing or damaged."],
    [EXPORT.slice(0, -40), NO_EXPORT.replace(".", " at line 16.")],
    [EXPORT.replace('"version": 1', '"version": 2'), "The export needs a newer Minewise."],
    [EXPORT.replace('"version": 1', `"version": "${"v".repeat(2 ** 20)}"`), NO_EXPORT],
  ]) {
    await pick(page, "Import", bad);
    await expect(notice(page)).toHaveText(`Nothing was imported. ${cause}`);
  }
  await pick(page, "Import", Buffer.from(`\uFEFF${EXPORT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(notice(page)).toHaveText("Added 2 games.");
  await expect(totals(page)).toHaveText(["2", "50%", "0", "1", "0"]);
  const exported = await downloaded(page, "Export");
  expect(JSON.parse(exported)).toEqual(JSON.parse(EXPORT));
  await pick(page, "Import", exported);
  await expect(notice(page)).toHaveText("Added 0 games. Skipped 2 already here.");
});

test("50,000 results are all kept, by a worker, and leave the games their room", async ({ page, visit }) => {
  await page.addInitScript(() => {
    // The page's own thread may not so much as touch them.
    IDBObjectStore.prototype.add = IDBObjectStore.prototype.getAll = undefined;
    navigator.storage.persist = async () => (window.askedToPersist = true);
  });
  await visit();
  await open(page, "Statistics");
  await pick(page, "Import", many(50_000));
  await expect(notice(page)).toHaveText("Added 50000 games.", { timeout: 80_000 });
  await expect(totals(page).first()).toHaveText("50000");
  expect(
    await page.evaluate(() => [JSON.stringify(localStorage).length < 2000, window.askedToPersist]),
  ).toEqual([true, true]);
});

test("an import that runs out of room keeps nothing, and says so", async ({ page, visit }) => {
  await inEveryThread(page, () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (record) {
      if (record.id === "r1200") throw new DOMException("full", "QuotaExceededError");
      return add.call(this, record);
    };
  });
  await visit();
  await open(page, "Statistics");
  await pick(page, "Import", many(1500));
  await expect(notice(page)).toHaveText("Nothing was imported. This browser's storage is full.");
  expect(await inDatabase(page, "results", "count")).toBe(0);
});

test("an import that is cancelled halfway keeps nothing", async ({ page, visit }) => {
  await inEveryThread(page, () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (record) {
      // A request that always has a successor holds the import at this point.
      const stall = () => (this.count().onsuccess = stall);
      return record.id === "r999" ? (stall(), {}) : add.call(this, record);
    };
  });
  await visit();
  await open(page, "Statistics");
  await pick(page, "Import", many(2000));
  await expect(page.getByRole("progressbar")).toHaveJSProperty("value", 0.25);
  await press(page, "Cancel");
  await expect(notice(page)).toHaveText("Cancelled: nothing was imported.");
  expect(await inDatabase(page, "results", "count")).toBe(0);
});

test("one result, one category or all can be deleted, after a question", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await winUnaided(player);
  await open(page, "Statistics");
  await pick(
    page,
    "Import",
    exportOf([result("a", { ms: 1000 }), result("b"), result("c", { mode: "daily" })]),
  );
  await page.getByRole("combobox").selectOption("Beginner · No guessing");
  const ids = async () =>
    (await inDatabase(page, "results")).map(({ id }) => id).filter((id) => id.length === 1);
  for (const [button, question, left] of [
    ["Delete the game of 1.00 s", "Delete the game of 1.00 s?", ["b", "c"]],
    ["Delete these", "Delete 1 game of Beginner · No guessing?", ["c"]],
    ["Delete all", "Delete 2 games, of every size and mode?", []],
  ]) {
    const shown = await page.getByRole("dialog").locator(".stack .stack").innerText();
    await press(page, button);
    await expect(notice(page)).toContainText(question);
    expect(await ids()).toHaveLength(left.length + 1);
    await page.getByRole("button", { name: "Delete", exact: true }).press("Enter");
    await expect.poll(ids).toEqual(left);
    await expect(page.getByRole("dialog").locator(".stack .stack")).not.toHaveText(shown, {
      useInnerText: true,
    });
  }
  expect(await inDatabase(page, "replays", "count")).toBe(0);
  await expect(page.getByRole("dialog")).toContainText("Finish a game");
});
