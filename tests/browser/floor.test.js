/** www/ uses nothing that the oldest browsers lack, as far as tools can tell, and an older one is told. */

import browserslist from "browserslist";
import { transformSync } from "esbuild";
import { Linter } from "eslint";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { browserslistToTargets, transform } from "lightningcss";
import { readFileSync } from "node:fs";
import { siteFiles } from "../../scripts/site-files.js";
import { OLDEST_BROWSERS } from "../../www/shared/browser.js";
import { expect, test } from "../support/fixtures.js";

/** What www/ tests for in a way that the linter does not see, such as `?.`. */
const USED_WHERE_PRESENT = ["navigator.vibrate"];

const oldest = browserslist();
const withoutIos = oldest.filter((browser) => !browser.startsWith("ios"));
const sources = (ending) =>
  [...siteFiles().minewise, "service-worker.js"]
    .filter((name) => name.endsWith(ending))
    .map((name) => [name, readFileSync(`www/${name}`, "utf8")]);

/** Each of these returns what the oldest browsers would lack. */
const missingApis = (code) =>
  new Linter()
    .verify(code, {
      plugins: { compat },
      rules: { "compat/compat": "error" },
      languageOptions: { globals: globals.browser },
      linterOptions: { reportUnusedDisableDirectives: false },
      settings: { polyfills: USED_WHERE_PRESENT },
    })
    .map(({ message }) => message);

/** The lines that a compiler adds for the oldest browsers, beyond what it writes for the newest. */
const added = (forOldest, forNewest) =>
  forOldest.split("\n").filter((line) => !forNewest.includes(line.trim()));

function missingSyntax(code) {
  const compile = (target) => transformSync(code, { target }).code;
  return added(compile(withoutIos.map((browser) => browser.replace(" ", ""))), compile("esnext"));
}

function missingCss(css) {
  const compile = (targets) => transform({ code: Buffer.from(css), targets }).code.toString();
  return added(compile(browserslistToTargets(oldest)), compile());
}

test("the tools and the docs have the floor that visitors are told", () => {
  expect(withoutIos.toSorted()).toEqual(OLDEST_BROWSERS.toLowerCase().split(", ").sort());
  expect(readFileSync("docs/development.md", "utf8")).toContain(OLDEST_BROWSERS);
});

test("the checks notice what is too new", () => {
  expect(missingApis("requestIdleCallback(f);")).not.toEqual([]);
  expect(missingSyntax("{ using game = open(); }")).not.toEqual([]);
  expect(missingCss("a { backdrop-filter: blur(1px) }")).not.toEqual([]);
});

test("the scripts run in the oldest browsers", () => {
  for (const [name, code] of sources(".js"))
    expect.soft([...missingApis(code), ...missingSyntax(code)], name).toEqual([]);
});

test("the style sheets, the elements' too, work in the oldest browsers", async ({ page, mount }) => {
  await page.addInitScript(() => {
    const { replaceSync } = CSSStyleSheet.prototype;
    window.sheets = [];
    CSSStyleSheet.prototype.replaceSync = function (css) {
      window.sheets.push(["an element's sheet", css]);
      replaceSync.call(this, css);
    };
  });
  await mount();
  const sheets = await page.evaluate(() => window.sheets);
  expect(sheets).not.toEqual([]);
  for (const [name, css] of [...sources(".css"), ...sheets]) expect.soft(missingCss(css), name).toEqual([]);
});

test.describe("an older browser is told what it needs", () => {
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      const { supports } = CSS;
      CSS.supports = (...query) => !query.join().includes("light-dark") && supports(...query);
    }),
  );

  test("by the page", async ({ page, site }) => {
    await page.goto(site);
    await expect(page.getByText(OLDEST_BROWSERS).first()).toBeVisible();
    await expect(page.getByText("wasm-pack")).toBeHidden();
  });

  test("by the element", async ({ page, site }) => {
    await page.goto(`${site}host.html`);
    await page.evaluate(() => (document.body.innerHTML = "<minewise-game></minewise-game>"));
    await expect(page.getByText(OLDEST_BROWSERS).first()).toBeVisible();
  });
});
