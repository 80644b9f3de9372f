import { readFileSync } from "node:fs";
import { expectNoViolations } from "../support/axe.js";
import { Player, expect, press, test, transfer, winUnaided } from "../support/fixtures.js";
import { LINKS, chooseRules, close, guestShown, open } from "../support/page.js";
import {
  PHONE,
  caption,
  expectStillAndOnScreen,
  marked,
  readSteps,
  spoken,
  withEngine,
} from "../support/study.js";

/** Opened at (0, 0), a 1-2-1 shows that the cell under the 2 is safe. */
const ONE_TWO_ONE = "......\n......\n.*.*..\n......\n*....*";
const describedMove = (page) => page.locator(".move");

/** Plays these moves, such as "reveal 0 1", on a layout, and opens the replay. Returns the game's last words. */
async function playAndReplay(page, visit, layout, moves, ending = /You (lost|won)/) {
  await visit();
  await transfer(page, "paste", layout);
  await guestShown(page, "Shared");
  const player = new Player(page);
  for (const move of moves)
    await player.game((game, [action, row, col]) => void game[action](+row, +col), move.split(" "));
  await expect(player.message).toContainText(ending);
  const said = await player.message.textContent();
  await open(page, "Review game");
  return said;
}

test("a replay steps, scrubs and plays by keyboard, and gives the keys back to the game", async ({
  page,
  visit,
}) => {
  const player = await visit(LINKS.replay);
  const dialog = page.getByRole("dialog", { name: "Replay" });
  await expect(describedMove(page)).toContainText("Move 5/5");
  await expect(dialog.locator(".row .key:visible")).toHaveText([
    "Proven: 1",
    "Forced guess: 0",
    "Needless guess: 0",
    "Mistake: 1",
  ]);
  await page.keyboard.press("ArrowLeft");
  await expect(spoken(page)).toContainText(
    "Move 4/5, 2.20 s: chord row 5, column 1. This move was provably safe.",
  );
  await page.keyboard.press("ArrowLeft");
  await expect(dialog.getByRole("slider")).toHaveAttribute("aria-valuetext", /seconds\. Move 3\/5/);
  await dialog.getByRole("button", { name: "Previous move" }).press("Enter");
  await expect(describedMove(page)).toContainText("Move 2/5");
  await dialog.getByRole("button", { name: "Mistake, move 5" }).press("Enter");
  await expect(marked(page, "mine")).toHaveAccessibleName(/^covered.*row 2, column 7$/);
  await page.keyboard.press("Home");
  await expect(dialog.locator('[data-cell="9"]')).toHaveCount(81);
  await expect(caption(page)).toContainText("not judged");

  await dialog.getByLabel("Speed").selectOption("8×");
  await dialog.getByRole("button", { name: "Play" }).press("Space");
  await expect(caption(page)).toContainText("Lost after");
  await expect(dialog.locator('[data-cell="12"]')).toHaveCount(1);
  await close(page);
  await page.keyboard.press("f");
  await player.shows(0, 0, 10);
});

const LOSSES = {
  "a provable mine": [
    ONE_TWO_ONE,
    ["reveal 0 0", "reveal 2 1"],
    /missed deduction/,
    "mine",
    "row 3, column 2",
  ],
  "a wrong flag": [
    ONE_TWO_ONE,
    ["reveal 0 0", "flag 2 0", "chord 1 0"],
    /flag/,
    "wrong-flag",
    "row 3, column 1",
  ],
  "a needless guess": [ONE_TWO_ONE, ["reveal 0 0", "reveal 4 0"], /needless guess/, "safe", "row 3"],
  "a poor guess": ["*.......\n.......*", ["reveal 0 1", "reveal 0 0"], /20%.*10%|10%.*20%/, "guess", "row"],
};

for (const [name, [layout, moves, verdict, mark, place]] of Object.entries(LOSSES)) {
  test(`a game lost to ${name} opens at that move, and says what the game said`, async ({ page, visit }) => {
    const said = await playAndReplay(page, visit, layout, moves, verdict);
    await expect(describedMove(page)).toContainText(`Move ${moves.length}/${moves.length}`);
    await expect(caption(page)).toHaveText(verdict);
    expect(said).toContain(await caption(page).textContent());
    await expect(marked(page, mark)).toHaveAccessibleName(new RegExp(place));
    const steps = await readSteps(page);
    expect(steps.length > 0).toBe(mark !== "guess");
  });
}

test("moves that were survived are explained too, and a proven mine is never called a guess", async ({
  page,
  visit,
}) => {
  await playAndReplay(page, visit, ONE_TWO_ONE, ["reveal 0 0", "reveal 2 2", "reveal 4 1", "reveal 2 1"]);
  await expect(page.getByRole("button", { name: /, move \d$/ })).toHaveText([
    "Needless guess, move 3",
    "Mistake, move 4",
  ]);
  await press(page, "Needless guess, move 3");
  await expect(caption(page)).toHaveText(
    /^A needless guess, at a \d+% risk: the ticked cell was provably safe/,
  );
  await expect(marked(page, "played")).toHaveAccessibleName(/row 5, column 2$/);
  await expect(marked(page, "safe")).toHaveCount(1);
  expect((await readSteps(page)).at(-1)).toContain("safe");
  await press(page, "Previous move");
  await expect(caption(page)).toHaveText("This move was provably safe.");
  expect((await readSteps(page)).at(-1)).toContain("safe");
});

test("a forced guess that was survived stands beside the best, and a win opens at its start", async ({
  page,
  visit,
}) => {
  await playAndReplay(page, visit, "*.......\n........\n.......*", [
    "reveal 0 1",
    "reveal 1 0",
    "reveal 0 7",
    "reveal 2 0",
  ]);
  await expect(describedMove(page)).toContainText("Move 1/");
  await press(page, "Next move");
  await expect(caption(page)).toHaveText(
    /^A guess at a 20% risk: no cell was provably safe, and the best guess had a 6% risk\.$/,
  );
  await expect(marked(page, "guess")).toHaveCount(1);
});

test.describe("on a small phone", () => {
  test.use(PHONE);

  test("the safe cell that an Expert loss missed is in view, with every step", async ({ page, visit }) => {
    await visit();
    const save = await withEngine(page, ({ WasmGame }) => {
      const game = new WasmGame(16, 30, 99, { seed: 7, noGuess: true });
      game.reveal(2, 2);
      const far = WasmGame.load(game.save()).layout().replaceAll("\n", "").lastIndexOf("*");
      game.reveal(Math.floor(far / 30), far % 30);
      return game.save();
    });
    await transfer(page, "paste", save);
    await expect(caption(page)).toContainText("needless guess");
    await expect(marked(page, "safe")).toBeInViewport({ ratio: 0.9 });
    await expectStillAndOnScreen(page, async () => {
      await readSteps(page, () => expect(page.locator(".study [data-mark]").first()).toBeInViewport());
      await press(page, "Next move");
      await press(page, "Play");
    });
    await expectNoViolations(page);
  });
});

test("the page does none of the solving for a 1000×1000 loss, and closing ends the work", async ({
  page,
  visit,
}) => {
  await visit();
  const save = await withEngine(page, ({ WasmGame, Replay }) => {
    const game = new WasmGame(1000, 1000, 160_000, { seed: 1 });
    game.reveal(500, 500);
    const mines = WasmGame.load(game.save()).layout().replaceAll("\n", "");
    for (let cell = 0; cell < 200_000; cell++)
      if (mines[cell] === ".") game.reveal(Math.floor(cell / 1000), cell % 1000);
    game.reveal(999, mines.lastIndexOf("*") % 1000);
    for (const name of ["judge", "review", "loss", "moves"]) delete Replay.prototype[name];
    return game.save();
  });
  await transfer(page, "paste", save);
  await expect(caption(page)).toContainText("needless guess");
  await expect(marked(page, "safe")).toBeInViewport();
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.keyboard.press("Home");
  await expect(describedMove(page)).toContainText("Move 1/");
  await close(page);
  // One that has finished waits a while for more.
  await expect.poll(() => page.workers().length, { timeout: 5000 }).toBeLessThan(2);
});

test("a game that outruns the count is reviewed to its end, and its guesses are explained", async ({
  page,
  visit,
}) => {
  await visit(`#replay=${readFileSync("tests/data/lattice.minewise", "utf8").trim()}`);
  await describedMove(page).waitFor();
  await page.keyboard.press("Home");
  for (let move = 0; move < 100; move++) await page.keyboard.press("ArrowRight");
  await expect(caption(page)).toContainText("the ticked cell was provably safe");
  await expect(page.getByRole("progressbar")).toBeHidden({ timeout: 60_000 });
});

test("past the count's budget, a guess says only that no safe cell was found", async ({ page, visit }) => {
  await visit();
  const save = await withEngine(page, ({ WasmGame }) => {
    // A 2 in every other cell of every other row forces nothing, and ties all of it together.
    const rows = Array.from({ length: 41 }, (_, row) => (row % 4 ? ".." : "*.").repeat(21).slice(0, 41));
    const game = WasmGame.fromLayout(rows.join("\n"));
    for (let row = 1; row < 41; row += 2) for (let col = 1; col < 41; col += 2) game.reveal(row, col);
    game.reveal(2, 2);
    game.reveal(40, 40);
    return game.save();
  });
  await transfer(page, "paste", save);
  await press(page, "Previous move");
  await expect(caption(page)).toHaveText(/^A guess at .*: no safe cell was found/);
});

test("the end shows the metrics, and the same board can be tried again, assisted", async ({
  page,
  visit,
}) => {
  const player = await visit(LINKS.board);
  await player.cell(0, 0).click();
  await winUnaided(player);
  await expect(page.locator("#after dt")).toHaveText(["Time", "3BV", "3BV/s", "Clicks", "Efficiency"]);
  await expect(page.locator("#after dd").nth(1)).toHaveText("7");
  await press(page, "Same board");
  await player.cell(0, 0).click();
  expect(await player.game((game) => [game.snapshot().revealed, game.assisted])).toEqual([65, true]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing on the ${colorScheme} page or in its dialogs`, async ({ page, visit }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const player = await visit();
    await expectNoViolations(page);
    await player.cell(4, 4).click();
    await winUnaided(player);
    await chooseRules(page, "Plain luck");
    await expectNoViolations(page);
    for (const name of ["Custom", "Daily", "Settings", "Statistics", "Share", "Analyse", "Review game"]) {
      await open(page, name);
      await expectNoViolations(page);
      await page.keyboard.press("Escape");
    }
  });
}

test("a replay leaves the address when it is closed, and Back closes any dialog", async ({
  page,
  site,
  visit,
}) => {
  await visit(LINKS.replay);
  await press(page, "Close");
  await expect(page).toHaveURL(site);
  await visit(LINKS.daily);
  await open(page, "Share");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a replay that is still being read does not open over the link that came after it", async ({
  page,
  visit,
}) => {
  await visit();
  const held = new Promise((hold) => page.context().route("**/replay/jobs.js", hold));
  await transfer(page, "paste", LINKS.replay);
  const request = await held;
  await transfer(page, "paste", LINKS.daily);
  await guestShown(page, "Daily");
  await page.evaluate(() => {
    const { showModal } = HTMLDialogElement.prototype;
    HTMLDialogElement.prototype.showModal = function () {
      window.wasRead = true;
      showModal.call(this);
    };
  });
  await request.continue();
  await page.waitForFunction(() => window.wasRead);
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
