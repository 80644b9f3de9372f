/** How tests and benchmarks start the machine's own Chromium or Chrome. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

/** The headless shell has no browser around its pages, and so opens one in half the time. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
];

const programs = NAMES.flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
const macApplications = ["Google Chrome", "Chromium"].flatMap((name) =>
  ["/", homedir()].map((folder) => join(folder, "Applications", `${name}.app`, "Contents/MacOS", name)),
);

export const launchOptions = {
  executablePath: process.env.CHROMIUM || [...programs, ...macApplications].find(existsSync),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
