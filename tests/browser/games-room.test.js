/** Storage that is really full: Chromium is given a small quota, and a profile on disk as a player has. */

import { launchOptions } from "../../scripts/chromium.js";
import { expect, pick, press, test as base, winUnaided } from "../support/fixtures.js";
import { exportWith, finishedSave, importFiles, rows, trackText } from "../support/games.js";
import { beginIntermediate, inDatabase, inEveryThread, notice, oldKeys, result } from "../support/page.js";

const test = base.extend({
  context: async ({ playwright, locale, viewport, serviceWorkers }, use, testInfo) => {
    const options = { ...launchOptions, locale, viewport, serviceWorkers };
    const context = await playwright.chromium.launchPersistentContext(
      testInfo.outputPath("profile"),
      options,
    );
    await use(context);
    await context.close();
  },
});

test("in a small quota results and the best games come first, and the player is told", async ({
  page,
  site,
  visit,
}) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Storage.overrideQuotaForOrigin", {
    origin: new URL(site).origin,
    quotaSize: 1_000_000,
  });
  // The oldest are the fastest, and the tracks alone are twice the quota.
  const results = Array.from({ length: 60 }, (_, n) => result(`r${n}`, { at: n, ms: 1000 + n }));
  const [save, track] = [finishedSave(1), trackText(8000)];
  const [replays, tracks] = [
    results.map(({ id }) => ({ id, save })),
    results.map(({ id }) => ({ id, track })),
  ];
  const player = await visit("#games");
  await pick(page, "Import", exportWith({ results, replays, tracks }));
  await expect(notice(page)).toContainText("Added 60 games. This browser's storage is full");
  expect(await inDatabase(page, "replays", "count")).toBe(60);
  const restored = await inDatabase(page, "tracks", "getAllKeys");
  expect(restored.length).toBeGreaterThan(15);

  // Imported games fill what is left, and take the place of nothing.
  await importFiles(
    page,
    Object.fromEntries(Array.from({ length: 150 }, (_, n) => [`${n}`, finishedSave(n)])),
  );
  await expect(notice(page)).toContainText("could not be imported");
  await press(page, "Show which");
  await expect(page.locator(".failures li").first()).toContainText("storage is full");
  expect(await inDatabase(page, "tracks", "getAllKeys")).toEqual(restored);
  await page.goto(site);

  await beginIntermediate(player);
  await winUnaided(player);
  await expect(notice(page)).toContainText(/storage is full.*gave up the pointer's path in \d+ old games/);
  await expect.poll(() => oldKeys(page)).toEqual([]);
  expect(await inDatabase(page, "results", "count")).toBe(61);
  const left = await inDatabase(page, "tracks", "getAllKeys");
  expect(left).toEqual(expect.arrayContaining(["r0", "r1", "r2", "r3", "r4"]));
  expect(left).not.toContain("r5");
  await page.goto(`${site}#games`);
  await expect(rows(page).getByRole("link")).toHaveCount(50);
});

base(
  "imported files go before any replay of the player's, and the best games' replays stay",
  async ({ page, site, visit }) => {
    // A real quota frees room when it likes. Here a new game's replay fits only in place of another.
    await inEveryThread(page, () => {
      const { prototype } = IDBObjectStore;
      const admitted = new Set();
      let hasRoom = false;
      for (const method of ["add", "put", "delete"]) {
        const real = prototype[method];
        prototype[method] = function (record) {
          if (this.name !== "replays") return real.call(this, record);
          if (method === "delete") hasRoom = true;
          else if (!/^(old|i)-/.test(record.id) && !admitted.has(record.id)) {
            if (!hasRoom) throw new DOMException("full", "QuotaExceededError");
            admitted.add(record.id);
            hasRoom = false;
          }
          return real.call(this, record);
        };
      }
    });
    const ids = Array.from({ length: 8 }, (_, n) => `old-${n}`);
    const keptIn = async (store) =>
      (await inDatabase(page, store, "getAllKeys")).filter((id) => /^(old|i)-/.test(id));
    const player = await visit("#games");
    const exported = exportWith({
      results: ids.map((id, n) => result(id, { at: n, ms: 1000 + n })),
      replays: ids.map((id) => ({ id, save: finishedSave(1) })),
      tracks: ids.map((id) => ({ id, track: trackText(10) })),
    });
    await importFiles(page, { exported, a: finishedSave(2), b: finishedSave(3) });
    await expect(notice(page)).toHaveText("Added 10 games.");
    await page.goto(site);

    await beginIntermediate(player);
    await winUnaided(player);
    await expect(notice(page)).toContainText("the pointer's path in 3 old games and 2 imported replays.");
    expect([await keptIn("replays"), await keptIn("tracks")]).toEqual([ids, ids.slice(0, 5)]);

    await page.keyboard.press("F2");
    await beginIntermediate(player);
    await winUnaided(player);
    await expect(notice(page)).toContainText("and the replays of 3 old games.");
    expect([await keptIn("replays"), await keptIn("tracks")]).toEqual([ids.slice(0, 5), []]);
    const counts = ["results", "imported", "replays"].map((store) => inDatabase(page, store, "count"));
    expect(await Promise.all(counts)).toEqual([10, 2, 7]);
  },
);
