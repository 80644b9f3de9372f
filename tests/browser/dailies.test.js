import { expectNoViolations } from "../support/axe.js";
import { Player, expect, test, winUnaided } from "../support/fixtures.js";
import { begin, fixture, guestShown, lose, newTab, reload } from "../support/page.js";

const { saves } = fixture("dailies-v1");

test("a daily link opens the board that it always has", async ({ page, visit }) => {
  const player = await visit();
  for (const [daily, save] of Object.entries(saves).filter((_, place) => place % 4 === 0)) {
    await page.evaluate((daily) => (location.hash = `daily=${daily}`), daily);
    await expect.poll(() => player.game((game) => game.save()).catch(String), daily).toBe(save);
  }
});

test("a hard daily link opens the board that the native engine gives", async ({ page, visit }) => {
  const player = await visit();
  const { layouts } = fixture("hard-dailies-v1");
  for (const [daily, rows] of Object.entries(layouts).filter((_, place) => place % 3 === 0)) {
    await page.evaluate((daily) => (location.hash = `daily=${daily.replace(".", "-hard.")}`), daily);
    const layout = () => player.game((game) => game.constructor.load(game.save()).layout()).catch(String);
    await expect.poll(layout, daily).toBe(rows.replaceAll("/", "\n"));
  }
});

const control = (page, name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
const board = (page, id) => page.locator(`#daily-${id}`);
const streaks = (page) => page.getByRole("dialog").locator("dd");

test("results, the streak and the text to paste follow a second tab and the next day", async ({
  page,
  site,
  visit,
}) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.install({ time: "2027-01-31T23:50:00Z" });
  await visit("#dailies");
  await expect(streaks(page)).toHaveText(["0", "0", "0"]);
  await expect(control(page, "Copy the result")).toHaveCount(0);

  const other = await newTab(page, `${site}#daily=beginner-hard`);
  await guestShown(other.page, "(hard), 2027-01-31");
  await begin(other);
  await winUnaided(other);
  await expect(board(page, "beginner-hard")).toContainText("Won in");
  await expect(board(page, "beginner")).toContainText("Not played");
  await other.page.close();

  await page.clock.fastForward("15:00");
  await expect(page.getByRole("heading", { name: "Today, 1 February 2027" })).toBeVisible();
  await expect(streaks(page)).toHaveText(["1", "1", "1"]);
  const player = new Player(page);
  for (const [name, end] of Object.entries({ Intermediate: lose, Beginner: winUnaided })) {
    await board(page, name.toLowerCase()).click();
    await guestShown(page, `${name}, 2027-02-01`);
    await begin(player);
    await end(player);
    await page.evaluate(() => (location.hash = "dailies"));
  }
  await expect(streaks(page)).toHaveText(["2", "2", "2"]);
  await control(page, "Copy the result").click();
  await expect(control(page, "Copied")).toBeVisible();
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Minewise Daily 2027-02-01",
    expect.stringMatching(/^✅ Beginner: Won in 0:\d\d\.\d$/),
    "💥 Intermediate: Lost",
    "🔥 2 days in a row",
    `${site}#dailies=2027-02-01`,
  ]);
  await expectNoViolations(page);

  // On a phone, the text to paste goes from above the calendar, and a tapped day shows its boards.
  await page.setViewportSize({ width: 360, height: 640 });
  await control(page, "1 February 2027: 1 win").focus();
  const box = await control(page, "Previous month").boundingBox();
  await page.keyboard.press("PageUp");
  expect((await control(page, "Previous month").boundingBox()).y).toBeCloseTo(box.y, -1);
  await control(page, "31 January 2027: 1 win").click();
  await expect(board(page, "beginner")).toBeFocused();
  await expect(board(page, "beginner-hard")).toBeInViewport();
  await expect(board(page, "beginner-hard")).toContainText("Won in");
});

test("the calendar leads by keys to past days, and never to a future one", async ({ page, visit }) => {
  await page.clock.setFixedTime("2027-03-10T12:00:00Z");
  await visit("#dailies=2027-03-11");
  await expect(control(page, "11 March 2027")).toHaveCount(0);
  await control(page, "10 March 2027").focus();
  for (const [key, day] of [
    ["ArrowRight", "10 March"],
    ["Home", "8 March"],
    ["PageUp", "8 February"],
    ["ArrowUp", "1 February"],
    ["ArrowLeft", "31 January"],
    ["PageDown", "28 February"],
  ]) {
    await page.keyboard.press(key);
    await expect(control(page, `${day} 2027`)).toBeFocused();
  }
  await expect(page).toHaveURL(/#dailies=2027-02-28$/);
  await reload(page);
  await control(page, "Previous month").press("Enter");
  await expect(control(page, "Previous month")).toBeFocused();
  await board(page, "expert-hard").click();
  await guestShown(page, "Expert (hard), 2027-01-28");
  await expect(page).toHaveURL(/#daily=expert-hard\.2027-01-28$/);
});
