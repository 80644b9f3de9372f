/** The replay's words. */

import { placeWords } from "../language.js";

/** @type {typeof import("../../lang/en/replay.js").replay} */
export const words = placeWords("replay");

/** @type {typeof import("../../lang/en/patterns.js").patterns} */
export const patternNames = placeWords("patterns");
