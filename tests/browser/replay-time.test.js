import { expectNoViolations } from "../support/axe.js";
import { Player, downloaded, expect, press, test, transfer } from "../support/fixtures.js";
import { finishedSave, importFiles } from "../support/games.js";
import { close, fixture, guestShown, open, preload, reload } from "../support/page.js";
import { PHONE, caption, expectStillAndOnScreen, marked, readSteps } from "../support/study.js";

/** Opened at (0, 0), a 1-2-1 shows that the cell under the 2 is safe. */
const ONE_TWO_ONE = "......\n......\n.*.*..\n......\n*....*";

const replayCell = (page, row, col) => page.locator(`.replay [data-row="${row}"][data-col="${col}"]`);
const replayClock = (page) => page.locator(".replay").getByRole("timer");
const figure = (page, name) => page.locator(`[data-figure="${name}"] dd`);

/** The cell of the replay's board that its pointer's tip is on. */
const pointedAt = (page) =>
  page.locator(".replay .pointer").evaluate((arrow) => {
    const { x, y } = arrow.getBoundingClientRect();
    const board = document.querySelector(".replay minewise-board");
    const { row, col } = board.shadowRoot.elementFromPoint(x + 1, y + 1).dataset;
    return [Number(row), Number(col)];
  });

const trackOf = (page) =>
  page.evaluate(async () => {
    const { pointerTrackOf } = await import("/app/play/pointer-track.js");
    const track = pointerTrackOf(document.querySelector("minewise-game:not([hidden])"));
    return track && Array.from(track.timeMs, (time, i) => [time, track.y[i], track.x[i], track.buttons[i]]);
  });

/** The presses in a track, as `[timeMs, row, col, buttons]`. */
const pressesIn = (track) =>
  track.filter(([, , , buttons], i) => buttons && !track[i - 1]?.[3]).map((sample) => sample.map(Math.floor));

/** From here on, time passes only when the test says so. */
const stopTime = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5000);

/** Rests for 6 s on the 1-2-1, wastes a right-click, and loses at 8 s. */
async function playSlowly(page, visit) {
  await page.clock.install();
  await visit();
  await transfer(page, "paste", ONE_TWO_ONE);
  await guestShown(page, "Shared");
  const player = new Player(page);
  const pointAt = async (row, col) => page.mouse.move(...(await player.centre(row, col)));
  const click = async (row, col, button = "left") => {
    await pointAt(row, col);
    await page.mouse.down({ button });
    await page.clock.runFor(200);
    await page.mouse.up({ button });
  };
  await stopTime(page);
  await click(0, 0);
  await page.clock.runFor(200);
  await pointAt(1, 2);
  await page.clock.runFor(5600);
  await click(2, 2);
  await page.clock.runFor(600);
  await click(0, 5, "right");
  await page.clock.runFor(1000);
  await click(2, 1);
  await page.clock.resume();
  await open(page, "Review game");
}

test("a replay runs on the game's clock with its pointer, skips pauses if asked, and ends on the result", async ({
  page,
  visit,
}) => {
  await playSlowly(page, visit);
  await expect(caption(page)).toContainText("missed deduction");
  await stopTime(page);
  await page.keyboard.press("Space");
  await page.clock.runFor(3000);
  await expect(replayClock(page)).toHaveText(/^(2\.9|3\.0)\d$/);
  expect(await pointedAt(page)).toEqual([1, 2]);
  await expect(replayCell(page, 2, 2)).toHaveAttribute("data-cell", "9");
  await page.clock.runFor(2900);
  await expect(replayCell(page, 2, 2)).toHaveAttribute("data-pressed");
  await page.clock.runFor(200);
  await expect(replayCell(page, 2, 2)).toHaveAttribute("data-cell", "2");

  for (const key of ["k", "Home", "s", "]", "k"]) await page.keyboard.press(key);
  await expect(page.getByLabel("Speed")).toHaveValue("2×");
  await page.clock.runFor(600);
  await expect(replayClock(page)).toHaveText(/^6\.[0-3]\d$/);
  await page.clock.runFor(1000);
  await expect(replayClock(page)).toHaveText("8.00");
  await expect(page.locator(".standing")).toHaveText(/^Lost · 3BV 2\/\d+$/);
  await expect(caption(page)).toContainText("Lost after 8.00 s.");

  await page.clock.resume();
  await page.getByRole("slider").press("ArrowLeft");
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", /^7\.00 seconds\. Move 4\/4/);
  const evf = await downloaded(page, "Download as EVF");
  await close(page);
  await transfer(page, "drop", [...evf]);
  await expect(page.locator(".byline")).toContainText("5×6, 4 mines · EVF");
  await expect(figure(page, "time")).toHaveText("8.00 s");
  await expect(figure(page, "right")).toHaveText("1");
});

test("where the time went leads to the longest wait, its proof, its drill and the wasted clicks", async ({
  page,
  visit,
}) => {
  await playSlowly(page, visit);
  const bbbv = Number((await figure(page, "bbbv").textContent()).replace("2/", ""));
  await expect(figure(page, "projected")).toHaveText(`${(8 * bbbv) / 2}.00 s`);
  for (const [name, count] of Object.entries({ left: 3, right: 1, double: 0, wasted: 1 }))
    await expect(figure(page, name)).toHaveText(String(count));
  await expect(page.locator('[data-figure="zini"] small')).toBeVisible();
  await press(page, "Find the next wasted click");
  await expect(caption(page)).toHaveText("This move changed nothing.");
  await expect(replayClock(page)).toHaveText("6.80");
  expect(await pointedAt(page)).toEqual([0, 5]);

  await page.setViewportSize({ width: 1000, height: 600 });
  await expect.poll(() => pointedAt(page)).toEqual([0, 5]);

  await page.getByRole("button", { name: /^6\.0\ss, from 0\.0\ss/ }).click();
  await expect(caption(page)).toContainText(
    "A wait of 6.00 s. Near the pointer, the ticked cell was provably safe.",
  );
  await expect(marked(page, "safe")).toHaveAccessibleName(/row 3/);
  expect((await readSteps(page)).at(-1)).toContain("safe");
  await expectNoViolations(page);
  await page
    .getByRole("button", { name: /^Practise/ })
    .first()
    .click();
  await expect(page).toHaveURL(/#learn=\w/);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(1);
  await expect(figure(page, "left")).toBeAttached();
});

test("another program's replay shows its player as text, its counter and its question marks", async ({
  page,
  visit,
}) => {
  await visit();
  const clicks = [
    ["0.000", "l", 8],
    ["1.000", "r", 24],
    ["2.000", "r", 24],
    ["4.000", "l", 40],
  ];
  const events = clicks.flatMap(([time, button, x]) =>
    ["c", "r"].map((edge) => `${time} ${button}${edge} (${x} 8)`),
  );
  const header = ["RawVF_Version: Rev6", "Player: <b>Ada</b>", "Marks: On", "Board:", "0*0", "Events:"];
  await transfer(page, "drop", [...Buffer.from([...header, ...events].join("\n"))]);
  await expect(page.locator(".byline > *")).toHaveText(["<b>Ada</b>", "1×3, 1 mine · RAWVF"]);
  const [slider, counter] = [page.getByRole("slider"), page.locator(".replay").getByLabel("Mines left")];
  await slider.fill("1.5");
  await expect(counter).toHaveText("0");
  await expect(replayCell(page, 0, 1)).toHaveAttribute("data-cell", "10");

  const { x, y, width, height } = await slider.boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.75, y, { steps: 3 });
  await expect(replayCell(page, 0, 1)).toHaveClass("question");
  await expect(counter).toHaveText("1");
  await page.mouse.up();
  await expect(marked(page, "safe")).toHaveAccessibleName(/column 3$/);
  await page.keyboard.press("Space");
  await expect(caption(page)).toContainText("Won in 4.00 s.");
});

test("a tall phone turns a wide replay as it turned the game, and names cells as they are drawn", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 360, height: 800 });
  await visit("#games");
  await importFiles(page, { wide: finishedSave(1, { won: false, size: [16, 30, 99] }) });
  await press(page, "Watch it");
  const grid = page.getByRole("dialog").getByRole("grid");
  await expect(grid).toHaveAccessibleName(/30 rows by 16 columns/);
  await expect(caption(page)).toContainText("You lost");
  const [place] = /row \d+, column \d+/.exec(await page.locator(".replay .move").textContent());
  const fatal = grid.getByRole("gridcell", { name: new RegExp(`${place}$`) });
  await expect(fatal).toHaveAttribute("data-mark");
  await expect(fatal).toBeInViewport();
  await press(page, "Play");
  for (const corner of [replayCell(page, 0, 0), replayCell(page, 15, 29)])
    await expect(corner).toBeInViewport({ ratio: 0.9 });
  await expect(page.getByRole("button", { name: "Skip pauses" })).toBeInViewport({ ratio: 1 });
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(grid).toHaveAccessibleName(/16 rows by 30 columns/);
});

test("the track is in cells on an upright board, and outlasts a pause, a reload and a slip", async ({
  page,
  visit,
}) => {
  await page.setViewportSize({ width: 500, height: 900 });
  let player = await visit();
  await page.keyboard.press("3");
  await player.element.evaluate((element) => (element.upright = true));
  await expect
    .poll(async () => (await player.centre(0, 1))[1] - (await player.centre(0, 0))[1])
    .toBeGreaterThan(9);
  await player.cell(3, 8).click();
  await expect.poll(() => player.game((game) => game.status)).toBe("playing");
  await page.keyboard.press("p");
  const beforePause = await trackOf(page);
  await page.mouse.move(200, 400, { steps: 5 });
  expect(await trackOf(page)).toEqual(beforePause);

  await reload(page);
  await press(page, "Resume");
  await page.mouse.move(210, 410);
  player = await reload(page);
  await press(page, "Resume");
  await player.cell(9, 2).click({ button: "right" });
  await page.keyboard.press("F2");
  expect(await trackOf(page)).toBeUndefined();
  await page.keyboard.press("u");
  const presses = pressesIn(await trackOf(page));
  expect(presses.map(([, ...place]) => place)).toEqual([
    [3, 8, 1],
    [9, 2, 2],
  ]);
  expect(presses[1][0]).toBeLessThanOrEqual(await player.game((game) => game.moves().at(-1).timeMs));
});

test("a track of version 1 is taken up by its game, and a damaged one is ignored", async ({
  page,
  site,
  visit,
}) => {
  const stored = fixture("pointer-v1")["minewise.pointer"];
  const damaged = { ...stored, remembered: [{ ...stored.remembered[0], track: [[0, null]] }] };
  const found = [];
  for (const value of [stored, damaged]) {
    await preload(page, site, fixture("storage-v1"));
    await page.evaluate((value) => (sessionStorage["minewise.pointer"] = JSON.stringify(value)), value);
    await visit();
    found.push(await trackOf(page));
  }
  expect(found).toEqual([
    stored.remembered[0].track.map(([time, x, y, buttons]) => [time, y, x, buttons]),
    undefined,
  ]);
});

for (const viewport of [PHONE.viewport, { width: 844, height: 390 }])
  test.describe(`at ${viewport.width}×${viewport.height}`, () => {
    test.use({ ...PHONE, viewport });

    test("a game without a mouse shows its clicks on the whole board, and no control moves", async ({
      page,
      visit,
    }) => {
      await page.clock.install();
      const player = await visit();
      await page.keyboard.press("3");
      await stopTime(page);
      await player.game((game) => void game.reveal(8, 15));
      await page.clock.runFor(61_000);
      await player.game((game) => {
        const mine = game.layout().replaceAll("\n", "").indexOf("*");
        game.reveal(Math.floor(mine / 30), mine % 30);
      });
      await page.clock.resume();
      await open(page, "Review game");
      await caption(page).waitFor();
      await expect(page.getByText("No mouse was recorded")).toBeAttached();
      await expectStillAndOnScreen(page, async () => {
        await page.addStyleTag({ content: ".click { animation-play-state: paused !important }" });
        await press(page, "Play");
        await expect(page.locator(".click.reveal")).toBeInViewport();
        for (const corner of [replayCell(page, 0, 0), replayCell(page, 15, 29)])
          await expect(corner).toBeInViewport({ ratio: 0.9 });
        await press(page, "Skip pauses");
        await expect(page.locator(".standing")).toContainText("Lost");
      });
    });
  });
