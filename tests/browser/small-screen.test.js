import { fingers, middleOf } from "../support/fingers.js";
import { expect, press, test, winUnaided } from "../support/fixtures.js";
import { LINKS, begin, guestShown } from "../support/page.js";

test.use({ hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } });

test("a double tap on Back to your game touches nothing that takes its place", async ({ page, visit }) => {
  await visit(LINKS.daily);
  await guestShown(page, "Daily");
  const spot = await middleOf(page.getByRole("button", { name: "Back to your game" }));
  await (await fingers(page)).taps(spot, spot);
  await page.waitForTimeout(300);
  await expect(page.locator("#size")).toHaveText("Beginner");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

for (const viewport of [
  { width: 360, height: 640 },
  { width: 844, height: 390 },
]) {
  test(`at ${viewport.width}×${viewport.height} a win's figures come into view, and the next board does`, async ({
    page,
    visit,
  }) => {
    await page.setViewportSize(viewport);
    const player = await visit();
    await begin(player);
    await winUnaided(player);
    await expect(page.getByRole("button", { name: "Review game" })).toBeInViewport({ ratio: 0.9 });
    await press(page, "Same board");
    await expect(player.cell(0, 0)).toBeInViewport({ ratio: 0.9 });
  });
}
