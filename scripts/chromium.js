/** How tests and benchmarks start the machine's own Chromium or Chrome. */

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";

const programs = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"].flatMap((name) =>
  (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)),
);
const macApplications = ["Google Chrome", "Chromium"].flatMap((name) =>
  ["/", homedir()].map((folder) => join(folder, "Applications", `${name}.app`, "Contents/MacOS", name)),
);

export const launchOptions = {
  executablePath: process.env.CHROMIUM || [...programs, ...macApplications].find(existsSync),
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
