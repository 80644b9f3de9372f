/** Driving our own page. */

import { readFileSync } from "node:fs";
import { Player, expect, press } from "./fixtures.js";

export const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, "utf8"));
export const LINKS = fixture("links-v1");

export const notice = (page) => page.locator("#notice").getByRole("status");
export const badge = (page) => page.locator("#after .badge");
/** Games, win rate, streak, longest streak, assisted. */
export const totals = (page) => page.getByRole("dialog").locator("dd");

/** Presses a button, and waits for its dialog. */
export async function open(page, name) {
  await press(page, name);
  await expect(page.locator("dialog.sheet")).toHaveCount(0);
  await page.getByRole("dialog").waitFor();
}

/** Chooses the rules with this name for the player's games. */
export async function chooseRules(page, name) {
  await open(page, "Rules");
  await page.getByRole("radio", { name, exact: true }).check();
  await close(page);
}

export async function close(page) {
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

/** Waits until the page has followed its address. */
export async function settled(page) {
  await page.locator("body[data-ready]").waitFor();
  return new Player(page);
}

export async function reload(page) {
  await page.reload();
  return settled(page);
}

export async function newTab(page, url = page.url()) {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return settled(tab);
}

/** Waits for the guest of this title. */
export const guestShown = (page, title) =>
  expect(page.locator("#boards h2")).toHaveAccessibleName(new RegExp(title.replace(/[()]/g, "\\$&")));

/** Opens a first cell: the start of a board that has one. */
export const begin = (player) =>
  player.game((game) => void game.reveal(...(game.start ?? [game.rows >> 1, game.cols >> 1])));

export async function beginIntermediate(player) {
  await press(player.page, "Intermediate");
  await begin(player);
}

/** Opens the first `count` covered cells that hold `mark`, without marking the game as assisted. */
const openCells = (player, mark, count) =>
  player.game(
    (game, [mark, count]) => {
      const mines = game.constructor.load(game.save()).layout().replaceAll("\n", "");
      for (let index = 0; index < mines.length && count > 0; index++) {
        if (mines[index] !== mark || game.snapshot().cells[index] !== 9) continue;
        game.reveal(Math.floor(index / game.cols), index % game.cols);
        count--;
      }
    },
    [mark, count],
  );

export const playOn = (player, moves) => openCells(player, ".", moves);
export const lose = (player) => openCells(player, "*", 1);

export const result = (id, fields) => ({ ...fixture("statistics-v1").results[0], id, ...fields });
export const exportOf = (results) => JSON.stringify({ version: 1, results });

/** Fills `localStorage` with these values, as JSON, before the page has ever run. */
export async function preload(page, site, entries) {
  await page.goto(`${site}manifest.json`);
  await page.evaluate((entries) => {
    for (const [key, value] of Object.entries(entries)) localStorage[key] = JSON.stringify(value);
  }, entries);
}

/** Results as the first release stored them. */
export const oldEntries = (results) =>
  Object.fromEntries(results.map((each) => [`minewise.result.${each.id}`, { version: 1, ...each }]));

export const oldKeys = (page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => key.startsWith("minewise.result.")));

/** What one of the database's stores holds, read without the page's code. */
export const inDatabase = (page, store, request = "getAll") =>
  page.evaluate(
    async ([store, request]) => {
      const outcome = (asked) => new Promise((done) => (asked.onsuccess = () => done(asked.result)));
      if (!(await indexedDB.databases()).length) return request === "count" ? 0 : [];
      const database = await outcome(indexedDB.open("minewise"));
      return outcome(database.transaction(store).objectStore(store)[request]()).finally(() =>
        database.close(),
      );
    },
    [store, request],
  );

/** Runs `script` first in the page and in each of its workers. */
export async function inEveryThread(page, script) {
  await page.addInitScript(script);
  const body = `(${script})();\n${readFileSync("www/app/worker-thread.js", "utf8")}`;
  await page
    .context()
    .route("**/worker-thread.js", (route) => route.fulfill({ body, contentType: "text/javascript" }));
}

export const blockDatabase = () => {
  IDBFactory.prototype.open = () => {
    throw new DOMException("no", "SecurityError");
  };
};
