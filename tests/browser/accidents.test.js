import { doubleClick, fingers, middleOf } from "../support/fingers.js";
import { SEEDED, expect, test } from "../support/fixtures.js";

const LARGE = 'rows="200" cols="200" seed="1"';
const movesOf = (player) => player.game((game) => game.moves().map(({ action }) => action));

async function pausedGame(mount) {
  const player = await mount('preset="expert" seed="1"');
  await player.game((game) => void (game.reveal(0, 0), game.pause()));
  return [player, await middleOf(player.element.getByRole("button", { name: "Resume" }))];
}

test.describe("by touch", () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

  test("a touch that stops a flick makes no move, and the next tap does", async ({ page, mount }) => {
    const hand = await fingers(page);
    let player;
    // A busy machine may be too late for the flick. A touch that is in time cannot be cancelled.
    await expect(async () => {
      player = await mount(`${LARGE} hold-delay="2000"`);
      await page.evaluate(() =>
        addEventListener("touchstart", (event) => (window.late = event.cancelable), { passive: false }),
      );
      await hand.flick([200, 600, 0, -300]);
      await page.waitForTimeout(100);
      await hand.down([200, 300]);
      await hand.up();
      expect(await page.evaluate(() => window.late)).toBe(false);
    }).toPass();
    await page.waitForTimeout(700);
    expect(await movesOf(player)).toEqual([]);
    await hand.taps([200, 300]);
    await expect.poll(() => movesOf(player)).toEqual(["reveal"]);
  });

  test("a double tap on Resume only resumes", async ({ page, mount }) => {
    const [player, [x, y]] = await pausedGame(mount);
    await (await fingers(page)).taps([x, y], [x + 6, y - 5]);
    expect([await movesOf(player), await player.game((game) => game.paused)]).toEqual([["reveal"], false]);
  });

  test("two quick taps on neighbouring cells both count", async ({ page, mount }) => {
    const player = await mount(`${SEEDED} cell-size="20" hold-delay="2000"`);
    await player.element.getByRole("button", { name: "Flag mode" }).tap();
    await (await fingers(page)).taps(await player.centre(2, 2), await player.centre(2, 3));
    expect(await movesOf(player)).toEqual(["flag", "flag"]);
  });

  test("a first tap does not land on the Cancel that appears under it", async ({ page, mount }) => {
    const player = await mount('rows="1000" cols="1000" mines="600000" no-guess hold-delay="2000"');
    const cancel = page.getByRole("button", { name: "Cancel" });
    await player.element.evaluate((element) => void element.move("reveal", 0, 0));
    const spot = await middleOf(cancel);
    await cancel.press("Enter");
    await player.element.evaluate((element) => {
      const cancelled = (event) => event.composedPath()[0].textContent === "Cancel";
      element.addEventListener("click", (event) => (window.cancelled ||= cancelled(event)));
    });
    await (await fingers(page)).taps(spot);
    await page.waitForTimeout(400);
    expect(await page.evaluate(() => window.cancelled)).toBeFalsy();
    await expect(cancel).toBeVisible();
  });

  test("a pinch with one finger off the board makes no move", async ({ page, mount }) => {
    const player = await mount(`${SEEDED} hold-delay="2000"`);
    const [hand, on, off] = [await fingers(page), await player.centre(4, 4), [200, 820]];
    for (const [first, second] of [
      [on, off],
      [off, on],
    ]) {
      await hand.down(first);
      await hand.down(first, second);
      await hand.up();
    }
    expect(await movesOf(player)).toEqual([]);
  });

  for (const mode of ["dig", "flag"]) {
    test(`in ${mode} mode, a finger that rests and then pans makes no move`, async ({ page, mount }) => {
      const player = await mount(`${LARGE} hold-delay="100"`);
      if (mode === "flag") await page.getByRole("button", { name: "Flag mode" }).tap();
      const [hand, spot] = [await fingers(page), await player.centre(9, 5)];
      await page.evaluate(() => (navigator.vibrate = () => (window.held = true)));
      await hand.down(spot);
      await page.waitForFunction(() => window.held);
      await hand.slide([...spot, 0, -120]);
      await hand.up();
      expect(await movesOf(player)).toEqual([]);
      await player.shows(9, 5, 9);
    });
  }

  test("on a board that has zoomed out by itself, a tap zooms in, and a double tap does no more", async ({
    page,
    mount,
  }) => {
    const player = await mount('preset="expert" seed="1" hold-delay="2000"');
    await page.locator("minewise-board").evaluate((board) => board.bringIntoView([0, 479]));
    const [x, y] = await player.centre(2, 20);
    await (await fingers(page)).taps([x, y], [x + 3, y]);
    await expect(player.cell(2, 20)).toHaveCSS("width", "32px");
    expect(await movesOf(player)).toEqual([]);
  });

  test("VoiceOver's empty pointer events are ignored, and its click counts", async ({ mount }) => {
    const player = await mount();
    for (const type of ["pointerdown", "pointerup"])
      await player
        .cell(8, 8)
        .dispatchEvent(type, { width: 0, height: 0, pointerType: "touch", isPrimary: true });
    for (const type of ["mousedown", "mouseup", "click"])
      await player.cell(0, 0).dispatchEvent(type, { detail: 1 });
    expect(await player.game((game) => game.moves())).toMatchObject([{ action: "reveal", row: 0, col: 0 }]);
  });
});

test("a double click on Resume, or on the help's Close, goes no further", async ({ page, mount }) => {
  const [player, resume] = await pausedGame(mount);
  await doubleClick(page, resume);
  await page.keyboard.press("?");
  expect(await player.game((game) => game.paused)).toBe(true);
  await doubleClick(page, await middleOf(page.getByRole("button", { name: "Close" })));
  await expect(page.getByRole("gridcell").first()).toBeVisible();
  expect(await movesOf(player)).toEqual(["reveal"]);
});

test("a press that is released outside is over, whatever is released inside next", async ({
  page,
  mount,
}) => {
  const player = await mount();
  const [inside, outside] = [await player.centre(4, 4), [3, 3]];
  for (const [from, to] of [
    [inside, outside],
    [outside, inside],
  ]) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to);
    await page.mouse.up();
  }
  expect(await movesOf(player)).toEqual([]);
});

test("zooming by key keeps the cursor in sight", async ({ page, mount }) => {
  const player = await mount('preset="expert"');
  await player.cell(0, 0).press("Control+End");
  for (const key of "++++--0") {
    await page.keyboard.press(key);
    await expect(player.cell(15, 29)).toBeInViewport({ ratio: 0.99 });
  }
});

test("the focus survives a change of language, on the board and on the curtain", async ({ page, mount }) => {
  const player = await mount();
  const speak = (lang) =>
    player.element.evaluate((element, lang) => Object.assign(element, { lang }).ready, lang);
  await player.cell(0, 0).press("Enter");
  await speak("zh-CN");
  await expect(player.cell(0, 0)).toBeFocused();
  await page.keyboard.press("p");
  await speak("en");
  await expect(page.getByRole("button", { name: "Resume" })).toBeFocused();
});

test("the middle button's release is cancelled, so that Linux pastes nothing", async ({ page, mount }) => {
  const player = await mount();
  await page.evaluate(() => {
    window.cancelled = [];
    for (const type of ["mouseup", "auxclick"])
      addEventListener(type, (event) => window.cancelled.push(event.defaultPrevented));
  });
  await player.cell(4, 4).click({ button: "middle" });
  expect(await page.evaluate(() => window.cancelled)).toEqual([true, true]);
});
