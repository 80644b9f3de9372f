/** Makes dist/, the npm package's files, from www/ and the two builds of the engine. */

import { build, transform } from "esbuild";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { minify } from "terser";
import { LANGUAGES } from "../www/lang/index.js";
import { guarded } from "./guards.js";
import { writeManifest } from "./manifest.js";
import { writeTypes } from "./types.js";
import { LEAN, shrinkEngine } from "./wasm.js";

const TRANSLATIONS = Object.keys(LANGUAGES).filter((tag) => tag !== "en");

/**
 * The files that stay files of their own wherever they are imported. So every entry shares one
 * engine, and with it one wasm instance, and the rest are fetched only when they are wanted.
 */
const SEPARATE = {
  index: "./www/engine.js",
  explanation: "./www/shared/explanation.js",
  help: "./www/game/help.js",
  ...Object.fromEntries(TRANSLATIONS.map((tag) => [tag, `./www/lang/${tag}/game.js`])),
};

const STUDY_WASM = "minewise_study_bg.wasm";

/**
 * Builds on one build of the engine, and not through the link in www/, which some checkouts lack.
 * @param {string} script What wasm-bindgen wrote for it.
 * @param {string} wasm The name that its wasm has in dist/.
 * @returns {import("esbuild").Plugin}
 */
const withEngine = (script, wasm) => ({
  name: "with-engine",
  setup(bundler) {
    const glue = resolve("pkg/minewise.js");
    bundler.onResolve({ filter: /pkg\/minewise\.js$/ }, () => ({ path: glue }));
    bundler.onLoad({ filter: /(minewise|engine|engine-loader|node)\.js$/ }, async ({ path }) => ({
      contents: (path === glue ? script : await readFile(path, "utf8")).replace(
        /(\.\.\/pkg\/)?minewise_bg\.wasm/g,
        wasm,
      ),
    }));
  },
});

/**
 * Keeps these files as files of their own, wherever they are imported.
 * @param {Record<string, string>} files By their names in dist/.
 * @returns {import("esbuild").Plugin}
 */
const apart = (files) => ({
  name: "apart",
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.js$/ }, ({ path, resolveDir, kind }) => {
      const [name] =
        Object.entries(files).find(([, file]) => resolve(file) === resolve(resolveDir, path)) ?? [];
      return name && kind !== "entry-point" ? { path: `./${name}.js`, external: true } : undefined;
    });
  },
});

/** @type {import("esbuild").Plugin} */
const minifiedStyles = {
  name: "minified-styles",
  setup(bundler) {
    bundler.onLoad({ filter: /styles([\\/]\w+)?\.js$/ }, async ({ path }) => {
      const { default: css } = await import(pathToFileURL(path).href);
      const { code } = await transform(css, { loader: "css", minify: true });
      return { contents: code, loader: "text" };
    });
  },
};

/**
 * @param {Record<string, string>} entryPoints
 * @param {import("esbuild").Plugin[]} plugins
 */
async function bundle(entryPoints, plugins) {
  const { outputFiles } = await build({
    entryPoints,
    outdir: "dist",
    bundle: true,
    format: "esm",
    target: "es2022",
    minify: true,
    charset: "utf8",
    external: ["node:*"],
    plugins,
    write: false,
  });
  // After esbuild, terser finds another 3 %.
  for (const { path, text } of outputFiles)
    await writeFile(path, String((await minify(text, { module: true, compress: { passes: 2 } })).code));
}

await rm("dist", { recursive: true, force: true });
await mkdir("dist");

const lean = await shrinkEngine();
await bundle(
  // The element holds its own copy of the board, so that it can be drawn from one file.
  {
    ...SEPARATE,
    element: "./www/game/index.js",
    board: "./www/board/index.js",
    steps: "./www/board/steps.js",
    node: "./npm/node.js",
  },
  [withEngine(guarded(lean.script, "minewise"), "minewise_bg.wasm"), apart(SEPARATE), minifiedStyles],
);
await writeFile("dist/minewise_bg.wasm", lean.wasm);

const study = { study: SEPARATE.index };
const studyScript = guarded(await readFile("pkg/minewise.js", "utf8"), "minewise/study");
await bundle({ ...study, "study-node": "./npm/node.js" }, [
  withEngine(studyScript, STUDY_WASM),
  apart(study),
]);
await copyFile("pkg/minewise_bg.wasm", `dist/${STUDY_WASM}`);

// `WasmGame` has a `Symbol.dispose`, which consumers should not need a compiler setting for.
for (const [name, folder] of Object.entries({ index: LEAN, study: "pkg" })) {
  const types = await readFile(`${folder}/minewise.d.ts`, "utf8");
  await writeFile(`dist/${name}.d.ts`, `/// <reference lib="esnext.disposable" />\n${types}`);
}
await writeTypes();
await writeManifest();
