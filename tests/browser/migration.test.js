import { readFileSync } from "node:fs";
import { downloaded, expect, pick, press, test, transfer, winUnaided } from "../support/fixtures.js";
import { partsOf } from "../support/games.js";
import {
  LINKS,
  badge,
  begin,
  beginIntermediate,
  blockDatabase,
  close,
  exportOf,
  fixture,
  guestShown,
  inDatabase,
  inEveryThread,
  newTab,
  notice,
  oldEntries,
  oldKeys,
  open,
  preload,
  reload,
  result,
  totals,
} from "../support/page.js";

const MANY = Array.from({ length: 700 }, (_, n) => result(`old-${n}`, { at: n, ms: 5000 + n }));

async function exported(page) {
  await open(page, "Statistics");
  const { results } = partsOf(await downloaded(page, "Export"));
  await close(page);
  return results;
}

/** A fixture has its blobs as base64, and infinity as a word. */
const createDatabase = (page, stores) =>
  page.evaluate(async (json) => {
    const stores = JSON.parse(json, (key, value) => {
      if (key === "file" || key === "track")
        return new Blob([Uint8Array.from(atob(value), (c) => c.charCodeAt(0))]);
      return value === "Infinity" ? Infinity : value;
    });
    const request = indexedDB.open("minewise", 1);
    request.onupgradeneeded = () => {
      for (const [name, records] of Object.entries(stores)) {
        const store = request.result.createObjectStore(name, { keyPath: "id" });
        if (name === "results") for (const index of ["rank", "noFlagsRank"]) store.createIndex(index, index);
        records.forEach((record) => store.add(record));
      }
    };
    await new Promise((done) => (request.onsuccess = done));
    request.result.close();
  }, JSON.stringify(stores));

test("the first release's results move into the database, whole", async ({ page, site, visit }) => {
  await preload(page, site, oldEntries(MANY));
  await visit();
  await expect.poll(() => oldKeys(page)).toEqual([]);
  expect(await exported(page)).toEqual(MANY);
});

test("a move that is cut short loses nothing, doubles nothing, and is finished later", async ({
  page,
  site,
  visit,
}) => {
  await preload(page, site, oldEntries(MANY));
  await page.addInitScript(() => {
    if (sessionStorage.tried) return;
    sessionStorage.tried = true;
    // The first part is copied but not removed, and the second fails halfway.
    let puts = 0;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record) {
      if (++puts === 400) window.cutShort = !this.transaction.abort();
      return put.call(this, record);
    };
    Storage.prototype.removeItem = () => {};
  });
  await visit();
  await page.waitForFunction(() => window.cutShort);
  expect(await inDatabase(page, "results", "count")).toBe(250);
  expect(await exported(page)).toEqual(MANY);
  await reload(page);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  expect(await exported(page)).toEqual(MANY);
});

test("a tab of the first release that is still open goes on adding results", async ({
  page,
  site,
  visit,
}) => {
  await preload(page, site, oldEntries(MANY.slice(0, 1)));
  await visit();
  await expect.poll(() => oldKeys(page)).toEqual([]);
  // It cannot see the result that has moved, and so records a second ending of that game too.
  await preload(await page.context().newPage(), site, oldEntries([{ ...MANY[0], ms: 1 }, MANY[1]]));
  expect(await exported(page)).toEqual(MANY.slice(0, 2));
  await reload(page);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  expect(await exported(page)).toEqual(MANY.slice(0, 2));
});

test("a result that cannot be read is set aside, and the others move", async ({ page, site, visit }) => {
  await preload(page, site, oldEntries([MANY[0], { ...MANY[1], ms: "x" }]));
  await visit();
  await expect(notice(page)).toContainText("set aside");
  expect(await exported(page)).toEqual([MANY[0]]);
  expect(await page.evaluate(() => Object.values(localStorage).join())).toContain('"ms":"x"');
});

test("the first release's unfinished guest goes on, and its finished daily is practice", async ({
  page,
  site,
  visit,
}) => {
  const { storage, board } = fixture("storage-v1-guests");
  await preload(page, site, storage);
  const player = await visit(LINKS.board);
  await guestShown(page, "Shared");
  expect(await player.board()).toBe(board);
  await transfer(page, "paste", LINKS.daily);
  await expect(notice(page)).toContainText("practice");
});

test("without a database, results and finished dailies are kept, and move once there is one", async ({
  page,
  site,
  visit,
}) => {
  await preload(page, site, oldEntries([result("slow", { rows: 16, cols: 16, mines: 40, ms: 9e6 })]));
  await inEveryThread(page, blockDatabase);
  const player = await visit();
  await beginIntermediate(player);
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Best time!");
  await transfer(page, "paste", LINKS.daily);
  await guestShown(page, "Daily");
  await begin(player);
  await winUnaided(player);
  await expect.poll(() => oldKeys(page)).toHaveLength(3);
  await press(page, "Back to your game");
  await reload(page);
  await transfer(page, "paste", LINKS.daily);
  await guestShown(page, "Daily");
  expect(await player.game((game) => game.status)).toBe("won");
  expect(await exported(page)).toHaveLength(3);
  await open(page, "Statistics");
  await expect(page.getByRole("dialog")).toContainText("database cannot be opened");
  await pick(page, "Import", exportOf(MANY));
  await expect(notice(page)).toHaveText("Nothing was imported. This browser's storage is blocked.");

  const later = await newTab(page, site);
  await expect.poll(() => oldKeys(later.page)).toEqual([]);
  expect(await inDatabase(later.page, "results", "count")).toBe(3);
  await expect.poll(() => inDatabase(later.page, "boards", "count")).toBe(2);
});

test("with no storage at all, a visit's results count and the player is told", async ({ page, visit }) => {
  await inEveryThread(page, blockDatabase);
  await page.addInitScript(() => (Storage.prototype.setItem = () => Storage.missing()));
  const player = await visit();
  await begin(player);
  await winUnaided(player);
  await expect(notice(page)).toContainText("results cannot be kept");
  await open(page, "Statistics");
  await expect(totals(page).first()).toHaveText("1");
});

test("version 1 of the database, and what waited outside it, opens whole", async ({ page, site, visit }) => {
  const { stores, storage } = fixture("database-v1");
  await preload(page, site, storage);
  await createDatabase(page, { imported: [], tracks: [], timings: [], ...stores });
  const player = await visit(LINKS.daily);
  await guestShown(page, "Daily");
  expect(await player.game((game) => game.save())).toBe(stores.replays[0].save);
  expect(await exported(page)).toEqual(stores.results.map((each) => ({ ...each, rank: undefined })));
  await transfer(page, "paste", LINKS.board);
  await expect(notice(page)).toContainText("practice");
});

test("version 1 of the database opens whole with its modes, tracks and imported games", async ({
  page,
  site,
  visit,
}) => {
  await preload(page, site, {});
  await createDatabase(page, fixture("database-v1-games").stores);
  await visit("#games");
  const kept = partsOf(readFileSync("tests/fixtures/export-v2.jsonl"));
  expect(partsOf(await downloaded(page, "Export"))).toEqual({ ...kept, learn: [] });
});

test("a daily of the first release, which has no date, gets the one of its board", async ({
  page,
  site,
  visit,
}) => {
  const [daily] = fixture("database-v1").stores.results;
  const twoDaysLate = { ...daily, at: Date.UTC(2027, 1, 2, 12) };
  await preload(page, site, oldEntries([twoDaysLate, { ...twoDaysLate, id: "unknown" }]));
  await visit();
  await expect.poll(() => oldKeys(page)).toEqual([]);
  const dailies = await page.evaluate(async () => (await import("./app/storage/dailies.js")).dailyResults());
  expect(dailies).toMatchObject([{ name: "beginner", date: "2027-01-31", hard: false }]);
  expect(await inDatabase(page, "results")).toMatchObject([{ day: "2027-01-31" }, { id: "unknown" }]);
});

test("the page lets a later release upgrade the database, and keeps its results for it", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await beginIntermediate(player);
  await expect.poll(() => inDatabase(page, "boards", "count")).toBe(1);
  await page.evaluate(() => new Promise((done) => (indexedDB.open("minewise", 2).onsuccess = () => done())));
  await winUnaided(player);
  await expect.poll(() => oldKeys(page)).toHaveLength(1);
});
