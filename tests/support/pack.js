import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Packs dist/ as it stands, once for all tests. */
export default function pack() {
  const folder = mkdtempSync(join(tmpdir(), "minewise-pack-"));
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], { stdio: "pipe" });
  process.env.MINEWISE_TARBALL = join(folder, readdirSync(folder)[0]);
  return () => rmSync(folder, { recursive: true });
}
