/** The files of the page, as www/files.json lists them for the service worker. */

import { readdirSync } from "node:fs";

/** @param {string} folder @returns {string[]} */
const filesIn = (folder) =>
  readdirSync(`www/${folder}`, { withFileTypes: true })
    .filter(({ name }) => !/^\.|^(pkg|files\.json|service-worker\.js)$|\.d\.ts$|~$/.test(name))
    .flatMap((entry) => (entry.isDirectory() ? filesIn(`${folder}${entry.name}/`) : folder + entry.name));

/** The key tells our list from another project's at the same address. */
export const siteFiles = () => ({
  minewise: [...filesIn(""), "pkg/minewise.js", "pkg/minewise_bg.wasm"].sort(),
});
