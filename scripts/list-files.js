/** Rewrites the service worker's list: `npm run list-files`. */

import { writeFileSync } from "node:fs";
import { siteFiles } from "./site-files.js";

writeFileSync("www/files.json", `${JSON.stringify(siteFiles(), null, 2)}\n`);
