import { test as base, expect } from "@playwright/test";
import { readFileSync } from "node:fs";
import { serve } from "../../scripts/static-server.js";

export { expect };

const host = (part) => `<!doctype html><html lang="en"><title>Host</title>
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <script type="module" src="${part}/index.js"></script><body style="margin: 0"><main></main>`;
const pages = { "/host.html": host("game"), "/board.html": host("board") };

/**
 * Opened at (0, 0), this leaves covered the mines at (0, 6), (1, 6) and (2, 6), and the bottom
 * left corner. There the 1 at (4, 0) touches a safe cell at (5, 0) and a mine at (5, 1).
 */
export const SEEDED = 'preset="beginner" seed="42"';

/** The one game on show, as a test drives it. */
export class Player {
  constructor(page) {
    this.page = page;
    this.element = page.locator("minewise-game:visible");
    this.message = this.element.locator(".message");
    this.spoken = this.element.locator(".unseen[role=status]");
  }

  cell(row, col) {
    return this.element.locator(`[data-row="${row}"][data-col="${col}"]`);
  }

  async centre(row, col) {
    const box = await this.cell(row, col).boundingBox();
    return [box.x + box.width / 2, box.y + box.height / 2];
  }

  shows(row, col, code) {
    return expect(this.cell(row, col)).toHaveAttribute("data-cell", String(code));
  }

  /** Runs `use(game, arg)` in the page. */
  game(use, arg) {
    return this.element.evaluate(
      (element, [source, arg]) => eval(source)(element.game, arg),
      [String(use), arg],
    );
  }

  events(type) {
    return this.page.evaluate((type) => window.events.filter((event) => event.type === type), type);
  }

  board() {
    return this.game((game) => game.toString());
  }
}

function acceptHelp() {
  const accept = () => document.querySelector("dialog[open] #accept-help")?.click();
  addEventListener("DOMContentLoaded", () =>
    new MutationObserver(accept).observe(document.body, { childList: true }),
  );
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from this pattern
    async ({}, use) => {
      const server = await serve("www", { pages });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],

  /** Whether the page's question before a game's first help is answered with yes, in every tab. */
  acceptsHelp: [true, { option: true }],

  /** A page that fails its test on any uncaught error, and records the game's events. */
  page: async ({ page, acceptsHelp }, use) => {
    if (acceptsHelp) await page.context().addInitScript(acceptHelp);
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    await page.addInitScript(() => {
      window.events = [];
      for (const type of ["start", "move", "end", "error", "change"]) {
        addEventListener(`minewise-${type}`, ({ detail }) => window.events.push({ type, ...detail }));
      }
    });
    await use(page);
    expect(errors).toEqual([]);
  },

  /** Puts one element with these attributes on a bare page. */
  mount: ({ page, site }, use) =>
    use(async (attributes = SEEDED, { before = "", after = "" } = {}) => {
      await page.goto(`${site}host.html`);
      await page.evaluate((html) => {
        document.querySelector("main").innerHTML = html;
        return document.querySelector("minewise-game").ready;
      }, `${before}<minewise-game ${attributes}></minewise-game>${after}`);
      return new Player(page);
    }),

  /** Opens our own page. */
  visit: ({ page, site }, use) =>
    use(async (hash = "") => {
      await page.goto(site + hash);
      await expect(page.locator("#trouble")).toBeHidden();
      await page.locator("body[data-ready]").waitFor();
      return new Player(page);
    }),
});

/** Wins without marking the game as assisted, by reading the mines from a copy. */
export const winUnaided = (player) =>
  player.game((game) => {
    const { cols } = game.snapshot();
    const mines = game.constructor.load(game.save()).layout().replaceAll("\n", "");
    [...mines].forEach((mark, index) => mark === "." && game.reveal(Math.floor(index / cols), index % cols));
  });

/** What the page keeps behind the menu, and on a narrow screen behind the choice of size. */
const BEHIND = {
  "#to-menu": /^(Daily|Rules|Share|Analyse|Watch it play|Statistics|Settings|每日|规则|分享|分析|统计|设置)$/,
  "#size": /^(Beginner|Intermediate|Expert|Custom|初级|中级|高级|自定义)$/,
};

/** Presses a button, going by way of the page's menu if that is where it is. */
export async function press(page, name) {
  const door = Object.keys(BEHIND).find((door) => BEHIND[door].test(name));
  if (door && (await page.locator(`body:not(:has(> dialog)) ${door}`).isVisible())) {
    await page.locator(door).press("Enter");
    await page.locator("dialog.sheet").waitFor();
  }
  const entry = page.locator("dialog.sheet button", { has: page.getByText(name, { exact: true }) });
  // By key, as the page would take quick presses at one spot for a double click.
  if (door && (await entry.isVisible())) await entry.press("Enter");
  else await page.getByRole("button", { name, exact: true }).last().click();
}

/** Pastes or drops a text, or a file of these bytes, on whatever has the focus. */
export const transfer = (page, how, content) =>
  page.evaluate(
    ([how, content]) => {
      const data = new DataTransfer();
      if (typeof content === "string") data.setData("text/plain", content);
      else data.items.add(new File([Uint8Array.from(content)], "file"));
      const init = {
        bubbles: true,
        composed: true,
        cancelable: true,
        clipboardData: data,
        dataTransfer: data,
      };
      document.activeElement.dispatchEvent(
        how === "paste" ? new ClipboardEvent(how, init) : new DragEvent(how, init),
      );
    },
    [how, content],
  );

/** The bytes that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await download.path());
}

/** Answers the file picker that a button opens. */
export async function pick(page, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, name)]);
  await chooser.setFiles({
    name: "file",
    mimeType: "application/octet-stream",
    buffer: Buffer.from(content),
  });
}
