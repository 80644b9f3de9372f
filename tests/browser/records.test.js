import { downloaded, expect, pick, press, test, transfer, winUnaided } from "../support/fixtures.js";
import {
  LINKS,
  badge,
  begin,
  beginIntermediate,
  close,
  guestShown,
  inDatabase,
  lose,
  newTab,
  notice,
  oldEntries,
  open,
  playOn,
  preload,
  reload,
  result,
  totals,
} from "../support/page.js";

/** A slow win in each category that is played here, so that any win which counts is a best time. */
const RIVALS = [
  ...["no-guess", "shared", "daily"].map((mode) =>
    result(`big-${mode}`, { rows: 16, cols: 16, mines: 40, mode, ms: 9e6 }),
  ),
  result("small", { mode: "shared", ms: 9e6 }),
];
const DAILY = "#daily=intermediate.2027-01-31";

test.beforeEach(({ page, site }) => preload(page, site, oldEntries(RIVALS)));

const newRecords = async (page) =>
  (await inDatabase(page, "results")).filter(
    ({ won, assisted, begunElsewhere, ms }) => won && !assisted && !begunElsewhere && ms < 9e6,
  );

async function shared(page, take) {
  await open(page, "Share");
  const taken = await take();
  await close(page);
  return taken;
}
const linkOf = (page, label) => shared(page, () => page.getByLabel(label).inputValue());
const fileOf = (page, name) => shared(page, async () => [...(await downloaded(page, name))]);

async function bring(page, content, title) {
  await transfer(page, "drop", content);
  await guestShown(page, title);
}

/** Opens an earlier save of the player's own game as a copy. */
async function bringAsSaved(page, save) {
  await transfer(page, "drop", save);
  await press(page, "Open it as it was saved");
  await guestShown(page, "Saved game");
}

test("a first win on unknown mines is a best time: dealt, shared or daily", async ({ page, visit }) => {
  const player = await visit();
  for (const [link, title] of [[], [LINKS.board, "Shared"], [DAILY, "Daily"]]) {
    await (link ? bring(page, link, title) : press(page, "Intermediate"));
    await begin(player);
    await shared(page, () => {});
    await winUnaided(player);
    await expect(badge(page)).toHaveText("Best time!");
  }
  expect((await newRecords(page)).map(({ mode }) => mode).sort()).toEqual(["daily", "no-guess", "shared"]);
});

/** Each leaves a game on show whose mines the player has had sight of. */
const ROUTES = {
  async "the link to a board that was lost"(player, page) {
    await beginIntermediate(player);
    await lose(player);
    await bring(page, await linkOf(page, "Link to this board"), "Shared");
  },
  async "the link to a board under way"(player, page) {
    await beginIntermediate(player);
    const link = await shared(page, async () => {
      await press(page, "Make the link");
      return page.getByLabel("Link to this board").inputValue();
    });
    await bring(page, link, "Shared");
  },
  async "a daily's mines, downloaded before leaving it"(player, page) {
    await bring(page, DAILY, "Daily");
    await fileOf(page, "Mines as MBF");
    await press(page, "Back to your game");
    await reload(page);
    await bring(page, DAILY, "Daily");
  },
  async "a layout that was pasted"(player, page) {
    await beginIntermediate(player);
    const layout = await player.game((game) => game.constructor.load(game.save()).layout());
    await bring(page, layout.split("\n").reverse().join("\n"), "Shared");
  },
  async "a replay of the board"(player, page) {
    await transfer(page, "paste", LINKS.replay);
    await page.getByRole("dialog", { name: "Replay" }).waitFor();
    await close(page);
    await bring(page, LINKS.board, "Shared");
  },
  async "a replay watched in another tab, in mid-game"(player, page) {
    await bring(page, LINKS.board, "Shared");
    await begin(player);
    const other = await newTab(page, new URL(LINKS.replay, page.url()).href);
    await expect.poll(() => inDatabase(other.page, "boards")).toMatchObject([{ exposed: true }]);
    await other.page.close();
  },
  async "a save from before a loss"(player, page) {
    await beginIntermediate(player);
    const save = await fileOf(page, "Saved game");
    await lose(player);
    await bring(page, save, "Saved game");
  },
  async "a save from before later moves"(player, page) {
    await beginIntermediate(player);
    const save = await fileOf(page, "Saved game");
    await playOn(player, 5);
    await bringAsSaved(page, save);
  },
  async "a save from before a hint"(player, page) {
    await beginIntermediate(player);
    const save = await fileOf(page, "Saved game");
    await player.element.evaluate((element) => void element.hint());
    await press(page, "Expert");
    await bring(page, save, "Saved game");
  },
  async "a save from before the first move"(player, page) {
    await press(page, "Intermediate");
    const save = await fileOf(page, "Saved game");
    await begin(player);
    await playOn(player, 5);
    await bring(page, save, "Saved game");
  },
  async "a copy that was played on ahead"(player, page) {
    await beginIntermediate(player);
    const save = await fileOf(page, "Saved game");
    await player.game((game) => {
      const cell = game.snapshot().cells.indexOf(9);
      game.flag(cell >> 4, cell % 16);
    });
    await bringAsSaved(page, save);
    await playOn(player, 5);
    await press(page, "Back to your game");
    await player.game((game) => {
      const cell = game.snapshot().cells.indexOf(10);
      game.flag(cell >> 4, cell % 16);
    });
  },
  async "a retry"(player, page) {
    await beginIntermediate(player);
    await lose(player);
    await press(page, "Same board");
  },
  async "a daily whose result was deleted"(player, page) {
    await bring(page, DAILY, "Daily");
    await begin(player);
    await lose(player);
    await expect.poll(() => inDatabase(page, "replays", "count")).toBe(1);
    await open(page, "Games");
    await page.getByRole("button", { name: "Delete Intermediate, lost" }).first().click();
    await press(page, "Delete");
    await expect(notice(page)).toHaveText("Deleted 1 game.");
    await close(page);
    await press(page, "Back to your game");
    await bring(page, DAILY, "Daily");
  },
};

for (const [route, take] of Object.entries(ROUTES)) {
  test(`a win is practice after ${route}`, async ({ page, visit }) => {
    const player = await visit();
    await take(player, page);
    if (await player.game((game) => game.status === "ready")) await begin(player);
    await winUnaided(player);
    await expect(badge(page)).toHaveText("Practice");
    expect(await newRecords(page)).toEqual([]);
  });
}

test("moves count as seen even if storage answers only after their game has been left", async ({
  page,
  visit,
}) => {
  const player = await visit();
  await beginIntermediate(player);
  await expect.poll(() => inDatabase(page, "boards", "count")).toBe(1);
  await press(page, "Intermediate");
  const save = await fileOf(page, "Saved game");
  await page.evaluate(async () => {
    const database = await new Promise(
      (done) => (indexedDB.open("minewise").onsuccess = ({ target }) => done(target.result)),
    );
    const boards = database.transaction("boards", "readwrite").objectStore("boards");
    const stall = () => window.released || (boards.count().onsuccess = stall);
    stall();
  });
  await begin(player);
  await playOn(player, 5);
  await bring(page, save, "Saved game");
  await begin(player);
  await winUnaided(player);
  await page.evaluate(() => (window.released = true));
  await expect(badge(page)).toHaveText("Practice");
});

test("looking at an earlier save costs the game that went on nothing", async ({ page, visit }) => {
  const player = await visit();
  await ROUTES["a save from before later moves"](player, page);
  await expect(notice(page)).toContainText("practice");
  await press(page, "Back to your game");
  await expect(notice(page)).toHaveCount(0);
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Best time!");
});

test("small boards that happen to have the same mines each count", async ({ page, visit }) => {
  const player = await visit();
  await player.element.evaluate((element) => void Object.assign(element, { rows: 2, cols: 2, mines: 0 }));
  for (let games = 1; games <= 3; games++) {
    await begin(player);
    await expect.poll(() => newRecords(page)).toHaveLength(games);
    await player.element.evaluate((element) => element.newGame());
  }
});

test("the player's own save goes on as their own game", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  const save = await fileOf(page, "Saved game");
  await press(page, "Expert");
  await bring(page, save, "Saved game");
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Best time!");
  expect(await newRecords(page)).toMatchObject([{ mode: "no-guess" }]);
});

test("a save from another device counts as a win under its rules, but sets no time", async ({
  page,
  visit,
}) => {
  const player = await visit();
  const save = await player.game((game) => {
    const other = new game.constructor(16, 16, 40, { seed: 1, noGuess: true });
    other.reveal(8, 8);
    return other.save();
  });
  await bring(page, save, "Saved game");
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Begun elsewhere");
  await open(page, "Statistics");
  await expect(page.getByRole("option", { selected: true })).toHaveText("Intermediate · No guessing");
  await expect(totals(page)).toHaveText(["2", "100%", "2", "2", "0"]);
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("a save that was played on says so, and can be had as it was saved", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  const [save, saved] = [await fileOf(page, "Saved game"), await player.board()];
  await press(page, "Expert");
  await bring(page, save, "Saved game");
  await playOn(player, 3);
  const later = await player.board();
  const reopen = async () => {
    await press(page, "Back to your game");
    await open(page, "Share");
    await pick(page, "Choose a file", save);
    await expect(notice(page).last()).toContainText("You have played on since this file was saved");
    expect(await player.board()).toBe(later);
  };
  await reopen();
  await press(page, "Open it as it was saved");
  await expect.poll(() => player.board()).toBe(saved);
  await reopen();
});

test("a save of the game that is under way is that game, and no copy of it", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  const save = await fileOf(page, "Saved game");
  await playOn(player, 3);
  const later = await player.board();
  await bring(page, DAILY, "Daily");
  await transfer(page, "drop", save);
  await expect(notice(page)).toContainText("You have played on since this file was saved");
  expect(await player.board()).toBe(later);
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Best time!");
});

test("a daily that is unfinished at midnight is still there, by a reload and in Daily", async ({
  page,
  visit,
}) => {
  await page.clock.setFixedTime("2027-01-31T23:50:00Z");
  const player = await visit("#daily=intermediate");
  await begin(player);
  const board = await player.board();
  await expect.poll(() => inDatabase(page, "boards")).toMatchObject([{ daily: true }]);
  await page.clock.setFixedTime("2027-02-01T00:10:00Z");
  await reload(page);
  expect(await player.board()).toBe(board);
  await press(page, "Back to your game");
  await press(page, "Daily");
  await press(page, "Finish Intermediate of 2027-01-31");
  await guestShown(page, "2027-01-31");
  expect(await player.board()).toBe(board);
});

test("a finished daily stays finished, with its replay, and further play is practice", async ({
  page,
  visit,
}) => {
  const player = await visit(DAILY);
  await guestShown(page, "Daily");
  await begin(player);
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Best time!");
  const first = await player.game((game) => game.save());
  const comeBack = async () => {
    await press(page, "Back to your game");
    expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain("guest");
    await reload(page);
    await bring(page, DAILY, "Daily");
    expect(await player.game((game) => game.save())).toBe(first);
    await expect(badge(page)).toHaveText("Best time!");
  };
  await comeBack();
  await open(page, "Review game");
  await close(page);
  await press(page, "Same board");
  await expect(notice(page)).toContainText("practice");
  await begin(player);
  await winUnaided(player);
  await expect(badge(page)).toHaveText("Practice");
  await comeBack();
  expect(await inDatabase(page, "results", "count")).toBe(RIVALS.length + 1);
});

test("a daily is shared as a daily, which marks nothing", async ({ page, site, visit }) => {
  const player = await visit(DAILY);
  await guestShown(page, "Daily");
  await begin(player);
  expect(await linkOf(page, "Link to this daily")).toBe(site + DAILY);
  expect(await player.game((game) => game.assisted)).toBe(false);
});

test("Share holds no mines until the player asks for the link", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await open(page, "Share");
  expect(await page.getByRole("dialog").innerHTML()).not.toContain("minewise.1.");
  expect(await player.game((game) => game.assisted)).toBe(false);
  await expect(page.getByRole("dialog")).toContainText(
    "making it before the end marks this game as assisted",
  );
  await press(page, "Make the link");
  await expect(page.getByRole("button", { name: "Copy" })).toBeFocused();
  expect(await player.game((game) => game.assisted)).toBe(true);
});

test("leaving an unstarted daily in one tab keeps another tab's progress", async ({ page, visit }) => {
  await visit(DAILY);
  await guestShown(page, "Daily");
  const other = await newTab(page);
  await begin(other);
  const board = await other.board();
  await press(page, "Back to your game");
  await reload(other.page);
  expect(await other.board()).toBe(board);
});

test("a daily that was left in one tab and finished in another is finished in both", async ({
  page,
  visit,
}) => {
  const player = await visit(DAILY);
  await begin(player);
  const other = await newTab(page);
  await press(page, "Back to your game");
  await winUnaided(other);
  await expect(badge(other.page)).toHaveText("Best time!");
  await press(other.page, "Back to your game");
  await bring(page, DAILY, "Daily");
  expect(await player.game((game) => game.status)).toBe("won");
});

test("a guest that storage refuses is there for the rest of the visit", async ({ page, visit }) => {
  await page.addInitScript(() => (Storage.prototype.setItem = () => Storage.missing()));
  const player = await visit(DAILY);
  await begin(player);
  const board = await player.board();
  await press(page, "Back to your game");
  await bring(page, DAILY, "Daily");
  expect(await player.board()).toBe(board);
});

test("a win is recorded even if its tab is gone before it could be", async ({ page, visit }) => {
  const player = await visit();
  await beginIntermediate(player);
  await expect.poll(() => inDatabase(page, "boards", "count")).toBe(1);
  await page.evaluate(() => (IDBObjectStore.prototype.get = () => ({})));
  await winUnaided(player);
  await reload(page);
  await expect(badge(page)).toHaveText("Best time!");
  expect(await newRecords(page)).toHaveLength(1);
});
