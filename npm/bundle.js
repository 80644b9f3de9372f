/** Makes dist/, the npm package's files, from www/ and the pkg/ that wasm-pack wrote. */

import { build } from "esbuild";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";

/** @type {import("esbuild").Plugin} */
const oneEngine = {
  name: "one-engine",
  setup(bundler) {
    // Every entry imports the same engine module, and so shares one wasm instance.
    bundler.onResolve({ filter: /\.\.\/(www\/)?engine\.js$/ }, () => ({
      path: "./index.js",
      external: true,
    }));
    // Not through the link in www/, which some checkouts lack.
    bundler.onResolve({ filter: /pkg\/minewise\.js$/ }, () => ({ path: resolve("pkg/minewise.js") }));
    bundler.onLoad({ filter: /styles[\\/]\w+\.js$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      return { contents: source.replace(/\/\*.*?\*\//gs, "").replace(/([{};])\n */g, "$1") };
    });
  },
};

await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: { index: "./www/engine.js", element: "./www/game/index.js", node: "./npm/node.js" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  charset: "utf8",
  external: ["node:*"],
  plugins: [oneEngine],
});
await copyFile("pkg/minewise_bg.wasm", "dist/minewise_bg.wasm");

// `WasmGame` has a `Symbol.dispose`, which consumers should not need a compiler setting for.
const engineTypes = await readFile("pkg/minewise.d.ts", "utf8");
await writeFile("dist/index.d.ts", `/// <reference lib="esnext.disposable" />\n${engineTypes}`);
const elementTypes = await readFile("www/game/public.d.ts", "utf8");
await writeFile("dist/element.d.ts", elementTypes.replace("../engine.js", "./index.js"));
