/** Makes dist/, the npm package's files, from www/ and what wasm-pack wrote. */

import { build, transform } from "esbuild";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { minify } from "terser";
import { LANGUAGES } from "../www/lang/index.js";
import { wasmWithoutPanicMessages } from "./wasm.js";

const TRANSLATIONS = Object.keys(LANGUAGES).filter((tag) => tag !== "en");

/**
 * The files that stay files of their own wherever they are imported. So every entry shares one
 * engine, and with it one wasm instance, and the rest are fetched only when they are wanted.
 */
const SEPARATE = {
  index: "./www/engine.js",
  explanation: "./www/shared/explanation.js",
  ...Object.fromEntries(TRANSLATIONS.map((tag) => [tag, `./www/lang/${tag}/game.js`])),
};

/** @type {import("esbuild").Plugin} */
const asPackage = {
  name: "as-package",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir, kind }) => {
      // Not through the link in www/, which some checkouts lack.
      if (path.endsWith("pkg/minewise.js")) return { path: resolve("pkg/minewise.js") };
      const [name] =
        Object.entries(SEPARATE).find(([, file]) => resolve(file) === resolve(resolveDir, path)) ?? [];
      return name && kind !== "entry-point" ? { path: `./${name}.js`, external: true } : undefined;
    });
    bundler.onLoad({ filter: /engine-loader\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace("../pkg/minewise_bg.wasm", "minewise_bg.wasm"),
    }));
    bundler.onLoad({ filter: /styles([\\/]\w+)?\.js$/ }, async ({ path }) => {
      const { default: css } = await import(pathToFileURL(path).href);
      const { code } = await transform(css, { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

await rm("dist", { recursive: true, force: true });
const { outputFiles } = await build({
  // The element holds its own copy of the board, so that it can be drawn from one file.
  entryPoints: {
    ...SEPARATE,
    element: "./www/game/index.js",
    board: "./www/board/index.js",
    node: "./npm/node.js",
  },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  charset: "utf8",
  external: ["node:*"],
  plugins: [asPackage],
  write: false,
});
await mkdir("dist");
// After esbuild, terser finds another 3 %.
for (const { path, text } of outputFiles)
  await writeFile(path, String((await minify(text, { module: true, compress: { passes: 2 } })).code));
await writeFile("dist/minewise_bg.wasm", await wasmWithoutPanicMessages());

// `WasmGame` has a `Symbol.dispose`, which consumers should not need a compiler setting for.
const engineTypes = await readFile("pkg/minewise.d.ts", "utf8");
await writeFile("dist/index.d.ts", `/// <reference lib="esnext.disposable" />\n${engineTypes}`);
await copyFile("www/board/public.d.ts", "dist/board.d.ts");
const elementTypes = await readFile("www/game/public.d.ts", "utf8");
await writeFile(
  "dist/element.d.ts",
  elementTypes.replace("../engine.js", "./index.js").replace("../board/public.js", "./board.js"),
);
