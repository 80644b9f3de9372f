import { expect, pick, press, test, transfer } from "../support/fixtures.js";
import { LINKS, begin, close, fixture, guestShown, notice, open, totals } from "../support/page.js";

const POSITION = "4x2x2\n11HH\nHHHH\n";
const EXPORT = JSON.stringify(fixture("statistics-v1"));
const saveIn = (link) => link.split("=")[1];
const PNG = [0x89, ...Buffer.from("PNG\r\n\x1A\n\0\0\0\rIHDR")];

test("what is no game is called what it is, at every way in", async ({ page, visit }) => {
  await visit();
  for (const [place, picker] of [
    [],
    ["Share", "Choose a file"],
    ["Statistics", "Import"],
    ["Analyse", "Choose a file"],
    ["Settings"],
  ]) {
    if (place) await open(page, place);
    await transfer(page, "drop", [...Buffer.from("%PDF-1.7\n%\xE2\xE3\n", "latin1")]);
    await expect(notice(page)).toHaveText("That could not be opened. It is a PDF document.");
    await (picker ? pick(page, picker, PNG) : transfer(page, "paste", PNG));
    await expect(notice(page)).toHaveText("That could not be opened. It is a picture.");
    if (place) await close(page);
  }
});

const OFFERS = [
  [
    undefined,
    POSITION,
    "Open it in Analyse",
    (page) => expect(page.getByRole("dialog", { name: "Analyse" }).getByRole("gridcell")).toHaveCount(8),
  ],
  [
    "Statistics",
    "1 1 . .\n. . . .",
    "Open it in Analyse",
    (page) => expect(page.getByRole("dialog").getByRole("gridcell")).toHaveCount(8),
  ],
  [undefined, EXPORT, "Import it into Statistics", (page) => expect(totals(page).first()).toHaveText("2")],
  ["Analyse", saveIn(LINKS.board), "Open the game", (page) => guestShown(page, "Shared")],
  [
    "Analyse",
    saveIn(LINKS.replay),
    "Open the game",
    (page) => expect(page.getByRole("dialog")).toHaveAccessibleName("Replay"),
  ],
  ["Statistics", "*..\n...", "Play it", (page) => expect(page.getByRole("gridcell")).toHaveCount(6)],
  ["Settings", LINKS.daily, "Open the link", (page) => guestShown(page, "Daily")],
];

for (const [index, [place, content, offer, arrived]] of OFFERS.entries()) {
  test(`${place ?? "the page"} offers the right place: ${offer} (${index})`, async ({ page, visit }) => {
    await visit();
    if (place) await open(page, place);
    await transfer(page, "drop", [...Buffer.from(content)]);
    await expect(notice(page)).toHaveText(/^That is an? /);
    await press(page, offer);
    await arrived(page);
  });
}

test("a link opens from inside a sentence, wrapped, in a file, and with punctuation in the address", async ({
  page,
  site,
  visit,
}) => {
  const player = await visit();
  const link = site + LINKS.board;
  for (const content of [
    `Try ${link} and tell me your time`,
    `试试${link}。很难`,
    `(see <${link.slice(0, -12)}\r\n${link.slice(-12)}>).`,
    [...Buffer.from(`[InternetShortcut]\r\nURL=${link}\r\nIconIndex=0\r\n`)],
  ]) {
    await transfer(page, "paste", content);
    await expect(page).toHaveURL(link);
    await expect(player.cell(0, 0)).toHaveAttribute("data-mark", "start");
    await page.goBack();
    await page.locator("#beginner").waitFor();
  }
  await page.goto(`${link}。`);
  await guestShown(page, "Shared");
});

test("what cannot be opened says why, as text, and costs nothing", async ({ page, site, visit }) => {
  const player = await visit(LINKS.board.slice(0, -9));
  await expect(notice(page)).toContainText("damaged or cut short");
  await begin(player);
  const board = await player.board();
  for (const [text, message] of [
    ["...", "text with no link, saved game or board"],
    [LINKS.board.replace(".1.", ".7."), "needs a newer Minewise"],
    ["#daily=expert.2027-99-99", "a real date"],
    ["*..\n.<.\n...", "Line 2 has “<”"],
    ["#daily=huge", "A daily link names"],
    ["#guest=nobody", "not open in this browser"],
    ["#board=*..", "damaged"],
  ]) {
    await transfer(page, "paste", text);
    await expect(notice(page)).toContainText(message);
  }
  expect(await player.board()).toBe(board);
  await expect(page.locator("minewise-game")).toHaveCount(1);
  await page.goto(`${site}#daily=expert.2027-02-29`);
  await expect(notice(page)).toContainText("a real date");
});

test("a large file is refused from its start or its size, unread", async ({ page, visit }) => {
  await visit();
  for (const [mebibytes, byte, message] of [
    [30, 0, "some other kind of file"],
    [65, 46, "larger than the limit of 64 MiB"],
  ]) {
    await page.evaluate(
      ([mebibytes, byte]) => {
        const { arrayBuffer } = Blob.prototype;
        Blob.prototype.arrayBuffer = function () {
          window.mostRead = Math.max(window.mostRead ?? 0, this.size);
          return arrayBuffer.call(this);
        };
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(mebibytes << 20).fill(byte)], "big"));
        dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [mebibytes, byte],
    );
    await expect(notice(page)).toContainText(message);
  }
  expect(await page.evaluate(() => window.mostRead)).toBeLessThan(2 ** 20);
});

test("the middle button pastes nothing, on the board or off it", async ({ page, visit }) => {
  const player = await visit();
  await open(page, "Share");
  await page.getByRole("textbox").fill("selected");
  await page.keyboard.press("Control+a");
  await close(page);
  await page.evaluate(() => addEventListener("paste", () => (window.pasted = true)));
  await player.cell(4, 4).click({ button: "middle" });
  await page.mouse.click(5, 400, { button: "middle" });
  expect(await page.evaluate(() => window.pasted)).toBeUndefined();
});
