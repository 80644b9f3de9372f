/** Makes dist/, the npm package's files, from www/ and the pkg/ that wasm-pack wrote. */

import { build, transform } from "esbuild";
import { copyFile, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { LANGUAGES } from "../www/lang/index.js";

const TRANSLATIONS = Object.keys(LANGUAGES).filter((tag) => tag !== "en");

/**
 * The files that stay files of their own wherever they are imported. So every entry shares one
 * engine, and with it one wasm instance, and a language is fetched only by those who read it.
 */
const SEPARATE = {
  index: "./www/engine.js",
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
await build({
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
});
await copyFile("pkg/minewise_bg.wasm", "dist/minewise_bg.wasm");

// `WasmGame` has a `Symbol.dispose`, which consumers should not need a compiler setting for.
const engineTypes = await readFile("pkg/minewise.d.ts", "utf8");
await writeFile("dist/index.d.ts", `/// <reference lib="esnext.disposable" />\n${engineTypes}`);
await copyFile("www/board/public.d.ts", "dist/board.d.ts");
const elementTypes = await readFile("www/game/public.d.ts", "utf8");
await writeFile(
  "dist/element.d.ts",
  elementTypes.replace("../engine.js", "./index.js").replace("../board/public.js", "./board.js"),
);
