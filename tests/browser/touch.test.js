import { fingers } from "../support/fingers.js";
import { SEEDED, expect, press, test } from "../support/fixtures.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

const cellSize = async (page) => (await page.getByRole("gridcell").first().boundingBox()).width;

test("a tap opens, and in flag mode flags", async ({ page, mount }) => {
  const player = await mount(`${SEEDED} hold-delay="2000"`);
  await player.cell(0, 0).tap();
  await page.getByRole("button", { name: "Flag mode" }).tap();
  await player.cell(5, 1).tap();
  await player.cell(4, 0).tap();
  await player.shows(5, 0, 2);
  expect((await player.events("move")).map(({ action }) => action)).toEqual(["reveal", "flag", "chord"]);
});

for (const [system, sendsMenu] of [
  ["Android", true],
  ["iOS", false],
]) {
  test(`a long press flags once on ${system}, with a cue and a vibration`, async ({ page, mount }) => {
    const player = await mount(`${SEEDED} hold-delay="100"`);
    await page.evaluate(
      () =>
        (navigator.vibrate = () =>
          (window.cue = document.querySelector("minewise-game").shadowRoot.querySelector(".ring") !== null)),
    );
    const hand = await fingers(page);
    await hand.down(await player.centre(3, 3));
    await player.shows(3, 3, 10);
    if (sendsMenu) await player.cell(3, 3).dispatchEvent("contextmenu");
    await hand.up();
    expect(await page.evaluate(() => window.cue)).toBe(true);
    expect(await player.events("move")).toHaveLength(1);
  });
}

test("a drag pans and a pinch zooms, and neither makes a move", async ({ page, mount }) => {
  const player = await mount('rows="100" cols="100" hold-delay="2000"');
  const [hand, before] = [await fingers(page), await cellSize(page)];
  await hand.drag([150, 300, -60, 0], [210, 300, 60, 0]);
  expect(await cellSize(page)).toBeGreaterThan(before * 2);
  const scrolled = () => page.locator(".scroller").evaluate((node) => node.scrollLeft);
  const left = await scrolled();
  await hand.drag([300, 300, -200, 0]);
  await expect.poll(scrolled).toBeGreaterThan(left + 100);
  expect(await player.events("move")).toEqual([]);
});

test("an embedded board does not trap the page's scrolling", async ({ page, mount }) => {
  const player = await mount(`${SEEDED} hold-delay="2000"`, { after: '<div style="height: 3000px"></div>' });
  await (await fingers(page)).drag([...(await player.centre(7, 4)), 0, -200]);
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
});

for (const [width, height] of [
  [360, 640],
  [640, 360],
]) {
  test(`Expert is comfortable at ${width}×${height}`, async ({ page, visit }) => {
    await page.setViewportSize({ width, height });
    const player = await visit();
    await press(page, "Expert");
    await expect(page.getByRole("gridcell")).toHaveCount(480);
    expect(await cellSize(page)).toBeGreaterThanOrEqual(22);
    expect(await page.evaluate(() => [innerWidth, document.documentElement.scrollWidth])).toEqual([
      width,
      width,
    ]);
    for (const part of ["[part=counter]", "[part=timer]", ".flagMode"]) {
      await expect(player.element.locator(part)).toBeInViewport({ ratio: 1 });
    }
  });
}
