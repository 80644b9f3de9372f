import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { Replay } from "../../pkg/minewise.js";
import { downloaded, expect, pick, press, test, transfer } from "../support/fixtures.js";
import { exportWith, finishedSave, importFiles, partsOf, rows, trackText } from "../support/games.js";
import { inDatabase, inEveryThread, notice, result } from "../support/page.js";

const EXPORT = readFileSync("tests/fixtures/export-v2.jsonl", "utf8");
/** By seed, since a game that is played again takes another time. */
const saves = [];
const evf = (seed, about) => Replay.load((saves[seed] ??= finishedSave(seed))).toEvf(about);
const evfs = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`${n}.evf`, evf(n)]));

test("a dropped folder of replays is imported once, apart from the records, with a list of what failed", async ({
  page,
  visit,
}, testInfo) => {
  const NAME = "<img src=x> 张三";
  const folder = testInfo.outputPath("replays");
  mkdirSync(`${folder}/older`, { recursive: true });
  for (const [name, content] of Object.entries({
    ...evfs(120),
    "older/named.evf": evf(500, { player: NAME, playedAt: Date.UTC(2019, 5, 5) }),
    "older/converted.minewise": saves[7],
    "older/cut.evf": evf(501).slice(0, 40),
    "notes.txt": "My best games",
    ".DS_Store": "hidden",
  }))
    writeFileSync(`${folder}/${name}`, content);
  await visit("#games");
  await page.getByRole("dialog").waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  await expect(notice(page)).toHaveText("Added 121 games. Skipped 1 already here. 2 could not be imported.");
  await press(page, "Show which");
  const failures = page.getByRole("dialog", { name: "Not imported" }).getByRole("listitem");
  await expect(failures).toHaveText([/^notes\.txt.*not a replay/, /^cut\.evf.*EVF/]);
  await page.keyboard.press("Escape");

  await page.getByRole("combobox", { name: "Player" }).selectOption(NAME);
  await expect(rows(page)).toHaveText([RegExp(`${NAME}.*2019`)]);
  const [file] = await Promise.all([
    page.waitForEvent("download"),
    rows(page).getByRole("button", { name: "Download" }).click(),
  ]);
  expect(readFileSync(await file.path())).toEqual(
    readFileSync(`${folder}/older/${file.suggestedFilename()}`),
  );
  await rows(page).getByRole("link").click();
  await expect(page.getByRole("dialog")).toHaveCount(2);
  await expect.poll(() => inDatabase(page, "boards")).toMatchObject([{ exposed: true }]);
  await page.keyboard.press("Escape");

  await importFiles(page, evfs(122));
  await expect(notice(page)).toHaveText("Added 2 games. Skipped 120 already here.");
  await press(page, "Statistics");
  await expect(page.getByRole("dialog")).toContainText("Finish a game");
});

test("one replay dropped on the game is watched, and kept only if the player says so", async ({
  page,
  visit,
}) => {
  await visit();
  await transfer(page, "drop", [...evf(1)]);
  await expect(page.getByRole("dialog").getByRole("gridcell")).toHaveCount(81);
  expect(await inDatabase(page, "imported", "count")).toBe(0);
  await press(page, "Keep it");
  await expect(notice(page)).toHaveText("Added 1 game.");

  // The next takes its place, a damaged one does not, and Back leads to the game.
  const first = page.url();
  await transfer(page, "drop", [...evf(2)]);
  await expect(notice(page)).toHaveText("This replay was opened from a file.");
  await expect(page).not.toHaveURL(first);
  await transfer(page, "drop", [...evf(3)].slice(0, -40));
  await expect(notice(page)).toContainText("cut short");
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByRole("grid")).toBeVisible();

  await press(page, "Games");
  await importFiles(page, { "again.evf": evf(1) });
  await press(page, "Watch it");
  await expect(page).toHaveURL(/#game=i-/);
  await expect(page.getByRole("dialog").getByRole("gridcell")).toHaveCount(81);
});

test("an import goes on behind the game, and one that is stopped says what it kept", async ({
  page,
  visit,
}) => {
  await inEveryThread(page, () => {
    const { arrayBuffer } = Blob.prototype;
    Blob.prototype.arrayBuffer = async function () {
      // The 41st file waits for the test.
      if (this.name === "40.evf")
        await new Promise((go) => (new BroadcastChannel("test").onmessage = () => setTimeout(go, 200)));
      return arrayBuffer.call(this);
    };
  });
  await visit("#games");
  await importFiles(page, evfs(100));
  await expect.poll(() => inDatabase(page, "imported", "count")).toBe(25);
  await press(page, "Close");
  await expect(page.getByRole("progressbar", { name: "Importing 100 files…" })).toBeVisible();
  await press(page, "Stop");
  await page.evaluate(() => setInterval(() => new BroadcastChannel("test").postMessage(0), 50));
  await expect(notice(page)).toHaveText(/^Stopped\. Added \d+ games\.$/);
  const kept = await inDatabase(page, "imported", "count");
  expect(kept).toBeLessThan(42);
  await expect(notice(page)).toContainText(`Added ${kept} games`);
});

test("version 2 of the export is restored whole, and a second time changes nothing", async ({
  page,
  visit,
}) => {
  const sorted = (exported) =>
    Object.entries(partsOf(exported)).map(([part, records]) => [
      part,
      records.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
    ]);
  const games = partsOf(EXPORT).results.length + partsOf(EXPORT).imported.length;
  await visit("#games");
  await pick(page, "Import", EXPORT);
  await expect(notice(page)).toHaveText(`Added ${games} games.`);
  const first = await downloaded(page, "Export");
  expect(sorted(first)).toEqual(sorted(EXPORT));
  await pick(page, "Import", Buffer.from(`\uFEFF${EXPORT.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(notice(page)).toHaveText(`Added 0 games. Skipped ${games} already here.`);
  expect(await downloaded(page, "Export")).toEqual(first);
});

test("a damaged export gives all that can be read, and no game gets another ending's replay", async ({
  page,
  visit,
}) => {
  const save = finishedSave(1);
  await visit("#games");
  await pick(page, "Import", exportWith({ results: [result("here", { at: 5 })] }));
  await expect(notice(page)).toHaveText("Added 1 game.");
  const whole = exportWith({
    results: [result("here"), result("a"), result("b"), result("c", { ms: "x" })],
    learn: [{ version: 99 }],
    replays: [...["here", "a", "c"].map((id) => ({ id, save })), { id: "b", save: save.slice(0, -3) }],
    tracks: ["a", "b"].map((id) => ({ id, track: trackText(10) })),
  });
  await pick(page, "Import", whole.slice(0, whole.lastIndexOf('{"tracks"')));
  await expect(notice(page)).toHaveText("Added 2 games. Skipped 1 already here. 4 could not be imported.");
  await press(page, "Show which");
  await expect(page.locator(".failures li")).toHaveText([/Line 5 /, /Line 10 /, /cut short/, /Learn/]);
  expect(await inDatabase(page, "replays")).toEqual([{ id: "a", save }]);
  await page.keyboard.press("Escape");
  await pick(page, "Import", whole.replace('"version":2', '"version":3'));
  await expect(notice(page)).toHaveText("Nothing was imported. The export needs a newer Minewise.");
});

test("an export may be larger than any other file that is read", async ({ page, visit }, testInfo) => {
  const results = Array.from({ length: 70 }, (_, n) => result(`r${n}`));
  const [save, track] = [finishedSave(1), trackText(200_000)];
  const [replays, tracks] = [
    results.map(({ id }) => ({ id, save })),
    results.map(({ id }) => ({ id, track })),
  ];
  const text = exportWith({ results, replays, tracks });
  expect(text.length).toBeGreaterThan(64 << 20);
  writeFileSync(testInfo.outputPath("large.jsonl"), text);
  await visit("#games");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Import")]);
  await chooser.setFiles(testInfo.outputPath("large.jsonl"));
  await expect(notice(page)).toHaveText("Added 70 games.", { timeout: 60_000 });
  expect(await inDatabase(page, "tracks", "count")).toBe(70);
});
