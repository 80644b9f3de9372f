import {
  Replay,
  WasmGame,
  checkAnswer,
  makePuzzle,
  patternNames,
  puzzleFrom,
  readPuzzle,
} from "../../pkg/minewise.js";
import { expectNoViolations } from "../support/axe.js";
import { expect, press, test, winUnaided } from "../support/fixtures.js";
import { finishedSave } from "../support/games.js";
import { begin, fixture, inDatabase, result } from "../support/page.js";

/** Puts records in the page's database, as an earlier visit would have. */
const keep = (page, batch) =>
  page.evaluate(async (batch) => (await import("./app/storage/database.js")).mergeIntoDatabase(batch), batch);

const imported = (id) => ({
  id,
  at: 4,
  rows: 4,
  cols: 3,
  mines: 3,
  won: false,
  ms: 9,
  bbbv: 1,
  clicks: 2,
  name: id,
  format: "minewise",
});

const card = (page, pattern) => page.locator(`.patterns [data-pattern="${pattern}"]`);
const status = (page) => page.locator(".patterns").getByRole("status");

/** A game that is lost by opening a mine of a 1-2-1. */
function misread() {
  const game = WasmGame.fromLayout(".*.\n*.*\n...\n...");
  game.reveal(3, 0);
  game.reveal(1, 2);
  return game.save();
}

test("the view adds up kept games, keeps imported and assisted ones out, and leads to drills", async ({
  page,
  visit,
}) => {
  await visit();
  const [first, second] = fixture("timings-v1");
  const old = [first, first, first, second, second, second].map((each, n) => ({ ...each, id: `old-${n}` }));
  await keep(page, {
    results: [
      ...old.map(({ id }, n) => result(id, { at: n + 1 })),
      result("helped", { at: 9, assisted: true }),
    ],
    imported: [imported("theirs"), imported("broken")],
    replays: [
      { id: "helped", save: misread() },
      { id: "theirs", save: misread() },
      { id: "broken", save: "no save" },
    ],
    timings: [...old, { ...first, id: "theirs", version: 0 }],
  });
  await visit("#statistics");
  await press(page, "Patterns");
  await expect(page).toHaveURL(/#patterns$/);
  await expect(status(page)).toHaveText("From 6 games, leaving out 1 played with help.");
  await expect(card(page, "1-2-1").locator(".figure")).toHaveText([
    /^2\.5 s.*2\.4 s faster lately$/,
    /^20%wrong: 12 of 60 moves40 fewer wrong in 100 moves lately$/,
  ]);
  await expect(card(page, "single")).toContainText(/0\.50 s.*Steady/);
  await expect(page.locator(".advice")).toContainText(/1-2-1\s*16\.0 s a game/);
  await expectNoViolations(page);

  await page.getByRole("button", { name: "Imported" }).click();
  await expect(status(page)).toHaveText("From 1 game.");
  await expect(card(page, "1-2-1")).toContainText("wrong: 1 of 1 move");
  await expect(card(page, "single")).toHaveCount(0);
  expect(await inDatabase(page, "timings")).toEqual([
    ...old,
    { id: "theirs", version: 1, costs: { "1-2-1": [1, 1, 0] } },
  ]);
  await page.reload();
  await expect(status(page)).toHaveText("From 1 game.");
  await card(page, "1-2-1").getByRole("button").click();
  await expect(page).toHaveURL(/#learn=1-2-1$/);
  await page.goBack();
  await expect(page).toHaveURL(/#patterns=from=imported$/);
  // The list and the patterns show the same player's games.
  await press(page, "List");
  await expect(page).toHaveURL(/#games=from=imported$/);
  await press(page, "Statistics");
  await press(page, "Patterns");
  await expect(page).toHaveURL(/#patterns=from=imported$/);
});

test("a game is studied as it ends, and older ones when the view opens", async ({ page, visit }) => {
  await visit("#patterns");
  await expect(page.locator(".patterns .empty")).toContainText("Finish a game");
  await page.keyboard.press("Escape");
  const player = await visit();
  await begin(player);
  await winUnaided(player);
  await expect.poll(() => inDatabase(page, "timings", "count")).toBe(1);

  const ids = Array.from({ length: 60 }, (_, seed) => `game-${seed}`);
  await keep(page, {
    results: ids.map((id, at) => result(id, { at })),
    replays: ids.map((id, seed) => ({ id, save: finishedSave(seed, { size: [16, 16, 40] }) })),
  });
  await visit("#patterns");
  await expect(status(page)).toHaveText("From 61 games.");
  expect(await inDatabase(page, "timings", "count")).toBe(61);
});

test("puzzles reach JavaScript whole, and bad arguments get coded errors", () => {
  for (const pattern of patternNames()) {
    const puzzle = makePuzzle(1, { pattern });
    expect(readPuzzle(puzzle.code)).toEqual({ ...puzzleFrom(puzzle.position), pattern });
    const [cell, { cols }] = [puzzle.safe[0] ?? puzzle.best[0], puzzle.position];
    const verdict = (claim) => checkAnswer(puzzle.code, Math.floor(cell / cols), cell % cols, claim).right;
    expect(["safe", "mine"].map(verdict)).toEqual([true, false]);
  }
  const [mistake] = Replay.load(misread()).mistakes();
  expect(mistake).toMatchObject({
    kind: "proven-mine",
    move: 1,
    fatal: true,
    cell: 5,
    puzzle: { mines: [3, 5] },
  });
  for (const [call, code] of [
    [() => makePuzzle(-1), "invalid-argument"],
    [() => makePuzzle(1, { pattern: "2-1" }), "invalid-argument"],
    [() => makePuzzle(1, { rating: 2401 }), "invalid-argument"],
    [() => makePuzzle(1, { level: 3 }), "invalid-argument"],
    [() => checkAnswer(mistake.puzzle.code, 0, 0, "flag"), "invalid-argument"],
    [() => checkAnswer(mistake.puzzle.code, 4, 0, "safe"), "out-of-bounds"],
    [() => readPuzzle(mistake.puzzle.code.slice(0, -1)), "invalid-format"],
  ]) {
    expect(call).toThrow(expect.objectContaining({ code }));
  }
});
