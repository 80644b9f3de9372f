/** The place's words, which all its parts share. */

import { placeWords, t } from "../language.js";

/** @type {typeof import("../../lang/en/daily.js").daily} */
export const words = placeWords("daily");

/** @param {Pick<import("../links.js").Daily, "name" | "hard">} daily */
export const nameOf = ({ name, hard }) => (hard ? words.hardOf(t[name]) : t[name]);
