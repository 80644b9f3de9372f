/** How tests and benchmarks start the machine's own Chromium. */

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? onPath,
  args: ["--disable-quic", "--disable-background-networking", "--disable-component-update"],
};
