import { defineConfig } from "@playwright/test";
import { launchOptions } from "./scripts/chromium.js";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.test.js",
  globalSetup: "./tests/support/pack.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: { launchOptions, locale: "en-GB", viewport: { width: 1280, height: 800 }, serviceWorkers: "block" },
});
