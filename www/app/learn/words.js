/** Learn's words, in the page's language. */

import { placeWords } from "../language.js";

/** @type {typeof import("../../lang/en/learn.js").learn} */
export const words = placeWords("learn");

/** What each pattern's lesson says. @type {typeof import("../../lang/en/course.js").course} */
export const courseWords = placeWords("course");

/** Each pattern's name. @type {Record<string, string>} */
const names = placeWords("patterns");

/** @param {string} pattern */
export const nameOf = (pattern) => names[pattern];
