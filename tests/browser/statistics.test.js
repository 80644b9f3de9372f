import { downloaded, expect, pick, press, test, winUnaided } from "../support/fixtures.js";
import { partsOf } from "../support/games.js";
import {
  badge,
  begin,
  beginIntermediate,
  close,
  exportOf,
  fixture,
  inDatabase,
  inEveryThread,
  lose,
  newTab,
  notice,
  open,
  reload,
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
  // The one time that counts was won without a flag, so it is in both lists.
  await expect(page.getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("img", { name: /per win/ })).toHaveCount(2);
});

test("statistics are exported and imported, without doubles or half imports", async ({ page, visit }) => {
  await visit();
  await open(page, "Statistics");
  const NO_EXPORT = "It is not a statistics export, or it is damaged or cut short.";
  for (const [bad, cause] of [
    [EXPORT.replace('"ms": 4000', '"ms": "x"'), "The time of game 2 is missing or damaged."],
    [EXPORT.slice(0, -40), NO_EXPORT.replace(".", " at line 16.")],
    [EXPORT.replace('"version": 1', '"version": 3'), "The export needs a newer Minewise."],
    [EXPORT.replace('"version": 1', `"version": "${"v".repeat(2 ** 20)}"`), NO_EXPORT],
  ]) {
    await pick(page, "Import", bad);
    await expect(notice(page)).toHaveText(`Nothing was imported. ${cause}`);
  }
  await pick(page, "Import", Buffer.from(`\uFEFF${EXPORT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(notice(page)).toHaveText("Added 2 games.");
  await expect(totals(page)).toHaveText(["2", "50%", "0", "1", "0"]);
  const exported = await downloaded(page, "Export");
  expect(partsOf(exported).results).toEqual(JSON.parse(EXPORT).results);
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
  await expect(notice(page)).toHaveText("Added 50,000 games.", { timeout: 80_000 });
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

test("an import of version 1 that is stopped halfway keeps nothing", async ({ page, visit }) => {
  await inEveryThread(page, () => {
    const { add } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.add = function (record) {
      const request = add.call(this, record);
      if (record.id !== "r999") return request;
      // A request that always has a successor holds the import at this point, until the test lets it go.
      const [held, test] = [{}, new BroadcastChannel("test")];
      let until = Infinity;
      test.onmessage = () => (until = Math.min(until, Date.now() + 200));
      const stall = () => (Date.now() > until ? held.onsuccess() : (this.count().onsuccess = stall));
      stall();
      test.postMessage("held");
      return held;
    };
  });
  await visit();
  await open(page, "Statistics");
  await page.evaluate(
    () => ((window.channel = new BroadcastChannel("test")).onmessage = () => (window.held = true)),
  );
  await pick(page, "Import", many(2000));
  await page.waitForFunction(() => window.held);
  await press(page, "Stop");
  await page.evaluate(() => window.channel.postMessage("go"));
  await expect(notice(page)).toHaveText("Stopped. Added 0 games.");
  expect(await inDatabase(page, "results", "count")).toBe(0);
});

test("each rule has its own statistics, and so have games won without a flag", async ({ page, visit }) => {
  const INTERMEDIATE = { rows: 16, cols: 16, mines: 40 };
  const player = await visit("#statistics");
  await pick(
    page,
    "Import",
    exportOf([
      result("flagged", { ...INTERMEDIATE, ms: 0 }),
      result("flagless", { ...INTERMEDIATE, ms: 9e6, noFlags: true }),
      result("hard", { ...INTERMEDIATE, mode: "daily", level: "hard" }),
      result("daily", { ...INTERMEDIATE, mode: "daily" }),
    ]),
  );
  await expect(notice(page)).toHaveText("Added 4 games.");
  await close(page);
  await beginIntermediate(player);
  await winUnaided(player);
  await expect(badge(page)).toContainText("without flags");

  for (const [index, rules] of [
    { level: "medium", autoSingles: true },
    { level: null, autoSingles: false, noGuess: false, guesses: "strict" },
  ].entries()) {
    await player.element.evaluate((element, rules) => void Object.assign(element, rules), rules);
    await expect.poll(() => player.game((game) => game.status)).toBe("ready");
    await begin(player);
    // Strict rules lay a mine under the first cell that is not proven safe.
    await (rules.guesses ? winUnaided(player) : lose(player));
    await expect.poll(() => inDatabase(page, "results", "count")).toBe(6 + index);
  }
  const ended = await player.game((game) => game.save());
  await reload(page);
  await open(page, "Statistics");
  await expect(page.getByRole("dialog").getByRole("option")).toHaveText([
    /Strict/,
    /No guessing · Medium · ./,
    /No guessing$/,
    /Daily/,
    /Daily/,
  ]);
  await expect(page.getByRole("dialog").getByRole("option", { name: "Daily · Hard" })).toHaveCount(1);
  expect((await inDatabase(page, "replays")).filter(({ save }) => save === ended)).toHaveLength(1);
});
